import { posix } from "node:path";
import { isUnresolved, listing, UNKNOWN, words } from "../text.ts";
import { type Options, optionsOf, type Programs, type Run } from "./program.ts";

const READS = words(`
  status diff log show blame annotate grep ls-files ls-tree ls-remote rev-parse rev-list describe
  shortlog cat-file merge-base name-rev for-each-ref show-ref show-branch check-ignore diff-tree
  whatchanged count-objects range-diff cherry version help`);
const CHANGES = words(`
  add commit checkout switch restore reset stash branch tag merge rebase cherry-pick revert apply am
  mv rm clean fetch pull clone init remote config worktree submodule bisect format-patch archive gc
  reflog notes fsck update-index sparse-checkout lfs symbolic-ref update-ref hash-object bundle`);

const SETTING_THAT_RUNS =
  /^(?:alias\.|core\.(?:sshcommand|hookspath|fsmonitor|editor|pager|askpass)|credential|filter\.|diff\..*(?:external|textconv|command)|url\.|include|protocol\.|remote\..*\.(?:push|mirror))/i;
const isEverything = (path: string) => /^(?:\.\/?|(?:\.\/)?\*+|:\/|:\(top\))$/.test(path);

/** When a subcommand throws away work that no commit holds, or the history itself. */
const DISCARDS = new Map<string, (options: Options) => boolean>([
  ["reset", (o) => o.has("--hard")],
  ["clean", (o) => !o.has("-n --dry-run")],
  ["checkout", (o) => o.has("-f -B --force") || o.operands.some(isEverything)],
  ["switch", (o) => o.has("-f -C --discard-changes")],
  [
    "restore",
    (o) => o.operands.some(isEverything) && (!o.has("-S --staged") || o.has("-W --worktree")),
  ],
  ["rm", (o) => o.operands.some(isEverything) && !o.has("--cached")],
  ["stash", (o) => /^(?:clear|drop)$/.test(o.operands[0] ?? "")],
  ["branch", (o) => o.has("-D -M -f --force")],
  ["submodule", (o) => o.operands[0] === "deinit" && o.has("-f --force")],
  ["reflog", (o) => /^(?:expire|delete)$/.test(o.operands[0] ?? "")],
  ["gc", (o) => o.has("--prune")],
  ["update-ref", () => true],
  ["filter-branch", () => true],
  ["filter-repo", () => true],
]);

function push(run: Run, options: Options): void {
  const rewrites =
    options.has("-f -d --force --force-with-lease --force-if-includes --delete --mirror --prune") ||
    options.operands.some((refspec) => /^[+:]/.test(refspec));
  if (rewrites) run.hold("FORCE_PUSH", "overwrites or deletes history on a remote");
  else run.hold("PUBLISH", "pushes to a remote");
}

function change(run: Run, verb: string, args: readonly string[], options: Options): void {
  const { operands } = options;
  const [first = ""] = operands;
  const target = {
    clone: operands[1],
    init: operands[0],
    worktree: operands[1],
    bundle: operands[1],
  }[verb];
  run.touch("write", [target ?? "."]);
  if (verb === "clone" && /^\w+:\/\/|@/.test(first)) {
    for (const directory of run.resolve(target ?? posix.basename(first, ".git"))) {
      run.inspection.downloaded.add(directory);
    }
  }
  if (verb === "remote" && first === "set-url") run.hold("PUBLISH", "changes where pushes go");
  if (
    verb === "config" &&
    (operands.length > 1 || options.has("--unset -e --edit")) &&
    first !== "get"
  ) {
    if (options.has("--global --system -f --file"))
      run.hold("OUTSIDE_WORKSPACE", "changes settings beyond this repository");
    if (operands.some((key) => SETTING_THAT_RUNS.test(key)))
      run.hold("UNRESOLVED", `sets ${first}, which runs commands`);
  }
  if (verb === "rebase") for (const text of options.values("-x --exec")) run.shell({ text });
  if (verb === "bisect" && first === "run") run.exec(args.slice(1));
  if (verb === "submodule" && first === "foreach")
    run.shell({
      text: args
        .slice(1)
        .filter((arg) => arg !== "--recursive")
        .join(" "),
    });
  if (verb === "lfs" && first === "push") push(run, options);
}

export const git: Programs = {
  git: (outer) => {
    const own = optionsOf(outer.args, "-C -c --git-dir --work-tree --namespace", true);
    const run = own
      .values("-C --work-tree")
      .reduce((place, directory) => place.within(directory), outer);
    const { places } = run.inspection;
    const [verb = "help", ...args] = own.operands;
    const options = optionsOf(
      args,
      `-m --message --grep --format --output --exec ${verb === "restore" ? "" : "-S -G -b -e -o"} ${verb === "rebase" ? "-x" : ""}`,
    );
    for (const setting of own.values("-c")) {
      const isInert = /=(?:cat|true|)$/.test(setting);
      if (SETTING_THAT_RUNS.test(setting) && !isInert) run.hold("UNRESOLVED", `sets ${setting}`);
    }
    if (verb === "grep" && args.some((arg) => /^(?:-O|--open)/.test(arg))) {
      run.hold("UNRESOLVED", "runs a program on every match");
    }
    const elsewhere = `--upload-pack --unsafe-paths ${verb === "archive" ? "--exec" : ""}`;
    if (options.has(elsewhere) || own.has("--exec-path --config-env")) {
      run.hold("UNRESOLVED", "may reach outside the repository");
    }
    if (verb === "config" && args.some((arg) => /extraheader/i.test(arg))) {
      run.hold("SECRET", "reads or changes a stored token");
    }
    const paths = options.operands
      .slice(verb === "grep" ? 1 : 0)
      .map((operand) => operand.replace(/^[^:/]*:/, ""));
    run.touch(options.has("--no-index") ? "search" : "mention", paths);
    run.touch("write", options.values("--output -o --output-directory"));

    // The workspace's own path means all of it, as `.` does.
    const isAll = (path: string) => run.resolve(path).some((each) => places.isWholeWorkspace(each));
    const spelt = {
      ...options,
      operands: options.operands.map((path) => (isAll(path) ? "." : path)),
    };
    if (verb === "push" || verb === "send-pack" || verb === "send-email") push(run, options);
    else if (verb.startsWith("credential")) run.hold("SECRET", "reads stored credentials");
    else if (DISCARDS.get(verb)?.(spelt))
      run.hold("DESTRUCTIVE", `${verb} discards work that may exist nowhere else`);
    else if (DISCARDS.has(verb) && args.some((arg) => isUnresolved(arg.slice(0, 10))))
      run.hold("UNRESOLVED", `${verb} has arguments that are not known yet`);
    else if (CHANGES.includes(verb)) {
      run.touch(
        "write",
        own.values("--git-dir").map((path) => posix.dirname(path)),
      );
      change(run, verb, args, options);
    } else if (!READS.includes(verb)) run.hold("UNRESOLVED", `has no known subcommand ${verb}`);

    if (options.has("--show-toplevel")) return { text: places.workspaces[0] ?? UNKNOWN };
    if (verb === "rev-parse" || verb === "merge-base" || options.has("--show-current")) {
      return options.operands.length > 0 || verb === "branch" ? { text: "HEAD\n" } : undefined;
    }
    const listsFiles =
      verb === "ls-files" || options.has("--name-only") || (verb === "grep" && options.has("-l"));
    const listsAll = verb === "ls-files" && args.every((arg) => arg === "-z");
    return listsFiles ? listing(run.resolve(listsAll ? "*" : "*?")) : undefined;
  },
};
