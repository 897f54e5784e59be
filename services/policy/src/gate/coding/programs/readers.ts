import { posix } from "node:path";
import { isSecretVariable } from "../sensitive-paths.ts";
import {
  EMPTY,
  ENVIRONMENT,
  isUnresolved,
  joined,
  listing,
  OPAQUE,
  type Stream,
  UNKNOWN,
} from "../text.ts";
import { optionsOf, orHere, type Program, type Programs, type Run } from "./program.ts";

const line = (text: string) => ({ text: `${text}\n` });

/** Only the escapes that cannot spell a hidden word are worked out. */
function unescaped(text: string): string {
  return text
    .replaceAll("\\n", "\n")
    .replaceAll("\\t", "\t")
    .replace(/\\[0-7xuUc]/g, UNKNOWN);
}

const echo: Program = ({ args }) => {
  const first = args.findIndex((arg) => !/^-[neE]+$/.test(arg));
  const text = first < 0 ? "" : args.slice(first).join(" ");
  const options = args.slice(0, Math.max(first, 0)).join("");
  return {
    text: (options.includes("e") ? unescaped(text) : text) + (options.includes("n") ? "" : "\n"),
  };
};

const printf: Program = ({ args, inspection }) => {
  const [format = "", ...values] = args[0] === "--" ? args.slice(1) : args;
  let text = "";
  do {
    inspection.spend(format.length);
    text += unescaped(format).replace(/%./g, (slot) => {
      if (slot === "%%") return "%";
      const value = values.shift() ?? "";
      return slot === "%s" ? value : UNKNOWN;
    });
  } while (values.length > 0 && /%[^%]/.test(format.replaceAll("%%", "")));
  return { text };
};

const cat: Program = (run) => {
  const { operands } = optionsOf(run.args);
  run.touch("read", operands);
  if (operands.length === 0) return run.stdin;
  return joined(
    operands.map((path) => (path === "-" ? run.stdin : (run.contentOf(path) ?? OPAQUE))),
  );
};

/** Output that is some of the input's lines. */
const someLines = ({ stdin }: Run, files: readonly string[]) =>
  files.length === 0 && stdin.kind === "listing" ? stdin : undefined;

/** What a pattern picks from all the entries is only some of them. */
const narrowed = (lines: Stream | undefined) =>
  lines && { ...lines, text: lines.text.replace(/\/\*$/gm, "/*?") };

const selectsLines =
  (valued: string): Program =>
  (run) => {
    const options = optionsOf(run.args, valued);
    run.touch("read", options.operands);
    run.touch("write", options.values("-o --output"));
    if (run.name === "uniq") run.touch("write", options.operands.slice(1));
    return options.has("-c --bytes") ? undefined : someLines(run, options.operands);
  };

const grep: Program = (run) => {
  const isGrep = run.name.endsWith("grep");
  const valued = `-e -f -m -A -B -C -d --regexp --file --include --exclude --exclude-dir --max-count
    ${isGrep ? "" : "-g -t -T --glob --type --pre"}`;
  const options = optionsOf(run.args, valued);
  const files = options.operands.slice(options.has("-e -f --regexp --file") ? 0 : 1);
  const recurses = isGrep ? options.has("-r -R -d --recursive --dereference-recursive") : true;
  run.touch(recurses ? "search" : "read", recurses ? orHere(files) : files);
  run.touch("read", [...options.values("-f --file")]);
  run.touch("mention", options.values("--include -g --glob"));
  if (options.has("--pre")) run.hold("UNRESOLVED", "runs a program on every file");
  if (run.stdin.kind === "environment") {
    const [pattern = ""] = options.operands;
    const isNarrow = /^\^?\w{3,}=?$/.test(pattern) && !options.has("-v -e -A -B -C --invert-match");
    const seeksSecret = /key|tok|secr|pass|cred|auth|aws|api|unitares|git|url/i.test(pattern);
    return isNarrow && !seeksSecret ? OPAQUE : ENVIRONMENT;
  }
  if (options.has("-l -L --files-with-matches --files")) {
    return listing(orHere(files).map((path) => (recurses ? `${path}/*?` : path)));
  }
  return options.has("-o --only-matching") ? undefined : narrowed(someLines(run, files));
};

