import { hash } from "node:crypto";
import {
  describeToolTool,
  listToolsTool,
  skillsTool,
  type Tool,
  VERSION,
} from "@unitares/contracts";
import { describe, isForOperators } from "../../calls/catalog.ts";
import { type Handler, handle } from "../../calls/handler.ts";
import { badArgument, refused } from "../../calls/refused.ts";
import { nearest } from "../../input/parse-input.ts";
import { governanceFundamentals } from "./governance-fundamentals.ts";

/** Enough for the main loop, and for leaving a pause. */
const ESSENTIAL = new Set([
  "onboard",
  "identity",
  "process_agent_update",
  "outcome_event",
  "get_governance_metrics",
  "self_recovery",
  "knowledge",
]);

const digest = (text: string) => `sha256:${hash("sha256", text)}`;
const guides = [governanceFundamentals].map((guide) => ({
  ...guide,
  version: VERSION,
  content_hash: digest(guide.content),
}));

function summaryOf(tool: Tool) {
  const ordinary = ESSENTIAL.has(tool.name) ? "essential" : "common";
  return {
    name: tool.name,
    hint: tool.description.split(/(?<=\.) /)[0],
    tier: isForOperators(tool) ? "operator" : ordinary,
    category: tool.service,
    aliases: tool.aliases?.map(({ name }) => name),
  };
}

const listTools = handle(listToolsTool, async (args, { door, principal }) => {
  const { category, essential_only, verbose } = args;
  const usable = door.catalog.tools.filter((tool) => principal.operator || !isForOperators(tool));
  const categories = [...new Set<string>(usable.map(({ service }) => service))];
  const isAll = !category || category === "all";
  if (!isAll && !categories.includes(category)) {
    throw badArgument("category", `must be one of ${categories.join(", ")}`);
  }
  const tools = usable
    .filter(
      ({ name, service }) =>
        (isAll || service === category) && (!essential_only || ESSENTIAL.has(name)),
    )
    .map((tool) => ({ ...summaryOf(tool), ...(verbose && describe(tool)) }));
  return { tools, count: tools.length, categories };
});

const describeTool = handle(describeToolTool, async ({ tool_name: name }, { door }) => {
  const entry = door.catalog.find(name);
  if (!entry) {
    const meant = nearest(name, door.catalog.names);
    const hint = meant ? `Did you mean ${meant}?` : "list_tools names them all.";
    throw refused("TOOL_NOT_FOUND", `There is no tool named ${name}. ${hint}`);
  }
  const { tool } = entry.handler;
  const listing = describe(tool, entry.alias && { ...entry.alias, lists: undefined });
  const description = entry.alias ? `${listing.description} ${tool.description}` : tool.description;
  return { tool: { ...summaryOf(tool), ...listing, description, access: tool.access ?? "admin" } };
});

// An unknown name is an empty list: the plugin then falls back to its own copy of that skill.
const skills = handle(skillsTool, async ({ name }) => ({
  skills: guides.filter((guide) => !name || guide.name === name),
  available: guides.map((guide) => guide.name),
  registry_version: VERSION,
  registry_hash: digest(guides.map((guide) => guide.content_hash).join()),
}));

export const guidanceHandlers: readonly Handler[] = [listTools, describeTool, skills];
