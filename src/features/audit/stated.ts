import type { Decimal } from "decimal.js";
import {
  looksLikeMoney,
  percentagesIn,
  readFigure,
  type Figure,
} from "../../core/document/tables/figure.ts";
import { says } from "../../core/language/audit/cues.ts";

/** The figures in a statement's own sentences, which its tables may rest on. */
export interface Stated {
  /** Of a tax or a discount. */
  readonly rates: readonly Decimal[];
  readonly amounts: readonly Decimal[];
}

const NUMBER =
  /(\p{Sc} ?|\b[A-Z]{3} )?\p{Nd}+(?:[.,٫٬'/]\p{Nd}+| \p{Nd}{3}(?=[,.]\p{Nd}{2}| \p{Sc}))*( ?(?:\p{Sc}|[%٪]))?/gu;

/** The amounts among some words, such as the base in "VAT 20% on 165.00". */
export function amountsIn(words: string, decimalMark: string): { text: string; figure: Figure }[] {
  return Array.from(words.matchAll(NUMBER), ([text]) => text).flatMap((text) => {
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