const readsOperands =
  (valued = "", skip = 0): Program =>
  (run) =>
    run.touch("read", optionsOf(run.args, valued).operands.slice(skip));

const names: Program = (run) => {
  const { operands } = optionsOf(run.args, "-I --ignore");
  run.touch("mention", operands);
  if (run.name === "ls") return listing(orHere(operands).map((path) => `${path}/*`));
  return undefined;
};

const ofPath =
  (change: (path: string, run: Run) => string | undefined): Program =>
  (run) => {
    const [path = UNKNOWN] = optionsOf(run.args).operands;
    return line((isUnresolved(path) ? undefined : change(path, run)) ?? UNKNOWN);
  };

function absolute(path: string, run: Run): string | undefined {
  const paths = run.resolve(path);
  return paths.length === 1 ? paths[0] : undefined;
}

/** Programs that change nothing, apart from the output files that some of them take. */
export const readers: Programs = {
  echo,
  printf,
  cat,
  "head tail": selectsLines("-n -c --lines --bytes"),
  sort: selectsLines("-o -k -t -S -T --output"),
  "uniq tac shuf": selectsLines(""),
  "grep egrep fgrep zgrep rg ag ack": grep,
  "nl less more bat od hexdump strings rev paste join comm cmp column fold fmt expand zcat bzcat xzcat base32 base64 json.tool xmllint yq xxd iconv pup htmlq html2text":
    readsOperands("-w"),
  cut: readsOperands("-d -f -c -b"),
  jq: (run) => {
    if (run.args.some((arg) => /(?<![.\w"/-])\$?env(?![\w./-])/i.test(arg))) return ENVIRONMENT;
    return readsOperands("--arg --argjson", 1)(run);
  },
  diff: (run) => run.touch("search", optionsOf(run.args, "-x -I -U").operands),
  "ls du df stat file wc md5sum sha1sum sha256sum sha512sum shasum cksum test [ ldd": names,
  pwd: (run) => line(absolute(".", run) ?? UNKNOWN),
  "realpath readlink": ofPath(absolute),
  dirname: ofPath((path) => posix.dirname(path)),
  basename: ofPath((path) => posix.basename(path)),
  which: ofPath((name) => `/usr/bin/${name}`),
  "seq nproc whoami id uname arch expr": (run) =>
    run.args.some((arg) => /[^\w+*-]/.test(arg)) || run.name === "expr" ? OPAQUE : line("0"),
  date: (run) => {
    if (optionsOf(run.args, "-d -I").has("-s --set")) run.hold("SYSTEM", "sets the clock");
    return run.args.every((arg) => /^(?:-\w+|\+(?:%[A-Za-z]|[_:T-])+)$/.test(arg))
      ? line("0")
      : OPAQUE;
  },
  printenv: (run) => {
    const { operands } = optionsOf(run.args);
    const asksForSecret = operands.some((name) => isSecretVariable(name) || isUnresolved(name));
    return operands.length === 0 || asksForSecret ? ENVIRONMENT : OPAQUE;
  },
  "true false : sleep wait exit return break continue clear sync": () => EMPTY,
  ps: ({ args: [style = ""] }) => (/^[a-z]*e|^-[a-z]*E/.test(style) ? ENVIRONMENT : OPAQUE),
  getent: (run) => {
    if (run.args.some((arg) => arg.endsWith("shadow"))) run.hold("SECRET", "reads password hashes");
  },
  split: (run) => {
    const [input = "-", prefix = "x"] = optionsOf(run.args, "-a -b -C -l -n").operands;
    run.touch("read", [input]);
    run.touch("write", [prefix]);
  },
  "tr yes type whereis man help pgrep pidof lsof top free uptime locale tput jobs ulimit umask hash shopt":
    () => OPAQUE,
};
