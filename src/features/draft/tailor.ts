import { unavailable, type Failure } from "../../model/outcome.ts";
import type { RunRole } from "../../model/role.ts";
import type { DraftAnswers } from "./answers.ts";
import { valuesOf } from "./assemble.ts";
import { gateClauses, isOpenToModel, type Intervention } from "./gate.ts";
import { SIDES, TERM_TYPES, TERMS } from "./kinds.ts";
import { isUnwritten, type Outline } from "./outline.ts";
import { fill, PARTY_PLACEHOLDERS } from "./placeholders.ts";
import { draftRole, type DraftInput } from "./roles/draft.ts";
import type { Template } from "./templates.ts";

export interface Tailored {
  readonly outline: Outline;
  readonly interventions: readonly Intervention[];
  /** If it is set, the outline is as it was given. */
  readonly failure?: Failure;
  /** True if there were notes, and the model answered with no change at all. */
  readonly hasIgnoredNotes?: boolean;
}

export const needsModel = ({ notes }: DraftAnswers, outline: Outline): boolean =>
  outline.some(isUnwritten) || (notes.trim() !== "" && outline.some(isOpenToModel));

/** Blanks for answers that were not given do not count against it. */
export const isComplete = ({
  outline,
  interventions,
  failure,
  hasIgnoredNotes,
}: Tailored): boolean =>
  !failure && !hasIgnoredNotes && interventions.length === 0 && !outline.some(isUnwritten);

/**
 * One call for the whole contract, so that each point in the notes lands in one clause.
 *
 * @param run Undefined where AI is off.
 */
export async function tailor(
  template: Template,
  answers: DraftAnswers,
  outline: Outline,
  run: RunRole | undefined,
  signal?: AbortSignal,
): Promise<Tailored> {
  const untouched = { outline, interventions: [] };
  if (!needsModel(answers, outline)) return untouched;
  if (!run) return { ...untouched, failure: unavailable("off") };
  const input = draftRole.input.safeParse(briefOf(template, answers, outline));
  if (!input.success) return { ...untouched, failure: unavailable("too-long") };
  const reply = await run(draftRole, input.data, signal);
  if (reply.kind !== "value") return { ...untouched, failure: reply };

  const gated = gateClauses(reply.value.clauses, template, answers, outline);
  const isUnchanged =
    gated.interventions.length === 0 &&
    gated.outline.every((clause, index) => clause === outline[index]);
  return { ...gated, hasIgnoredNotes: isUnchanged && answers.notes.trim() !== "" };
}

function briefOf(template: Template, answers: DraftAnswers, outline: Outline): DraftInput {
  const { kind, language, side, notes } = answers;
  const values = valuesOf(template, answers);
  return {
    language,
    title: fill(template.title, (name) => values.get(name) ?? ""),
    weActFor: template.roles[side],
    otherSide: template.roles[side === 0 ? 1 : 0],
    notes,
    placeholders: [
      ...SIDES.map((one) => ({
        placeholder: `{${PARTY_PLACEHOLDERS[one]}}`,
        meaning: template.roles[one],
      })),
      ...TERMS[kind]
        .filter((term) => values.has(term))
        .map((term) => ({
          placeholder: `{${term}}`,
          meaning: template.labels[term],
          says: TERM_TYPES[term] === "text" ? values.get(term) : undefined,
        })),
    ],
    clauses: outline
      .filter(isOpenToModel)
      .map(({ id, heading, paragraphs }) => ({ id, heading, paragraphs: [...paragraphs] })),
  };
}
