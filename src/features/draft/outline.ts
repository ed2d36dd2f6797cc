import type { DraftAnswers } from "./answers.ts";
import { worderFor } from "./facts.ts";
import type { Template } from "./templates.ts";

export interface OutlineClause {
  readonly id: string;
  readonly heading: string;
  /** With placeholders, unless they are the user's own. None if it has still to be written. */
  readonly paragraphs: readonly string[];
  readonly origin: "template" | "model" | "own";
  /** Also true of a clause that the user kept from a model's draft. */
  readonly isAiDrafted?: boolean;
}

export type Outline = readonly OutlineClause[];

export function outlineOf(template: Template, answers: DraftAnswers): Outline {
  const word = worderFor(template, answers);
  return template.outline.map((id) => {
    const clause = template.clauses[id];
    if (!clause) throw new Error(`The ${answers.kind} template has no clause ${id}`);
    const paragraphs = (clause.text ?? []).map(word).filter(Boolean);
    return { id, heading: word(clause.heading), paragraphs, origin: "template" };
  });
}

/** Adds a clause ahead of the closing boilerplate. With no paragraphs, it is for a model to write. */
export function withClause(
  outline: Outline,
  clause: Pick<OutlineClause, "heading" | "paragraphs" | "isAiDrafted">,
): Outline {
  let count = 1;
  while (outline.some(({ id }) => id === `added-${String(count)}`)) count++;
  const closing = outline.findIndex(({ id }) => id === "notices");
  return outline.toSpliced(closing < 0 ? outline.length : closing, 0, {
    ...clause,
    id: `added-${String(count)}`,
    origin: "own",
  });
}

export function moved(outline: Outline, from: number, to: number): Outline {
  const clause = outline[from];
  return clause ? outline.toSpliced(from, 1).toSpliced(to, 0, clause) : outline;
}

export const isUnwritten = ({ paragraphs }: OutlineClause): boolean => paragraphs.length === 0;
