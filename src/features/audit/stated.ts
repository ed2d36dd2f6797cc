import type { Decimal } from "decimal.js";
import {
  isOfKind,
  looksLikeMoney,
  percentagesIn,
  readFigure,
  type Figure,
} from "../../core/document/tables/figure.ts";
import { says, spelled } from "../../core/language/audit/cues.ts";

/** The figures in a statement's own sentences, which its tables may rest on. */
export interface Stated {
  /** Of a tax or a discount. */
  readonly rates: readonly Decimal[];
  readonly amounts: readonly Decimal[];
}

const NUMBER =
  /(\p{Sc} ?|\b[A-Z]{3} )?\p{Nd}+(?:[.,٫٬'/]\p{Nd}+| \p{Nd}{3}(?=[,.]\p{Nd}{2}| \p{Sc}))*( ?(?:\p{Sc}|[%٪]))?/gu;
const NEXT_WORD = /^\s?[\p{L}\p{M}]+/u;

/** The amounts among some words, such as the base in "VAT 20% on 165.00". */
export function amountsIn(words: string, decimalMark: string): { text: string; figure: Figure }[] {
  return Array.from(words.matchAll(NUMBER)).flatMap(({ 0: number, index }) => {
    // Persian and Arabic write the currency as a word.
    const [next = ""] = NEXT_WORD.exec(words.slice(index + number.length)) ?? [];
    const isNamed = isOfKind(spelled(next).trim(), "money");
    const text = isNamed ? number + next : number;
    const figure = readFigure(text, decimalMark);
    return figure && looksLikeMoney(figure, text) ? { text, figure } : [];
  });
}

export function statedIn(lines: readonly string[], decimalMark: string): Stated {
  const distinct = (values: readonly Decimal[]): Decimal[] => [
    ...new Map(values.map((value) => [value.toFixed(), value])).values(),
  ];
  return {
    rates: distinct(
      lines
        .filter((line) => /[%٪]/.test(line) && says(line, "tax", "discount"))
        .flatMap(percentagesIn),
    ),
    amounts: distinct(
      lines.flatMap((line) => amountsIn(line, decimalMark)).map(({ figure }) => figure.value),
    ),
  };
}
