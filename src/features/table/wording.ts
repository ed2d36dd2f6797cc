import type { TFunction } from "i18next";
import type { LanguageCode } from "../../core/language/language.ts";
import { workedText } from "../../locales/workings.ts";
import type { Tone } from "../../reports/report.ts";
import {
  askedIn,
  isComplete,
  type Cell,
  type Gap,
  type Quotation,
  type Row,
  type Table,
} from "./table.ts";

/** The few words by which a column is sorted and filtered. */
export function answerText({ status, answer, verdict, fallback }: Cell, t: TFunction): string {
  if (verdict) return t(`review.status.${verdict}`, { rank: fallback });
  return status === "answered" ? (answer ?? "") : t(`table.status.${status}`);
}

export function toneOf({ status, verdict, unverified, hasLostQuote }: Cell): Tone | undefined {
  if (status === "not-checked") return "plain";
  if (verdict === "unacceptable" || verdict === "missing") return "bad";
  if (verdict === "fallback" || unverified || hasLostQuote) return "doubtful";
  return verdict === "meets" ? "good" : undefined;
}

export function gapText(gap: Gap, t: TFunction): string {
  switch (gap) {
    case "off":
    case "key":
    case "model":
    case "busy":
    case "network":
    case "server":
    case "rejected":
      return t(`failure.${gap}`);
    default:
      return t(`table.gap.${gap}`);
  }
}

/** All that a lawyer must know of a cell besides its answer and its quotes. */
export const remarksOn = (
  { gap, note, overruledBy, workings = [], unverified, hasLostQuote }: Cell,
  t: TFunction,
  language: LanguageCode,
): string[] =>
  [
    gap && gapText(gap, t),
    note,
    overruledBy && t("review.note.figure", { figure: overruledBy }),
    ...workings.map((one) => `${t("working.title")}: ${workedText(one, t, language)}`),
    unverified && t("table.unverified", { values: unverified.join(" | ") }),
    hasLostQuote && t("table.lostQuote"),
  ].filter((one) => typeof one === "string");

export const remarksOnRow = (row: Row, t: TFunction): string[] =>
  [
    row.problem,
    row.party && t("table.row.party", { party: row.party }),
    row.party === null && t("table.gap.party"),
    row.isScanned && t("table.row.scanned"),
    row.parts !== undefined && t("table.row.parts", { parts: row.parts }),
    row.hasWithheld && t("table.row.withheld"),
    row.hasRevisions && t("table.row.revised"),
    row.hasEmbedded && t("table.row.embedded"),
  ].filter((one) => typeof one === "string");

export const placeText = ({ clause, page, sheet, row, block }: Quotation, t: TFunction): string =>
  [clause, page && t("sources.page", { page }), sheet, row && t("sources.row", { row })]
    .filter(Boolean)
    .join(t("sources.comma")) || t("table.paragraph", { number: Number(block.slice(1)) });

/** A table for programs: each column with what was asked, and each gap with its reason in words. */
export const resultsOf = ({ columns, rows }: Table, t: TFunction): Results => ({
  complete: rows.every(isComplete),
  columns: columns.map((column) => ({ title: column.title, asked: askedIn(column) })),
  rows: rows.map((row) => ({
    ...row,
    cells: row.cells.map((cell) => ({
      ...cell,
      ...(cell.gap && { reason: gapText(cell.gap, t) }),
    })),
  })),
});

interface Results {
  readonly complete: boolean;
  readonly columns: readonly { readonly title: string; readonly asked: string }[];
  readonly rows: readonly (Row & { readonly cells: readonly (Cell & { reason?: string })[] })[];
}
