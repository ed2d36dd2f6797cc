import { converted, extentOf, isOfSubject, type Extent } from "../../core/contract/deal/extent.ts";
import { lineOf, type Line } from "../../core/contract/lines.ts";
import { quoteOf } from "../../core/contract/mention.ts";
import { findQuantities } from "../../core/contract/values/quantities.ts";
import type { Subject } from "../../core/language/deal/deal-words.ts";
import { perDealLanguage } from "../../core/language/deal/deal.ts";
import { LANGUAGES, languagesIn } from "../../core/language/language.ts";
import { languageOf } from "../../core/language/script.ts";
import type { Path } from "../../core/text/yaml/read-yaml.ts";
import type { PlaybookRule } from "./playbook.ts";

/** The figure of a measured position, read from its own words so that the two cannot drift apart. */
export interface Limit extends Extent {
  readonly bound: "at-least" | "at-most";
  readonly text: string;
}

const bounds = perDealLanguage(({ cue, atLeast, atMost }) => ({
  "at-least": cue(atLeast),
  "at-most": cue(atMost),
}));

/** @param implied The position's bound, which a fallback need not repeat. */
export function limitIn(
  text: string,
  subject: Subject,
  implied?: Limit["bound"],
): Limit | undefined {
  // A few words cannot tell the languages of one script apart.
  const own = languageOf(text);
  return [own, ...languagesIn(LANGUAGES[own].script)]
    .map((language) => limitOn(lineOf(text, language), subject, implied))
    .find(Boolean);
}

function limitOn(line: Line, subject: Subject, implied?: Limit["bound"]): Limit | undefined {
  const [quantity, another] = findQuantities(line, []).filter((one) => isOfSubject(one, subject));
  const stated = (["at-least", "at-most"] as const).filter((one) =>
    bounds(line.language)[one].test(line.lower),
  );
  const [bound = implied, contrary] = stated;
  const extent = quantity && extentOf(quantity, subject);
  return extent && bound && !another && !contrary && bound === (implied ?? bound)
    ? { ...extent, bound, text: quoteOf(quantity) }
    : undefined;
}

type MeasureFault = readonly [code: "no-topic" | "no-limit" | "out-of-order", path: Path];

/** What keeps code from measuring a rule that asks for it. */
export function faultsOfMeasure({
  measure,
  topic,
  position,
  fallbacks = [],
}: PlaybookRule): MeasureFault[] {
  if (measure === "presence") return topic ? [] : [["no-topic", ["measure"]]];
  if (!measure) return [];

  const first = limitIn(position, measure);
  if (!first) return [["no-limit", ["position"]]];
  let last = first;
  return fallbacks.flatMap((fallback, rank): MeasureFault[] => {
    const limit = limitIn(fallback, measure, first.bound);
    const value = limit && converted(limit, last);
    if (!limit || value === undefined) return [["no-limit", ["fallbacks", rank]]];
    const concedes = first.bound === "at-least" ? value < last.value : value > last.value;
    last = limit;
    return concedes ? [] : [["out-of-order", ["fallbacks", rank]]];
  });
}
