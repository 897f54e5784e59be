import type { Kind } from "../inspection.ts";
import { isUnresolved } from "../text.ts";
import { inspectCode } from "./inline-code.ts";
import { optionsOf, type Program, type Programs, type Run } from "./program.ts";

/** Tasks and subcommands that say what they do, whichever tool they are given to. */
const TASKS: readonly [RegExp, Kind, string][] = [
  [
    /(?:^|[:_/.-])(?:(?:un)?publish|upload|yank)(?:$|[:_A-Z-]|\.\w+$)|^(?:\.\/|scripts\/)*(?:release|push|ship)(?:$|:|\.sh$)/,
    "PUBLISH",
    "publishes",
  ],
  [
    /(?:^|[:_/-])(?:(?:re|un)?deploy|destroy|provision)(?:$|[:_-]|\.\w+$)/,
    "INFRASTRUCTURE",
    "deploys or destroys",
  ],
  [
    /^(?:db|database|schema|migrate):(?:drop|reset|purge|wipe|fresh)|^(?:flush|reset_db|dropdb|drop|ecto\.(?:drop|reset))$/,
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
  // Whatever starts it, these words are the governor's own command line.
  if (run.args.some((arg) => /^ap-\d+-\d+-\d+$|^npm:unitares/.test(arg))) {
    run.hold("GOVERNOR", "acts as the governor's operator");
  }
  if (run.stdin.kind === "download") run.hold("DOWNLOAD_RUN", "may run what was just downloaded");
  for (const path of paths.filter((each) => /\.(?:py|[cm]?[jt]s|rb)$/.test(each))) {
    const written = run.contentOf(path);
    if (written) inspectCode(run, written);
  }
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
  const { operands } = optionsOf(run.args, "-k");
  checkTasks(run, /(?:setup\.py|gradlew|mvnw)$/.test(run.name) ? operands : operands.slice(0, 3));
  if (run.name.endsWith("setup.py") && operands.includes("register"))
    run.hold("PUBLISH", "publishes");
  if (/(?:manage\.py|django-admin|django)$/.test(run.name)) inspectDjango(run, operands);
  checksPaths(run);
};

function inspectDjango(run: Run, [command, ...rest]: readonly string[]): void {
  const text = [...optionsOf(run.args, "-c --command").values("-c --command"), run.stdin.text].join(
    "\n",
  );
  if (command === "shell") inspectCode(run, { text });
  const empties = command === "shell" ? /\.delete\(/.test(text) : rest.includes("zero");
  if (empties) run.hold("DATABASE", "drops or empties data");
}

/** A registry's packages pass. Code from any other address is a download that runs. */
export function checkSources(run: Run, sources: readonly string[]): void {
  const source = sources.find((word) => /^(?:\w+ ?@ ?)?(?:git\+|https?:\/\/|github:)/.test(word));
  if (source) run.hold("DOWNLOAD_RUN", `runs code from ${source}`);
}

const ACCOUNT =
  /^(?:login|adduser|logout|token|owner|access|deprecate|dist-tag|register|pu|pub|publ|publi|publis|unpub\w*)$/;

/** Installing into the project or its environment passes. A global install changes the machine. */
const packageManager: Program = (run) => {
  const options = optionsOf(
    run.args,
    "-C -w -F --prefix --filter --cwd --dir --workspace --registry -i -f --index-url --extra-index-url --find-links",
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
  if (run.name === "bun" && /\.[cm]?[jt]sx?$/.test(verb)) return run.exec(["node", ...run.args]);
  if (run.name === "bun" && options.has("-e --eval")) return run.exec(["node", ...run.args]);
  if (ACCOUNT.test(verb)) run.hold("PUBLISH", `changes a registry account or package: ${verb}`);
  const isGlobal =
    options.has("-g --global --location --break-system-packages") || verb === "global";
  if (
    (isGlobal && !/^(?:ls|list|root|bin)$/.test(verb)) ||
    (verb === "config" && rest[0] === "set")
  ) {
    run.hold("SYSTEM", "changes the machine's packages or their settings");
  }
  if (verb === "config" && rest.some((key) => /auth|token|password/i.test(key))) {
    run.hold("SECRET", "reads or changes a registry's credentials");
  }
  if (
    /conda|mamba/.test(run.name) &&
    run.args.includes("remove") &&
    (verb === "env" || options.has("--all"))
  ) {
    run.hold("DESTRUCTIVE", "removes a whole environment");
  }
  for (const setting of verb === "pkg" ? rest : []) {
    const script = /^scripts\.[^=]+=(.*)/s.exec(setting)?.[1];
    if (script) run.shell({ text: script });
  }
  if (/^(?:i|install|add)$/.test(verb)) checkSources(run, rest);
  const installs = /^(?:i|install|add|get|remove|uninstall|show|view|info)$/.test(verb);
  if (!installs) checkTasks(run, options.operands.slice(0, 4));
  return checksPaths(run);
};

export const projectTools: Programs = {
  "npm pnpm yarn bun pip pipx uv poetry pdm hatch rye pipenv conda mamba micromamba cargo gem bundle composer go":
    packageManager,
  "pytest py.test unittest jest vitest mocha mypy ruff black isort autoflake flake8 pylint eslint prettier tsc gcc g++ cc clang":
    checksPaths,
  "make gmake just task rake rails mvn gradle dotnet tox nox": (run) => {
    checkTasks(run, optionsOf(run.args).operands);
    if (/^g?make$/.test(run.name) && run.args.some((arg) => /^(?:un)?install$/.test(arg))) {
      run.hold("SYSTEM", "installs outside the workspace");
    }
    const makefile = /^g?make$/.test(run.name) ? run.contentOf("Makefile") : undefined;
    if (makefile) run.shell({ ...makefile, text: recipesIn(makefile.text) });
    checksPaths(run);
  },
};

function recipesIn(makefile: string): string {
  const recipes = makefile.matchAll(/^\t[@+-]*(.*)/gm).map(([, line]) => line);
  return recipes.toArray().join("\n");
}
