import { explainFailure } from "../failure.ts";

export interface Finding {
  readonly status: "ok" | "warn" | "fail";
  /** What was seen and, unless all is well, what to do. */
  readonly message: string;
}

export type Examination = AsyncGenerator<Finding>;

export const ok = (message: string): Finding => ({ status: "ok", message });
export const warn = (message: string): Finding => ({ status: "warn", message });
export const fail = (message: string): Finding => ({ status: "fail", message });

/** An examination that throws has found something too. */
export async function findingsOf(examination: Examination): Promise<Finding[]> {
  const findings: Finding[] = [];
  try {
    for await (const finding of examination) findings.push(finding);
  } catch (error) {
    findings.push(fail(explainFailure(error)));
  }
  return findings;
}

export function isLoopback(host: string): boolean {
  return /^(?:localhost|127\.[\d.]+|\[?::1\]?|\/.*)$/.test(host);
}
