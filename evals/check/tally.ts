import { groupBy } from "../../src/core/group-by.ts";
import { tableOf } from "../table.ts";
import type { Item } from "./folder.ts";

export type Verdicts = Readonly<Record<string, { readonly verdict?: unknown } | undefined>>;

const MEASURES: Readonly<Record<Item["kind"], string>> = {
  parties: "Both sides found",
  exact: "Every party exact",
  error: "Errors that are true",
  warning: "Warnings that are true",
  mend: "Mends that do no harm",
};

/** An item with no verdict is refused, so that a half-judged folder gives no figure. */
export function tally(items: readonly Item[], verdicts: Verdicts): string {
  const open = items.filter(({ id }) => typeof verdicts[id]?.verdict !== "boolean");
  if (open.length > 0)
    throw new Error(`There is no verdict for ${open.map(({ id }) => id).join(", ")}.`);
  const score = (some: readonly Item[]): string => {
    const right = some.filter(({ id }) => verdicts[id]?.verdict).length;
    return `${right} of ${some.length} (${Math.round((100 * right) / some.length)}%)`;
  };
  const rows = Object.entries(MEASURES).flatMap(([kind, measure]) => {
    const own = items.filter((item) => item.kind === kind);
    const groups = [...groupBy(own, ({ group }) => group)].map(([group, some]) => [
      measure,
      group,
      score(some),
    ]);
    return kind === "parties" || kind === "exact" || own.length === 0
      ? groups
      : [[measure, "All", score(own)], ...groups];
  });
  return tableOf(["Measure", "Of", "Result"], rows);
}
