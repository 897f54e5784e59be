import { replicaQuery } from "@unitares/contracts";
import { expect, test } from "vitest";
import { LogUnreachableError, UnavailableError } from "../log/errors.ts";
import { testLog } from "../testing/test-log.ts";
import { ask, serve } from "./queries.ts";

test("a replica is asked again while the log elects a leader, and not when its database is down", async ({
  signal,
}) => {
  const { log } = await testLog();
  const query = replicaQuery<null, string>("audit", "flaky");
  const failures = [new LogUnreachableError(0), undefined, new UnavailableError("No database.")];
  const answer = () => {
    const failure = failures.shift();
    return failure ? Promise.reject(failure) : Promise.resolve("answered");
  };
  serve(log, query, answer, { signal });
  expect(await ask(log, query, null)).toBe("answered");
  await expect(ask(log, query, null)).rejects.toThrow("No database.");
});

test("an answer that comes only after the question was repeated still counts", async ({
  signal,
}) => {
  const { log } = await testLog();
  const query = replicaQuery<null, number>("audit", "slow");
  const answers: PromiseWithResolvers<number>[] = [];
  const answerThePrevious = () => {
    answers.at(-1)?.resolve(answers.length);
    const answer = Promise.withResolvers<number>();
    answers.push(answer);
    return answer.promise;
  };
  serve(log, query, answerThePrevious, { signal });
  expect(await ask(log, query, null, { attemptMs: 100 })).toBeGreaterThan(0);
});
