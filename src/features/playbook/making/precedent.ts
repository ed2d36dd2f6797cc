import { understand, type Contract } from "../../../core/contract/contract.ts";
import { sentencesOf } from "../../../core/contract/mention.ts";
import { overlaps } from "../../../core/text/characters.ts";
import { paragraphsOf } from "../../../core/contract/retrieval/excerpt.ts";
import type { Paper } from "../../../core/document/paper.ts";
import { cutAfter } from "../../../core/document/pieces.ts";
import { evidenceOf, type Evidence } from "../../../core/contract/evidence.ts";
import { groupBy } from "../../../core/group-by.ts";
import { evidenceFor } from "../../../core/proposal/gates/evidence.ts";
import { foldKey } from "../../../core/text/fold.ts";
import type { Excerpt } from "../playbook.ts";
import type { PrecedentsInput } from "../roles/precedents.ts";

type Paragraph = PrecedentsInput["template"][number];

/** The template, or a signed deal. */
export interface Precedent {
  readonly file: string;
  readonly contract: Contract;
  readonly paragraphs: readonly Paragraph[];
}

/** Words that code has found in a paper. */
export interface Found extends Evidence {
  readonly paper: Precedent;
  /** The deal that lacks these words of the template. */
  readonly struckIn?: Precedent;
}

export function precedentOf({ name: file, snapshot }: Paper): Precedent {
  const contract = understand(snapshot);
  return { file, contract, paragraphs: paragraphsOf(contract) };
}

const keyOf = ({ label = "", text }: Paragraph): string => foldKey(`${label} ${text}`);

/** What a deal has word for word from the template is sent once, which also shows the model what changed. */
export function beside(template: Precedent, deal: Precedent): PrecedentsInput["deals"][number] {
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
export function find(paper: Precedent | undefined, quote: string, block?: string): Found[] {
  if (!paper) return [];
  const { contract, paragraphs } = paper;
  const evidence =
    evidenceFor(contract.snapshot, paragraphs, { block, quote }) ??
    evidenceFor(contract.snapshot, paragraphs, { quote });
  return evidence ? [{ ...evidence, paper }] : [];
}

export const excerptOf = ({ paper, clause, quote, struckIn }: Found): Excerpt =>
  struckIn
    ? { file: struckIn.file, quote, struck: true }
    : { file: paper.file, clause: clause || undefined, quote };

const sentencesOfPaper = (paper: Precedent): (Found & { readonly key: string })[] =>
  paper.contract.lines
    .flatMap(sentencesOf)
    .map((sentence) => evidenceOf(paper.contract, sentence))
    .flatMap((one) => (/\p{L}/u.test(one.quote) ? { ...one, paper, key: foldKey(one.quote) } : []));

/** A deal's sentences that the template lacks, and the template's that it drops with nothing in their place. */
export function departuresOf(template: Precedent, deal: Precedent): Found[] {
  const [ours, signed] = [sentencesOfPaper(template), sentencesOfPaper(deal)];
  const usual = new Set(ours.map(({ key }) => key));
  const places = new Map(signed.map(({ key }, at) => [key, at]));
  const runs = cutAfter(ours, (one, next) => places.has(one.key) || places.has(next.key));
  const placeOf = (at: number, otherwise: number): number =>
    places.get(runs[at]?.[0]?.key ?? "") ?? otherwise;
  const dropped = runs.filter(
    (_, at) => placeOf(at, -1) < 0 && placeOf(at + 1, signed.length) === placeOf(at - 1, -1) + 1,
  );
  return [
    ...signed.filter(({ key }) => !usual.has(key)),
    ...dropped.flat().map((one) => ({ ...one, struckIn: deal })),
  ];
}

const rangeOf = ({ start, quote }: Found): { start: number; end: number } => ({
  start,
  end: start + quote.length,
});

export const isSamePlace = (a: Found, b: Found): boolean =>
  a.paper === b.paper &&
  a.struckIn === b.struckIn &&
  a.block === b.block &&
  overlaps(rangeOf(a), rangeOf(b));
