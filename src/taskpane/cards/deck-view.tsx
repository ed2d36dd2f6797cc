import { Button } from "@fluentui/react-components";
import { useEffect, useRef, type ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { groupBy } from "../../core/group-by.ts";
import { Checking } from "../controls/checking.tsx";
import { useLayout } from "../controls/layout.ts";
import { Notice } from "../controls/notice.tsx";
import { Prose } from "../controls/outside-text.tsx";
import { Paged } from "../controls/paged.tsx";
import { useWorkspace } from "../shell/store.ts";
import { CardView, type CardViewProps } from "./card-view.tsx";
import { isOpen, isReady, isWritten, type Card } from "./card.ts";
import type { Summary } from "./deal.ts";
import type { Deck } from "./use-deck.ts";

export interface DeckViewProps extends Pick<CardViewProps, "secrets"> {
  readonly deck: Deck;
  /** With none, the cards stand inside something else, and each is applied on its own. */
  readonly title?: string;
  /** Whether "Apply all" may take this card. */
  readonly goesWithOthers?: (card: Card) => boolean;
  /** A card's title, and more to say under its redline. */
  readonly about?: (card: Card) => Pick<CardViewProps, "title" | "children">;
  /** Shown above the cards. */
  readonly children?: ReactNode;
}

const FIRST_PAGE = 30;

/** In a long list, a card that "Apply all" could not write must not be lost on a later page. */
function inShownOrder(cards: readonly Card[]): readonly Card[] {
  const needsLook = (card: Card): number =>
    Number(
      isOpen(card)
        ? card.saved.untraced.length > 0 || card.refusal !== undefined
        : !isWritten(card),
    );
  return cards.length > FIRST_PAGE ? cards.toSorted((a, b) => needsLook(b) - needsLook(a)) : cards;
}

export function DeckView({
  deck,
  title,
  goesWithOthers = () => true,
  about,
  secrets,
  children,
}: DeckViewProps): ReactNode {
  const { t } = useTranslation();
  const [layout, { canWrite, isPdf }] = [useLayout(), useWorkspace()];
  const heading = useRef<HTMLHeadingElement>(null);
  const { cards, summary, dismissed } = deck;
  const ready = cards.filter(isReady).filter(goesWithOthers);
  // A new clause's number depends on those written before it.
  const firstClause = ready.find(({ saved }) => saved.clause);
  const together = ready.filter((card) => !card.saved.clause || card === firstClause);
  /** The button that was pressed is about to go, and the keyboard's place would go with it. */
  const keepFocus = (): void => heading.current?.focus({ preventScroll: true });

  useEffect(() => {
    if (!summary) return;
    keepFocus();
    heading.current?.scrollIntoView({ block: "start", behavior: "smooth" });
  }, [summary]);

  if (!title && !summary && cards.length === 0) return null;
  return (
    <section className={layout.stack} aria-label={title}>
      {title && (
        <div className={layout.spread}>
          <h2
            ref={heading}
            tabIndex={-1}
            className={layout.heading}
            style={{ outline: "none", scrollMargin: 12 }}
          >
            {title}
          </h2>
          {canWrite && together.length > 1 && (
            <Button
              size="small"
              disabledFocusable={deck.isWriting}
              onClick={() => {
                keepFocus();
                deck.apply(together);
              }}
            >
              {t("results.applyAll", { count: together.length })}
            </Button>
          )}
        </div>
      )}
      {summary && <SummaryView summary={summary} />}
      {isPdf && cards.length > 0 && <Notice intent="info">{t("paper.noRedline")}</Notice>}
      {children}
      {cards.length === 0 && !deck.isCurrent && <Checking />}
      <Paged items={inShownOrder(cards)} first={FIRST_PAGE}>
        {(card) => (
          <CardView
            key={card.saved.id}
            {...about?.(card)}
            card={card}
            deck={deck}
            secrets={secrets}
            onDismiss={() => {
              keepFocus();
              deck.dismiss(card);
            }}
          />
        )}
      </Paged>
      {dismissed.length > 0 && (
        <Button size="small" appearance="subtle" onClick={deck.restore}>
          {t("check.restore", { count: dismissed.length })}
        </Button>
      )}
    </section>
  );
}

function SummaryView({
  summary: { proposed, setAside, note },
}: {
  readonly summary: Summary;
}): ReactNode {
  const { t } = useTranslation();
  const layout = useLayout();
  return (
    <>
      {setAside.length > 0 && (
        <Notice intent="warning">
          <strong>{t("results.setAside", { count: setAside.length })}</strong>
          <div>{t("results.setAsideDetail")}</div>
          {[...groupBy(setAside, (reason) => reason)].map(([reason, { length }]) => (
            <div key={reason}>
              {t("results.reason", { reason: t(`refusal.${reason}`), count: length })}
            </div>
          ))}
        </Notice>
      )}
      {proposed === 0 && <Notice intent="info">{t("results.none")}</Notice>}
      {note && (
        <div className={layout.tight}>
          <p className={layout.quiet}>{t("results.note")}</p>
          <Prose>{note}</Prose>
        </div>
      )}
    </>
  );
}
