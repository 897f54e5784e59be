import { registerHooks } from "node:module";

// Preloaded into replicas, this makes an owner append whatever the last commit on its subject is.
const FENCED = "{ after }";
const UNFENCED = "{ once: crypto.randomUUID() }";

registerHooks({
  load(url, context, next) {
    const loaded = next(url, context);
    if (!url.endsWith("/owner/commit-writer.ts")) return loaded;
    const source = Buffer.from(loaded.source as Uint8Array).toString();
    if (!source.includes(FENCED)) throw new Error(`${url} no longer appends with ${FENCED}`);
    return { ...loaded, source: source.replace(FENCED, UNFENCED) };
  },
});
