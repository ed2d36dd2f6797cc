import { spellingKey } from "../../../core/text/plain.ts";
import type { Cited, MemoRule } from "../roles/memo.ts";
import type { DraftRule } from "./assemble.ts";
import { figuresBeyond } from "./figures.ts";
import { wordsIn, type Sentence } from "./memo.ts";

/** What a model said, as far as the sentences that it cites bear it out. */
export interface Statement {
  /** Empty where it cites nothing. */
  readonly text: string;
  readonly from: readonly Sentence[];
  /** Where there are any, `text` is the memo's words in place of the model's. */
  readonly invented: readonly string[];
}

export interface ProvedRule extends Omit<DraftRule, "from"> {
  /** One that is not still tells the rule's second draft from a new rule. */
  readonly isTitleProved: boolean;
  readonly from: readonly Sentence[];
  readonly invented: readonly string[];
}

export function proved(cited: Cited | null | undefined, memo: readonly Sentence[]): Statement {
  const numbers = [...new Set(cited?.from)].sort((a, b) => a - b);
  const from = numbers.flatMap((number) => memo[number - 1] ?? []);
  const text = cited?.text?.trim() ?? "";
  if (!from[0]) return { text: "", from, invented: [] };
  const invented = figuresBeyond(
    text,
    from.map((one) => one.text),
    from[0].paper,
  );
  return { text: text === "" || invented.length > 0 ? wordsIn(from) : text, from, invented };
}

export function provedRule(rule: MemoRule, memo: readonly Sentence[]): ProvedRule {
  const all: Statement[] = [];
  const take = (cited: Cited | null | undefined): Statement => {
    const statement = proved(cited, memo);
    all.push(statement);
    return statement;
  };
  const texts = (list: readonly Cited[]): string[] => list.flatMap((one) => take(one).text || []);
  // The memo's words around a clause or a name are for our eyes only, so they can stand for neither.
  const setAside: string[] = [];
  const exact = (cited: Cited | null | undefined): string | undefined => {
    const { text, invented } = take(cited);
    if (cited?.text && invented.length === 0) return text || undefined;
    setAside.push(text);
    return undefined;
  };
  const stated = {
    position: take(rule.position).text,
    fallbacks: texts(rule.fallbacks),
    walkAway: take(rule.walkAway).text || undefined,
    escalateTo: exact(rule.escalateTo),
    escalateWhen: texts(rule.escalateWhen),
    wording: exact(rule.wording),
    notes: [...texts(rule.notes), ...setAside].filter(Boolean),
  };
  // A memo need have no headings, so a title rests on all of its rule.
  const numbers = all.flatMap(({ from }) => from.map(({ number }) => number));
  const heading = take({ ...rule.title, from: [...rule.title.from, ...numbers] });
  return {
    ...rule,
    ...stated,
    title: rule.title.text.trim(),
    isTitleProved: heading.invented.length === 0,
    from: all.flatMap(({ from }) => from),
    invented: all.flatMap(({ invented }) => invented),
  };
}

export const isSameTitle = (a: { title: string }, b: { title: string }): boolean =>
  spellingKey(a.title) === spellingKey(b.title);

/** One with no position, or the same one, adds to the rule that has its title. */
export function joined(rules: readonly ProvedRule[]): ProvedRule[] {
  const whole: ProvedRule[] = [];
  const inOrder = rules.toSorted((a, b) => Number(!a.position) - Number(!b.position));
  for (const rule of inOrder) {
    const at = whole.findIndex(
      (one) => isSameTitle(one, rule) && ["", one.position].includes(rule.position),
    );
    const first = whole[at];
    if (!first) {
      whole.push(rule);
      continue;
    }
    const seconds = (["walkAway", "escalateTo", "wording"] as const).flatMap((field) =>
      first[field] && first[field] !== rule[field] ? (rule[field] ?? []) : [],
    );
    whole[at] = {
      ...first,
      fallbacks: [...new Set([...first.fallbacks, ...rule.fallbacks])],
      walkAway: first.walkAway ?? rule.walkAway,
      escalateTo: first.escalateTo ?? rule.escalateTo,
      escalateWhen: [...(first.escalateWhen ?? []), ...(rule.escalateWhen ?? [])],
      wording: first.wording ?? rule.wording,
      notes: [...first.notes, ...rule.notes, ...seconds],
      from: [...first.from, ...rule.from],
      invented: [...first.invented, ...rule.invented],
    };
  }
  return whole;
}
