export { type Anchor, anchorSigners, parseAnchor, readAnchor, readKeys } from "./anchor.ts";
export { Bundle, openBundle, selectsAll } from "./bundle.ts";
export { type Entry, formatEntry } from "./entry.ts";
export { leavesOf } from "./leaf.ts";
export {
  BUNDLE_FORMAT,
  type ExportedTree,
  eventsFile,
  MANIFEST_FILE,
  type Manifest,
} from "./manifest.ts";
export * from "./statements.ts";
export { asciiJson } from "./text-files.ts";
export { markerLine, prepareDirectory, receiveBundle } from "./transfer.ts";
export { type Verification, verifyBundle } from "./verify.ts";
export { writeBundle } from "./write-bundle.ts";
