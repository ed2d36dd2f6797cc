import type { Contract } from "../../../core/contract/contract.ts";
import { textOf } from "../../../core/contract/mention.ts";
import type { Term } from "../../../core/contract/terms/terms.ts";
import { LANGUAGES } from "../../../core/language/language.ts";
import { inAnyLanguage } from "../../../core/language/patterns.ts";
import { gathered, type CheckRule, type Fault } from "../finding.ts";

/** This near before a definition, the same words are the thing being named, or the clause's heading. */
const NAMED_WITHIN = 20;
const TWO_NAMES = new RegExp(`\\s${inAnyLanguage(({ or }) => or)}\\s|/`);

export const unusedTerms: CheckRule = {
  name: "unused-term",
  check(contract) {
    const faults = contract.terms.flatMap((term): Fault | [] => {
      const definition = term.definitions.find(
        ({ form }) => form === "statement" || form === "naming",
      );
      return definition && !isUsed(term, contract)
        ? {
            severity: "warning",
            message: { code: "unused-term", term: term.name },
            evidence: [definition],
          }
        : [];
    });
    // So many are a glossary that serves other documents too.
    return gathered(faults, "info", { code: "unused-terms", count: faults.length });
  },
};

function isUsed({ uses, definitions, name, language }: Term, { terms }: Contract): boolean {
  const [{ line, start }] = definitions;
  // "Services" is not used by "professional services".
  const needsCapital = LANGUAGES[language].hasCapitals && /^[A-Z]/.test(name);
  if (
    uses.some(
      (use) =>
        (!needsCapital || /^[A-Z]/.test(textOf(use))) &&
        (use.line !== line ||
          use.start > start ||
          (use.end < start - NAMED_WITHIN && use.start > NAMED_WITHIN)),
    )
  )
    return true;
  // One of two names for one thing: «طرف اول» یا «موجر»; "Party" and "Parties".
  const isBeside = ({ definitions: others }: Term): boolean =>
    others.some(
      (other) =>
        other.line === line &&
        Math.min(Math.abs(other.start - definitions[0].end), Math.abs(start - other.end)) < 12,
    );
  return (
    TWO_NAMES.test(textOf(definitions[0])) ||
    terms.some((other) => other.name !== name && other.uses.length > 0 && isBeside(other))
  );
}
