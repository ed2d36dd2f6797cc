import type { DraftWords } from "../../core/language/draft/draft-words.ts";
import { DRAFT_WORDS } from "../../core/language/draft/draft.ts";
import { spellingKey } from "../../core/text/plain.ts";

/** What an answers file may call `name`, in any language. */
export const synonymsOf = (group: keyof DraftWords["synonyms"], name: string): string[] =>
  Object.values(DRAFT_WORDS).map(({ synonyms }) => synonyms[group][name] ?? "");

export const keyOf = (name: string): string =>
  spellingKey(name.normalize("NFKC")).replace(/[_.]/g, "");

/** The choice that `typed` names, whatever its case, spacing or hyphens. */
export function choose<Choice extends string | number>(
  typed: string,
  choices: readonly Choice[],
  namesOf: (choice: Choice) => readonly (string | undefined)[],
  key = keyOf,
): Choice | undefined {
  const wanted = key(typed);
  return choices.find((choice) =>
    [typeof choice === "string" ? choice : "", ...namesOf(choice)]
      .flatMap((names) => names?.split("|") ?? [])
      .some((name) => name !== "" && key(name) === wanted),
  );
}
