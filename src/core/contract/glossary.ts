import { groupBy } from "../group-by.ts";
import { LANGUAGES } from "../language/language.ts";
import type { Clause } from "./clauses/clauses.ts";
import type { Contract } from "./contract.ts";
import type { Line } from "./lines.ts";
import { quoteOf, sentenceOf, wholeOf } from "./mention.ts";
import type { Term } from "./terms/terms.ts";

/** A term's definition or a cited clause, to be read without leaving one's place. */
export interface Gloss {
  readonly title: string;
  readonly text: string;
  readonly block: string;
  /** The places, among the contract's lines, of those that it was read from. */
  readonly orders: readonly number[];
}

const MOST_LINES = 12;

/** What each block's terms and references mean, by the block's id. */
export function glossaryOf(contract: Contract): Map<string, Gloss[]> {
  const clauses = groupBy(
    contract.references.filter(({ status }) => status === "found"),
    ({ target }) => target,
  );
  const mentions = [
    ...[...clauses].flatMap(([clause, citing]) =>
      clause ? [{ gloss: ofClause(clause), places: citing }] : [],
    ),
    // The parties' own names for themselves need no looking up, so the rarer terms come first.
    ...contract.terms
      .toSorted((a, b) => a.uses.length - b.uses.length)
      .map((term) => ({
        gloss: ofTerm(term, contract),
        places: term.uses.filter(
          ({ line, start }) =>
            !LANGUAGES[line.language].hasCapitals ||
            /^[^A-Z]/.test(term.name) ||
            /[A-Z]/.test(line.text.charAt(start)),
        ),
      })),
  ];
  const glossary = new Map<string, Gloss[]>();
  for (const { gloss, places } of mentions) {
    for (const id of new Set(places.map(({ line }) => line.block.id))) {
      if (id !== gloss.block) glossary.set(id, [...(glossary.get(id) ?? []), gloss]);
    }
  }
  return glossary;
}

function wordsOf(lines: readonly Line[]): string {
  const shown = lines
    .slice(0, MOST_LINES)
    .map((line) => `${line.from === 0 ? line.block.label : ""} ${quoteOf(wholeOf(line))}`.trim());
  return [...shown, ...(lines.length > MOST_LINES ? ["…"] : [])].join("\n");
}

const ordersOf = (lines: readonly Line[]): number[] =>
  lines.slice(0, MOST_LINES).map(({ order }) => order);

function ofClause({ address, lines, marker }: Clause): Gloss {
  return {
    title: address,
    text: wordsOf(lines),
    block: marker.line.block.id,
    orders: ordersOf(lines),
  };
}

function ofTerm({ name, definitions }: Term, { lines }: Contract): Gloss {
  const definition =
    ["statement", "naming"].flatMap((form) => definitions.filter((one) => one.form === form))[0] ??
    definitions[0];
  const { line, form } = definition;
  // The meaning goes on in the cell beside it, or in the list that its colon opens.
  let end = line.order + 1;
  while (end < line.order + MOST_LINES && isUnfinished(lines[end - 1], lines[end])) end++;
  const text =
    form === "naming" || form === "role"
      ? quoteOf(sentenceOf(definition))
      : wordsOf(lines.slice(line.order, end));
  return {
    title: name,
    text,
    block: line.block.id,
    orders: ordersOf(lines.slice(line.order, end)),
  };
}

function isUnfinished(line: Line | undefined, next: Line | undefined): boolean {
  if (!line || next?.language !== line.language) return false;
  return line.block.cell
    ? next.block.cell?.row === line.block.cell.row
    : /(?::|[;؛](?: and| or)?)\s*$/.test(line.text) && !/^["«]/.test(next.text);
}
