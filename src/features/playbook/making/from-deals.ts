import { understand, type Contract } from "../../../core/contract/contract.ts";
import { mainLanguageOf } from "../../../core/contract/profile.ts";
import { addressAt } from "../../../core/contract/clauses/find-clauses.ts";
import { paragraphsOf } from "../../../core/contract/retrieval/excerpt.ts";
import type { Paper } from "../../../core/document/paper.ts";
import { cutAfter } from "../../../core/document/pieces.ts";
import { blockIndex } from "../../../core/document/snapshot.ts";
import { groupBy } from "../../../core/group-by.ts";
import { evidenceFor } from "../../../core/proposal/gates/evidence.ts";
import { foldKey } from "../../../core/text/fold.ts";
import type { Ask } from "../../../model/calls.ts";
import type { Failure } from "../../../model/outcome.ts";
import type { Excerpt } from "../playbook.ts";
import {
  MOST_DEALS,
  precedentsRole,
  type PrecedentRule,
  type PrecedentsInput,
  type Supported,
} from "../roles/precedents.ts";
import type { Draft, DraftRule } from "./assemble.ts";
import { figuresBeyond } from "./figures.ts";

type Paragraph = PrecedentsInput["template"][number];

/** The template, or a signed deal. */
interface Precedent {
  readonly file: string;
  readonly contract: Contract;
  readonly paragraphs: readonly Paragraph[];
}

/** Words that code has found in a paper. */
interface Found {
  readonly paper: Precedent;
  readonly paragraph?: Paragraph;
  readonly excerpt: Excerpt;
}

function precedentOf({ name: file, snapshot }: Paper): Precedent {
  const contract = understand(snapshot);
  return { file, contract, paragraphs: paragraphsOf(contract) };
}

const keyOf = ({ label = "", text }: Paragraph): string => foldKey(`${label} ${text}`);

/** What a deal has word for word from the template is sent once, which also shows the model what changed. */
function beside(template: Precedent, deal: Precedent): PrecedentsInput["deals"][number] {
  const places = groupBy(
    template.paragraphs.map((one, at) => ({ key: keyOf(one), at })),
    ({ key }) => key,
  );
  let last = -1;
  const paired = deal.paragraphs.map((paragraph) => {
    const alike = places.get(keyOf(paragraph)) ?? [];
    // Words that stand twice, as a cell's may, are the template's only where they follow on.
    const same = alike.length === 1 ? alike[0] : alike.find(({ at }) => at === last + 1);
    last = same?.at ?? NaN;
    return { paragraph, at: last };
  });
  return cutAfter(paired, (one, next) => next.at !== one.at + 1).flatMap(
    (run): PrecedentsInput["deals"][number] => {
      const ends = [run[0], run.at(-1)].flatMap(
        (one) => template.paragraphs[one?.at ?? NaN]?.block ?? [],
      );
      return ends.length > 0 ? [{ sameAsTemplate: ends }] : run.map(({ paragraph }) => paragraph);
    },
  );
}

/** A deal's paragraph that the model saw only in the template has another id, so it is found by its words. */
function find(paper: Precedent | undefined, quote: string, block?: string): Found[] {
  if (!paper) return [];
  const { file, contract, paragraphs } = paper;
  const evidence =
    evidenceFor(contract.snapshot, paragraphs, { block, quote }) ??
    evidenceFor(contract.snapshot, paragraphs, { quote });
  if (!evidence) return [];
  const paragraph = paragraphs.find((one) => one.block === evidence.block);
  return [
    {
      paper,
      paragraph,
      excerpt: { file, clause: evidence.clause || undefined, quote: evidence.quote },
    },
  ];
}

/** A paper supports a statement only if the paragraphs quoted from it hold all of its figures. Where none does, the words quoted take its place. */
function supported(
  { text, evidence }: Supported,
  papers: readonly Precedent[],
): { text: string; from: Found[] } {
  const quoted = groupBy(
    evidence.flatMap(({ paper, block, quote }) => find(papers[paper], quote, block)),
    ({ paper }) => paper,
  );
  const from = [...quoted].flatMap(([{ contract }, found]) =>
    figuresBeyond(
      text,
      found.map(({ paragraph }) => paragraph?.text ?? ""),
      contract,
    ).length === 0
      ? found
      : [],
  );
  const [first = []] = quoted.values();
  return from.length > 0
    ? { text, from }
    : { text: first.map(({ excerpt }) => excerpt.quote).join(" "), from: first };
}

