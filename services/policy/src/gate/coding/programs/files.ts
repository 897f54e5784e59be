import { posix } from "node:path";
import type { Access } from "../inspection.ts";
import { DOWNLOAD, EMPTY, joined, listing, OPAQUE, type Stream } from "../text.ts";
import { optionsOf, orHere, type Program, type Programs, type Run } from "./program.ts";

const changes =
  (access: Access, valued = ""): Program =>
  (run) =>
    run.touch(access, optionsOf(run.args, valued).operands);

const isRemote = (path: string) => /^[^/]*:/.test(path);

/** A link counts as a write to its target, since later commands can write through it. */
const transfers =
  (toSources: Access): Program =>
  (run) => {
    const valued =
      run.name === "rsync" ? "-e --exclude --include" : "-t -m -o -g -S --target-directory";
    const options = optionsOf(run.args, valued);
    const sources = [...options.operands];
    const target =
      options.values("-t --target-directory")[0] ??
      (sources.length > 1 ? sources.pop() : ".") ??
      ".";
    if (run.name === "rsync" && options.operands.some(isRemote)) {
      return run.hold("OUTWARD", "copies to or from another machine");
    }
    const links = run.name === "cp" && options.has("-s -l --symbolic-link --link");
    const makes = run.name === "install" && options.has("-d");
    const moves = options.has("--remove-source-files");
    const isSymbolic = run.name === "ln" && options.has("-s --symbolic") && !options.has("-r");
    const from = isSymbolic
      ? run.within(target.endsWith("/") ? target : posix.dirname(target))
      : run;
    from.touch(moves ? "remove" : links || makes ? "write" : toSources, sources);
    run.touch(run.args.some((arg) => arg.startsWith("--del")) ? "remove" : "write", [target]);
    for (const source of sources) {
      // A copy of an installed program is that program, whatever it is called.
      const program = /\/s?bin\/([\w.+-]+)$/.exec(source)?.[1];
      const content =
        run.contentOf(source) ?? (program ? { text: `${program} "$@"\n` } : undefined);
      const inside = `${target}/${posix.basename(source)}`;
      run.touch("mention", [inside]);
      if (content) for (const path of [target, inside]) run.save(path, content);
    }
  };

const permissions: Program = (run) => {
  const [mode = "", ...paths] = run.args.filter((arg) => !/^-[RfvchHLP]+$|^--(?!ref)/.test(arg));
  run.touch("write", paths);
  if (run.name === "chmod" && /[+=][rwx]*s|^0?[2-7]\d{3}$/.test(mode)) {
    run.hold("SYSTEM", "lets a file run with its owner's rights");
  }
};

const tar: Program = (run) => {
  const [first = "", ...rest] = run.args;
  const args = first.startsWith("-") ? run.args : [`-${first.replace(/f(.+)/, "$1f")}`, ...rest];
  const options = optionsOf(args, "-f -C -T -I --file --directory --exclude");
  const there = run.within(options.values("-C --directory")[0]);
  const archives = options.values("-f --file");
  if (
    options.has("--to-command --checkpoint-action -I --use-compress-program -P --absolute-names -T")
  ) {
    run.hold("UNRESOLVED", "runs a program, or takes its paths from elsewhere");
  }
  if (options.has("-c -r -u --create --append --update")) {
    there.touch(options.has("--remove-files") ? "remove" : "search", options.operands);
    return run.touch("write", archives);
  }
  run.touch("read", archives);
  if (options.has("-x --extract --get")) unpack(run, archives, there);
};

function unpack(run: Run, archives: readonly string[], there: Run): void {
  there.touch("write", ["."]);
  const sources = [run.stdin, ...archives.map((archive) => run.contentOf(archive))];
  if (!sources.some((source) => source?.kind === "download")) return;
  for (const directory of there.resolve(".")) run.inspection.downloaded.add(directory);
}

const FIND_RUNS = /^-(?:exec|execdir|ok|okdir)$/;

/** What `find` could match, as globs. `*?` is some entry, where `*` would be all of them. */
function foundBy(run: Run, roots: readonly string[]): string[] {
  const { args } = run;
  const isPlain = !args.some((arg) => arg === "!" || arg === "-not");
  const named = args.filter((_, at) => isPlain && /^-i?name$/.test(args[at - 1] ?? ""));
  const isFiltered = args.some((arg) =>
    /^-(?:i?name|i?path|i?regex|empty|[acm](?:time|min)|newer|size)$/.test(arg),
  );
  const leaves = named.length > 0 ? named : [isFiltered ? "*?" : "*"];
  return roots.flatMap((root) => leaves.map((leaf) => `${root}/${leaf}`));
}

const isBeyond = (run: Run, path: string) =>
  run.resolve(path).some((each) => !run.inspection.places.isInWorkspace(each));

