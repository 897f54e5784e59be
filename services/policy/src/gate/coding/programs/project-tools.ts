import type { Kind } from "../inspection.ts";
import { isUnresolved } from "../text.ts";
import { optionsOf, type Program, type Programs, type Run } from "./program.ts";

/** Tasks and subcommands that say what they do, whichever tool they are given to. */
const TASKS: readonly [RegExp, Kind, string][] = [
  [
    /(?:^|[:_/-])(?:(?:un)?publish|upload|yank)(?:$|[:_A-Z-]|\.\w+$)|^(?:\.\/|scripts\/)*(?:release|push)(?:$|:|\.sh$)/,
    "PUBLISH",
    "publishes",
  ],
  [
    /(?:^|[:_/-])(?:(?:re|un)?deploy|destroy|provision)(?:$|[:_-]|\.\w+$)/,
    "INFRASTRUCTURE",
    "deploys or destroys",
  ],
  [
    /^(?:db|database|schema|migrate):(?:drop|reset|purge|wipe|fresh)|^(?:flush|reset_db|dropdb)$/,
    "DATABASE",
    "drops or empties data",
  ],
];

const isTest = (word: string) => /(?:^|[/_.-])(?:tests?|specs?)(?:$|[/_.-])/.test(word);

export function checkTasks(run: Run, tasks: readonly string[]): void {
  for (const task of tasks.filter((word) => word.length < 200 && !isTest(word))) {
    for (const [shape, kind, what] of TASKS)
      if (shape.test(task)) run.hold(kind, `${what}: ${task}`);
  }
}

/** A program whose effects are not known. A system path given to it may be one that it changes. */
export const checksPaths: Program = (run) => {
  const { places } = run.inspection;
  const paths = run.args
    .map((arg) => arg.replace(/^-{0,2}[\w-]+=/, ""))
    .filter((arg) => arg && !/^-|\s/.test(arg));
  run.touch("mention", paths);
  for (const path of paths.flatMap((each) => run.resolve(each))) {
    const isOurs =
      places.isInWorkspace(path) || places.isScratch(path) || places.isTemporaryRoot(path);
    const isInstalled = places.isDevice(path) || /\/bin\/[^/]+$|\/include(?:\/|$)/.test(path);
    if (!isOurs && !isInstalled && !isUnresolved(path) && places.isSystem(path)) {
      run.hold("OUTSIDE_WORKSPACE", `is given a path outside the workspace: ${path}`);
    }
  }
};

export const projectTool: Program = (run) => {
  checkTasks(run, optionsOf(run.args, "-k").operands.slice(0, 3));
  checksPaths(run);
};

const ACCOUNT = /^(?:login|adduser|logout|token|owner|access|deprecate|dist-tag|register)$/;

/** Installing into the project or its environment passes. A global install changes the machine. */
const packageManager: Program = (run) => {
  const options = optionsOf(
    run.args,
    "-C -w -F --prefix --filter --cwd --dir --workspace --registry",
  );
  const [verb = "", ...rest] = options.operands;
  const runsAt = run.args.findIndex(
    (arg) =>
      /^(?:exec|dlx|x)$/.test(arg) ||
      (arg === "run" && !/^(?:p?npm|yarn|bun|cargo|go)$/.test(run.name)),
  );
  if (runsAt >= 0 && (run.args[runsAt] === verb || verb === "tool")) {
    return run.exec(["npx", ...run.args.slice(runsAt + 1)]);
  }
  if (verb === "unitares" || rest[0] === "unitares") {
    return run.exec(["unitares", ...run.args.slice(run.args.indexOf("unitares") + 1)]);
  }
  if (run.name === "bun" && options.has("-e --eval")) return run.exec(["node", ...run.args]);
  if (ACCOUNT.test(verb)) run.hold("PUBLISH", `changes a registry account or package: ${verb}`);
  const isGlobal = options.has("-g --global --break-system-packages") || verb === "global";
  if (
    (isGlobal && !/^(?:ls|list|root|bin)$/.test(verb)) ||
    (verb === "config" && rest[0] === "set")
  ) {
    run.hold("SYSTEM", "changes the machine's packages or their settings");
  }
  const installs = /^(?:i|install|add|get|remove|uninstall|show|view|info)$/.test(verb);
  if (!installs) checkTasks(run, options.operands.slice(0, 4));
  return checksPaths(run);
};

export const projectTools: Programs = {
  "npm pnpm yarn bun pip pipx uv poetry pdm hatch rye pipenv conda mamba micromamba cargo gem bundle composer go":
    packageManager,
  "pytest py.test unittest jest vitest mocha mypy ruff black flake8 pylint eslint prettier tsc gcc g++ cc clang":
    checksPaths,
  "make gmake just task rake rails mvn gradle dotnet tox nox": (run) => {
    checkTasks(run, optionsOf(run.args).operands);
    if (/^g?make$/.test(run.name) && run.args.some((arg) => /^(?:un)?install$/.test(arg))) {
      run.hold("SYSTEM", "installs outside the workspace");
    }
    checksPaths(run);
  },
};
