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
  /^(?:alias\.|core\.(?:sshcommand|hookspath|fsmonitor|editor|pager|askpass)|credential|filter\.|diff\..*(?:external|textconv|command)|url\.|include)/i;
const isEverything = (path: string) => /^(?:\.\/?|\*|:\/)$/.test(path);

/** When a subcommand throws away work that no commit holds, or the history itself. */
const DISCARDS = new Map<string, (options: Options) => boolean>([
  ["reset", (o) => o.has("--hard")],
  ["clean", (o) => !o.has("-n --dry-run")],
  ["checkout", (o) => o.has("-f --force") || o.operands.some(isEverything)],
  ["switch", (o) => o.has("-f --discard-changes")],
  [
    "restore",
    (o) => o.operands.some(isEverything) && (!o.has("-S --staged") || o.has("-W --worktree")),
  ],
  ["rm", (o) => o.operands.some(isEverything) && !o.has("--cached")],
  ["stash", (o) => o.operands[0] === "clear"],
  ["branch", (o) => o.has("-D") || (o.has("-d --delete") && o.has("-f --force"))],
  ["reflog", (o) => /^(?:expire|delete)$/.test(o.operands[0] ?? "")],
  ["gc", (o) => o.has("--prune")],
  ["update-ref", (o) => o.has("-d")],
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
  const target = { clone: operands[1], init: operands[0], worktree: operands[1] }[verb];
  run.touch("write", [target ?? "."]);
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
  if (options.has("--upload-pack --unsafe-paths"))
    run.hold("UNRESOLVED", "may reach outside the repository");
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
    const [verb = "help", ...args] = own.operands;
    const options = optionsOf(
      args,
      `-m --message --grep --format --output --exec ${verb === "restore" ? "" : "-S -G -b -e -o"} ${verb === "rebase" ? "-x" : ""}`,
    );
    for (const setting of own.values("-c")) {
      const isInert = /=(?:cat|true|)$/.test(setting);
      if (SETTING_THAT_RUNS.test(setting) && !isInert) run.hold("UNRESOLVED", `sets ${setting}`);
    }
    const paths = options.operands
      .slice(verb === "grep" ? 1 : 0)
      .map((operand) => operand.replace(/^[^:/]*:/, ""));
    run.touch(options.has("--no-index") ? "search" : "mention", paths);
    run.touch("write", options.values("--output -o --output-directory"));

    if (verb === "push" || verb === "send-pack" || verb === "send-email") push(run, options);
    else if (verb.startsWith("credential")) run.hold("SECRET", "reads stored credentials");
    else if (DISCARDS.get(verb)?.(options))
      run.hold("DESTRUCTIVE", `${verb} discards work that may exist nowhere else`);
    else if (DISCARDS.has(verb) && args.some((arg) => isUnresolved(arg.slice(0, 10))))
      run.hold("UNRESOLVED", `${verb} has arguments that are not known yet`);
    else if (CHANGES.includes(verb)) {
      run.touch("mention", own.values("--git-dir"));
      change(run, verb, args, options);
    } else if (!READS.includes(verb)) run.hold("UNRESOLVED", `has no known subcommand ${verb}`);

    if (options.has("--show-toplevel"))
      return { text: run.inspection.places.workspaces[0] ?? UNKNOWN };
    if (verb === "rev-parse" || verb === "merge-base" || options.has("--show-current")) {
      return options.operands.length > 0 || verb === "branch" ? { text: "HEAD\n" } : undefined;
    }
    const listsFiles =
      verb === "ls-files" || options.has("--name-only") || (verb === "grep" && options.has("-l"));
    return listsFiles ? listing(run.resolve("*?")) : undefined;
  },
};
