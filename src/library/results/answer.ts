import type { TFunction } from "i18next";
import type { Answer } from "../../features/ask/index.ts";
import { factTitle } from "../../features/ask/wording.ts";

/** The key facts, which stand in where no model answers, become sentences like any other. */
export const withFactsAsSentences = (answer: Answer, t: TFunction): Answer => ({
  ...answer,
  sentences: [
    ...answer.sentences,
    ...(answer.facts ?? []).map((fact) => ({
      text: `${factTitle(fact, t)}: ${fact.evidence.map(({ quote }) => quote).join("; ")}`,
      citations: fact.evidence.slice(0, 1).map(({ block, clause }) => ({ block, clause })),
    })),
  ],
});
