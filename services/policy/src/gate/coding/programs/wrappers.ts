import { EMPTY, ENVIRONMENT, isUnresolved, joined, OPAQUE, UNKNOWN, words } from "../text.ts";
import { optionsOf, type Program, type Programs, type Run } from "./program.ts";

const ASSIGNMENT = /^[A-Za-z_]\w*=/;

/** Runs the rest of its words, after its own options and `skip` operands. */
const wraps =
  (valued = "", skip = 0): Program =>
  (run) =>
    run.exec(optionsOf(run.args, valued, true).operands.slice(skip));

/** Takes its command as one string after `-c`, or else as `wraps` does. */
const wrapsOrShells =
  (valued = "", skip = 0): Program =>
  (run) => {
    const own = optionsOf(run.args, `${valued} -c --command --call`, true);
    const rest = own.operands.slice(skip);
    const [code] = /^(?:-c|--command)$/.test(rest[0] ?? "")
      ? rest.slice(1)
      : own.values("-c --command --call");
    return code === undefined ? run.exec(rest) : run.shell({ text: code });
  };

/** Variables that make a harmless program run another. */
const NAMES_A_COMMAND =
  /^(?:GIT_(?:SSH(?:_COMMAND)?|EXTERNAL_DIFF|ASKPASS|(?:SEQUENCE_)?EDITOR|PAGER)|PAGER|EDITOR|VISUAL|PROMPT_COMMAND)$/;
const CHANGES_MEANING =
  /^(?:LD_PRELOAD|DYLD_INSERT_LIBRARIES|BASH_ENV|CDPATH|GIT_CONFIG_(?:COUNT|PARAMETERS))$/;

/** Bash runs a substitution in a subscript whenever it reads the text as a number or a name. */
export const HIDDEN_COMMAND = /\w\[[^\]]{0,200}(?:\$\(|`)/;

export function checkVariable(run: Run, name: string, value: string): void {
  if (HIDDEN_COMMAND.test(value) || (/^PS[0-4]$/.test(name) && /\$\(|`/.test(value))) {
    run.hold("UNRESOLVED", `sets ${name} to text that Bash may run`);
  }
  if (NAMES_A_COMMAND.test(name)) run.shell({ text: value });
  if (CHANGES_MEANING.test(name))
    run.hold("UNRESOLVED", `sets ${name}, which changes what commands do`);
  if (name.startsWith("UNITARES_")) run.hold("GOVERNOR", `sets ${name}`);
  if (/^GIT_(?:DIR|WORK_TREE)$/.test(name)) run.touch("write", [value]);
}

const env: Program = (run) => {
  const options = optionsOf(
    run.args.filter((arg) => arg !== "-"),
    "-u -C -S --unset --chdir --split-string",
    true,
  );
  const [split] = options.values("-S --split-string");
  if (split !== undefined) return run.shell({ text: [split, ...options.operands].join(" ") });
  const first = options.operands.findIndex((word) => !ASSIGNMENT.test(word));
  if (first < 0) return ENVIRONMENT;
  const assignments = options.operands.slice(0, first);
  const there = run.within(options.values("-C --chdir")[0]);
  return there.exec([...assignments, ...options.operands.slice(first)]);
};

