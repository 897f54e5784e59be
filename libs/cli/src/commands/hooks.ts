import { homedir } from "node:os";
import { join, resolve } from "node:path";
import type { GateStatus } from "@unitares/contracts";
import { type Command, Option } from "commander";
import { localAddressPath, readLocalAddress } from "../local/data-directory.ts";
import { type ServerOptions, withServerOptions } from "../options.ts";
import { printJson } from "../output.ts";
import { agentAccess, ServerClient } from "../server-client.ts";

const PROBE_MS = 2000;

interface Options extends ServerOptions {
  readonly project?: boolean;
  readonly settings?: string;
}

export function registerHooks(program: Command): void {
  const hooks = program.command("hooks").description("govern Claude Code through its hooks");
  const subcommand = (name: string, description: string) =>
    withServerOptions(hooks.command(name).description(description))
      .option(
        "--project",
        "this directory's .claude/settings.local.json, and not your own settings",
      )
      .addOption(new Option("--settings <file>", "this settings file").conflicts("project"));
  subcommand("install", "add the hooks to Claude Code's settings, keeping the rest").action(
    install,
  );
  subcommand("uninstall", "take them out again").action(uninstall);
}

function installationFor({ project, settings }: Options) {
  const own = join(process.env.CLAUDE_CONFIG_DIR || join(homedir(), ".claude"), "settings.json");
  return {
    settingsFile: resolve(settings ?? (project ? ".claude/settings.local.json" : own)),
    home: homedir(),
  };
}

async function install(options: Options): Promise<void> {
  const { installHooks } = await import("@unitares/claude-code");
  const installation = installationFor(options);
  const { url, token } = agentAccess(options);
  const where = options.url ? { url } : { addressFile: localAddressPath(resolve(options.dataDir)) };
  const { script, areHooksDisabled } = installHooks(installation, { ...where, token });

  const trouble = await troubleWith(options);
  const warnings = [
    ...(areHooksDisabled ? ["disableAllHooks is set in that file, so no hook will run."] : []),
    ...(trouble ? [`${trouble} Until then, Claude Code will ask before most tool calls.`] : []),
  ];
  if (options.json) return printJson({ settings: installation.settingsFile, script, warnings });
  console.log(`Added the hooks to ${installation.settingsFile}. They apply to new sessions.`);
  if (token) console.log(`The enrolment token is kept in ${script}, which only you can read.`);
  for (const warning of warnings) console.error(`Warning: ${warning}`);
}

async function troubleWith(options: Options): Promise<string | undefined> {
  if (!options.url && !readLocalAddress(options.dataDir))
    return `No server runs on ${options.dataDir}. Run "unitares start", or install again with --url.`;
  try {
    const signal = AbortSignal.timeout(PROBE_MS);
    const { ok, status } = await ServerClient.asAgent(options).fetch("/v1/tools", { signal });
    if (status === 401)
      return "The server needs UNITARES_ENROLMENT_TOKEN. Set it and install again.";
    return ok ? await wrongProfile(options) : `The server answered ${status}. Check its address.`;
  } catch (error) {
    return (error as Error).message;
  }
}

/** Only an operator may read the policy. Anyone else hears of this at the first tool call. */
async function wrongProfile(options: Options): Promise<string | undefined> {
  const status = await ServerClient.asOperator(options)
    .call<GateStatus>("gate_admin")
    .catch(() => undefined);
  if (!status || status.profile === "coding-agent") return undefined;
  return "The gate does not know Claude Code's tools. Start the server with UNITARES_GATE_PROFILE=coding-agent.";
}

async function uninstall(options: Options): Promise<void> {
  const { uninstallHooks } = await import("@unitares/claude-code");
  const installation = installationFor(options);
  const removed = uninstallHooks(installation);
  const file = installation.settingsFile;
  if (options.json) return printJson({ settings: file, removed });
  console.log(removed ? `Removed the hooks from ${file}.` : `${file} has none of our hooks.`);
}
