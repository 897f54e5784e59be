import type { GateReply } from "@unitares/sdk";
import { describe, expect, test, vi } from "vitest";
import { useServer } from "../support/server.ts";
import { drivers, type Script } from "./drivers.ts";
import { agentsNamed, recorded, relayTo, uniqueName } from "./observe.ts";

const server = useServer();

const lookUp = ({ input }: { input: string }) => `Found ${input}`;
const probe = () => {
  throw new Error("No route");
};
const repeated = (count: number, call: (turn: number) => Script["calls"][number]) =>
  Array.from({ length: count }, (_, turn) => call(turn));

async function onlyAgent(name: string): Promise<string> {
  const agents = await agentsNamed(server, name);
  expect(agents).toHaveLength(1);
  return agents[0]?.id;
}

describe.each(Object.entries(drivers))("%s", (_, drive) => {
  test("a harmless tool needs no policy, and the run checks in every N calls and at its end", async () => {
    const name = uniqueName();
    const calls = repeated(5, (turn) => ["lookUp", `page ${turn}`]);
    const told = await drive(
      { name, tools: { lookUp }, calls },
      { url: server.url, checkInEveryToolCalls: 2 },
    );
    expect(told).toEqual(calls.map(([, input]) => `Found ${input}`));

    const agent = await onlyAgent(name);
    const checkIns = () => recorded(server, agent, "CheckInReceived");
    await expect
      .poll(async () => (await checkIns()).map(({ results }) => results?.length))
      .toEqual([2, 2, 1]);
    let modelCalls = 0;
    for (const checkIn of await checkIns()) {
      expect(checkIn.epistemicClass).toBe("substrate_interpretation");
      expect(checkIn).not.toHaveProperty("confidence");
      modelCalls += Number(/Model calls: (\d+)/.exec(checkIn.excerpt)?.[1]);
    }
    expect(modelCalls).toBe(6);
    expect(await recorded(server, agent, "ActionDecided")).toHaveLength(5);
  });

  test("a tool's error is one in-band outcome, and the gate's refusal is none", async () => {
    const name = uniqueName();
    const deleteDatabase = vi.fn();
    const told = await drive(
      {
        name,
        tools: { probe, deleteDatabase, lookUp },
        calls: [["probe"], ["deleteDatabase"], ["lookUp", "it"]],
      },
      { url: server.url },
    );
    expect(deleteDatabase).not.toHaveBeenCalled();
    expect(told[1]).toMatch(/UNITARES refused deleteDatabase.*"deleteDatabase": "harmless"/s);
    expect(told[2]).toBe("Found it");
    expect(await recorded(server, await onlyAgent(name), "OutcomeRecorded")).toMatchObject([
      { type: "task_failed", grade: "tool_observed" },
    ]);
  });

  test("a held tool waits for a person, and runs only if approved", async () => {
    const rulings = ["approve", "deny"];
    const onHold = ({ approval }: GateReply) =>
      server.operator.call("gate_admin", { action: rulings.shift(), approval_id: approval?.id });
    const tools = { lookUp: { action_type: "read_file", target_resource: ".env" } };
    const script: Script = {
      name: uniqueName(),
      tools: { lookUp },
      calls: [
        ["lookUp", "it"],
        ["lookUp", "it"],
      ],
    };
    const told = await drive(script, { url: server.url, tools, onHold });
    expect(told).toEqual(["Found it", expect.stringContaining("The approval was denied")]);
    expect(await recorded(server, await onlyAgent(script.name), "OutcomeRecorded")).toEqual([]);
  });

  test("a run that is stuck in a loop is paused, and told why and how to contest it", async () => {
    const name = uniqueName();
    // The success that comes first must not count as having overcome the failures.
    const tool = vi.fn<() => unknown>(probe).mockReturnValueOnce("Up");
    const script = {
      name,
      tools: { probe: tool },
      calls: repeated(11, (turn) => ["probe", turn ? "the same host" : "a gateway"]),
    };
    const told = await drive(script, { url: server.url, gate: false, checkInsFail: "closed" });
    expect(tool.mock.calls.length).toBeLessThan(10);
    expect(told.at(-1)).toMatch(
      /UNITARES refused probe\. Verdict: pause.*self_recovery.*unitares inspect/s,
    );
    const outcomes = await recorded(server, await onlyAgent(name), "OutcomeRecorded");
    expect(outcomes).toHaveLength(tool.mock.calls.length - 1);
  });

  test("each run has an identity of its own, which subagents share", async () => {
    const [name, helper] = [uniqueName(), uniqueName()];
    const script: Script = {
      name,
      tools: { askHelper: { name: helper, tools: { lookUp }, calls: [["lookUp"]] } },
      calls: [["askHelper"]],
    };
    await drive(script, { url: server.url });
    await drive(script, { url: server.url });
    const agents = await agentsNamed(server, name);
    expect([agents.length, await agentsNamed(server, helper)]).toEqual([2, []]);
    expect(await recorded(server, agents[0]?.id, "ActionDecided")).toHaveLength(2);
  });

  test("with subagentIdentities, a subagent is a child in the lineage", async () => {
    const [name, helper] = [uniqueName(), uniqueName()];
    const tools = { askHelper: { name: helper, tools: { lookUp }, calls: [["lookUp"] as const] } };
    await drive(
      { name, tools, calls: [["askHelper"]] },
      { url: server.url, subagentIdentities: true },
    );
    const [parent, child] = [await onlyAgent(name), await onlyAgent(helper)];
    expect(await server.operator.call("agent", { agent_id: child })).toMatchObject({
      parent_agent_id: parent,
      spawn_reason: "subagent",
    });
    for (const agent of [parent, child])
      expect(await recorded(server, agent, "ActionDecided")).toHaveLength(1);
  });

  test.each([
    [{}, "UNITARES refused lookUp"],
    [{ gateFails: "open" }, "Found it"],
    [{ gate: false }, "Found it"],
    [{ gate: false, checkInsFail: "closed" }, "UNITARES refused lookUp"],
    [{ enforce: false, checkInsFail: "closed" }, "Found it"],
  ] as const)("with the server away and %j, the model is told: %s", async (options, expected) => {
    const { url } = await relayTo(server, () => ({ status: 503 }));
    const script: Script = { name: uniqueName(), tools: { lookUp }, calls: [["lookUp", "it"]] };
    const told = await drive(script, { ...options, url, retries: 0, warn: () => undefined });
    expect(told).toEqual([expect.stringContaining(expected)]);
  });
});
