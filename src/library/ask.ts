import type { Snapshot } from "../core/document/snapshot.ts";
import { ask as askModel } from "../features/ask/index.ts";
import { english } from "../locales/english.ts";
import { connect } from "../model/provider/connect.ts";
import { LIBRARY } from "./caller.ts";
import { blocksOfClauses } from "./choices.ts";
import type { Answer, Briefing } from "./edit-types.ts";
import { settingsFor } from "./model.ts";
import { briefingOf, requiredText } from "./options.ts";
import { withFactsAsSentences } from "./results/answer.ts";

export async function ask(
  snapshot: Snapshot,
  question: string,
  options: Briefing,
): Promise<Answer> {
  const { clauses = [], model } = options;
  const answer = await askModel(
    {
      snapshot,
      question: requiredText("The question", question),
      within: clauses.length > 0 ? blocksOfClauses(snapshot, clauses, LIBRARY) : undefined,
      ...(await briefingOf(options)),
    },
    connect(settingsFor(model)),
  );
  return withFactsAsSentences(answer, english());
}
