import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { privateTextsFor } from "../../features/review/proposals.ts";
import type { Review } from "../../features/review/review.ts";
import { isolated } from "../../locales/isolated.ts";
import { isOpen, type Card } from "../cards/card.ts";
import { DeckView } from "../cards/deck-view.tsx";
import { useLayout } from "../controls/layout.ts";
import { Notice } from "../controls/notice.tsx";
import { Prose } from "../controls/outside-text.tsx";
import { useWorkspace } from "../shell/store.ts";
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
  const [layout, { canWrite }] = [useLayout(), useWorkspace()];
  const { results, brief } = review;
  const titleOf = (rule: number): string => brief.playbook.rules[rule]?.title ?? "";
  const reasonFor = (rule: number): string | undefined =>
    [results[rule]?.advice, brief.playbook.rules[rule]?.position].find(Boolean);
  const rulesOf = ({ saved }: Card): number[] => [...new Set(proposals.get(saved.id)?.rules)];
  const rivalsOf = ({ saved }: Card): number[] =>
    (proposals.get(saved.id)?.rivals ?? []).filter((rule) =>
      deck.cards.some((card) => rulesOf(card)[0] === rule),
    );
  // A new clause's number depends on those written before it.
  const goesWithOthers = (card: Card): boolean => !card.saved.clause && rivalsOf(card).length === 0;
  const open = deck.cards.filter(isOpen);
  const unworded = results.flatMap(({ status, amendments }, rule) =>
    (status === "unacceptable" || status === "missing") && amendments.length === 0
      ? isolated(titleOf(rule))
      : [],
  );

  return (
    <>
      <DeckView
        deck={deck}
        title={t("results.title")}
        goesWithOthers={goesWithOthers}
        secrets={(card) => privateTextsFor(review, rulesOf(card))}
        about={(card) => ({
          title: rulesOf(card).map(titleOf).join(" + "),
          children: (
            <>
              {rulesOf(card).map((rule) => (
                <Prose key={rule} isQuiet>
                  {reasonFor(rule)}
                </Prose>
              ))}
              {isOpen(card) &&
                rivalsOf(card).map((rule) => (
                  <Notice key={rule} intent="warning">
                    {t("review.rival", { rule: isolated(titleOf(rule)) })}
                  </Notice>
                ))}
            </>
          ),
        })}
      >
        {!canWrite && <Notice intent="warning">{t("word.tooOld")}</Notice>}
        {open.filter(goesWithOthers).length > 1 && !open.every(goesWithOthers) && (
          <p className={layout.quiet}>{t("review.oneByOne")}</p>
        )}
        {deck.cards.length === 0 && <Notice intent="info">{t("review.noAmendments")}</Notice>}
      </DeckView>
      {unworded.length > 0 && (
        <Notice intent="info">{t("review.noAmendment", { rules: unworded.join(" · ") })}</Notice>
      )}
    </>
  );
}
