import { lineOf } from "../../core/contract/lines.ts";
import { findDates } from "../../core/contract/values/dates.ts";
import { findQuantities } from "../../core/contract/values/quantities.ts";
import { isWritable } from "../../core/edit/wording.ts";
import { LANGUAGES, type LanguageCode } from "../../core/language/language.ts";
import { escaped } from "../../core/language/patterns.ts";
import { directionOf } from "../../core/language/script.ts";
import { plain } from "../../core/text/plain.ts";
import type { AuditFinding } from "./finding.ts";

/** A paragraph of an objection, and the number of its finding, from 1. */
export interface Paragraph {
  readonly finding: number;
  readonly text: string;
}

export type LetterFault = "uncited" | "omitted" | "amount" | "wording";

const ADDRESS = /https?:|www\.|\S@\S/;

/** Our own playbook is no ground of objection, and must never reach the other side. */
export const objectionable = (findings: readonly AuditFinding[]): AuditFinding[] =>
  findings.filter(({ code }) => code !== "playbook-cap");

/** The figures that code computed for a finding, or computed it from. */
function amountsOf({
  printed,
  expected,
  difference,
  atStake,
  working = "",
}: AuditFinding): number[] {
  const operands = /\p{L}/u.test(working) ? [] : (working.match(/[\d.]+/g) ?? []);
  return [printed, expected, difference, ...(atStake ? [atStake] : []), ...operands].map((one) =>
    Math.abs(Number(one)),
  );
}

/** Why a drafted letter must be thrown away, if it must. */
export function faultIn(
  paragraphs: readonly Paragraph[],
  findings: readonly AuditFinding[],
  language: LanguageCode,
): LetterFault | undefined {
  const measured = new Set<AuditFinding>();
  for (const { finding: number, text } of paragraphs) {
    const finding = findings[number - 1];
    if (!finding) return "uncited";
    if (!isWritable(text) || ADDRESS.test(text)) return "wording";
    // The 12 of "Flat 12" is a name.
    const { place, working = "" } = finding;
    const rest = [place.row, place.column, /\p{L}/u.test(working) ? working : ""]
      .filter((name) => name !== "")
      .sort((a, b) => b.length - a.length)
      .reduce((left, name) => withoutName(left, name), plain(text));
    if (directionOf(rest) !== LANGUAGES[language].direction) return "wording";

    const line = lineOf(rest, language);
    const [amounts, quantities] = [amountsOf(finding), findQuantities(line, [])];
    const isComputed = quantities.every(
      ({ kind, figures }) =>
        (kind === "number" ||
          (kind === "percent" && (finding.rule === "shares" || working.includes("%")))) &&
        figures.every(({ readings }) => readings.some((reading) => amounts.includes(reading))),
    );
    const hasStrayDigit = Array.from(line.text.matchAll(/\d/g)).some(({ index }) =>
      quantities.every(({ start, end }) => index < start || index >= end),
    );
    if (!isComputed || hasStrayDigit || findDates(line, "solar-hijri").length > 0) return "amount";
    const difference = Math.abs(Number(finding.difference));
    if (quantities.some(({ readings }) => readings.includes(difference))) measured.add(finding);
  }
  return findings.every((finding) => measured.has(finding)) ? undefined : "omitted";
}

/** A name that is only a number counts as one only in quotation marks. */
function withoutName(text: string, name: string): string {
  const spelled = escaped(plain(name));
  const pattern = /\p{L}/u.test(name)
    ? `(?<![\\d.,])${spelled}(?!\\d|[.,]\\d)`
    : `["«]${spelled}["»]`;
  return text.replace(new RegExp(pattern, "gi"), " ");
}
