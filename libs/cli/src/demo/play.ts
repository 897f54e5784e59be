import type { ServerOptions } from "../options.ts";
import { printable, printJson, printTable } from "../output.ts";
import { ServerClient } from "../server-client.ts";
import { type Character, fleet, STEPS } from "./fleet.ts";

interface CheckInReply {
  readonly prediction_id: string;
  readonly decision: { action: string; sub_action: string; reason?: string; guidance?: string };
  readonly metrics: Record<"E" | "I" | "S" | "V" | "risk", number>;
}

export async function playDemo(options: ServerOptions): Promise<void> {
  const server = ServerClient.asAgent(options);
  const runs = await Promise.all(fleet.map((character) => play(character, server)));
  if (options.json) return printJson(runs);

  console.log(`Up to ${STEPS} check-ins each: . approve   g guide   P pause\n`);
  printTable(
    ["AGENT", "BEHAVIOUR", "VERDICTS", "E", "I", "S", "V", "RISK"],
    runs.map(({ name, behaviour, verdicts, last }) => [
      name,
      behaviour,
      verdicts.map((verdict) => ({ approve: ".", guide: "g" })[verdict] ?? "P").join(""),
      ...(["E", "I", "S", "V", "risk"] as const).map((reading) =>
        last?.metrics[reading].toFixed(2),
      ),
    ]),
  );
  for (const { name, verdicts, last } of runs) {
    if (last?.decision.action !== "pause") continue;
    console.log(
      `\n${name} was paused at check-in ${verdicts.length} (${last.decision.sub_action}).`,
    );
    for (const line of [last.decision.reason, last.decision.guidance]) {
      if (line) console.log(`  ${printable(line)}`);
    }
  }
}

async function play(character: Character, server: ServerClient) {
  const { name, behaviour } = character;
  const { client_session_id, agent_id } = await server.call("onboard", { name, force_new: true });
  const verdicts: string[] = [];
  let last: CheckInReply | undefined;
  while (verdicts.length < STEPS && last?.decision.action !== "pause") {
    const { text, complexity, confidence, passes } = character.step(verdicts.length + 1);
    last = await server.call<CheckInReply>("process_agent_update", {
      client_session_id,
      complexity,
      confidence,
      response_text: text,
      response_mode: "compact",
    });
    verdicts.push(last.decision.sub_action);
    await server.call("outcome_event", {
      client_session_id,
      prediction_id: last.prediction_id,
      outcome_type: passes ? "test_passed" : "test_failed",
      detail: { tool: "pytest", exit_code: passes ? 0 : 1 },
    });
  }
  return { name, agent_id, behaviour, verdicts, last };
}
