import type { TFunction } from "i18next";
import type { Evidence } from "../core/contract/evidence.ts";
import type { Taken } from "../core/proposal/proposal.ts";

/** Where a quote stands: its clause and, in a source, the file with its page or row. Empty if nothing names the place. */
export function citationOf(
  { clause, source }: Pick<Evidence, "clause" | "source">,
  t: TFunction,
  quoted = (words: string): string => words,
): string {
  if (!source) return clause && quoted(clause);
  const { name, page, sheet, row, isScanned } = source;
  return [
    ...[name, sheet, clause].map((words) => words && quoted(words)),
    row !== undefined && t("sources.row", { row }),
    page !== undefined && t(isScanned ? "sources.scannedPage" : "sources.page", { page }),
  ]
    .filter(Boolean)
    .join(t("sources.comma"));
}

/** Where an edit's wording or value came from. */
export function takenText(
  taken: Taken,
  t: TFunction,
  quoted = (words: string): string => words,
): string {
  const { source, quote } = taken;
  const place = citationOf(taken, t, quoted) || quoted(t("part.body"));
  return t(source ? "sources.follows" : "values.taken", {
    place: source?.isKnown === false ? `${place} (${t("sources.private")})` : place,
    quote: quoted(quote),
  });
}
