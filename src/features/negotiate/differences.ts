import { understand } from "../../core/contract/contract.ts";
import type { Markup } from "../../core/document/markup.ts";
import { groupBy } from "../../core/group-by.ts";
import { movesFigure } from "./changes/effects.ts";
import { isCosmetic, issuesOf, type Issue } from "./changes/issues.ts";
import { authorsOf, thisRound } from "./changes/this-round.ts";

/** The weightiest first. "figures" has changed amounts, dates, periods, negations and duties. */
export const DIFFERENCE_GROUPS = ["figures", "wording", "format"] as const;

export interface Differences {
  readonly group: (typeof DIFFERENCE_GROUPS)[number];
  /** In the document's order. */
  readonly issues: readonly Issue[];
}

/** A comparison's redline by clause, less any revisions that were pending in the old version. */
export function differencesIn(
  redline: Markup,
  old: Markup | undefined,
  author: string,
): Differences[] {
  const earlier = (old ? authorsOf(old) : []).flatMap(({ name, revisions }) =>
    revisions > 0 ? name : [],
  );
  const round = thisRound(redline, earlier, earlier.includes(author) ? old : undefined);
  const contract = understand(redline.snapshot);
  const groups = groupBy(issuesOf(redline, round, []), (issue) =>
    isCosmetic(issue)
      ? "format"
      : issue.flips.length > 0 || movesFigure(issue, contract)
        ? "figures"
        : "wording",
  );
  return DIFFERENCE_GROUPS.flatMap((group) => {
    const issues = groups.get(group);
    return issues ? { group, issues } : [];
  });
}
