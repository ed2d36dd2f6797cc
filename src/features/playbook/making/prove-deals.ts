import { groupBy } from "../../../core/group-by.ts";
import type { PrecedentRule, Supported } from "../roles/precedents.ts";
import type { DraftRule } from "./assemble.ts";
import { figuresBeyond } from "./figures.ts";
import { excerptOf, find, type Found, type Precedent } from "./precedent.ts";

/** The template, and then the deals. */
type Precedents = readonly [Precedent, ...Precedent[]];

interface Proved {
  readonly text: string;
  readonly from: readonly Found[];
}

const quotesOf = (found: readonly Found[]): string[] => found.map(({ quote }) => quote);

const foundFor = ({ evidence }: Supported, papers: Precedents): Found[] =>
  evidence.flatMap(({ paper, block, quote }) => find(papers[paper], quote, block));

/** The quotes, if they hold all of the text's figures; or else their paragraphs, if those do. */
function bearingOut(text: string, found: readonly Found[]): readonly Found[] {
  const holds = (some: readonly Found[]): boolean =>
    some[0] !== undefined &&
    text.trim() !== "" &&
    figuresBeyond(text, quotesOf(some), some[0].paper.contract).length === 0;
  if (holds(found)) return found;
  const whole = found.map((one) => ({
    ...one,
    start: 0,
    quote: one.paper.paragraphs.find(({ block }) => block === one.block)?.text ?? one.quote,
  }));
  return holds(whole) ? whole : [];
}

/** Each paper must bear it out alone. Where none does, the first one's words take its place. */
function supported(text: string, found: readonly Found[]): Proved {
  const byPaper = [...groupBy(found, ({ paper }) => paper).values()];
  const [from, first = []] = [byPaper.flatMap((some) => bearingOut(text, some)), byPaper[0]];
  return from.length > 0 ? { text, from } : { text: quotesOf(first).join(" "), from: first };
}

export function provedRule(
  rule: PrecedentRule,
  papers: Precedents,
): { rule: DraftRule; from: Found[] } | undefined {
  const [template] = papers;
  const hasOnly = (text: string, found: readonly Found[]): boolean =>
    text.trim() !== "" && figuresBeyond(text, quotesOf(found), template.contract).length === 0;
  const dealsAt = (places: readonly number[]): Precedent[] =>
    [...new Set(places)].flatMap((at) => (at > 0 ? (papers[at] ?? []) : []));
  const position = supported(rule.position.text, foundFor(rule.position, papers));
  const ours = position.from.filter(({ paper }) => paper === template);

  const kept = dealsAt(rule.keptIn).flatMap((deal) => {
    const found = ours.flatMap(({ quote }) => find(deal, quote));
    return found.length === ours.length && !position.from.some(({ paper }) => paper === deal)
      ? found
      : [];
  });
  const fallbacks = rule.fallbacks.flatMap((fallback): Proved | [] => {
    const { text, from } = supported(
      fallback.text,
      foundFor(fallback, papers).filter(({ paper }) => paper !== template),
    );
    const struck = dealsAt(fallback.struckIn).flatMap((deal) =>
      ours.flatMap((one) => (find(deal, one.quote).length > 0 ? [] : { ...one, struckIn: deal })),
    );
    if (from.length > 0) return { text, from: [...from, ...struck] };
    return struck.length > 0 && hasOnly(fallback.text, ours)
      ? { text: fallback.text, from: struck }
      : [];
  });
  // That the template is silent cannot be quoted. The deal that added the term is then the proof.
  const isSilent =
    rule.position.evidence.length === 0 && fallbacks.length > 0 && hasOnly(rule.position.text, []);
  if (position.from.length === 0 && !isSilent) return undefined;

  const grounds = [position, ...fallbacks].flatMap(({ from }) => from);
  const notes = rule.notes
    .map((note): Proved => ({ text: note.text, from: foundFor(note, papers) }))
    .filter(({ text, from }) => from.length > 0 && hasOnly(text, [...from, ...grounds]));
  return {
    rule: {
      ...rule,
      title: hasOnly(rule.title, grounds) ? rule.title : "",
      position: isSilent ? rule.position.text : position.text,
      fallbacks: fallbacks.map(({ text }) => text),
      notes: notes.map(({ text }) => text),
      from: [
        ...[...position.from, ...kept].map(excerptOf),
        ...[...fallbacks, ...notes].flatMap(({ text, from }) =>
          from.map((one) => ({ supports: text, ...excerptOf(one) })),
        ),
      ],
    },
    from: [...grounds, ...notes.flatMap(({ from }) => from)],
  };
}