const xargs: Program = (run) => {
  const options = optionsOf(
    run.args,
    "-I -J -n -P -L -d -s -E -a -j --max-args --max-procs --delimiter --arg-file",
    true,
  );
  const inline = options.operands.indexOf(":::");
  const command = inline < 0 ? options.operands : options.operands.slice(0, inline);
  const isSplitPlainly = !options.has("-d --delimiter") || run.stdin.kind === "listing";
  const input = options.has("-a --arg-file") || !isSplitPlainly ? UNKNOWN : run.stdin.text;
  const items =
    inline < 0 ? words(input.replace(/["'\\]/g, "")) : options.operands.slice(inline + 1);
  if (run.name === "parallel") {
    const text = command.join(" ");
    const filled = (item: string) =>
      text.includes("{}") ? text.replaceAll("{}", () => item) : `${text} ${item}`;
    return joined(items.map((item) => run.shell({ text: filled(item) })));
  }
  const [slot = options.has("-i --replace") ? "{}" : undefined] = options.values("-I -J --replace");
  if (!slot) return run.exec([...(command.length > 0 ? command : ["echo"]), ...items], EMPTY);
  const lines = input.split("\n").filter(Boolean);
  return joined(
    lines.map((line) =>
      run.exec(
        command.map((word) => word.replaceAll(slot, () => line.trim())),
        EMPTY,
      ),
    ),
  );
};

const asAnotherUser: Program = (run) => {
  run.hold("SYSTEM", "runs a command with another user's rights");
  const skip = /^(?:su|runuser|chroot|gosu)$/.test(run.name) ? 1 : 0;
  return wrapsOrShells("-u -g -h -p -C -D -R -T -U --user --group", skip)(run);
};

/** Whether a pattern's literal pieces all occur in the command line of a local governor. */
function matchesGovernor(pattern: string): boolean {
  const commandLine = "/usr/bin/node pnpm libs/cli/src/main.ts bin/unitares.js start nats-server";
  if (pattern.startsWith("-")) return false;
  return pattern
    .toLowerCase()
    .split("|")
    .some((choice) =>
      choice.split(/\[[^\]]{0,64}\]|\W/).every((piece) => commandLine.includes(piece)),
    );
}

const kill: Program = (run) => {
  const targets = run.args.filter((arg, at) => !(at === 0 && arg.startsWith("-")) && arg !== "--");
  if (targets.some(isUnresolved))
    run.hold("UNRESOLVED", "ends processes that are known only when it runs");
  const ports = run.inspection.governorPorts.map(String);
  const couldBeGovernor = (target: string) =>
    /unitares|nats|postgres/i.test(target) ||
    (/^(?:pkill|killall)$/.test(run.name) && matchesGovernor(target)) ||
    ports.some((port) => target.startsWith(`${port}/`));
  if (targets.some(couldBeGovernor)) run.hold("GOVERNOR", "could end the governor");
  if (
    targets.some((target) => /^(?:-?1|-[uU]|systemd|init|sshd|dockerd)$/.test(target)) ||
    run.args[0] === "-u"
  ) {
    run.hold("SYSTEM", "ends processes that are not the agent's");
  }
};

export const wrappers: Programs = {
  "nohup setsid busybox toybox unbuffer caffeinate chronic valgrind": wraps(),
  "nice ionice stdbuf": wraps("-n -c -i -o -e --adjustment"),
  "time strace ltrace xvfb-run": (run) => {
    const valued = run.name === "time" ? "-o -f --output --format" : "-o -e -s --output";
    run.touch("write", optionsOf(run.args, valued, true).values("-o --output"));
    return wraps(valued)(run);
  },
  "timeout gtimeout": wraps("-s -k --signal --kill-after", 1),
  "taskset chrt": wraps("", 1),
  flock: wrapsOrShells("-w -E", 1),
  script: (run) =>
    run.shell({ text: optionsOf(run.args, "-c --command").values("-c --command")[0] ?? UNKNOWN }),
  "npx pnpx bunx uvx corepack": wrapsOrShells("-p -n --package --from --with --python --name"),
  watch: (run) =>
    run.shell({ text: optionsOf(run.args, "-n --interval", true).operands.join(" ") }),
  "env cross-env": env,
  "xargs parallel": xargs,
  "sudo sudoedit doas su runuser pkexec gosu chroot nsenter unshare": asAnotherUser,
  "kill pkill killall fuser": kill,
  "tmux screen": (run) => {
    if (!/^(?:ls|-ls|list-|capture-|has-|-V)/.test(run.args[0] ?? "")) {
      run.hold("UNRESOLVED", "runs commands in another terminal");
    }
    return OPAQUE;
  },
};
