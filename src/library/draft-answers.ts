import { readAnswers } from "../features/draft/read-answers.ts";
import { connect } from "../model/provider/connect.ts";
import { builtInTemplates } from "./built-in-templates.ts";
import type { Draft, DraftOptions } from "./edit-types.ts";
import { InputError } from "./input-error.ts";
import { settingsFor } from "./model.ts";
import { openSources } from "./options.ts";
import { draftFrom, MOST_ANSWER_BYTES, problemsInWords } from "./results/draft.ts";

export async function draft(
  answers: string | Uint8Array,
  { model, sources }: DraftOptions,
): Promise<Draft> {
  const bytes = typeof answers === "string" ? new TextEncoder().encode(answers) : answers;
  if (bytes.length > MOST_ANSWER_BYTES)
    throw new InputError("file", "The answers are too large: the limit is 1 MB.");
  const reading = readAnswers(bytes, builtInTemplates);
  if ("problems" in reading)
    throw new InputError("file", problemsInWords(reading.problems, "Line").join("\n"));
  return draftFrom(reading, model && connect(settingsFor(model)), await openSources(sources));
}
