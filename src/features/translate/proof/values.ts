import { readDesignator, type Designator } from "../../../core/contract/clauses/designators.ts";
import { markerOf } from "../../../core/contract/clauses/markers.ts";
import type { Line } from "../../../core/contract/lines.ts";
import { mentionsOf, quoteOf, textOf, type Mention } from "../../../core/contract/mention.ts";
import { overlaps } from "../../../core/text/characters.ts";
import { findCitations } from "../../../core/contract/references/citations.ts";
import { disagrees } from "../../../core/contract/values/quantities.ts";
import { MEASURES, unitsIn, type UnitMention } from "../../../core/contract/values/units.ts";
import { isSameValue, valuesIn, type Value } from "../../../core/contract/values/values.ts";
import type { Calendar } from "../../../core/language/traits.ts";
import { SIDES, unmatched, type Mismatch } from "./mismatch.ts";

/** A number with no unit, of a clause or anything else. One language may show which, and the other not. */
interface Numbered extends Mention {
  /** Its readings, such as "7.1". A letter's are its places in the series that it may belong to. */
  readonly keys: readonly string[];
  /** "One" and "two" come and go with articles and duals. */
  readonly isOptional?: boolean;
}

interface Figures {
  readonly measured: readonly Value[];
  readonly numbered: readonly Numbered[];
  /** With no figure, as after a blank or in "a year". */
  readonly units: readonly (Mention & UnitMention)[];
}

const DIGITS = /\d+(?:[./٫-]\d+)*/g;
const ITEM_LETTER = /(?<=(?:^|[^\p{L}])\()\p{L}{1,4}(?=\))/gu;

const keyOfDigits = (digits: string): string =>
  digits.replace(/\D/g, ".").replace(/\b0+(?=\d)/g, "");
const placesOf = ({ positions }: Designator): string[] =>
  positions.map(({ value }) => String(value));

function figuresIn(line: Line, hijri: Calendar): Figures {
  const marker = markerOf(line);
  const head = marker?.isSure ? marker : undefined;
  const citations = findCitations(line, head?.end ?? 0);
  const named = [
    ...(head?.typed && head.designator
      ? [{ number: head.typed, designator: head.designator }]
      : []),
    ...citations,
  ];
  const { dates, quantities } = valuesIn(
    line,
    named.map(({ number }) => number),
    hijri,
  );
  const measured = [...dates, ...quantities.filter((one) => one.unit ?? disagrees(one))];
  const digits = mentionsOf(line, DIGITS);
  const isCut = (one: Mention): boolean =>
    digits.some((run) => overlaps(run, one) && (run.start < one.start || run.end > one.end));

  const numbered: Numbered[] = [];
  const add = (one: Numbered): void => {
    if (![...measured, ...numbered].some((other) => overlaps(one, other))) numbered.push(one);
  };
  for (const { number, designator } of named)
    if (designator.form !== "digits")
      add({ ...number, end: Math.min(number.end, designator.end), keys: placesOf(designator) });
  for (const one of quantities.filter((quantity) => !isCut(quantity)))
    add({
      ...one,
      keys: [...one.readings.map(String), keyOfDigits(textOf(one))],
      isOptional: !/\d/.test(textOf(one)) && Number(one.readings[0]) <= 2,
    });
  for (const run of digits) add({ ...run, keys: [keyOfDigits(textOf(run))] });
  for (const letter of mentionsOf(line, ITEM_LETTER)) {
    const designator = readDesignator(line.text, line.lower, letter.start, line.language);
    if (designator?.form === "letters" && designator.end === letter.end)
      add({ ...letter, keys: placesOf(designator) });
  }
  const units = unitsIn(line)
    // «ج» is a pound after a figure, and otherwise a letter of a list.
    .filter((unit) => !/^\p{L}$/u.test(textOf({ ...unit, line })))
    .filter((unit) => !measured.some((value) => overlaps(value, unit)))
    .map((unit) => ({ ...unit, line }));
  return { measured, numbered, units };
}

/** What two equal values must also share: a year, or words that contradict the digits. */
const formOf = (value: Value): boolean =>
  value.kind === "date" ? value.hasYear : disagrees(value);

const isSame = (a: Value, b: Value): boolean =>
  a.kind === b.kind && formOf(a) === formOf(b) && (isSameValue(a, b) || textOf(a) === textOf(b));

/** "One year" may be "a year" in the other language. */
const isImplied = (value: Value, other: Line): boolean =>
  value.kind === "period" &&
  value.readings[0] === 1 &&
  !/\d/.test(textOf(value)) &&
  unitsIn(other).some(({ unit }) => unit === value.unit);

/** Persian numbers its clauses with Arabic's «ثانياً», which only one of the two may read as a number. */
const isBorrowed = (number: Numbered, other: Line): boolean =>
  number.start === 0 &&
  /^\p{L}{4,}$/u.test(textOf(number)) &&
  other.text.startsWith(textOf(number));

/** The amounts, dates, periods, references and other numbers that have no equal, one for one, in the other language. */
export function valueMismatches(original: Line, translation: Line, hijri: Calendar): Mismatch[] {
  const [first, second] = [figuresIn(original, hijri), figuresIn(translation, hijri)];
  const measured = unmatched([first.measured, second.measured], isSame);
  const shareKey = (a: Numbered, b: Numbered): boolean =>
    a.keys.some((key) => b.keys.includes(key));
  const numbered = unmatched(
    unmatched([first.numbered, second.numbered], (a, b) => textOf(a) === textOf(b)),
    shareKey,
  );
  const units = unmatched([first.units, second.units], (a, b) => a.unit === b.unit);
  // "Each month" may be "monthly", so a word of time counts only where another has taken its place.
  const isReplaced = units.every(({ length }) => length > 0);
  const others = [translation, original];
  return SIDES.flatMap((side, at) =>
    [
      ...(units[at] ?? []).filter(({ unit }) => isReplaced || MEASURES[unit].kind === "money"),
      ...(measured[at] ?? []).filter((one) => !isImplied(one, others[at] ?? original)),
      ...(numbered[at] ?? []).filter(
        (one) => !one.isOptional && !isBorrowed(one, others[at] ?? original),
      ),
    ].map((one): Mismatch => ({ kind: "value", side, text: quoteOf(one) })),
  );
}
