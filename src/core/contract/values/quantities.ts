import { endOf, perLanguage, VOCABULARY } from "../../language/patterns.ts";
import type { Unit } from "../../language/vocabulary/vocabulary.ts";
import type { Range } from "../../text/characters.ts";
import type { Line } from "../lines.ts";
import type { Mention } from "../mention.ts";
import { findFigures, type Figure } from "./figures.ts";
import { MEASURES, unitAfter, type QuantityKind } from "./units.ts";

/** An amount, a percentage, a period or a bare number, however often it is said in one breath. */
export interface Quantity extends Mention {
  readonly kind: QuantityKind;
  readonly unit?: Unit;
  /** The likeliest first. */
  readonly readings: readonly number[];
  /** Two where it is said twice, as in "thirty (30) days". */
  readonly figures: readonly Figure[];
  /** The amount in rials or tomans that this one gives again in the other. */
  readonly equals?: Quantity;
}

export type Amount = Pick<Quantity, "unit" | "readings">;

const MASK = "\uFFFC";
/** Fractions are rounded when they are put in digits, as two thirds is to 66.67. */
const ROUNDING = 0.01;

const patterns = perLanguage(({ any, whole, and, amounts }) => {
  const filler = `(?:[\\s:,،"«»/=-]|${whole(amounts.filler)}|${whole(and)} ?(?=${any(amounts.restated)})){0,12}`;
  return {
    // «۴۵۰۰ جنيه شهرياً (فقط …)»: where the bracket says that it repeats, a few words may come before it.
    link: new RegExp(
      `^(?<closed>\\s?[)\\]])?(?:(?: [^\\s\\d()[\\].,،؛;]+){1,3}(?= ?\\( ?${any(amounts.restated)})| ${whole(amounts.rate)})?${filler}(?<opened>[(\\[])?${filler}$`,
    ),
    closing: new RegExp(`(?:\\.-)?${filler}[)\\]]`, "y"),
    closingSoon: /(?: [^\s()[\]]+){1,5}[)\]]/y,
    restated: new RegExp(whole(amounts.restated)),
  };
});

export function findQuantities(line: Line, taken: readonly Range[]): Quantity[] {
  const text = masked(line.lower, taken);
  const figures = findFigures(line, text);
  const quantities: Quantity[] = [];
  for (let next = 0, found; (found = figures[next]); next++) {
    const [figure, following] = [withOuterUnit(found, text), figures[next + 1]];
    const pair = following && pairOf(figure, following, text);
    if (pair) next++;
    const last = quantities.at(-1);
    const quantity = pair ?? single(figure);
    if (pair || !figure.isDoubtful)
      quantities.push(
        last && isExchanged(last, quantity, text) ? { ...quantity, equals: last } : quantity,
      );
  }
  return quantities;
}

function masked(text: string, ranges: readonly Range[]): string {
  let result = "";
  for (const { start, end } of ranges.toSorted((a, b) => a.start - b.start)) {
    result = (result + text.slice(result.length, start)).padEnd(end, MASK);
  }
  return result + text.slice(result.length);
}

const kindOf = (unit: Unit | undefined): QuantityKind => (unit ? MEASURES[unit].kind : "number");

/** In «خلال (15) يوماً» the unit stands outside the brackets. */
function withOuterUnit(figure: Figure, text: string): Figure {
  const isBracketed = !figure.unit && text[figure.start - 1] === "(" && text[figure.end] === ")";
  const outside = isBracketed ? unitAfter(text, figure.end + 1, figure.line.language) : undefined;
  return outside
    ? {
        ...figure,
        start: figure.start - 1,
        end: outside.end,
        unit: outside.unit,
        isDoubtful: false,
      }
    : figure;
}

export function single(figure: Figure): Quantity {
  const { line, start, end, unit, readings } = figure;
  return { line, start, end, kind: kindOf(unit), unit, readings, figures: [figure] };
}

export const isExchange = (a: Amount, b: Amount): boolean =>
  a.unit !== b.unit && [a, b].every(({ unit }) => unit === "rial" || unit === "toman");

