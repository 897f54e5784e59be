import { expect, test } from "vitest";
import { readReport } from "./read-report.ts";

const REPORT = `<?xml version="1.0" encoding="UTF-8"?>
<testsuites tests="99" failures="0">
  <testsuite name="outer">
    <testsuite name="inner">
      <testcase classname="cart" name="adds"><system-out><![CDATA[<failure/> \u001b[31m]]></system-out></testcase>
      <testcase classname="cart" name="a &lt; b"><failure message="&#x1B;[0m">&#27;[31m&nbsp;trace</failure><failure/></testcase>
    </testsuite>
    <testcase name="crashes"><error/></testcase>
    <testcase name="later"><skipped/></testcase>
    <testcase name="off" status="notrun"/>
    <testcase name="marked" status="FAILED"/>
    <testcase name="flaky"><flakyFailure/></testcase>
  </testsuite>
  <testsuite name="cannot import"><error message="SyntaxError"/></testsuite>
</testsuites>`;

test.for([
  ["UTF-8", Buffer.from(REPORT)],
  ["UTF-8 with a mark and CRLF", Buffer.from(`\uFEFF${REPORT.replaceAll("\n", "\r\n")}`)],
  ["UTF-16", Buffer.from(`\uFEFF${REPORT}`, "utf16le")],
] as const)("counts test cases, and not the stated totals, in %s", ([, bytes]) => {
  expect(readReport(bytes, "junit.xml")).toEqual({
    passed: 2,
    skipped: 2,
    failed: ["cart a < b", "crashes", "marked", "cannot import"],
  });
});

test.for([
  [REPORT.slice(0, REPORT.indexOf("<testcase name=")), /junit\.xml, line 8: .*Unclosed root tag/],
  ["<coverage/>", /starts with <coverage>/],
  ["3 passed", /not a JUnit XML report/],
] as const)("refuses what is not a whole report: %#", ([text, cause]) => {
  expect(() => readReport(Buffer.from(text), "junit.xml")).toThrow(cause);
});
