import { lineOf } from "../../core/contract/lines.ts";
import { findQuantities, type Quantity } from "../../core/contract/values/quantities.ts";
import { isWritable } from "../../core/edit/wording.ts";
import { LANGUAGES, type LanguageCode } from "../../core/language/language.ts";
import { escaped } from "../../core/language/patterns.ts";
import { directionOf } from "../../core/language/script.ts";
import { unsourcedFinder } from "../../core/proposal/gates/sources.ts";
import { plain } from "../../core/text/plain.ts";
import type { AuditFinding } from "./finding.ts";

/** A paragraph of an objection, and the number of its finding, from 1. */
export interface Paragraph {
  readonly finding: number;
  readonly text: string;
}

export type LetterFault = "uncited" | "omitted" | "amount" | "wording";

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
  // A letter has no source of dates, references or addresses. Its amounts are held to their finding.
  const unsourcedIn = unsourcedFinder({
    sources: [],
    contract: { parties: [], hijri: "solar-hijri" },
    tracesDigits: true,
    settle: (fact) => fact.kind === "name" || "figures" in fact,
  });
  const measured = new Set<AuditFinding>();
  for (const { finding: number, text } of paragraphs) {
    const finding = findings[number - 1];
    if (!finding) return "uncited";
    if (!isWritable(text)) return "wording";
    // The 12 of "Flat 12" is a name.
    const { place, working = "" } = finding;
    const rest = [place.row, place.column, /\p{L}/u.test(working) ? working : ""]
      .filter((name) => name !== "")
      .sort((a, b) => b.length - a.length)
      .reduce((left, name) => withoutName(left, name), plain(text));
    if (directionOf(rest) !== LANGUAGES[language].direction) return "wording";

    const amounts = amountsOf(finding);
    const isComputed = ({ kind, figures }: Quantity): boolean =>
      (kind === "number" ||
        (kind === "percent" && (finding.rule === "shares" || working.includes("%")))) &&
      figures.every(({ readings }) => readings.some((reading) => amounts.includes(reading)));
    const [unsourced] = unsourcedIn(rest.replace(/\s/g, " "), language);
    const quantities = findQuantities(lineOf(rest, language), []);
    if (unsourced?.kind === "address") return "wording";
    if (unsourced || !quantities.every(isComputed)) return "amount";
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
