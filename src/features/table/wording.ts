import type { TFunction } from "i18next";
import type { LanguageCode } from "../../core/language/language.ts";
import { workedText } from "../../locales/workings.ts";
import type { Tone } from "../../reports/report.ts";
import type { Cell, Gap, Quotation, Row } from "./table.ts";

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
    row.hasEmbedded && t("table.row.embedded"),
  ].filter((one) => typeof one === "string");

export const placeText = ({ clause, page, sheet, block }: Quotation, t: TFunction): string =>
  [clause, page && t("table.page", { page }), sheet].filter(Boolean).join(" · ") ||
  t("table.paragraph", { number: Number(block.slice(1)) });
