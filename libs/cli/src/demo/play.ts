import type { ServerOptions } from "../options.ts";
import { printable, printJson, printTable } from "../output.ts";
import { ServerClient } from "../server-client.ts";
import { Actor } from "./actor.ts";
import { shareDiscoveries } from "./discoveries.ts";
import { type Character, fleet, STEPS } from "./fleet.ts";
import { askForReviews, askTheGate, type Cast, spendBudgets } from "./scenes.ts";

export async function playDemo(options: ServerOptions): Promise<void> {
  const actors = await onboardFleet(ServerClient.asAgent(options));
  await Promise.all(actors.map((actor) => actor.work()));
  const cast = Object.fromEntries(actors.map((actor) => [actor.character.name, actor])) as Cast;
  const lines = [
    ...(await askTheGate(cast)),
    ...(await spendBudgets(cast, ServerClient.asOperator(options))),
    ...(await askForReviews(cast)),
    ...(await shareDiscoveries(cast)),
  ];
  if (options.json) {
    return printJson(
      actors.map(({ character: { name, behaviour }, id, verdicts, last }) => ({
        name,
        agent_id: id,
        behaviour,
        verdicts,
        last,
      })),
    );
  }

  printVerdicts(actors);
  console.log();
  printTable(["AGENT", "THEN", "RESULT"], lines);
  console.log('\nRun "unitares dashboard" to see it all, and to rule on what is waiting.');
}

async function onboardFleet(server: ServerClient): Promise<Actor[]> {
  const actors: Actor[] = [];
  for (const character of fleet as readonly Character[]) {
    const parent = actors.find((actor) => actor.character.name === character.parent);
    actors.push(await Actor.onboard(character, server, parent));
  }
  return actors;
}

function printVerdicts(actors: readonly Actor[]): void {
  console.log(`Up to ${STEPS} check-ins each: . approve   g guide   P pause\n`);
  printTable(
    ["AGENT", "BEHAVIOUR", "VERDICTS", "E", "I", "S", "V", "RISK"],
    actors.map(({ character: { name, behaviour }, verdicts, last }) => [
      name,
      behaviour,
      verdicts.map((verdict) => ({ approve: ".", guide: "g" })[verdict] ?? "P").join(""),
      ...(["E", "I", "S", "V", "risk"] as const).map((reading) =>
        last?.metrics[reading].toFixed(2),
      ),
    ]),
  );
  for (const { character, verdicts, last } of actors) {
    if (last?.decision.action !== "pause") continue;
    const { sub_action, reason, guidance } = last.decision;
    console.log(`\n${character.name} was paused at check-in ${verdicts.length} (${sub_action}).`);
    for (const line of [reason, guidance]) if (line) console.log(`  ${printable(line)}`);
  }
}
