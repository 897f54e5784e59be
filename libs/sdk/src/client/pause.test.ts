import { expect, test } from "vitest";
import { pauseMessage } from "./pause.ts";

test("a hint that the guidance already gives is said once", () => {
  const agent = { id: "a1" } as Parameters<typeof pauseMessage>[0];
  expect(pauseMessage(agent, ["Paused", "Stop. Reflect first.", undefined, "Reflect first"])).toBe(
    "Paused. Stop. Reflect first. An operator can review it with `unitares inspect a1`.",
  );
});
