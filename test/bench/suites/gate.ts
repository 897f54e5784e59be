import { deepStrictEqual } from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempDisposable, open, stat, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { freePort } from "@unitares/testing";
import { millis, percent, perSecond, type Suite } from "../suite.ts";
import { gatePolicy, offending, proposalNumber, regoPolicy, rules } from "../support/gate-rules.ts";
import { measureLoad, medianMs, post } from "../support/load.ts";
import { type Product, startProduct, toolCall } from "../support/product.ts";

const ROUNDS = 4;

/** The `opa` on the PATH, writing a decision log to a file that it does not sync. */
async function startOpa() {
  await using held = new AsyncDisposableStack();
  const directory = held.use(await mkdtempDisposable(join(tmpdir(), "unitares-bench-"))).path;
  const [policy, logPath] = [join(directory, "gate.rego"), join(directory, "decisions.log")];
  await writeFile(policy, regoPolicy);
  const log = held.use(await open(logPath, "w"));
  const address = `127.0.0.1:${await freePort()}`;
  const flags = [
    "--addr",
    address,
    "--log-level",
    "error",
    "--skip-version-check",
    "--set",
    "decision_logs.console=true",
  ];
  const opa = spawn("opa", ["run", "--server", ...flags, policy], {
    stdio: ["ignore", log.fd, log.fd],
  });
  await once(opa, "spawn").catch((cause: unknown) => {
    throw new Error("This suite needs opa on the PATH. conda-forge has it.", { cause });
  });
  held.defer(() => void opa.kill());
  const url = `http://${address}/v1/data/gate/decision`;
  while (!(await post(url, "{}").catch(() => undefined))) {
    if (opa.exitCode !== null) throw new Error("opa did not start");
    await sleep(50);
  }
  return Object.assign(held.move(), { url, loggedBytes: async () => (await stat(logPath)).size });
}

/** The comparison means something only if both engines give the same answers. */
async function checkAgreement(product: Product, opaUrl: string): Promise<void> {
  const fired = new Set<string>();
  for (const proposal of offending) {
    const [client_session_id] = await product.onboard(1);
    const ours = JSON.parse(
      await post(product.callUrl, toolCall("action_gate", { client_session_id, proposal })),
    );
    const theirs = JSON.parse(await post(opaUrl, JSON.stringify({ input: proposal })));
    const names = (ours.result.evidence as { rule?: string }[]).flatMap(({ rule }) => rule ?? []);
    deepStrictEqual(names.toSorted(), theirs.result.violations);
    for (const name of names) fired.add(name);
  }
  deepStrictEqual(fired.size, rules.length);
}

export const gateSuite: Suite = {
  name: "gate",
  about: "durable gate decisions with 20 safeguards, beside an OPA server with the same rules",
  async run({ seconds, quick }) {
    await using opa = await startOpa();
    await using product = await startProduct();
    await product.operator.call("gate_admin", { action: "policy_apply", source: gatePolicy });
    await checkAgreement(product, opa.url);

    const sessions = await product.onboard(quick ? 128 : 1000);
    // Each agent proposes each of the four types in turn.
    const proposals = Array.from({ length: ROUNDS * sessions.length }, (_, index) =>
      proposalNumber(index + Math.floor(index / sessions.length)),
    );
    const ours = {
      url: product.callUrl,
      bodies: proposals.map((proposal, index) =>
        toolCall("action_gate", { client_session_id: sessions[index % sessions.length], proposal }),
      ),
      succeeded: (body: string) => body.includes('"may_proceed":true'),
    };
    const theirs = {
      url: opa.url,
      bodies: proposals.map((input) => JSON.stringify({ input })),
      succeeded: (body: string) => body.includes('"allow":true'),
    };

    const baseline = await measureLoad({ ...theirs, seconds });
    if ((await opa.loggedBytes()) < 100 * baseline.successes)
      throw new Error("opa kept no decision log");
    const loaded = await measureLoad({ ...ours, seconds });
    const drainMs = await product.drainMs();
    const alone = ({ url, bodies }: typeof ours) =>
      medianMs(quick ? 50 : 2000, (turn) => post(url, bodies[turn % bodies.length] ?? ""));
    return [
      {
        what: "Decisions, 128 connections",
        measured: `${perSecond(loaded.rate)} (${percent(loaded.rate / baseline.rate)})`,
        baseline: `${perSecond(baseline.rate)} OPA, not durable`,
        target: "100%",
        met: loaded.rate >= baseline.rate,
      },
      {
        what: "  median and p99",
        measured: `${loaded.medianMs} ms, ${loaded.p99Ms} ms`,
        baseline: `${baseline.medianMs} ms, ${baseline.p99Ms} ms`,
      },
      { what: "  projections caught up after", measured: millis(drainMs) },
      {
        what: "One client's median",
        measured: millis(await alone(ours)),
        baseline: millis(await alone(theirs)),
      },
    ];
  },
};
