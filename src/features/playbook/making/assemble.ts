import { isWritable } from "../../../core/edit/wording.ts";
import type { LanguageCode } from "../../../core/language/language.ts";
import { faultsOfMeasure } from "../limits.ts";
import {
  LONGEST_FIELD,
  LONGEST_LINE,
  MOST_FALLBACKS,
  MOST_RULES,
  type Excerpt,
  type Playbook,
  type PlaybookRule,
} from "../playbook.ts";
import type { Heading, Traits } from "../roles/fields.ts";

/** A rule whose texts are proved, and may yet be too long or too many for a playbook. */
export interface DraftRule extends Traits {
  readonly title: string;
  readonly position: string;
  readonly fallbacks: readonly string[];
  readonly walkAway?: string;
  readonly escalateTo?: string;
  readonly escalateWhen?: readonly string[];
  readonly wording?: string;
  readonly notes: readonly string[];
  readonly from: readonly Excerpt[];
}

export interface Draft {
  readonly heading: Heading;
  readonly language: LanguageCode;
  readonly rules: readonly DraftRule[];
  readonly guidance: readonly string[];
  readonly unused: readonly Excerpt[];
}

const MOST_WORDS_TO_SUGGEST = 20;
/** Leaves room for the number that tells two equal titles apart. */
const LONGEST_TITLE = LONGEST_LINE - 10;

/** Cuts a text between words. */
export function inPieces(text: string, longest = LONGEST_FIELD): string[] {
  const pieces: string[] = [];
  for (let rest = text.trim(); rest !== "";) {
    const space = rest.length <= longest ? rest.length : rest.lastIndexOf(" ", longest);
    const end = space > 0 ? space : longest;
    pieces.push(rest.slice(0, end).trim());
    rest = rest.slice(end).trim();
  }
  return pieces;
}

const unlessEmpty = <Item>(items: Item[]): Item[] | undefined =>
  items.length > 0 ? items : undefined;

const proseList = (texts: readonly string[]): string[] | undefined =>
  unlessEmpty([...new Set(texts)].flatMap((text) => inPieces(text)));

const excerptList = (excerpts: readonly Excerpt[]): Excerpt[] | undefined =>
  unlessEmpty(
    excerpts.flatMap((one) =>
      inPieces(one.quote).map((quote) => ({
        ...one,
        supports: inPieces(one.supports ?? "")[0],
        quote,
      })),
    ),
  );

const lineList = (texts: readonly string[]): string[] | undefined =>
  unlessEmpty(
    texts.flatMap((text) => inPieces(text, LONGEST_LINE)).slice(0, MOST_WORDS_TO_SUGGEST),
  );

export const textsOf = (rule: Omit<DraftRule, "from">): string[] =>
  [
    rule.title,
    rule.position,
    ...rule.fallbacks,
    rule.walkAway,
    rule.escalateTo,
    ...(rule.escalateWhen ?? []),
    rule.wording,
    ...rule.notes,
  ].flatMap((text) => text ?? []);

/** What is too long for its field goes on in the notes. */
function fitted(draft: DraftRule, titles: Set<string>): PlaybookRule {
  const rest: string[] = [];
  const fit = (text = "", longest = LONGEST_FIELD): string | undefined => {
    const [first, ...others] = inPieces(text, longest);
    if (others.length > 0) rest.push(others.join(" "));
    return first;
  };
  const own = fit(draft.title, LONGEST_TITLE) ?? inPieces(draft.position, LONGEST_TITLE)[0] ?? "";
  let title = own;
  for (let count = 2; titles.has(title); count++) title = `${own} (${String(count)})`;
  titles.add(title);

  // Half a clause must not be offered for a contract.
  const { wording = "" } = draft;
  const isClause = isWritable(wording) && wording.length <= LONGEST_FIELD;
  const rule: PlaybookRule = {
    title,
    topic: draft.topic,
    position: fit(draft.position) ?? title,
    fallbacks: unlessEmpty(
      draft.fallbacks.slice(0, MOST_FALLBACKS).flatMap((one) => fit(one) ?? []),
    ),
    "walk-away": fit(draft.walkAway),
    wording: isClause ? fit(wording) : undefined,
    "may-be-absent": draft.mayBeAbsent === true || undefined,
    priority: draft.priority,
    "escalate-to": fit(draft.escalateTo, LONGEST_LINE),
    "escalate-when": proseList(draft.escalateWhen ?? []),
    notes: proseList([
      ...rest,
      ...draft.fallbacks.slice(MOST_FALLBACKS),
      isClause ? "" : wording,
      ...draft.notes,
    ]),
  };
  const measured = { ...rule, measure: draft.measure, of: draft.measure && draft.of };
  return {
    ...(faultsOfMeasure(measured).length === 0 ? measured : rule),
    from: excerptList(draft.from),
  };
}

/** A playbook that can be saved and read back, with all of the draft's words in it. */
export function assemble(
  { heading, language, rules, guidance, unused }: Draft,
  file: string,
): Playbook {
  const titles = new Set<string>();
  return {
    name: lineList([heading.name ?? "", file])?.[0] ?? file,
    language,
    for: lineList(heading.for),
    contracts: lineList(heading.contracts),
    guidance: proseList([
      ...guidance,
      ...rules.slice(MOST_RULES).map((rule) => textsOf(rule).join("\n")),
    ]),
    rules: rules.slice(0, MOST_RULES).map((rule) => fitted(rule, titles)),
    unused: excerptList(unused),
  };
}
