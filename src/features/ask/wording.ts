import type { TFunction } from "i18next";
import type { Answer } from "./ask.ts";
import type { KeyFact } from "./found.ts";

export const factTitle = ({ term }: KeyFact, t: TFunction): string =>
  t(term === "title" ? "report.contract" : term === "party" ? "ask.party" : `review.term.${term}`);

/** What the lawyer must be told besides the sentences. */
export function noticesOn(
  { status, clauses, declined, cutShort, failure, embeddingFailure }: Answer,
  t: TFunction,
): string[] {
  const notices = [
    declined && t(`ask.declined.${declined}`),
    status === "not-in-document" &&
      t(clauses.length > 0 ? "ask.notInDocument" : "ask.nothingFound"),
    status === "needs-more" && t("ask.needsMore"),
    cutShort && `${t("ask.cutShort")} ${t(`ask.fault.${cutShort}`)}`,
    failure &&
      t(
        failure === "off"
          ? "ask.off"
          : failure === "truncated"
            ? "ask.truncated"
            : `failure.${failure}`,
      ),
    embeddingFailure && t("ask.byWordsOnly"),
  ];
  return notices.filter((notice) => typeof notice === "string");
}
