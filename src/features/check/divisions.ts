import type { Contract } from "../../core/contract/contract.ts";
import type { Line } from "../../core/contract/lines.ts";
import { sentencesOf, textOf, wholeOf, type Mention } from "../../core/contract/mention.ts";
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
}

const MOST_ITEMS = 40;

export const lowerOf = (mention: Mention): string => textOf(mention).toLowerCase();

/** Each sentence that has a figure or introduces a list. */
export function divisionsOf(contract: Contract): Division[] {
  const byLine = groupBy(contract.quantities, ({ line }) => line);
  const stretchOf = (mention: Mention): Stretch => ({
    ...mention,
    quantities: (byLine.get(mention.line) ?? []).filter(
      ({ start, end }) => start >= mention.start && end <= mention.end,
    ),
  });
  return contract.lines.flatMap((line) => {
    const opensList = /:\s*$/.test(line.text.slice(-9));
    if (!opensList && !byLine.has(line)) return [];
    const items = opensList ? itemsAfter(line, contract) : [];
    return sentencesOf(line).map((sentence, index, all) => ({
      lead: stretchOf(sentence),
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
    return (own?.children ?? [])
      .filter(
        ({ marker }) => marker.kind === opened.marker.kind && marker.line.order >= first.order,
      )
      .map(({ marker }) => [marker.line]);
  // With no numbers, the list lasts as long as its lines open alike.
  const lookOf = (line: Line): string =>
    line.block.label || (/^\s*[-•*·]/.exec(line.text)?.[0].trim() ?? "");
  const end = following.findIndex(
    (line) => clauseOf.get(line) !== own || lookOf(line) !== lookOf(first),
  );
  return following.slice(0, end < 0 ? undefined : end).map((line) => [line]);
}
