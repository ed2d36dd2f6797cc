import { groupBy } from "../group-by.ts";
import type { Clause } from "./clauses/clauses.ts";
import type { Structure } from "./clauses/find-clauses.ts";
import type { Line } from "./lines.ts";

/** The same passage in each language of a bilingual contract. One side is empty where it has no translation. */
export type Pair = readonly [readonly Line[], readonly Line[]];

const isProse = ({ text }: Line): boolean => text.length > 40;

/** Pairs by the rows of a table where the languages stand side by side, and otherwise by clause number. */
export function pairsOf(structure: Structure): Pair[] {
  const { lines, sides, clauseOf } = structure;
  if (sides.length < 2) return [];
  const body = lines.filter(({ block }) => block.part === "body");
  const split = (group: readonly Line[]): Pair => [
    group.filter(({ language }) => language === sides[0]),
    group.filter(({ language }) => language !== sides[0]),
  ];
  const isWhole = (pair: Pair): boolean => pair.every((side) => side.some(isProse));

  const rows = [
    ...groupBy(
      body.filter(({ block }) => block.cell),
      ({ block }) => block.cell?.row,
    ).values(),
  ].map(split);
  const paired = rows.filter(isWhole);
  // One tall row may hold a whole page, and then the numbers pair better.
  if (paired.length > 2 && paired.flat(2).length <= paired.length * 8) return rows;

  const keys = keysOf(structure);
  const byClause = [...groupBy(body, (line) => keys.get(clauseOf.get(line)) ?? "").values()].map(
    split,
  );
  return byClause.filter(isWhole).length > 2 ? byClause : alternating(body);
}

/** The clause that stands beside this one in the other language. */
export function twinOfClause(structure: Structure, clause: Clause): Clause | undefined {
  const { line } = clause.marker;
  const pair = pairsOf(structure).find((sides) => sides.flat().includes(line));
  const beside = pair?.find((side) => !side.includes(line)) ?? [];
  return structure.clauses.find(
    ({ marker, path, positions }) =>
      beside.includes(marker.line) &&
      path.length === clause.path.length &&
      positions[0]?.value === clause.positions[0]?.value,
  );
}

/** Letters differ between scripts, and one language may number what the other does not: clauses pair as deep as their digits go. */
function keysOf({ clauses }: Structure): Map<Clause | undefined, string> {
  const hasPlainNumbers = clauses.some(({ parent, marker }) => !parent && !marker.isBracketed);
  const nameOf = (clause: Clause): string => {
    const schedule = clause.marker.kind === "schedule" ? clause : clause.schedule;
    // The parties are often listed as (1) and (2), before clauses 1 and 2.
    const isParty = !clause.parent && clause.marker.isBracketed && hasPlainNumbers;
    return `${String(schedule?.positions[0]?.value)} ${String(isParty)} ${clause === schedule ? "" : clause.path.join(".")}`;
  };
  const byName = groupBy(
    clauses.filter(({ marker }) => marker.kind !== "division"),
    nameOf,
  );
  const isShared = (clause: Clause): boolean =>
    new Set(byName.get(nameOf(clause))?.map(({ marker }) => marker.line.language)).size > 1;
  const keys = new Map<Clause | undefined, string>();
  for (const clause of clauses) {
    const { parent, marker } = clause;
    const standsAlone =
      marker.designator?.form !== "letters" &&
      marker.kind !== "division" &&
      (!parent || parent.marker.kind === "division" || parent.children.some(isShared));
    keys.set(
      clause,
      standsAlone || marker.kind === "schedule" ? nameOf(clause) : (keys.get(parent) ?? ""),
    );
  }
  return keys;
}

function alternating(body: readonly Line[]): Pair[] {
  const runs: Line[][] = [];
  for (const line of body) {
    if (runs.at(-1)?.[0]?.language === line.language) runs.at(-1)?.push(line);
    else runs.push([line]);
  }
  return runs.flatMap((run, index): Pair[] =>
    index % 2 === 0 ? [[run, runs[index + 1] ?? []]] : [],
  );
}
