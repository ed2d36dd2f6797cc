import type { Contract } from "../../../core/contract/contract.ts";
import { textOf } from "../../../core/contract/mention.ts";
import type { Term } from "../../../core/contract/terms/terms.ts";
import { LANGUAGES } from "../../../core/language/language.ts";
import { escaped, inAnyLanguage } from "../../../core/language/patterns.ts";
import { countMatches } from "../../../core/language/script.ts";
import { gathered, MOST_CARDS, type CheckRule, type Fault } from "../finding.ts";

/** This near before a definition, the same words are the thing being named, or the clause's heading. */
const NAMED_WITHIN = 20;
const TWO_NAMES = new RegExp(`\\s${inAnyLanguage(({ or }) => or)}\\s|/`);

export const unusedTerms: CheckRule = {
  name: "unused-term",
  check(contract) {
    const unused = contract.terms.flatMap((term) => {
      const definition = term.definitions.find(
        ({ form }) => form === "statement" || form === "naming",
      );
      return definition && !isUsed(term, contract) ? { term, definition } : [];
    });
    const faults = unused.map(({ term, definition }): Fault => ({
      severity: unused.length <= MOST_CARDS && isSlip(term, contract) ? "warning" : "info",
      message: { code: "unused-term", term: term.name },
      evidence: [definition],
    }));
    // So many are a glossary that serves other documents too.
    return gathered(faults, "info", { code: "unused-terms", count: faults.length });
  },
};

/** Initials and words in small letters are often given only to explain, and a term may be used in a form that is not followed. */
function isSlip({ definitions, language }: Term, { lines }: Contract): boolean {
  const [definition] = definitions;
  const name = textOf(definition);
  if (!LANGUAGES[language].hasCapitals) return true;
  if (
    !/^[A-Z]/.test(name) ||
    /[()"']/.test(name) ||
    (definition.form === "naming" && /^\S+[A-Z]s?$/.test(name))
  )
    return false;
  const stem = new RegExp(
    name
      .split(/\s+/)
      .map((word) => escaped(word.slice(0, Math.max(word.length - 2, 4))))
      .join("\\S*\\s+"),
    name === name.toUpperCase() ? "gi" : "g",
  );
  return lines.reduce((sum, { text }) => sum + countMatches(text, stem), 0) <= definitions.length;
}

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