const find: Program = (run) => {
  const args = run.args.filter((arg) => !/^-[HLPE]$|^--$/.test(arg));
  const end = args.findIndex((arg) => /^[-(!]/.test(arg));
  const roots = orHere(end < 0 ? args : args.slice(0, end));
  const found = foundBy(run, roots);
  run.touch("mention", roots);
  if (args.some((arg) => /^\*.*unitares/i.test(arg)) && roots.some((root) => isBeyond(run, root))) {
    run.hold("GOVERNOR", "looks for the governor's files");
  }
  const outputs: Stream[] = [];
  for (const [at, arg] of args.entries()) {
    if (arg === "-delete") run.touch("remove", found);
    if (/^-f(?:print[0f]?|ls)$/.test(arg)) run.touch("write", args.slice(at + 1, at + 2));
    if (arg === "-printf") outputs.push(OPAQUE);
    if (!FIND_RUNS.test(arg)) continue;
    const stop = args.findIndex((word, index) => index > at && (word === ";" || word === "+"));
    const command = args.slice(at + 1, stop < 0 ? undefined : stop);
    for (const path of found) {
      const place = arg.endsWith("dir") ? run.within(posix.dirname(path)) : run;
      if (path.endsWith("*") || path.endsWith("*?")) run.touch("search", [posix.dirname(path)]);
      outputs.push(place.exec(command.map((word) => word.replaceAll("{}", () => path))));
    }
  }
  return outputs.length > 0 ? joined(outputs) : listing(found);
};

const fd: Program = (run) => {
  const at = run.args.findIndex((arg) => /^(?:-[xX]|--exec(?:-batch)?)$/.test(arg));
  const { operands } = optionsOf(at < 0 ? run.args : run.args.slice(0, at), "-e -t -d -E");
  const found = orHere(operands.slice(1)).map((root) => `${root}/*?`);
  return at < 0 ? listing(found) : run.exec([...run.args.slice(at + 1), ...found]);
};

export const fileTools: Programs = {
  "rm rmdir unlink shred srm trash trash-put rimraf del-cli": changes("remove"),
  "touch mkfifo": changes("write", "-d -t -r"),
  truncate: changes("write", "-s -r --size"),
  "gzip gunzip bzip2 bunzip2 xz unxz zstd unzstd": (run) => {
    const { operands } = optionsOf(run.args);
    run.touch("write", operands);
    for (const path of operands) {
      if (run.contentOf(path)?.kind === "download") run.save(path.replace(/\.\w+$/, ""), DOWNLOAD);
    }
  },
  "dos2unix setfacl chattr fallocate": changes("write"),
  mkdir: (run) => {
    const { operands } = optionsOf(run.args, "-m");
    run.touch("write", operands);
    for (const path of operands.flatMap((operand) => run.resolve(operand))) {
      run.inspection.madeDirectories.add(path);
    }
    return EMPTY;
  },
  mktemp: (run) => {
    const options = optionsOf(run.args, "-p");
    const [template] = options.has("-t") ? [] : options.operands;
    const [directory = template ? "." : "/tmp"] = options.values("-p --tmpdir");
    const path = template?.startsWith("/") ? template : `${directory}/${template ?? "tmp.new"}`;
    run.touch("write", [path]);
    for (const made of run.resolve(path)) run.inspection.madeDirectories.add(made);
    return { text: `${path}\n` };
  },
  "tee sponge": (run) => {
    const { operands } = optionsOf(run.args);
    run.touch("write", operands);
    for (const path of operands) run.save(path, run.stdin);
    return run.stdin;
  },
  "cp install rsync ditto": transfers("search"),
  mv: transfers("remove"),
  "ln link": transfers("write"),
  "chmod chown chgrp": permissions,
  dd: (run) => {
    const named = (key: string) =>
      run.args.filter((arg) => arg.startsWith(key)).map((arg) => arg.slice(3));
    run.touch("read", named("if="));
    run.touch("write", named("of="));
  },
  tar,
  zip: (run) => {
    const options = optionsOf(run.args, "-x");
    run.touch("write", options.operands.slice(0, 1));
    run.touch(options.has("-m --move") ? "remove" : "search", options.operands.slice(1));
  },
  unzip: (run) => {
    const options = optionsOf(run.args, "-d");
    run.touch("read", options.operands.slice(0, 1));
    if (options.has("-l -p -t")) return;
    unpack(run, options.operands.slice(0, 1), run.within(options.values("-d")[0]));
  },
  patch: (run) => {
    const options = optionsOf(run.args, "-p -i -d -o --directory --input --output");
    const there = run.within(options.values("-d --directory")[0]);
    there.touch("write", [
      ...orHere(options.operands.slice(0, 1)),
      ...options.values("-o --output"),
    ]);
  },
  "apply_patch applypatch": (run) =>
    run.touch("write", patchedFiles(run.args[0] ?? run.stdin.text)),
  find,
  "fd fdfind": fd,
  tree: (run) => run.touch("write", optionsOf(run.args, "-o -I -L -P").values("-o")),
};

/** The files that a patch names, in the format of Codex or as a unified diff. */
export function patchedFiles(patch: string): string[] {
  const header = /^[ \t]{0,8}\*\*\* (?:\w+ File|Move to): (.+)$|^(?:\+\+\+|---) (?:[ab]\/)?(\S+)/gm;
  return [...patch.matchAll(header)].map(([, named, diffed]) => (named ?? diffed ?? "").trim());
}
