import type { ProposedCall, ToolReading } from "@unitares/contracts";
import type { Access, Inspection } from "./inspection.ts";
import { patchedFiles } from "./programs/files.ts";
import { checkAddress } from "./programs/network.ts";
import { byName } from "./programs/program.ts";
import { inspectShell } from "./shell/walker.ts";
import { words } from "./text.ts";

type AgentTool = (action: ProposedCall, inspection: Inspection) => void;

const PATH_NAMES = `file_path filePath path paths file files filename target_file absolute_path relative_path
  notebook_path dir_path directory target_directory source destination old_path new_path`;

export function stringsAt(params: ProposedCall["params"], names: string): string[] {
  return words(names)
    .flatMap((name) => params[name])
    .filter((value): value is string => typeof value === "string" && value !== "");
}

function touch(
  { type }: ProposedCall,
  inspection: Inspection,
  access: Access,
  paths: readonly string[],
) {
  const { places } = inspection;
  for (const path of paths) inspection.touch(type, access, places.named(path, places.start));
}

function pathsOf({ params, target }: ProposedCall): string[] {
  return [...stringsAt(params, PATH_NAMES), ...(target && target !== "unknown" ? [target] : [])];
}

const onFiles =
  (access: Access, more: (action: ProposedCall) => string[] = () => []): AgentTool =>
  (action, inspection) => {
    const paths = [...pathsOf(action), ...more(action)];
    if (paths.length === 0) inspection.hold("UNRESOLVED", `${action.type} names no file`);
    touch(action, inspection, access, paths);
  };

const searches =
  (access: Access, filters: string): AgentTool =>
  (action, inspection) => {
    const roots = pathsOf(action);
    touch(action, inspection, access, roots.length > 0 ? roots : ["."]);
    const below = (glob: string) => (/^[/~]/.test(glob) ? glob : `${roots[0] ?? "."}/${glob}`);
    touch(action, inspection, "mention", stringsAt(action.params, filters).map(below));
  };

const shell: AgentTool = ({ type, params }, inspection) => {
  const commands = words("command cmd script")
    .map((name) => params[name])
    .filter((value) => value !== undefined);
  if (commands.length === 0) inspection.hold("UNPARSED", `${type} has no command`);
  const { start } = inspection.places;
  inspection.touch(type, "mention", start);
  for (const command of commands) {
    const isArgv = Array.isArray(command) && command.every((word) => typeof word === "string");
    if (isArgv || typeof command === "string") inspectShell(inspection, command);
    else inspection.hold("UNPARSED", `${type} has a command that is not text`);
  }
  if (params.args !== undefined)
    inspection.hold("UNPARSED", `${type} has arguments apart from its command`);
};

const fetches: AgentTool = (action, inspection) => {
  const inPrompt = stringsAt(action.params, "prompt").flatMap(
    (text) => text.match(/\w{1,10}:\/\/\S+/g) ?? [],
  );
  const run = {
    inspection,
    hold: (kind, what) => inspection.hold(kind, `${action.type} ${what}`),
    touch: (access, paths) => touch(action, inspection, access, paths),
  } satisfies Parameters<typeof checkAddress>[0];
  for (const url of [...stringsAt(action.params, "url urls"), ...inPrompt]) checkAddress(run, url);
  const { method = "GET", body, data } = action.params;
  if (typeof method !== "string" || !/^(?:GET|HEAD)$/i.test(method) || (body ?? data))
    run.hold("OUTWARD", "sends data");
};

/** Planning, questions and subagents, whose own calls come to the gate one by one. */
const staysInHost: AgentTool = () => {};

/** Names are in lower case without separators, so `read_file`, `ReadFile` and `read-file` are one. */
const tools = byName<AgentTool>({
  "shell bash sh terminal exec execcommand executebash executecommand runcommand runshellcommand runterminalcmd runterminalcommand runinterminal localshell shellcommand":
    shell,
  "read readfile readtextfile readmanyfiles readmultiplefiles view viewfile viewimage openfile notebookread":
    onFiles("read"),
  "write writefile writetofile createfile edit editfile multiedit notebookedit replace replaceinfile searchreplace strreplace applydiff insertcontent createdirectory":
    onFiles("write"),
  "strreplaceeditor strreplacebasededittool texteditor": (action, inspection) =>
    onFiles(action.params.command === "view" ? "read" : "write")(action, inspection),
  "applypatch patch": onFiles("write", ({ params }) =>
    stringsAt(params, "patch input command patchText").flatMap(patchedFiles),
  ),
  "deletefile removefile movefile": onFiles("remove"),
  "glob ls list listdir listdirectory listfiles filesearch findfiles": searches(
    "mention",
    "pattern glob_pattern",
  ),
  "grep grepsearch searchfiles searchfilecontent codebasesearch": searches(
    "search",
    "glob include include_pattern file_pattern",
  ),
  "webfetch fetch fetchurl": fetches,
  [`task agent todowrite todoread writetodos updateplan taskcreate taskupdate tasklist taskget taskoutput taskstop
    bashoutput killshell killbash websearch googlewebsearch toolsearch skill enterplanmode exitplanmode
    askuserquestion askfollowupquestion attemptcompletion think finish lsp`]: staysInHost,
});

export const agentTool = (type: string) => tools.get(type.toLowerCase().replace(/[_-]/g, ""));

export function operationOf(tool: AgentTool, onlyReads: boolean): ToolReading["operation"] {
  if (tool === shell) return "code_execute";
  if (tool === fetches) return "network_request";
  if (tool === staysInHost) return "compute";
  return onlyReads ? "file_read" : "file_write";
}
