import { setTimeout as sleep } from "node:timers/promises";
import type { Script } from "../src/features/rehearse/rehearsal.ts";
import { rehearse } from "../src/features/rehearse/index.ts";
import { REHEARSAL, type Cue } from "../tests/support/rehearsal.ts";
import { scriptedRoles } from "../tests/support/review.ts";

const CALL_MS = 250;

export async function measureRehearsal() {
  const slow = Object.entries(REHEARSAL).map(([name, play]) => [
    name,
    (cue: Cue) => sleep(CALL_MS, play(cue)),
  ]);
  const ask = { clause: "1", before: "Pay in 30 days.", after: "Pay in 60 days.", rules: [] };
  const rows: Record<string, object> = {};
  for (const people of [1, 5]) {
    const script: Script = {
      counterparty: [],
      description: "",
      notes: "",
      hopes: "",
      contract: "",
      asks: [ask, ask, ask],
      people,
      variety: "mixed",
      language: "en",
    };
    const { run, requests } = scriptedRoles(Object.fromEntries(slow));
    const started = performance.now();
    await rehearse(script, run, { concurrency: 6 });
    rows[`rehearse with ${people}`] = {
      ms: Math.round(performance.now() - started),
      calls: requests.length,
    };
  }
  return rows;
}
