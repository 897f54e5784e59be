import { prepareDirectory, readAnchor, receiveBundle } from "@unitares/audit-bundle";
import { AUDIT_EXPORT_PATH } from "@unitares/contracts";
import type { ServerOptions } from "../options.ts";
import { printable, printJson, progressBar } from "../output.ts";
import { ServerClient } from "../server-client.ts";

interface ExportOptions extends ServerOptions {
  readonly out: string;
  readonly agent?: string;
  readonly withFleet?: boolean;
  readonly since?: string;
  readonly until?: string;
  readonly anchor?: string[];
}

export async function exportBundle(options: ExportOptions): Promise<void> {
  const { log, record, selection, trees } = await download(options);
  const events = trees.reduce((sum, tree) => sum + tree.events, 0);
  if (options.json) return printJson({ directory: options.out, log, events, record, selection });
  console.log(printable(`Exported ${events} events to ${options.out}, on record as ${record}.`));
}

async function download(options: ExportOptions) {
  const { out, agent: agent_id, withFleet: with_fleet, since, until, anchor = [] } = options;
  const anchors = (await Promise.all(anchor.map(readAnchor)))
    .flatMap(({ checkpoints }) => checkpoints)
    .map(({ partition, size }) => ({ partition, size }));
  await prepareDirectory(out);
  const body = JSON.stringify({ agent_id, with_fleet, since, until, anchors });
  const server = ServerClient.asOperator(options);
  const response = await server.expect(AUDIT_EXPORT_PATH, { method: "POST", body });
  const text = (response.body ?? ReadableStream.from([])).pipeThrough(new TextDecoderStream());
  using bar = progressBar("Exporting");
  return await receiveBundle(text, out, (done, total) => bar.update(done, total));
}