function isExchanged(first: Quantity, second: Quantity, text: string): boolean {
  const { link, restated } = patterns(first.line.language);
  const gap = text.slice(first.end, Math.min(second.start, first.end + 80));
  return isExchange(first, second) && link.test(gap) && (restated.test(gap) || gap.includes("("));
}

function pairOf(first: Figure, second: Figure, text: string): Quantity | undefined {
  const { line } = first;
  const { link, closing, closingSoon, restated } = patterns(line.language);
  const gap = text.slice(first.end, Math.min(second.start, first.end + 80));
  const linked = link.exec(gap);
  if (!linked) return undefined;
  const { closed, opened } = linked.groups ?? {};

  if (first.form === second.form && !isExchange(first, second)) return undefined;
  const [a, b] = [first.unit && MEASURES[first.unit], second.unit && MEASURES[second.unit]];
  // "30 days (one month)" explains; it does not repeat. Two currencies are an error of their own.
  if (
    a &&
    b &&
    a.base !== b.base &&
    !(a.kind === "money" && b.kind === "money" && agree({ ...first, unit: undefined }, second)) &&
    ![a.base, b.base].includes("cent")
  )
    return undefined;

  const closedAt = opened ? endOf(closing, text, second.end) : undefined;
  const end = closedAt ?? second.end;
  const outside =
    closedAt === undefined || first.unit ? undefined : unitAfter(text, end, line.language);
  const unit = first.unit ?? second.unit ?? outside?.unit;
  const start = closed ? text.lastIndexOf("(", first.start) : first.start;
  const words = first.form === "words" ? first : second;
  const isSure =
    closedAt !== undefined
      ? !words.isDoubtful || unit !== undefined || first.form === "words"
      : opened
        ? second.unit !== undefined &&
          kindOf(second.unit) === "money" &&
          endOf(closingSoon, text, end) !== undefined
        : restated.test(gap) ||
          (VOCABULARY[line.language].amounts.repeatsBare &&
            second.unit !== undefined &&
            (closed !== undefined || gap.trim() === "") &&
            !isListed(first, text));
  // "Third, [80]% to the investors" numbers a step.
  if (words.isDoubtful && /[,،]/.test(gap)) return undefined;
  if (!isSure && !(agree(first, second) && !/[,،]/.test(gap))) return undefined;

  const digits = first.form === "digits" ? first : second;
  const lead = digits.unit === undefined || digits.unit === unit ? digits : first;
  const readings = lead.readings.filter((reading) =>
    agree({ ...lead, readings: [reading] }, words),
  );
  return {
    line,
    start: first.start - start < 4 && start >= 0 ? start : first.start,
    end: outside?.end ?? end,
    kind: kindOf(unit),
    unit,
    readings: readings.length > 0 ? readings : lead.readings,
    figures: [first, second],
  };
}

/** "(2) three days" at the start of a clause is its number and then its text. */
const isListed = ({ start }: Figure, text: string): boolean =>
  /(?:^|[:؛;.،])[\s(]*$/.test(text.slice(Math.max(start - 6, 0), start));

/** True if the two can be the same amount. One with no unit takes the other's. */
export function agree(a: Amount, b: Amount): boolean {
  const [first, second] = [a.unit && MEASURES[a.unit], b.unit && MEASURES[b.unit]];
  const hasCents = first?.kind === second?.kind && [a.unit, b.unit].includes("cent");
  if (first && second && first.base !== second.base && !hasCents) return false;
  const ratio = first && second ? first.size / second.size : 1;
  return a.readings.some((one) =>
    b.readings.some((other) => {
      const isRecurring = [one, other].some((value) => /\.\d{6}/.test(String(value)));
      return Math.abs(one * ratio - other) <= (isRecurring ? ROUNDING : other * 1e-15);
    }),
  );
}

export function disagrees({ figures: [first, second] }: Quantity): boolean {
  return first !== undefined && second !== undefined && !agree(first, second);
}
