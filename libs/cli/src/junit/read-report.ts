import { legacyHookDecode } from "@exodus/bytes/encoding-lite.js";
import sax from "sax";

export interface TestReport {
  passed: number;
  skipped: number;
  /** The names of the tests that failed or ended in an error. */
  readonly failed: string[];
}

/** Counts test cases by their own elements. The totals that suites state are often wrong. */
export function readReport(bytes: Uint8Array, file: string): TestReport {
  const report: TestReport = { passed: 0, skipped: 0, failed: [] };
  const open: { element: string; name: string; result?: "failed" | "skipped" }[] = [];
  const parser = sax.parser(true);
  const fail = (cause: string) => {
    throw new Error(`${file}, line ${parser.line + 1}: not a JUnit XML report: ${cause}`);
  };
  parser.onerror = ({ message }) => {
    // Test output brings references that XML forbids, such as &#27; for a colour.
    if (message.startsWith("Invalid character entity")) parser.resume();
    else fail(message.split("\n", 1)[0] ?? message);
  };

  parser.onopentag = ({ name: tag, attributes }) => {
    const element = tag.replace(/^.*:/, "");
    const parent = open.at(-1);
    if (!parent && !/^testsuites?$/.test(element))
      fail(`it starts with <${tag}>, not <testsuites>.`);
    const { classname, name, status = "" } = attributes as Record<string, string | undefined>;
    if (parent && (element === "failure" || element === "error")) parent.result = "failed";
    if (parent && element === "skipped") parent.result ??= "skipped";
    const label = [classname, name].filter(Boolean).join(" ") || element;
    open.push({
      element,
      name: label,
      result: element === "testcase" ? resultOf(status) : undefined,
    });
  };

  parser.onclosetag = () => {
    const { element, name = "", result } = open.pop() ?? {};
    // A suite that could not even start carries its error itself.
    if (result === "failed") report.failed.push(name);
    else if (element === "testcase") report[result ?? "passed"]++;
  };

  parser.write(legacyHookDecode(bytes, "utf-8")).close();
  return report;
}

/** Some runners put the result in a test case's `status`, with no element for it. */
function resultOf(status: string): "failed" | "skipped" | undefined {
  if (/^(?:fail(?:ed|ure)?|error)$/i.test(status)) return "failed";
  return /^(?:notrun|disabled|skipped)$/i.test(status) ? "skipped" : undefined;
}
