import { existsSync, globSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { createProgram } from "@unitares/cli/program";
import { forEachChild, parse, type SyntaxNode } from "unbash";
import { expect, test } from "vitest";
import { suites } from "../bench/suites/index.ts";
import { entriesOf, type Page, pages, parsePage, ROOT } from "./pages.ts";

type Command = ReturnType<typeof createProgram>;
type Manifest = { name: string; packageManager?: string; scripts?: Record<string, string> };

const manifests = globSync(["package.json", "{libs,services}/*/package.json"], { cwd: ROOT }).map(
  (path) => JSON.parse(readFileSync(join(ROOT, path), "utf8")) as Manifest,
);
const manifestOf = (name = "unitares") => manifests.find((each) => each.name === name);

const withSubcommands = (command: Command): Command[] => [
  command,
  ...command.commands.flatMap(withSubcommands),
];

/** The words of each command in a script. `<agent>` and `[--json]` are read as if filled in. */
function commandsIn(script: string): string[][] {
  const found: string[][] = [];
  const visit = (node: SyntaxNode): void => {
    if (node.type === "Command" && node.name)
      found.push([node.name, ...node.args].map((word) => word.text));
    forEachChild(node, visit);
  };
  visit(parse(script.replace(/<([a-z_ ]+)>/g, "$1").replace(/[[\]]/g, "")));
  return found;
}

/** The real parser, with nothing to run. A mention in a sentence may leave out what is required. */
function cliProblem(args: string[], isMention: boolean): string | undefined {
  const program = createProgram();
  for (const command of withSubcommands(program)) {
    command.exitOverride().configureOutput({ writeOut() {}, writeErr() {} });
    if (command.commands.length === 0) command.action(() => {});
    if (isMention) for (const option of command.options) option.makeOptionMandatory(false);
  }
  try {
    program.parse(args, { from: "user" });
    return undefined;
  } catch (error) {
    const { code, message } = error as { code: string; message: string };
    const excused = isMention ? /help|missingArgument|invalidArgument/i : /helpDisplayed/;
    return excused.test(code) ? undefined : message;
  }
}

function pnpmProblem([script, ...args]: string[], isMention: boolean): string | undefined {
  if (script === undefined || script === "install") return undefined;
  if (script === "exec") return problemWith(args, isMention);
  if (script === "unitares") return cliProblem(args, isMention);
  if (script === "start") return cliProblem([script, ...args], isMention);
  const [owner, name = ""] = script === "--filter" ? args : [undefined, script];
  if (!manifestOf(owner)?.scripts?.[name]) return "no such script";
  return script === "bench" ? benchProblem(args) : undefined;
}

function benchProblem([first = "--"]: string[]): string | undefined {
  const isKnown = first.startsWith("--") || suites.some(({ name }) => name === first);
  return isKnown ? undefined : "no such suite";
}

function problemWith(words: string[], isMention: boolean): string | undefined {
  const [program = "", ...args] = words;
  const [first = ""] = args;
  if (program === "unitares") return cliProblem(args, isMention);
  if (program === "pnpm") return pnpmProblem(args, isMention);
  if (program.startsWith("pnpm@"))
    return program === manifestOf()?.packageManager ? pnpmProblem(args, isMention) : "other pnpm";
  if (program === "npx") return problemWith(first[0] === "-" ? args.slice(1) : args, isMention);
  if (program === "kubectl" && args.includes("--"))
    return problemWith(args.slice(args.indexOf("--") + 1), isMention);
  if (program === "node" && first.endsWith(".ts") && !existsSync(join(ROOT, first)))
    return "no such file";
  return undefined;
}

function problemsIn({ shellBlocks, spans }: Page): string[] {
  const check = (script: string, isMention: boolean) =>
    commandsIn(script).flatMap((words) => {
      const problem = problemWith(words, isMention);
      return problem ? `${words.join(" ")}: ${problem}` : [];
    });
  return [
    ...shellBlocks.flatMap(({ text }) => check(text, false)),
    ...spans.flatMap((span) => check(span, true)),
  ];
}

test.for(pages)("the commands, flags and scripts in $path exist", (page) => {
  expect(problemsIn(page)).toEqual([]);
});

test.each([
  "`unitares audit prune`",
  "`unitares backup --to here`",
  "`npx -y pnpm@1.0.0 start`",
  "`pnpm check:spelling`",
  "`pnpm bench nothing`",
  "`pnpm exec node examples/gone.ts`",
  "```sh\nunitares audit export\n```",
  "```sh\nkubectl exec pod -- unitares doctor --fix | head\n```",
])("%j is found to be wrong", (markdown) => {
  expect(problemsIn(parsePage("new.md", markdown))).toHaveLength(1);
});

test("the command line's page lists each command with its arguments and its own options", () => {
  const COMMON = ["--url", "--data-dir", "--json"];
  const nameOf = (command: Command): string =>
    command.parent?.parent ? `${nameOf(command.parent)} ${command.name()}` : command.name();
  const real = withSubcommands(createProgram())
    .filter(({ commands }) => commands.length === 0)
    .map((command) => [
      [
        nameOf(command),
        ...command.registeredArguments.map((argument) => {
          const name = argument.name() + (argument.variadic ? "..." : "");
          return argument.required ? `<${name}>` : `[${name}]`;
        }),
      ].join(" "),
      command.options.flatMap(({ long = "" }) => (COMMON.includes(long) ? [] : long)),
    ]);

  const page = parsePage("docs/cli.md");
  const rows = page.tables.flatMap((table) => table.rows);
  const listed = entriesOf(page).map((usage, row) => [
    usage,
    rows[row]?.at(-1)?.text.match(/--[\w-]+/g) ?? [],
  ]);
  expect(Object.fromEntries(listed)).toEqual(Object.fromEntries(real));
});
