import type { LanguageCode } from "../../core/language/language.ts";
import type { Source } from "../../core/source/source.ts";
import type { DraftAnswers } from "../../features/draft/answers.ts";
import { outlineOf, type Outline } from "../../features/draft/outline.ts";
import type { Tailored } from "../../features/draft/index.ts";
import type { Passage } from "../../features/draft/passages.ts";
import type { Template } from "../../features/draft/templates.ts";
import { runOnServer } from "../shell/backend.ts";
import { useJob } from "../shell/jobs.ts";
import { forget, useSaved } from "../shell/saved-work.ts";
import { worker } from "../worker/worker.ts";
import { templates } from "./templates.ts";

export interface Wizard {
  readonly answers: DraftAnswers;
  readonly template: Template;
  readonly outline: Outline;
  /** Undefined until the outline is approved, and again once anything changes. */
  readonly tailored: Tailored | "working" | undefined;
  readonly answer: (changed: Partial<DraftAnswers>) => void;
  /** With none, the built-in outline comes back. */
  readonly arrange: (outline?: Outline) => void;
  /** The notes as the lawyer has divided them. Until she does, a model picks out the requests. */
  readonly chosen: readonly Passage[] | undefined;
  readonly choose: (passages: readonly Passage[]) => void;
  readonly sources: readonly Source[] | undefined;
  readonly approve: () => void;
  readonly stop: () => void;
}

const TAILORED = "draft.tailored";
/** A draft may be for another deal than the open document's, so it has papers of its own. */
export const DRAFT_SOURCES = "draft.sources";

export function useWizard(language: LanguageCode, hasAi: boolean): Wizard {
  const [typed, setTyped] = useSaved<DraftAnswers>("draft.answers", {
    kind: "nda",
    language,
    side: 0,
    parties: [{}, {}],
    terms: {},
    notes: "",
  });
  const [arranged, setArranged] = useSaved<Outline>("draft.outline");
  const [tailored, setTailored] = useSaved<Tailored>(TAILORED);
  const [chosen, setChosen] = useSaved<readonly Passage[]>("draft.passages");
  const [sources] = useSaved<readonly Source[]>(DRAFT_SOURCES);
  const job = useJob(TAILORED);

  const template = templates(typed.kind, typed.language, typed.country);
  // What was typed for another kind is remembered, but is no part of this contract.
  const answers = {
    ...typed,
    terms: Object.fromEntries(template.terms.map((term) => [term, typed.terms[term] ?? ""])),
  };
  const builtIn = outlineOf(template, answers);
  // The user's order holds through a change of side or language, and the wording follows the change.
  const outline =
    arranged?.map((clause) => builtIn.find(({ id }) => id === clause.id) ?? clause) ?? builtIn;

  return {
    answers,
    template,
    outline,
    tailored: job.isRunning ? "working" : tailored,
    answer(changed) {
      forget(TAILORED);
      if (changed.notes !== undefined) setChosen(undefined);
      const next = { ...typed, ...changed, terms: { ...typed.terms, ...changed.terms } };
      const { outline: ids } = templates(next.kind, next.language, next.country);
      if (changed.kind || ids.join() !== template.outline.join()) setArranged(undefined);
      setTyped(next);
    },
    arrange(changed) {
      forget(TAILORED);
      setArranged(changed);
    },
    sources,
    chosen,
    choose: setChosen,
    approve() {
      forget(TAILORED);
      job.start(async (signal, isWanted) => {
        const result = await worker.draft.tailor(
          template,
          answers,
          outline,
          hasAi ? runOnServer : undefined,
          {
            signal,
            chosen,
            sources,
          },
        );
        if (isWanted()) setTailored(result);
      });
    },
    stop: job.stop,
  };
}
