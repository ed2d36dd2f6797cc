import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { secretsOf } from "../../features/review/write-outward.ts";
import { ranked } from "../../features/review/advice.ts";
import type { ReviewProposal } from "../../features/review/proposals.ts";
import { isDone, needsAttention, type Point, type Review } from "../../features/review/review.ts";
import { ruleOf } from "../../features/review/reviewing.ts";
import { mendedByText } from "../../features/review/wording.ts";
import { isolated } from "../../locales/isolated.ts";
import { isOpen, type Card } from "../cards/card.ts";
import { DeckView } from "../cards/deck-view.tsx";
import { Checking } from "../controls/checking.tsx";
import { CopyButton } from "../controls/copy-button.tsx";
import { Disclosure } from "../controls/disclosure.tsx";
import { useLayout } from "../controls/layout.ts";
import { Notice } from "../controls/notice.tsx";
import { Prose } from "../controls/outside-text.tsx";
import { useWorkspace } from "../shell/store.ts";
import { useWorked } from "../worker/use-worked.ts";
import { worker } from "../worker/worker.ts";
import type { Amendments } from "./use-amendments.ts";

interface AmendmentsStageProps {
  readonly review: Review;
  readonly amendments: Amendments;
}

export function AmendmentsStage({
  review,
  amendments: { deck, proposals },
}: AmendmentsStageProps): ReactNode {
  const { t } = useTranslation();
  const [layout, { canWrite, isPdf }] = [useLayout(), useWorkspace()];
  const { last: privateTexts } = useWorked(worker.review.privateTextsIn, [review.retainer.sources]);
  if (!privateTexts) return <Checking />;
  const proposalOf = ({ saved }: Card): ReviewProposal | undefined => proposals.get(saved.id);
  const rivalsOf = (card: Card): Point[] =>
    deck.cards.flatMap((other) => {
      const point = proposalOf(other)?.point;
      return point && proposalOf(card)?.rivals.includes(point.id) ? point : [];
    });
  // A new clause's number depends on those written before it.
  const goesWithOthers = (card: Card): boolean => !card.saved.clause && rivalsOf(card).length === 0;
  const open = deck.cards.filter(isOpen);
  const isWaiting = review.gaps.outward === "waiting";
  const unworded = ranked(review).filter(
    (point) =>
      needsAttention(point) &&
      !point.awaits &&
      point.amendments.length === 0 &&
      !mendedByText(review, point, t),
  );

  return (
    <>
      <DeckView
        deck={deck}
        title={t("results.title")}
        goesWithOthers={goesWithOthers}
        secrets={(card) => [
          ...secretsOf(review),
          ...privateTexts,
          proposalOf(card)?.point.advice ?? "",
        ]}
        about={(card) => {
          const point = proposalOf(card)?.point;
          return {
            title: point?.title,
            children: (
              <>
                {point && <Prose isQuiet>{point.advice || ruleOf(review, point)?.position}</Prose>}
                {isOpen(card) &&
                  rivalsOf(card).map(({ id, title }) => (
                    <Notice key={id} intent="warning">
                      {t("review.rival", { rule: isolated(title) })}
                    </Notice>
                  ))}
              </>
            ),
          };
        }}
      >
        {!canWrite && !isPdf && <Notice intent="warning">{t("word.tooOld")}</Notice>}
        {open.filter(goesWithOthers).length > 1 && !open.every(goesWithOthers) && (
          <p className={layout.quiet}>{t("review.oneByOne")}</p>
        )}
        {isWaiting ? (
          <Notice intent="info">{t("review.amendmentsWait")}</Notice>
        ) : (
          deck.isCurrent &&
          deck.cards.length === 0 &&
          isDone(review) && <Notice intent="info">{t("review.noAmendments")}</Notice>
        )}
      </DeckView>
      {unworded.length > 0 && (
        <Notice intent="info">
          {t("review.noAmendment", {
            rules: unworded.map(({ title }) => isolated(title)).join(" · "),
          })}
        </Notice>
      )}
      {review.coverNote && (
        <Disclosure label={t("review.coverNote")}>
          <Prose>{review.coverNote}</Prose>
          <p className={layout.quiet}>{t("review.coverNoteWhy")}</p>
          <div className={layout.row}>
            <CopyButton text={review.coverNote} label={t("copy")} />
          </div>
        </Disclosure>
      )}
    </>
  );
}
