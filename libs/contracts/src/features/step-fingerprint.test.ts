import { expect, test } from "vitest";
import { areAlike, stepFingerprint } from "./step-fingerprint.ts";

const STEP = "Run the migration on the orders table, attempt 3 (job 9f3a1c)";

test.for([
  [STEP, "RUN the  migration on the orders table; attempt 41 (job b77e02d4)", true],
  [STEP, `${STEP} again`, true],
  [STEP, "Write the release notes for the billing export", false],
  ["重新运行订单表的数据库迁移 1", "重新运行订单表的数据库迁移 2", true],
  ["重新运行订单表的数据库迁移", "为账目导出编写发布说明", false],
  ["Повторить миграцию базы", "Написать заметки о выпуске", false],
] as const)("%s | %s: alike is %s", ([first, second, alike]) => {
  const [one = "", other = ""] = [first, second].map(stepFingerprint);
  expect([one === other, areAlike(one, other)]).toEqual([false, alike]);
});

test("a text with no words names no step", () => {
  expect(["", " 42 ", "..."].map(stepFingerprint)).toEqual([undefined, undefined, undefined]);
});
