import type { ConformanceResult } from "./run-conformance.ts";

/** The conformance suite, as run in the user's own Word or Google Docs. */
export interface SelfCheck {
  readonly results: readonly ConformanceResult[];
  /** Plain text, for a bug report. It holds nothing of the user's. */
  readonly report: string;
}

export function selfCheckOf(
  heading: string,
  results: readonly ConformanceResult[],
  notes: readonly string[] = [],
): SelfCheck {
  const lines = results.map(({ name, problem }) =>
    problem ? `FAIL ${name} (${problem})` : `ok   ${name}`,
  );
  return { results, report: [heading, ...lines, ...notes].join("\n") };
}