function provedRule(
  rule: PrecedentRule,
  papers: readonly [Precedent, ...Precedent[]],
): { rule: DraftRule; from: Found[] }[] {
  const [template] = papers;
  const hasNoFigure = (text: string): boolean =>
    figuresBeyond(text, [], template.contract).length === 0;
  const dealsAt = (places: readonly number[]): Precedent[] =>
    [...new Set(places)].flatMap((at) => (at > 0 ? (papers[at] ?? []) : []));
  const position = supported(rule.position, papers);
  const ours = position.from.flatMap(({ paper, excerpt }) =>
    paper === template ? excerpt.quote : [],
  );

  const kept = dealsAt(rule.keptIn).flatMap((deal) => {
    const found = ours.flatMap((quote) => find(deal, quote));
    return found.length === ours.length && !position.from.some(({ paper }) => paper === deal)
      ? found
      : [];
  });
  const fallbacks = rule.fallbacks.flatMap((fallback) => {
    const { text, from } = supported(
      { ...fallback, evidence: fallback.evidence.filter(({ paper }) => paper > 0) },
      papers,
    );
    const struck = dealsAt(fallback.struckIn).flatMap((paper): Found[] =>
      ours.flatMap((quote) =>
        find(paper, quote).length > 0
          ? []
          : { paper, excerpt: { file: paper.file, quote, struck: true } },
      ),
    );
    if (from.length > 0) return { text, from: [...from, ...struck] };
    return struck.length > 0 && figuresBeyond(fallback.text, ours, template.contract).length === 0
      ? { text: fallback.text, from: struck }
      : [];
  });
  // That the template is silent cannot be quoted. The deal that added the term is then the proof.
  const isSilent =
    rule.position.evidence.length === 0 && fallbacks.length > 0 && hasNoFigure(rule.position.text);
  if (position.from.length === 0 && !isSilent) return [];

  const notes = rule.notes.flatMap(({ text, evidence }) => {
    const found = evidence.flatMap(({ paper, block, quote }) => find(papers[paper], quote, block));
    const sources = [...found, ...position.from, ...fallbacks.flatMap(({ from }) => from)].flatMap(
      ({ paper, paragraph }) => [paper.file, paragraph?.text ?? ""],
    );
    return found.length > 0 && figuresBeyond(text, sources, template.contract).length === 0
      ? text
      : [];
  });
  const from = [
    ...position.from,
    ...kept,
    ...fallbacks.flatMap((one) =>
      one.from.map((found) => ({
        ...found,
        excerpt: { fallback: one.text, ...found.excerpt },
      })),
    ),
  ];
  const draft = {
    ...rule,
    title: hasNoFigure(rule.title) ? rule.title : "",
    position: isSilent ? rule.position.text : position.text,
    fallbacks: fallbacks.map(({ text }) => text),
    notes,
    from: from.map(({ excerpt }) => excerpt),
  };
  return [{ rule: draft, from }];
}

export async function draftFromDeals(
  given: { readonly template: Paper; readonly deals: readonly Paper[]; readonly client: string },
  ask: Ask,
): Promise<Draft | Failure | "no-text" | "too-long"> {
  const [template, deals] = [precedentOf(given.template), given.deals.map(precedentOf)];
  const papers = [template, ...deals] as const;
  if (deals.length === 0 || papers.some(({ paragraphs }) => paragraphs.length === 0))
    return "no-text";
  const input = {
    template: [...template.paragraphs],
    deals: deals.map((deal) => beside(template, deal)),
    weActFor: given.client,
  };
  if (deals.length > MOST_DEALS || !precedentsRole.input.safeParse(input).success)
    return "too-long";
  const reply = await ask(precedentsRole, input);
  if (reply.kind !== "value") return reply;

  const proved = reply.value.rules.flatMap((rule) => (rule ? provedRule(rule, papers) : []));
  const quoted = new Set(proved.flatMap(({ from }) => from.map(({ paragraph }) => paragraph)));
  const usual = new Set(template.paragraphs.map(({ text }) => foldKey(text)));
  return {
    heading: reply.value,
    language: mainLanguageOf(template.contract),
    rules: proved.map(({ rule }) => rule),
    guidance: [],
    unused: deals.flatMap(({ file, contract, paragraphs }) =>
      paragraphs
        .filter((one) => !quoted.has(one) && !usual.has(foldKey(one.text)))
        .map(({ block, text }) => ({
          file,
          clause: addressAt(contract.snapshot, blockIndex(block)) || undefined,
          quote: text,
        })),
    ),
  };
}
