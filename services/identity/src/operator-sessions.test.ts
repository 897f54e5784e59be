import { FLEET, OperatorSignedIn, SignInRequested, SignOutRequested } from "@unitares/contracts";
import { Simulation } from "@unitares/event-log";
import { expect, test } from "vitest";
import { identityService } from "./index.ts";

const [MINUTE, HOUR] = [60_000, 3_600_000];

function server() {
  const log = new Simulation([identityService.decider]);
  const linkExpiresAt = log.now + 10 * MINUTE;
  const open = (link: string, expiry = linkExpiresAt) =>
    log.submit(SignInRequested, FLEET, {
      link,
      linkExpiresAt: expiry,
      operator: "ana",
      roles: ["viewer"],
    })?.data;
  return { log, open };
}

test("a link opens one session of twelve hours, and no other after a sign-out", () => {
  const { log, open } = server();
  expect(open("a")).toMatchObject({ operator: "ana", expiresAt: log.now + 12 * HOUR });
  log.submit(SignOutRequested, FLEET, { session: "a" });
  expect(open("a")).toMatchObject({ code: "CONFLICT" });
});

test("a link expires unused", () => {
  const { log, open } = server();
  log.advance(10 * MINUTE);
  expect(open("a")).toMatchObject({ message: "This link has expired." });
});

test("a spent link stays useless once its session is forgotten", () => {
  const { log, open } = server();
  open("a");
  log.advance(13 * HOUR);
  open("b", log.now + MINUTE);
  expect(log.emitted(OperatorSignedIn)).toHaveLength(1);
  expect(open("a")).toMatchObject({ message: "This link has expired." });
});
