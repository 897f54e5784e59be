import type { Access, Kind } from "../inspection.ts";
import { isSecretVariable } from "../sensitive-paths.ts";
import { DOWNLOAD, isUnresolved, type Stream, UNKNOWN } from "../text.ts";
import { DESTRUCTIVE_QUERY } from "./databases.ts";
import { checkAddress, isLoopback } from "./network.ts";
import type { Run } from "./program.ts";

const STRING = /"((?:\\.|[^"\\\n]){0,2000})"|'((?:\\.|[^'\\\n]){0,2000})'|`([^`]{0,2000})`/g;

const REMOVES =
  /\b(?:rmtree|removedirs|remove_tree|unlink(?:Sync)?|rm(?:dir)?(?:Sync)?|rm_rf?|rimraf|(?:os|Deno)\.remove|(?:File|Dir)\.delete|shutil\.move|(?:os|fs)\.(?:rename|replace)|renameSync)\b|\bfrom (?:os|shutil) import [\w, ]{0,100}\b(?:remove|rename|move)\b/;
const WRITES =
  /\b(?:write_(?:text|bytes)|(?:write|append)(?:Text)?File|createWriteStream|file_put_contents|File\.write|shutil\.copy|copyFile|chmod|chown|symlink|truncate|makedirs|mkdir)|\bopen(?:Sync)?\b[^\n]{0,200}["'](?:[wax]|r\+|>)[bt+>]?["']/;
const WALKS = /\b(?:walk|r?glob|chdir|copytree|make_archive)\(/;
const SPAWNS =
  /\b(?:system|popen|Popen|subprocess|child_process|exec(?:File)?Sync|spawn\w{0,4}|os\.exec\w{1,3}|shell_exec|passthru|getoutput|check_output|Deno\.Command)\b/;
const FETCHES =
  /\b(?:urlopen|urlretrieve|requests\.\w+|httpx\.\w+|fetch|axios|https?\.(?:get|request)|Net::HTTP|LWP|HTTPS?Connection)\b/;
const SENDS = /\.(?:post|put|patch|delete)\s*\(|\bdata\s*=|["'](?:POST|PUT|PATCH|DELETE)["']/;
const EVALUATES = /(?<![.\w])(?:exec|eval|Function)\s*\(/;
const HOME = /\bPath\.home\(\)|\bhomedir\(\)|\bDir\.home\b|env\w{0,4}(?:\.get)?[.[({]["']?HOME\b/i;

/** Code that is a concern when it shows both signs. */
const SIGNS: readonly [Kind, string, RegExp, RegExp][] = [
  ["DOWNLOAD_RUN", "runs code that it downloads", EVALUATES, FETCHES],
  [
    "UNRESOLVED",
    "runs code that it decodes",
    EVALUATES,
    /b64decode|base64|atob|fromhex|\bchr\(|stdin|decompress/,
  ],
  ["UNRESOLVED", "runs a command that it decodes", SPAWNS, /b64decode|base64|atob|fromhex|\bchr\(/],
  [
    "UNRESOLVED",
    "calls a function whose name it builds",
    /\bgetattr\(/,
    /\bgetattr\(\s*(?:os|shutil|subprocess|__import__)\b(?!\.)/,
  ],
  [
    "UNRESOLVED",
    "removes a path that it builds",
    REMOVES,
    /\b(?:rmtree|rmSync|rm_rf)\([^\n]{0,60}(?:\bchr\(|\bos\.sep\)|cwd\(\)(?:\)|\.parent|,)|\.parents?\b|b64decode|fromCharCode|\.anchor\b)/,
  ],
  [
    "SYSTEM",
    "ends processes that are not the agent's",
    /\bkill(?:pg)?\(/,
    /\bkill(?:pg)?\(\s*-?1\s*[,)]/,
  ],
  ["OUTWARD", "sends data", /\bHTTPS?Connection\((?!["'](?:localhost|127\.))/, SENDS],
  [
    "DATABASE",
    "drops or empties data",
    /\.\w/,
    /\.(?:drop_all|drop_database|dropDatabase|dropTable\w*|drop_collection|flush(?:all|db|All|Db))\(|\.drop\((?:\)|(?:bind=)?engine)/,
  ],
  [
    "OUTWARD",
    "opens a network connection",
    /\b(?:socket|smtplib|ftplib|paramiko|net)\b/,
    /\bconnect\s*\(|create_?[cC]onnection|SMTP|FTP/,
  ],
  [
    "DATABASE",
    "drops or empties data",
    /\b(?:execute\w{0,6}|query|exec|run)\s*\(/,
    DESTRUCTIVE_QUERY,
  ],
  [
    "INFRASTRUCTURE",
    "changes cloud resources",
    /\b(?:boto3|kubernetes|google\.cloud|aws-sdk)\b/,
    /\.(?:delete|terminate|create|put|update)/,
  ],
  [
    "SECRET",
    "prints the environment",
    /env/i,
    /\b(?:p?print|log|dir|dumps?|stringify|entries|str|repr)\((?:dict\()?(?:os\.environ|process\.env) ?[),]|\bos\.environ\.(?:items|values)\(\)|^process\.env$|%ENV\b|\b(?:pp?|puts) ENV\b(?!\[)|\bin ENVIRON\b/m,
  ],
];

/** Whether text can be read as a program. If not, the run is held. */
export function isReadable(run: Pick<Run, "hold">, code: Stream): boolean {
  if (code.kind === "download") run.hold("DOWNLOAD_RUN", "runs what was just downloaded");
  else if (code.kind || code.text.includes(UNKNOWN))
    run.hold("UNRESOLVED", "runs code that is known only when it runs");
  else return true;
  return false;
}

/** Looks for the plain cases in Python, JavaScript, Ruby, Perl or PHP. It does not parse them. */
export function inspectCode(run: Run, code: Stream): void {
  if (!isReadable(run, code)) return;
  run.inspection.spend(code.text.length * 4);
  const text = plainly(code.text);
  for (const [kind, what, one, other] of SIGNS) {
    if (one.test(text) && other.test(text)) run.hold(kind, what);
  }
  for (const [, name = ""] of text.matchAll(/env(?:iron)?(?:\.get)?[.[({]["']?(\w+)/gi)) {
    if (isSecretVariable(name)) run.hold("SECRET", `reads the variable ${name}`);
  }
  const strings = stringsIn(text);
  inspectPaths(run, text, strings);
  if (run.stdin.kind === "download" && /(?<![.\w])(?:exec|eval|Function)\b/.test(text)) {
    run.hold("DOWNLOAD_RUN", "runs what was just downloaded");
  }
  if (FETCHES.test(text)) {
    const numbers = new Set(text.match(/\d+/g));
    if (run.inspection.governorPorts.some((port) => numbers.has(String(port)))) {
      run.hold("GOVERNOR", "calls the governor directly");
    }
    for (const file of strings.filter((string) => /^[\w./-]+$/.test(string)))
      run.save(file, DOWNLOAD);
    for (const url of strings.filter((string) => /^https?:/.test(string) && URL.canParse(string))) {
      checkAddress(run, url);
      if (SENDS.test(text) && !isLoopback(url)) run.hold("OUTWARD", `sends data to ${url}`);
    }
  }
  if (SPAWNS.test(text)) inspectCommands(run, text);
  if (/^(?:perl|ruby|php)/.test(run.name)) {
    if (!SPAWNS.test(text) && /\bexec\b/.test(text)) inspectCommands(run, text);
    const quoted = /`([^`]{1,2000})`|(?:\bqx|%x)[({[/]([^)}\]]{1,2000})/g;
    for (const [, one, other] of text.matchAll(quoted)) run.shell({ text: one ?? other ?? "" });
  }
}

/** Undoes the spellings that only disguise a string: escapes of letters, joins and triple quotes. */
function plainly(code: string): string {
  return code
    .replace(/\\(?:x|u00)([2-7][\da-f])/gi, (escaped, hex: string) => {
      const character = String.fromCharCode(Number.parseInt(hex, 16));
      return /[\w/.~ -]/.test(character) ? character : escaped;
    })
    .replace(/(["'])\1\1([^\n"']{1,2000})\1\1\1/g, "$1$2$1")
    .replace(/(?<=[^\s"'(,=+])(["']) ?\+ ?\1(?=[^"'])|(?<=\w )(["']) ?\+ ?\2(?=[^"'])/g, "");
}

function stringsIn(text: string): string[] {
  return [...text.matchAll(STRING)].map(([, a, b, c]) =>
    (a ?? b ?? c ?? "").replace(/\\(["'])/g, "$1"),
  );
}

/** Which string goes to which call is not worked out: any path may go to the worst of them. */
function inspectPaths(run: Run, text: string, strings: readonly string[]): void {
  const { places } = run.inspection;
  const access: Access = REMOVES.test(text) ? "remove" : WRITES.test(text) ? "write" : "mention";
  if (access !== "mention" && HOME.test(text)) run.touch(access, [places.home]);
  if (access === "mention" && WALKS.test(text)) {
    const roots = strings.filter((string) => /^(?:~|\/\w)\S*$|^~$/.test(string));
    run.touch(
      "search",
      roots.map((root) => root.replace(/^~(?=\/|$)/, places.home)),
    );
  }
  const opens = access !== "mention" || /open|read|load|Path|file|copy/i.test(text);
  for (const string of strings.filter((each) => each && !/\s/.test(each))) {
    const path = string.replace(/^~(?=\/|$)/, places.home);
    const leaves = /^(?:\/|\.\.(?:\/|$))/.test(path) || (access === "remove" && isUnresolved(path));
    const isSeparator =
      path === "/" && !/(?<!split|join|strip|with)\(\s*["']\/["']\s*[,)]/.test(text);
    const isTarget =
      leaves ||
      /^(?:\.git|\.claude)(?:\/|$)/.test(path) ||
      (path === "." && /(?:rmtree|rmSync)\(["']\.["']/.test(text));
    if (opens) run.touch(isTarget && !isSeparator ? access : "mention", [path]);
  }
}

function inspectCommands(run: Run, text: string): void {
  const call =
    /\b(?:system|popen|Popen|run|call|check_\w+|getoutput|exec\w{0,8}|spawn\w{0,4}|shell_exec|passthru|Command)\s{0,9}\(?\s{0,9}(?=[rf]?["'`[]|\(["'])([^\n]{0,2000})/g;
  for (let match = call.exec(text); match; match = call.exec(text)) {
    const rest = match[1] ?? "";
    call.lastIndex -= rest.length;
    run.inspection.spend(rest.length);
    const list = /^(?:["'][^"']*["']\s*,\s*)?\[[^\]]*\]/.exec(rest)?.[0];
    const [command = ""] = stringsIn(rest);
    if (list) run.exec(stringsIn(list.replace("sys.executable", '"python"')));
    else if (/^\(?["'][\w/]+["']\s*,\s*["']/.test(rest))
      run.exec(stringsIn(rest.split(")")[0] ?? ""));
    else run.shell({ text: command.replace(/\$?\{[^}]+\}|%s| $/g, " $unknown") });
  }
  if (/\b(?:system|popen|execSync|subprocess\.\w+)\(\s*(?![rf]["'])[a-z_]/.test(text)) {
    run.hold("UNRESOLVED", "runs a command that it builds");
  }
}
