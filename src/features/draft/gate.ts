import { isWritable } from "../../core/edit/wording.ts";
import { LANGUAGES } from "../../core/language/language.ts";
import { directionOf, languageOf } from "../../core/language/script.ts";
import { leaks } from "../../core/proposal/gates/leaks.ts";
import { applyChanges } from "../../core/text/change.ts";
import type { DraftAnswers } from "./answers.ts";
import { valuesOf } from "./assemble.ts";
import { worderFor } from "./facts.ts";
import type { Outline, OutlineClause } from "./outline.ts";
import { detailsOf } from "./persons.ts";
import { blank, CLAUSE_PREFIX, PLACEHOLDER, placeholdersIn } from "./placeholders.ts";
import { sortNotes } from "./private-notes.ts";
import type { Template } from "./templates.ts";
import { inventionFinder } from "./unsourced.ts";

export interface WrittenClause {
  readonly id: string;
  readonly paragraphs: readonly string[];
}

/** What code did to a model's clause, for the user to hear. */
export interface Intervention {
  readonly heading: string;
  /** The first leaves a blank. The others leave the clause as it was. */
  readonly code: "unsourced" | "dropped-term" | "private-note" | "unusable";
  readonly text: string;
}

/** Numbers are automatic, so a model's own would double them. */
const OWN_NUMBER = /^\s*(?:\p{Nd}{1,2}(?:[.-]\p{Nd}{1,2})[.)-]?|\p{Nd}{1,2}[.)-]|[-•*])\s+/u;

/** The user's own wording is never sent or changed. */
export const isOpenToModel = ({ origin, paragraphs }: OutlineClause): boolean =>
  origin !== "own" || paragraphs.length === 0;

/**
 * Puts a model's clauses into the outline, less whatever in them has no source.
 *
 * @param unsorted Notes from which a model picked the requests, and may have picked too much.
 * @param papers The texts of the sources that the drafter read.
 */
export function gateClauses(
  written: readonly WrittenClause[],
  template: Template,
  answers: DraftAnswers,
  outline: Outline,
  unsorted: string,
  papers: readonly string[] = [],
): { readonly outline: Outline; readonly interventions: readonly Intervention[] } {
  const { language, notes, terms, parties } = answers;
  const values = valuesOf(template, answers);
  const placeholders = new Set([...values.keys(), ...outline.map(({ id }) => CLAUSE_PREFIX + id)]);
  const { asked, secret } = sortNotes(unsorted);
  const unsourcedIn = inventionFinder(
    [
      notes,
      ...papers,
      ...Object.values(terms),
      ...parties.flatMap(detailsOf),
      ...values.values(),
      ...template.roles,
      worderFor(template, answers)(template.opening),
      ...outline.flatMap(({ heading, paragraphs }) => [heading, ...paragraphs]),
    ],
    language,
    written.flatMap(({ paragraphs }) => paragraphs),
  );
  const interventions: Intervention[] = [];

  function gate(clause: OutlineClause): OutlineClause {
    const proposed = written.find(({ id }) => id === clause.id);
    if (!proposed || !isOpenToModel(clause)) return clause;
    const { heading } = clause;
    const paragraphs = proposed.paragraphs
      .flatMap((text) => text.split(/[\r\n\v\u2028\u2029]+/))
      .map((text) => text.replace(OWN_NUMBER, "").trim())
      .filter(Boolean);
    if (paragraphs.join("\n") === clause.paragraphs.join("\n")) return clause;

    const prose = paragraphs.join(" ").replace(PLACEHOLDER, "");
    const isInLanguage =
      directionOf(prose) === LANGUAGES[language].direction && languageOf(prose) === language;
    if (!isInLanguage || !paragraphs.every(isWritable)) {
      interventions.push({ heading, code: "unusable", text: "" });
      return clause;
    }
    // A figure elsewhere in the contract is no excuse: a fallback is often a common one.
    const shared = [...asked, ...papers, ...template.roles, ...clause.paragraphs].join("\n");
    if (secret.length > 0 && leaks(prose, { texts: secret, shared })) {
      interventions.push({ heading, code: "private-note", text: "" });
      return clause;
    }
    const [before, after] = [clause.paragraphs, paragraphs].map((texts) =>
      texts.flatMap(placeholdersIn),
    );
    const given = Object.entries(terms).flatMap(([term, typed]) => (typed.trim() ? term : []));
    const dropped = given.find((term) => before?.includes(term) && !after?.includes(term));
    if (dropped) {
      interventions.push({ heading, code: "dropped-term", text: values.get(dropped) ?? "" });
      return clause;
    }

    const sourced = paragraphs.map((paragraph) => {
      const masked = paragraph.replace(PLACEHOLDER, ({ length }) => "_".repeat(length));
      const unknown = Array.from(paragraph.matchAll(PLACEHOLDER))
        .filter(([, name = ""]) => !placeholders.has(name) && !before?.includes(name))
        .map(({ 0: found, index }) => ({ start: index, end: index + found.length }));
      const ranges = [...unsourcedIn(masked), ...unknown].sort((a, b) => a.start - b.start);
      for (const { start, end } of ranges)
        interventions.push({ heading, code: "unsourced", text: paragraph.slice(start, end) });
      const text = blank(template.labels.unsourced);
      return applyChanges(
        paragraph,
        ranges.map((range) => ({ ...range, text })),
      );
    });
    return { ...clause, paragraphs: sourced, origin: "model", isAiDrafted: true };
  }

  return { outline: outline.map(gate), interventions };
}
