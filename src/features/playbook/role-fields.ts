import * as z from "zod/mini";
import { PLACES } from "../../core/language/countries.ts";
import { short } from "../../model/fields.ts";
import { LONGEST_FIELD, MOST_ARTICLES, MOST_FALLBACKS, type PlaybookRule } from "./playbook.ts";

const prose = z.string().check(z.maxLength(LONGEST_FIELD));

export const Guidance = z.optional(z.array(prose));

export const RuleFields = z.strictObject({
  title: short,
  position: prose,
  fallbacks: z.array(prose).check(z.maxLength(MOST_FALLBACKS)),
  walkAway: z.optional(prose),
  wording: z.optional(prose),
  mayBeAbsent: z.boolean(),
  escalateWhen: z.optional(z.array(prose)),
  notes: z.optional(z.array(prose)),
  onlyInCountries: z.optional(z.array(z.enum(PLACES))),
  law: z.optional(
    z
      .array(z.strictObject({ country: z.optional(short), statute: short, article: short }))
      .check(z.maxLength(MOST_ARTICLES)),
  ),
});

export const ruleFor = (rule: PlaybookRule): z.infer<typeof RuleFields> => ({
  title: rule.title,
  position: rule.position,
  fallbacks: rule.fallbacks ?? [],
  walkAway: rule["walk-away"],
  wording: rule.wording,
  mayBeAbsent: rule["may-be-absent"] ?? false,
  escalateWhen: rule["escalate-when"],
  notes: rule.notes,
  onlyInCountries: rule.country,
  law: rule.law,
});

/** What a model is to quote, so that code can compare it with the rule. */
export const figureFor = ({ measure, of }: PlaybookRule): string | undefined =>
  measure && measure !== "presence"
    ? [measure, of && `of ${of}`].filter(Boolean).join(" ")
    : undefined;
