import {
  HandoffAcceptRequested,
  HandoffOffered,
  HandoffOfferRequested,
  LeaseEnded,
} from "@unitares/contracts";
import { answer, emit, type Rule } from "@unitares/event-log";
import { asHolder, decideOnce, deny, withLiveLease } from "./checks.ts";
import { grant } from "./holding.ts";
import { offers } from "./tables.ts";

export const OFFER_MS = 60_000;

export const handoffRules: readonly Rule[] = [
  decideOnce(HandoffOfferRequested, ({ data }, state) =>
    asHolder(state, data, () => {
      const { proof: _, ...offer } = data;
      return [answer(HandoffOffered, { ...offer, expiresAt: state.now + OFFER_MS })];
    }),
  ),

  // One decision ends the old lease and grants the new, so nobody can step in between.
  decideOnce(HandoffAcceptRequested, ({ data: { handoff, successor, proof } }, state) => {
    const offer = state.get(offers, handoff);
    if (!offer) return deny("not_found", "No open hand-off has this id.");
    if (offer.expiresAt <= state.now) return deny("expired", "This offer ran out.");
    if (proof && proof.agent !== offer.to)
      return deny("permission_denied", "This hand-off was offered to another agent.");
    return withLiveLease(state, offer.lease, ({ id, surface, shownSurface, intent }) => {
      const claim = {
        id: successor,
        surface,
        shownSurface,
        intent,
        holder: offer.to,
        holderClass: "process_instance",
        holderKind: "remote_heartbeat",
        ttlSeconds: offer.ttlSeconds,
      } as const;
      return [
        emit(LeaseEnded, { lease: id, reason: "handoff" }),
        grant(claim, proof !== undefined, state),
      ];
    });
  }),
];
