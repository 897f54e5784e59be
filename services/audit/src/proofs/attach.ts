import { sealText, signSuccession } from "@unitares/audit-bundle";
import {
  AuditKeyRotated,
  auditKeys,
  currentAnchor,
  FLEET,
  nextExportRuns,
  partitionCheckpoint,
  partitionEvents,
  proveConsistency,
  proveInclusion,
  sealExport,
} from "@unitares/contracts";
import type { Owner } from "@unitares/event-log";
import { consistencyProof, inclusionProof, type Signer, signNote } from "@unitares/merkle";
import {
  type Attachments,
  fromMemory,
  fromOwner,
  fromReplica,
  type Replica,
} from "@unitares/service";
import { browse } from "../browse.ts";
import { auditSettings } from "../settings.ts";
import { pushAnchors, takeAnchor } from "./anchors.ts";
import { nextRuns } from "./export-runs.ts";
import { Notary } from "./notary.ts";
import { successions } from "./rules.ts";
import { checkAtStart } from "./start-checks.ts";

const ANCHORS_REMEMBERED = 100;

/** Checkpoints, proofs and exports. Only an agent's export needs the database. */
export async function attachProofs(replica: Replica): Promise<Attachments> {
  const { log } = replica;
  const settings = auditSettings(replica.env);
  const { signers } = settings;
  await checkAtStart(log, settings.directory);
  const notaries = new WeakMap<Owner, Notary>();
  const notaryOf = (owner: Owner) => {
    const notary = notaries.get(owner) ?? new Notary(log, owner, settings);
    notaries.set(owner, notary);
    return notary;
  };

  return {
    preparations: [(owner) => recordSuccessions(signers, owner)],
    duties: [
      (owner) => notaryOf(owner).run(),
      async ({ partition, signal }) => {
        if (partition === 0) await pushAnchors(log, settings, signal);
      },
    ],
    answers: [
      fromMemory(auditKeys, (_, state) => ({
        keys: signers.map(({ key }) => key),
        successions: [...state.rows(successions).keys()],
      })),
      fromReplica(currentAnchor, ({ asAnchor }) => takeAnchor(log, settings, asAnchor)),
      fromOwner(sealExport, async (summary) => signNote(sealText(summary), signers)),
      fromOwner(partitionEvents, async (wanted, owner) =>
        notaryOf(owner).search((tree) => browse(wanted, tree, replica)),
      ),
      fromOwner(nextExportRuns, (wanted, owner) =>
        notaryOf(owner).attest(({ tree }) => nextRuns(wanted, tree, replica)),
      ),
      fromOwner(partitionCheckpoint, ({ asAnchor }, owner) => {
        const notary = notaryOf(owner);
        return notary.attest(async (signing) => {
          const { note, size } = await signing.sign();
          const anchored = await notary.store.anchored();
          if (asAnchor && !anchored.includes(size)) {
            await notary.store.saveAnchored([...anchored, size].slice(-ANCHORS_REMEMBERED));
          }
          return { note, anchored };
        });
      }),
      fromOwner(proveInclusion, (offset, owner) =>
        notaryOf(owner).attest(async (signing) => {
          const { note, size } = await signing.sign();
          const leaf_index = await signing.tree.indexOf(offset);
          const proof = await inclusionProof(signing.tree.nodes, leaf_index, size);
          return { leaf_index, proof, checkpoint: note };
        }),
      ),
      fromOwner(proveConsistency, ({ from, size }, owner) =>
        notaryOf(owner).attest(async ({ tree }) => {
          if (from <= size && size <= tree.size) {
            return { proof: await consistencyProof(tree.nodes, from, size) };
          }
          return {
            declined: `A tree of ${from} events does not lead to one of ${size} here: the log has ${tree.size}.`,
          };
        }),
      ),
    ],
  };
}

/** While two keys are set, the older names the newer, and the log keeps that after the older has gone. */
async function recordSuccessions(signers: readonly Signer[], owner: Owner): Promise<void> {
  if (owner.partition !== 0) return;
  for (const [place, older] of signers.slice(1).entries()) {
    const note = signSuccession(older, (signers[place] as Signer).key);
    const isRecorded = await owner.read((state) => state.get(successions, note));
    if (!isRecorded) await owner.record(AuditKeyRotated, FLEET, { note });
  }
}
