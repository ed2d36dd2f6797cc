import { textsSent } from "../../core/source/entries.ts";
import { sentOf } from "../../core/source/sent.ts";
import { knownAmong, privateAmong, type Source } from "../../core/source/source.ts";
import { recording } from "../../model/calls.ts";
import { unavailable, type Failure } from "../../model/outcome.ts";
import type { RunRole } from "../../model/role.ts";
import { gather } from "../sources/index.ts";
import { roleOf } from "./agreement.ts";
import type { DraftAnswers } from "./answers.ts";
import { valuesOf } from "./assemble.ts";
import { gateClauses, isOpenToModel, type Intervention } from "./gate.ts";
import { SIDES, TERM_TYPES } from "./kinds.ts";
import { isUnwritten, type Outline } from "./outline.ts";
import { passagesOf, requestsIn, type Passage } from "./passages.ts";
import { fill, PARTY_PLACEHOLDERS } from "./placeholders.ts";
import { draftRole, type DraftInput } from "./roles/draft.ts";
import { requestsRole } from "./roles/requests.ts";
import type { Template } from "./templates.ts";

export interface Tailored {
  readonly outline: Outline;
  readonly interventions: readonly Intervention[];
  /** If it is set, the outline is as it was given. */
  readonly failure?: Failure;
  /** True if there were notes, and the model answered with no change at all. */
  readonly hasIgnoredNotes?: boolean;
  /** The notes, divided into what the clauses were written from and what was withheld. */
  readonly passages?: readonly Passage[];
  /** The names of the private sources, which the drafter was not given. */
  readonly undrafted?: readonly string[];
}

interface TailorOptions {
  readonly signal?: AbortSignal;
  /** The notes as the lawyer has divided them herself. */
  readonly chosen?: readonly Passage[];
  readonly sources?: readonly Source[];
}

export const needsModel = (
  { notes }: DraftAnswers,
  outline: Outline,
  sources?: readonly Source[],
): boolean =>
  outline.some(isUnwritten) ||
  ((notes.trim() !== "" || knownAmong(sources).length > 0) && outline.some(isOpenToModel));

/** Blanks for answers that were not given do not count against it. */
export const isComplete = ({
  outline,
  interventions,
  failure,
  hasIgnoredNotes,
}: Tailored): boolean =>
  !failure && !hasIgnoredNotes && interventions.length === 0 && !outline.some(isUnwritten);

/**
 * One call picks the requests out of the notes. Another, which sees only those, writes for the whole
 * contract, so that each lands in one clause.
 *
 * @param run Undefined where AI is off.
 */
export async function tailor(
  template: Template,
  answers: DraftAnswers,
  outline: Outline,
  run: RunRole | undefined,
  { signal, chosen, sources }: TailorOptions = {},
): Promise<Tailored> {
  const undrafted = sources && privateAmong(sources).map(({ name }) => name);
  const untouched = { outline, interventions: [], passages: chosen, undrafted };
  if (!needsModel(answers, outline, sources)) return untouched;
  if (!run) return { ...untouched, failure: unavailable("off") };
  const { notes } = answers;
  let passages = chosen ?? [];
  if (!chosen && notes.trim() !== "") {
    const picked = await run(requestsRole, { ...sidesOf(template, answers), notes }, signal);
    if (picked.kind !== "value") return { ...untouched, failure: picked };
    passages = passagesOf(notes, picked.value.requests);
  }

  const asked = { ...answers, notes: requestsIn(passages).join("\n") };
  if (!needsModel(asked, outline, sources))
    return { ...untouched, passages, hasIgnoredNotes: !chosen };
  const brief = briefOf(template, asked, outline);
  const wanted = [brief.title, asked.notes, ...brief.clauses.map(({ heading }) => heading)];
  const known = await gather(knownAmong(sources), wanted, recording(run, [], signal));
  const input = draftRole.input.safeParse({ ...brief, sources: sentOf(known) });
  if (!input.success) return { ...untouched, failure: unavailable("too-long") };
  const reply = await run(draftRole, input.data, signal);
  if (reply.kind !== "value") return { ...untouched, failure: reply };

  const gated = gateClauses(
    reply.value.clauses,
    template,
    asked,
    outline,
    chosen ? "" : notes,
    textsSent(known),
  );
  const isUnchanged =
    gated.interventions.length === 0 &&
    gated.outline.every((clause, index) => clause === outline[index]);
  return { ...gated, passages, undrafted, hasIgnoredNotes: isUnchanged && asked.notes !== "" };
}

const sidesOf = (
  template: Template,
  answers: DraftAnswers,
): Pick<DraftInput, "weActFor" | "otherSide"> => ({
  weActFor: roleOf(template, answers, answers.side),
  otherSide: roleOf(template, answers, answers.side === 0 ? 1 : 0),
});

function briefOf(template: Template, answers: DraftAnswers, outline: Outline): DraftInput {
  const { language, notes } = answers;
  const values = valuesOf(template, answers);
  return {
    language,
    title: fill(template.title, (name) => values.get(name) ?? ""),
    ...sidesOf(template, answers),
    notes,
    placeholders: [
      ...SIDES.map((one) => ({
        placeholder: `{${PARTY_PLACEHOLDERS[one]}}`,
        meaning: roleOf(template, answers, one),
      })),
      ...template.terms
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
