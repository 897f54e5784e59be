import { writeFileSync } from "node:fs";
import { renderToolArguments, TOOL_ARGUMENTS_FILE } from "./render-tool-arguments.ts";

writeFileSync(TOOL_ARGUMENTS_FILE, renderToolArguments());
