import { fieldsOf, isMap, sortFields, textIn, type Complain, type Field } from "./answer-fields.ts";
import type { DraftAnswers } from "./answers.ts";
import { TERM_TYPES, type TermName } from "./kinds.ts";
import { choose, keyOf, synonymsOf } from "./synonyms.ts";
import type { Template } from "./templates.ts";
import { writeTerm } from "./values/write-term.ts";

/** In `notice_days: 30`, the name gives the unit. */
const UNIT_ENDING = /(days|weeks|months|years)$/;

/** @param templates Of this kind, in every language. */
export function readTerms(
  fields: readonly Field[],
  { language, country }: Pick<DraftAnswers, "language" | "country">,
  names: readonly TermName[],
  templates: readonly Template[],
  complain: Complain,
): DraftAnswers["terms"] {
  const termNamed = (name: string): TermName | undefined =>
    choose(name, names, (term) => [
      ...synonymsOf("terms", term),
      ...templates.map(({ labels }) => labels[term]),
    ]);
  const identify = (name: string): TermName | undefined => {
    const counted = termNamed(keyOf(name).replace(UNIT_ENDING, ""));
    return termNamed(name) ?? (counted && TERM_TYPES[counted] === "period" ? counted : undefined);
  };
  const sorted = sortFields(fields, identify, names, complain);

  const terms: Partial<Record<TermName, string>> = {};
  for (const [term, field] of sorted) {
    const [text, unit] = [typedIn(field, complain), UNIT_ENDING.exec(keyOf(field.name))?.[0]];
    terms[term] = unit && /^\p{Nd}+$/u.test(text) ? `${text} ${unit}` : text;
  }
  for (const [term, field] of sorted) {
    const reading = writeTerm(term, { terms, language, country });
    if (reading && "problem" in reading)
      complain(reading.problem, { ...field, value: terms[term] });
  }
  return terms;
}

/** A figure may come in two parts, as in `fee: {amount: 5000, currency: USD}`. */
function typedIn(field: Field, complain: Complain): string {
  if (!isMap(field.value)) return textIn(field, complain);
  const names = { amount: "value|count", unit: "currency" } as const;
  const choices = ["amount", "unit"] as const;
  const identify = (name: string): keyof typeof names | undefined =>
    choose(name, choices, (one) => [names[one]]);
  const parts = sortFields(fieldsOf(field), identify, choices, complain);
  return choices
    .map((name) => textIn(parts.get(name), complain))
    .join(" ")
    .trim();
}
