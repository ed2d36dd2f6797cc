import type { Contract } from "../../core/contract/contract.ts";
import { withParties, type Sides } from "../../core/contract/sides.ts";
import type { LanguageCode } from "../../core/language/language.ts";
import { languageOf } from "../../core/language/script.ts";
import type { Assessment } from "./assessment.ts";
import type { PlaybookRule } from "./playbook.ts";

/** The language of most of the contract's words, or the first of its two. */
export function mainLanguageOf({ sides, lines }: Contract): LanguageCode {
  const lengths = { en: 0, fa: 0, ar: 0 };
  for (const { language, text } of lines) lengths[language] += text.length;
  return (
    sides[0] ??
    (["en", "fa", "ar"] as const).reduce((most, one) => (lengths[one] > lengths[most] ? one : most))
  );
}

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
