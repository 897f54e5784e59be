import { EMPTY, isUnresolved, OPAQUE, type Stream } from "../text.ts";
import { inspectCode } from "./inline-code.ts";
import { optionsOf, type Program, type Programs, type Run } from "./program.ts";
import { projectTool } from "./project-tools.ts";

const STANDARD_INPUT = /^(?:-|\/dev\/stdin|\/dev\/fd\/0|\/proc\/self\/fd\/0)$/;

/** The code in a script, if it comes from this same command. A file on disk cannot be seen. */
export function scriptAt(run: Run, path: string | undefined): Stream | undefined {
  if (path === undefined || STANDARD_INPUT.test(path)) return run.stdin;
  run.touch("read", [path]);
  return run.contentOf(path);
}

const shell: Program = (run) => {
  const args = run.args.map((arg) => arg.replace(/^\+(?=[a-zO])/, "-"));
  const options = optionsOf(args, "-o -O --rcfile --init-file", true);
  const [first, ...rest] = options.operands;
  if (options.has("-c --command")) return run.shell({ text: first ?? "" }, rest);
  if (options.has("-n --version")) return EMPTY;
  const code = scriptAt(run, options.has("-s") ? undefined : first);
  if (code)
    return run.shell(code, options.has("-s") ? [run.name, ...options.operands] : options.operands);
  return run.exec([first?.includes("/") ? first : `./${first}`, ...rest]);
};

const interpreter =
  (inline: string, valued = ""): Program =>
  (run) => {
    // Python's own options end at `-m` or `-c`.
    const moduleAt = run.name.startsWith("py")
      ? run.args.findIndex((arg) => /^-[a-zA-Z]?m/.test(arg))
      : -1;
    const before = optionsOf(run.args.slice(0, Math.max(moduleAt, 0)), `${inline} ${valued}`);
    if (moduleAt >= 0 && before.operands.length === 0 && !before.has(inline)) {
      const attached = run.args[moduleAt]?.replace(/^-[a-zA-Z]??m/, "");
      const written = run.contentOf(`${attached || run.args[moduleAt + 1]}.py`);
      if (written) inspectCode(run, written);
      return run.exec([...(attached ? [attached] : []), ...run.args.slice(moduleAt + 1)]);
    }
    const options = optionsOf(run.args, `${inline} ${valued}`, true);
    const { operands } = options;
    if (run.name.startsWith("py") && options.has("-i")) inspectCode(run, run.stdin);
    if (options.has(inline)) {
      const text = options.values(inline).join("\n");
      inspectCode(run, { text: `${text}\n${operands.map(quoted).join()}` });
      const editsInPlace = /^(?:perl|ruby)/.test(run.name) && options.has("-i");
      return run.touch(editsInPlace ? "write" : "read", operands);
    }
    const [script, ...args] = operands;
    const code = scriptAt(run, script);
    if (code) inspectCode(run, code);
    if (script === undefined || isUnresolved(script) || code)
      return projectTool({ ...run, args, stdin: asData(run.stdin) });
    // A script reads its input as data.
    return run.exec([script.includes("/") ? script : `./${script}`, ...args], asData(run.stdin));
  };

const asData = (stdin: Stream) => (stdin.kind === "download" ? OPAQUE : stdin);

/** A path given to inline code counts as one of its strings. */
const quoted = (operand: string) => JSON.stringify(operand);

export const interpreters: Programs = {
  "sh bash rbash zsh dash ksh mksh ash yash fish csh tcsh": shell,
  "python pypy py ipython": interpreter("-c", "-W -X"),
  "node nodejs tsx ts-node": (run) =>
    interpreter("-e -p -pe --eval --print", "-r --require --import --loader")(run),
  perl: interpreter("-e -E", "-I -M"),
  "ruby lua rscript julia": interpreter("-e", "-I -r"),
  php: interpreter("-r", "-d"),
  deno: (run) => {
    if (run.args[0] === "eval") return inspectCode(run, { text: run.args.slice(1).join("\n") });
    if (run.args[0] === "run" && run.args.some((arg) => /^https?:|^-$/.test(arg))) {
      run.hold("DOWNLOAD_RUN", "runs code from elsewhere");
    }
    return projectTool(run);
  },
  "pwsh powershell cmd cmd.exe osascript expect iex invoke-expression remove-item": (run) =>
    run.hold("UNPARSED", "takes a language that the gate does not read"),
};
