import { expect, test } from "vitest";
import { runCli } from "../support/cli.ts";
import { projectedRows } from "../support/projected-rows.ts";
import { useServer } from "../support/server.ts";

const server = useServer({ env: { UNITARES_PARTITIONS: "2" } });

test("rebuild drops the projections and fills them again with identical rows", async () => {
  const local = ["--data-dir", server.dataDir];
  expect(await runCli(["demo", ...local])).toMatchObject({ code: 0 });
  const agent = await server.rest.onboard();
  await agent.call("agent", { action: "update", tags: ["blue"] });
  // Live, the first wording is indexed and then removed. A rebuild sees both in one batch.
  const { discovery_id } = await agent.call("leave_note", { summary: "Walruses break the build" });
  await agent.call("search_shared_memory", { query: "walruses" });
  const revised = { action: "update", discovery_id, summary: "Narwhals break the build" };
  expect(await agent.call("knowledge", revised)).toMatchObject({ revision: 2 });
  await server.operator.call("agent", { action: "archive", agent_id: agent.id });
  const live = await projectedRows(server.operator, server.database);
  expect(live["unitares_identity.agents"]?.length).toBeGreaterThan(5);

  const client = await server.database.connect();
  await client
    .query("update unitares_identity.agents set name = 'tampered'", [])
    .finally(() => client.release());
  expect(await runCli(["rebuild", ...local])).toMatchObject({ code: 0 });
  expect(await projectedRows(server.operator, server.database)).toEqual(live);
});
