import type { TFunction } from "i18next";
import type { LanguageCode } from "../../core/language/language.ts";
import { citationOf } from "../../locales/citation.ts";
import { workedText } from "../../locales/workings.ts";
import { readingOf } from "../sources/index.ts";
import type { Answer, Sentence } from "./answer.ts";
import type { KeyFact } from "./found.ts";

export const factTitle = ({ term }: KeyFact, t: TFunction): string =>
  t(term === "title" ? "report.contract" : term === "party" ? "ask.party" : `review.term.${term}`);

/** How far a sentence that is more than a report of the contract can be relied on. */
export const marksOn = (
  { kind, unverified, isChecked }: Sentence,
  t: TFunction,
  quoted = (words: string): string => words,
): string[] => [
  ...(kind && kind !== "contract" ? [t(`ask.kind.${isChecked ? "checked" : kind}`)] : []),
  ...(unverified ? [t("ask.unverified", { values: unverified.map(quoted).join(" | ") })] : []),
];

export const readText = (
  { read }: Answer,
  t: TFunction,
  quoted = (words: string): string => words,
): string =>
  read === "all"
    ? t("ask.readAll")
    : read?.length
      ? t("ask.read", {
          clauses: read.map(({ clause }) => quoted(clause || t("ask.unnumbered"))).join(" · "),
        })
      : read
        ? t("ask.readHeadings")
        : "";

export const sourcesText = (
  { sources }: Answer,
  t: TFunction,
  quoted?: (words: string) => string,
): string => (sources ? `${t("sources.title")}: ${readingOf(sources, t, quoted)}` : "");

/** What the lawyer must be told besides the sentences. */
export function noticesOn(
  { status, sentences, read, declined, cutShort, failure, embeddingFailure }: Answer,
  t: TFunction,
): string[] {
  const notices = [
    declined && t(`ask.declined.${declined}`),
    status === "not-in-document" &&
      sentences.length === 0 &&
      t(read ? "ask.notInDocument" : "ask.nothingFound"),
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

/** All of an answer as plain text. */
export const answerLines = (answer: Answer, t: TFunction, language: LanguageCode): string[] =>
  [
    ...answer.sentences.map((sentence) => {
      const places = new Set(sentence.citations.map((one) => citationOf(one, t) || one.block));
      const notes = [...marksOn(sentence, t), ...places];
      return notes.length > 0 ? `${sentence.text} [${notes.join("; ")}]` : sentence.text;
    }),
    ...(answer.workings ?? []).map(
      (one) => `${t("working.title")}: ${workedText(one, t, language)}`,
    ),
    ...noticesOn(answer, t),
    readText(answer, t),
    sourcesText(answer, t),
  ].filter(Boolean);
