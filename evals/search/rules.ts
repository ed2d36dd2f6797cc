import { understand } from "../../src/core/contract/contract.ts";
import { withContext } from "../../src/core/contract/retrieval/excerpt.ts";
import { lengthOf } from "../../src/core/contract/retrieval/passages.ts";
import { passagesFor } from "../../src/features/playbook/clauses-for.ts";
import { casesOf } from "../cases.ts";
import { contractNliCases, cuadCases } from "../suites/labelled.ts";
import { reviewCaseOf, type ReviewCase } from "../suites/reviewing.ts";
import { tableOf } from "../table.ts";

/** How often a rule is sent a labelled paragraph at its first call. It needs no model, so every case is used. */
export function retrievalTable(): string {
  const sets: [string, ReviewCase[]][] = [
    ["both-sides", casesOf("both-sides").map(reviewCaseOf)],
    ["cuad", cuadCases()],
    ["contractnli", contractNliCases()],
  ];
  const rows = sets.map(([name, all]) => {
    const cases = all.filter(({ places }) => places.length > 0);
    let [found, sent, whole] = [0, 0, 0];
    for (const { snapshot, rule, places, as } of cases) {
      const contract = understand(snapshot);
      const lines = withContext(contract, passagesFor(contract, rule, { us: [as], them: [] }));
      found += Number(lines.some(({ block }) => places.some(({ id }) => id === block.id)));
      sent += lengthOf(lines);
      whole += lengthOf(contract.lines);
    }
    return [
      name,
      cases.length,
      `${found} (${Math.round((found / cases.length) * 100)}%)`,
      `${Math.round((sent / whole) * 100)}%`,
    ];
  });
  return tableOf(
    ["Suite", "Cases with a clause", "Its clause was sent", "Share of the text sent"],
    rows,
  );
}
