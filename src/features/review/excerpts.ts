import type { Contract } from "../../core/contract/contract.ts";
import { paragraphsOf, withContext } from "../../core/contract/retrieval/excerpt.ts";
import { outlineBeside } from "../../core/contract/retrieval/outline.ts";
import { inParts } from "../../core/contract/retrieval/parts.ts";
import { indexOf } from "../../core/contract/retrieval/search.ts";
import type { Passage } from "../../core/contract/retrieval/passages.ts";
import { fitsWhole } from "../../model/fields.ts";
import { passagesFor } from "../playbook/index.ts";
import type { Point } from "./review.ts";
import { ruleOf, sidesIn, type Reviewing } from "./reviewing.ts";
import { MOST_POINTS } from "./roles/fields.ts";
import type { ReviewInput } from "./roles/review.ts";

/** What one call is given of the contract. */
export interface Excerpt {
  readonly paragraphs: ReviewInput["paragraphs"];
  /** The contract's headings, unless it is given whole. */
  readonly outline?: string[];
}

export const readsWhole = ({ contract, review }: Reviewing): boolean =>
  review.retainer.sendsAll && !review.isInParts && fitsWhole(contract);

export function excerptAround(
  contract: Contract,
  passages: readonly (readonly Passage[])[],
): Excerpt {
  return {
    paragraphs: paragraphsOf(
      contract,
      passages.flatMap((some) => withContext(contract, some)),
    ),
    outline: outlineBeside(contract, passages.flat()).flatMap(({ heading }) => heading || []),
  };
}

/** All of the contract where that may and can be sent. Otherwise these points' clauses, with what they define and cite. */
export function excerptFor(work: Reviewing, points: readonly Point[]): Excerpt {
  const { contract, review } = work;
  if (readsWhole(work)) return { paragraphs: paragraphsOf(contract) };
  return excerptAround(
    contract,
    points.map((point) => {
      const rule = ruleOf(review, point);
      if (rule) return passagesFor(contract, rule, sidesIn(review));
      const blocks = [...point.evidence, ...point.amendments.flatMap(({ edits }) => edits)].map(
        ({ block }) => block,
      );
      return indexOf(contract).passages.filter(({ lines }) =>
        lines.some(({ block }) => blocks.includes(block.id)),
      );
    }),
  );
}

/** A contract too long for the model, cut between clauses. */
export const partsOf = (contract: Contract): Excerpt[] =>
  inParts(contract).map((passages) => excerptAround(contract, [passages]));

/** As few groups as can be, of about one size. */
export function inGroups<Item>(items: readonly Item[], most: number): Item[][] {
  const count = Math.ceil(items.length / most);
  return Array.from({ length: count }, (_, at) =>
    items.slice(
      Math.ceil((at * items.length) / count),
      Math.ceil(((at + 1) * items.length) / count),
    ),
  );
}

/** How many points one call takes where each brings its own clauses. */
export const MOST_IN_PART = 5;

/** One call for all these points, unless the contract is read in parts. */
export const callsFor = (work: Reviewing, points: readonly Point[]): Point[][] =>
  inGroups(points, readsWhole(work) || !work.review.retainer.sendsAll ? MOST_POINTS : MOST_IN_PART);
