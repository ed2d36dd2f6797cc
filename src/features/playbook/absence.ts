import type { Contract } from "../../core/contract/contract.ts";
import { mainLanguageOf } from "../../core/contract/profile.ts";
import { withParties, type Sides } from "../../core/contract/sides.ts";
import type { LanguageCode } from "../../core/language/language.ts";
import { languageOf } from "../../core/language/script.ts";
import type { Assessment } from "./assessment.ts";
import type { PlaybookRule } from "./playbook.ts";

/** The rule's own wording, if it is in this language. */
export function wordingIn(
  language: LanguageCode,
  contract: Contract,
  sides: Sides,
  { wording }: PlaybookRule,
): string | undefined {
  return wording && languageOf(wording.replace(/<\w+>/g, "")) === language
    ? withParties(wording, sides, contract, language)
    : undefined;
}

/** What a rule comes to when the contract has no clause on it. */
export function absence(contract: Contract, sides: Sides, rule: PlaybookRule): Assessment {
  if (rule["may-be-absent"])
    return { status: "meets", note: { code: "may-be-absent" }, evidence: [], amendments: [] };
  const [text] = [mainLanguageOf(contract), ...contract.sides].flatMap(
    (language) => wordingIn(language, contract, sides, rule) ?? [],
  );
  return {
    status: "missing",
    note: { code: "not-found" },
    evidence: [],
    amendments: text
      ? [
          {
            change: { heading: rule.heading ?? "", text, topic: rule.topic },
            by: "code",
            untraced: [],
            flips: [],
          },
        ]
      : [],
  };
}
