import { inUsualDigits } from "../../core/language/language.ts";
import type { DraftContract, TypedLine } from "./assemble.ts";

/** As Word's lists spell it: %1 is the clause's number, and %2 the sub-clause's. */
export const SUBCLAUSE_NUMBER = "%1.%2";

/** A clause with its numbers typed, for where they cannot be automatic. */
export function typedClause(
  { language, numbering, clauses }: DraftContract,
  index: number,
): TypedLine[] {
  const { heading = "", paragraphs = [] } = clauses[index] ?? {};
  const number = (pattern: string, sub = 0): string =>
    inUsualDigits(
      pattern.replace("%1", String(index + 1)).replace("%2", String(sub + 1)),
      language,
    );
  return [
    { text: `${number(numbering)} ${heading}`, isHeading: true },
    ...paragraphs.map((text, sub) => ({ text: `${number(SUBCLAUSE_NUMBER, sub)} ${text}` })),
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
