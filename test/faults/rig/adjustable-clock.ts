import { readFileSync } from "node:fs";

// Preloaded into every replica. On SIGUSR2 its wall clock jumps to the offset in the named file.
const TrueDate = Date;
let offsetMs = 0;
const now = () => TrueDate.now() + offsetMs;

globalThis.Date = new Proxy(TrueDate, {
  construct: (target, args, newTarget) =>
    Reflect.construct(target, args.length > 0 ? args : [now()], newTarget),
  get: (target, key) => (key === "now" ? now : Reflect.get(target, key)),
});

process.on("SIGUSR2", () => {
  offsetMs = Number(readFileSync(`${process.env.CLOCK_OFFSETS}/${process.pid}`, "utf8"));
  console.log(`The clock reads ${Date.now()}`);
});
