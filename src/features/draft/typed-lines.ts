import type { DraftContract, TypedLine } from "./assemble.ts";
import { clauseNumber, inDigits, SUBCLAUSE_NUMBER } from "./numbering.ts";

/** A clause with its numbers typed, for where they cannot be automatic. */
export function typedClause(
  { language, numbering, clauses }: DraftContract,
  index: number,
): TypedLine[] {
  const { heading = "", paragraphs = [] } = clauses[index] ?? {};
  const number = numbering.pattern.replace("%1", clauseNumber(index, numbering, language));
  const subNumber = (sub: number): string =>
    inDigits(
      SUBCLAUSE_NUMBER.replace("%1", String(index + 1)).replace("%2", String(sub + 1)),
      numbering,
      language,
    );
  return [
    { text: `${number} ${heading}`, isHeading: true },
    ...paragraphs.map((text, sub) => ({ text: `${subNumber(sub)} ${text}` })),
  ];
}

export function typedLines(draft: DraftContract): TypedLine[] {
  return [
    ...(draft.invocation ? [{ text: draft.invocation }] : []),
    { text: draft.title, isHeading: true },
    ...draft.preamble,
    ...draft.clauses.flatMap((_, index) => typedClause(draft, index)),
    ...[draft.closing, ...draft.signatures.flat()].map((text) => ({ text })),
  ];
}
