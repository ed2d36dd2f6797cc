import type { TableCell } from "../../src/library/index.ts";
import { seeded } from "../random.ts";
import { read } from "../suites/labelled.ts";

// CUAD v1 was labelled by The Atticus Project, and is CC BY 4.0.

export interface Label {
  answer: string;
  spans: [number, number][];
}
export interface Contract {
  id: string;
  text: string;
  labels: Record<string, Label | undefined>;
}

const MOST_WORDS = 8000;
const SAMPLE_SIZE = 20;

/** The sample with this number. No two samples share a contract. */
export function sample(number: number): Contract[] {
  const random = seeded(1);
  return read<Contract>("cuad")
    .filter(({ text }) => text.trim().split(/\s+/).length < MOST_WORDS)
    .map((contract) => ({ contract, lot: random.between(0, 1) }))
    .sort((a, b) => a.lot - b.lot)
    .slice((number - 1) * SAMPLE_SIZE, number * SAMPLE_SIZE)
    .map(({ contract }) => contract);
}

/** Undefined where the label has no value to compare. */
type SameValue = (label: string, answer: string) => boolean | undefined;

const MONTHS = "jan feb mar apr may jun jul aug sep oct nov dec".split(" ");

/** Each part that the label gives, of its month/day/year. */
const sameDate: SameValue = (label, answer) => {
  const [month, day, year] = label.split("/").map((part) => /^\d+$/.exec(part)?.[0]);
  if (!month && !day && !year) return undefined;
  return [
    month && MONTHS[Number(month) - 1],
    day && `\\b0?${Number(day)}\\b`,
    year && `${year}\\b`,
  ].every((pattern) => !pattern || new RegExp(pattern, "i").test(answer));
};

const samePlaces: SameValue = (label, answer) =>
  label.trim() === ""
    ? undefined
    : label.split(";").every((place) => answer.toLowerCase().includes(place.trim().toLowerCase()));

const monthsIn = (text: string): number[] =>
  [...text.matchAll(/(\d+)[\s-]*(year|month|day)/gi)].map(
    ([, count, unit]) => Number(count) * { year: 12, month: 1, day: 1 / 30 }[unit.toLowerCase()]!,
  );
const samePeriod: SameValue = (label, answer) =>
  monthsIn(label).length === 0
    ? undefined
    : monthsIn(label).every((months) => monthsIn(answer).includes(months));

/** Three with a value, and five that are yes or no. */
const CATEGORIES: Record<string, SameValue | undefined> = {
  "Agreement Date": sameDate,
  "Governing Law": samePlaces,
  "Renewal Term": samePeriod,
  "Anti-Assignment": undefined,
  "Termination for Convenience": undefined,
  "License Grant": undefined,
  "Audit Rights": undefined,
  Insurance: undefined,
};

/** CUAD's own descriptions, unchanged. */
export const questions = (): string[] => {
  const all = read<{ category: string; description: string }>("cuad-categories");
  return Object.keys(CATEGORIES).map(
    (name) => `${name}: ${all.find(({ category }) => category === name)!.description}`,
  );
};

/** A reader may rejoin a word that a line's end cut in two. */
const bare = (text: string): string => text.replace(/\s|-(?=\s)|-(?=\p{L})/gu, "");

/** With none of the product's code. */
export const isReal = (quote: string, { text }: Contract): boolean =>
  bare(text).includes(bare(quote));

function isOnLabel({ quotes }: TableCell, { spans }: Label, { text }: Contract): boolean {
  const characters = [...text];
  return spans.some(([from, to]) => {
    const span = bare(characters.slice(from, to).join(""));
    return quotes.some(({ quote }) => span.includes(bare(quote)) || bare(quote).includes(span));
  });
}

/**
 * With no label, "not found" or "no" agrees. With one, any other answer agrees if the category is yes
 * or no, and otherwise one with the label's value or, if the label has none, with its words.
 * "Not checked" never agrees.
 */
export function agrees(cell: TableCell, category: string, contract: Contract): boolean {
  const [label, sameValue] = [contract.labels[category], CATEGORIES[category]];
  if (cell.status === "not-checked") return false;
  const isPresent = cell.status === "answered" && !/^no(?:ne)?\b/i.test(cell.answer ?? "");
  if (!label || !isPresent) return !label && !isPresent;
  return (
    !sameValue || (sameValue(label.answer, cell.answer ?? "") ?? isOnLabel(cell, label, contract))
  );
}
