import { looksLikeMoney } from "../../../core/document/tables/figure.ts";
import type { Cell } from "../../../core/document/tables/statement.ts";
import { says, saysOnly, spelled, type Cue } from "../../../core/language/audit/cues.ts";
import type { Entry } from "./entries.ts";

export interface Column {
  readonly index: number;
  /** Its heading as printed. */
  readonly name: string;
  /** Its heading as the rules read it. */
  readonly heading: string;
  /** The heading's lines. */
  readonly headingCells: readonly Cell[];
  readonly places: number;
  readonly isPercent: boolean;
  /** Its figures are small enough to be percentages that have no sign. */
  readonly mayBePercent: boolean;
  readonly isMoney: boolean;
}

export type Filled = Column & { readonly entries: readonly Entry[] };

export function kindOf(
  heading: string,
  entries: readonly Entry[],
): Pick<Column, "places" | "isPercent" | "mayBePercent" | "isMoney"> {
  const figures = entries.flatMap(({ figure }) => figure ?? []);
  const isPercent =
    figures.filter(({ unit }) => unit === "percent").length * 2 > figures.length ||
    ((/[%٪]/.test(heading) ||
      says(heading, "percent") ||
      (says(heading, "tax") &&
        says(heading, "rate") &&
        !says(heading, "including", "excluding"))) &&
      !/\p{Nd}/u.test(heading) &&
      figures.every(({ value }) => value.abs().lte(200)));
  const asMoney = entries.filter(({ figure, text }) => figure && looksLikeMoney(figure, text));
  const isMeasure =
    (says(heading, "quantity", "time", "hours", "area", "use") ||
      (says(heading, "identifier") && !says(heading, "total") && !/\p{Nd}/u.test(heading))) &&
    !says(heading, "rate", "amount");
  return {
    places: figures.reduce((most, figure) => Math.max(most, figure.places), 0),
    isPercent,
    mayBePercent:
      isPercent ||
      (!says(heading, "quantity", "rate", "total") &&
        figures.every(
          ({ value, unit }) => unit === "" && value.abs().lte(100) && value.times(4).isInteger(),
        )),
    isMoney:
      !isPercent &&
      (figures.some(({ isMoney }) => isMoney) ||
        (!isMeasure && (asMoney.length * 2 > figures.length || says(heading, "amount", "rate")))),
  };
}

/** @param leads The column in which each row starts. */
export function holdsFigures(
  { index, heading, entries, places, isPercent }: Filled,
  all: readonly Filled[],
  leads: readonly number[],
): boolean {
  // The labels of totals often stand in the last column but one, and say nothing about it.
  const own = entries.filter(
    ({ row, kind }) => index === 0 || kind !== "words" || leads[row] !== index,
  );
  const count = (...kinds: Entry["kind"][]): number =>
    own.filter(({ kind }) => kinds.includes(kind)).length;
  const isLabels =
    own.length < entries.length &&
    all.slice(0, index).every((column) => column.entries.every((one) => one.kind !== "words"));
  const others = count("words", "unreadable") + (isLabels ? entries.length - own.length : 0);
  if (count("figure") === 0 || count("figure", "nil") * 2 < others) return false;
  const isCounted = says(heading, "count", "quantity", "total");
  const isUngrouped = entries.every(
    ({ figure, text }) => !figure || !/\p{Nd}[,.٬]\p{Nd}{3}|\p{Sc}/u.test(text),
  );
  const isCode = says(heading, "identifier", "date") && !/\p{Nd}/u.test(heading) && isUngrouped;
  if (
    (isCode && !isCounted && (places === 0 || saysOnly(heading, "identifier", "date"))) ||
    heading === "#"
  )
    return false;
  const isEdge = index === 0 || (index === all.length - 1 && saysOnly(heading, "premises"));
  return (
    !isEdge || all.length === 1 || isPercent || isCounted || !namesRows(entries, heading, all[1])
  );
}

/** A first column of bare numbers names the rows, unless they run like quantities before a description. */
function namesRows(entries: readonly Entry[], heading: string, next: Filled | undefined): boolean {
  const figures = entries.filter(({ figure }) => figure);
  const share = (form: RegExp): number =>
    figures.filter(({ text }) => form.test(spelled(text).trim())).length / figures.length;
  const falls = figures.filter(({ value }, at) => value.lte(figures[at - 1]?.value ?? -1));
  const isDescribed = next?.entries.some(({ kind }) => kind === "words") === true;
  if (isDescribed && falls.length === 0 && share(/^\d{1,3}[./]\d{1,3}$/) > 0.5) return true;
  const mayCount =
    isDescribed &&
    falls.some(({ value, box }) => !box && value.gt(1)) &&
    !says(heading, "premises", "identifier");
  return share(/^\d{1,4}(?:\.\d?)?$/) >= 0.8 && !mayCount;
}

/** After a quantity and a unit price, "Price" heads the line's total. */
export function withLineTotal(columns: readonly Column[]): Column[] {
  const at = columns.findLastIndex(({ isMoney }) => isMoney);
  const has = (cue: Cue): boolean =>
    columns.slice(0, at).some(({ heading, isPercent }) => !isPercent && says(heading, cue));
  return columns.map((column, place) =>
    place === at &&
    says(column.heading, "rate") &&
    !says(column.heading, "unit", "by") &&
    has("quantity") &&
    has("rate")
      ? { ...column, heading: `total ${column.heading}` }
      : column,
  );
}
