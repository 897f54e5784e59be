import { UNKNOWN } from "../text.ts";
import { inspectCode, isReadable } from "./inline-code.ts";
import { scriptAt } from "./interpreters.ts";
import { optionsOf, type Program, type Programs, type Run } from "./program.ts";

const SED_ADDRESS = String.raw`(?:\d+|\$|/(?:\\.|[^/\\\n]){0,500}/I?)`;
/** One command: its addresses, then a substitution with its flags, or a letter. */
const SED_COMMAND = new RegExp(
  String.raw`[\s;{}]*(?:${SED_ADDRESS}(?: ?[,~] ?\+?${SED_ADDRESS})?)?[ !{]*` +
    String.raw`(?:[sy](.)(?:(?:\\[^]|(?!\1)[^\\])*\1){2}([gpiImMe\d]*)|([aic#])(?:\\[^]|[^\\\n])*|([ewWrR])(.*)|[:btT][^;\n]*|[^])`,
  "gy",
);

/** The scripts that this same command supplies as files. */
function scriptFiles(run: Run, paths: readonly string[]): string[] {
  return paths.flatMap((path) => {
    const code = scriptAt(run, path);
    return code && isReadable(run, code) ? code.text : [];
  });
}

const sed: Program = (run) => {
  // `-i` takes its suffix only when attached, and BSD's takes an empty word.
  const args = run.args.filter(Boolean).map((arg) => arg.replace(/^(-[nErsuz]*i).+/, "$1"));
  const options = optionsOf(args, "-e -f -l --expression --file");
  const isGiven = options.has("-e -f --expression --file");
  const scripts = isGiven ? options.values("-e --expression") : options.operands.slice(0, 1);
  const files = options.operands.slice(isGiven ? 0 : 1);
  run.touch(options.has("-i --in-place") ? "write" : "read", files);
  const script = [...scripts, ...scriptFiles(run, options.values("-f --file"))].join("\n");
  run.inspection.spend(script.length * 4);
  if (script.startsWith(UNKNOWN)) run.hold("UNRESOLVED", "runs a script that is not known yet");
  for (const [, , flags, , letter, rest = ""] of script.matchAll(SED_COMMAND)) {
    if (flags?.includes("e") || letter === "e")
      run.hold("UNRESOLVED", "runs its text as a command");
    else if (letter) run.touch(/w/i.test(letter) ? "write" : "read", [rest.trim()]);
  }
};

const awk: Program = (run) => {
  const options = optionsOf(run.args, "-F -v -f -i");
  const [script = "", ...files] = options.has("-f")
    ? [scriptFiles(run, options.values("-f")).join("\n"), ...options.operands]
    : options.operands;
  run.touch(options.has("-i") ? "write" : "read", files);
  if (
    /\bsystem\s*\(|\|&?\s*getline|\bprintf?\b[^;}|]{0,200}\|(?!\|)/.test(
      script.replace(/"[^"]*"/g, '""'),
    )
  ) {
    run.hold("UNRESOLVED", "runs commands that it builds");
  }
  for (const [, operator, path = ""] of script.matchAll(/([<>])\s*"([^"]+)"/g)) {
    run.touch(operator === ">" ? "write" : "read", [path]);
  }
  if (script.includes("ENVIRON")) inspectCode(run, { text: script });
};

const editor: Program = (run) => {
  const options = optionsOf(run.args, "-c --cmd");
  run.touch(
    "write",
    options.operands.filter((operand) => !operand.startsWith("+")),
  );
  const commands = [run.stdin.text, ...run.args].join("\n");
  if (
    /^[+:]?(?:[%rw] ?|silent )?!|\b(?:system|systemlist|shell-command|terminal)\b[( ]/m.test(
      commands,
    )
  )
    run.hold("UNRESOLVED", "runs a shell command");
  for (const [, path = ""] of commands.matchAll(/^:?wq?!? (\S+)$/gm)) run.touch("write", [path]);
};

export const editors: Programs = {
  "sed gsed": sed,
  "awk gawk mawk nawk": awk,
  "ed ex vi vim nvim nano emacs": editor,
};
