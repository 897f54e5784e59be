import type { Command } from "commander";
import { type ServerOptions, withServerOptions } from "../options.ts";

export function registerDemo(program: Command): void {
  withServerOptions(program.command("demo"))
    .description("play a small fleet against a running server and show the verdicts")
    .action(async (options: ServerOptions) => {
      const { playDemo } = await import("../demo/play.ts");
      await playDemo(options);
    });
}
