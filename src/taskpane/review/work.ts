import { understand } from "../../core/contract/contract.ts";
import { partiesOf, type Names } from "../../core/contract/sides.ts";
import type { Snapshot } from "../../core/document/snapshot.ts";
import type { LanguageCode } from "../../core/language/language.ts";
import { textsSent } from "../../core/source/entries.ts";
import { privateAmong, type Source } from "../../core/source/source.ts";
import { timelineEntriesOf } from "../../features/check/report.ts";
import { proposalsOf, type Review, type ReviewProposal } from "../../features/review/index.ts";
import { flagsOf, keyTermsIn } from "../../features/review/wording.ts";
import { translator } from "../../locales/translator.ts";

export { finishReview, runReview } from "../../features/review/index.ts";
export { reviewReport } from "../../features/review/report.ts";

export function overviewOf(snapshot: Snapshot): {
  readonly timeline: ReturnType<typeof timelineEntriesOf>;
  readonly parties: readonly Names[];
} {
  const contract = understand(snapshot);
  return { timeline: timelineEntriesOf(contract), parties: partiesOf(contract) };
}

export const flagsIn = (review: Review, language: LanguageCode): ReturnType<typeof flagsOf> =>
  flagsOf(review, translator(language));

export const termsIn = (review: Review, language: LanguageCode): ReturnType<typeof keyTermsIn> =>
  keyTermsIn(review, translator(language));

export const privateTextsIn = (sources: readonly Source[] | undefined): string[] =>
  textsSent(privateAmong(sources));

/** Each amendment is offered once the critic has passed it and its comment has come. */
export const offeredIn = (review: Review): ReviewProposal[] =>
  proposalsOf(
    review,
    ({ awaits, amendments }) =>
      !awaits &&
      (review.gaps.outward !== "waiting" ||
        amendments.some(({ comment }) => comment !== undefined)),
  );
