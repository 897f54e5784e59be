import type { Reporter, TestModule } from "vitest/node";

/** Ends a run with one plain line that people and scripts can both read. */
export class SummaryReporter implements Reporter {
  onTestRunEnd(modules: readonly TestModule[], unhandledErrors: readonly unknown[]): void {
    const states = modules
      .flatMap((module) => [...module.children.allTests()])
      .map((test) => test.result().state);
    const count = (state: string) => states.filter((each) => each === state).length;
    // A file that does not load, or a hook that throws, fails the run without failing any test.
    const brokenSuites = modules
      .flatMap((module) => [module, ...module.children.allSuites()])
      .filter((suite) => suite.errors().length > 0);
    const failed = count("failed") + brokenSuites.length + unhandledErrors.length;
    const skipped = count("skipped") > 0 ? `, ${count("skipped")} skipped` : "";
    console.log(`${count("passed")} passed, ${failed} failed${skipped}`);
  }
}
