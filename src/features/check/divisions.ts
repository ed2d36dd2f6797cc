import type { Clause } from "../../core/contract/clauses/clauses.ts";
import type { Contract } from "../../core/contract/contract.ts";
import type { Line } from "../../core/contract/lines.ts";
import {
  overlapFinder,
  sentencesOf,
  textOf,
  wholeOf,
  type Mention,
} from "../../core/contract/mention.ts";
import type { Quantity } from "../../core/contract/values/quantities.ts";
import { groupBy } from "../../core/group-by.ts";

/** Words with the amounts and percentages that stand in them. */
export interface Stretch extends Mention {
  readonly quantities: readonly Quantity[];
}

/** A sentence, and the list or table that it introduces, if any. */
export interface Division {
  readonly lead: Stretch;
  readonly items: readonly Stretch[];
  /** True if the lead is only the heading of the clause whose sub-clauses are the items. */
  readonly isHeading: boolean;
}

const MOST_ITEMS = 40;
const known = new WeakMap<Contract, Division[]>();

export const lowerOf = (mention: Mention): string => textOf(mention).toLowerCase();

/** Each sentence that has a figure or introduces a list. */
export function divisionsOf(contract: Contract): Division[] {
  const divisions = known.get(contract) ?? read(contract);
  known.set(contract, divisions);
  return divisions;
}

function read(contract: Contract): Division[] {
  const byLine = groupBy(contract.quantities, ({ line }) => line);
  return contract.lines.flatMap((line) => {
    const clause = contract.clauseOf.get(line);
    const isHeading =
      clause?.marker.line === line &&
      clause.heading !== "" &&
      line.text.slice(clause.marker.end).trim().length <= clause.heading.length + 1;
    const opensList =
      /:\s*$/.test(line.text.slice(-9)) ||
      (isHeading && clause.children[0]?.marker.line.order === line.order + 1);
    if (!opensList && !byLine.has(line)) return [];
    const items = opensList ? itemsAfter(line, contract) : [];
    const quantitiesAt = overlapFinder(byLine.get(line) ?? []);
    return sentencesOf(line).map((sentence, index, all) => ({
      lead: { ...sentence, quantities: quantitiesAt(sentence) },
      isHeading,
      items:
        index === all.length - 1
          ? items.map(([first = line, ...cells]) => ({
              ...wholeOf(first),
              quantities: [first, ...cells].flatMap((one) => byLine.get(one) ?? []),
            }))
          : [],
    }));
  });
}

function seriesFrom(first: Clause, later: readonly Clause[]): Clause[] {
  const series = [first];
  for (const clause of later) if (clause.previous === series.at(-1)) series.push(clause);
  return series;
}

/** The lines of each item: a numbered or bulleted paragraph, or a table's row. */
function itemsAfter(lead: Line, { lines, clauseOf }: Contract): Line[][] {
  const following = lines
    .slice(lead.order + 1, lead.order + 1 + MOST_ITEMS * 4)
    .filter(({ language }) => language === lead.language);
  const [first] = following;
  if (!first) return [];
  if (first.block.cell && !lead.block.cell) {
    const end = following.findIndex(({ block }) => !block.cell);
    return [
      ...groupBy(
        following.slice(0, end < 0 ? undefined : end),
        ({ block }) => block.cell?.row,
      ).values(),
    ];
  }
  const [own, opened] = [clauseOf.get(lead), clauseOf.get(first)];
  if (opened?.marker.line === first && opened.parent === own)
    return seriesFrom(
      opened,
      following.flatMap((line) => clauseOf.get(line) ?? []),
    ).map(({ marker }) => [marker.line]);
  // With no numbers, the list lasts as long as its lines open alike.
  const lookOf = (line: Line): string =>
    line.block.label || (/^\s*[-•*·]/.exec(line.text)?.[0].trim() ?? "");
  const end = following.findIndex(
    (line) => clauseOf.get(line) !== own || lookOf(line) !== lookOf(first),
  );
  return following.slice(0, end < 0 ? undefined : end).map((line) => [line]);
}
