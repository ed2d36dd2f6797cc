import { Button, Link, makeStyles, mergeClasses, tokens } from "@fluentui/react-components";
import { CheckmarkCircleFilled, ShieldCheckmarkRegular } from "@fluentui/react-icons";
import { Fragment, lazy, Suspense, useMemo, useRef, type MouseEvent, type ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { drawRedline } from "../../core/edit/redline.ts";
import { CopyButton } from "../controls/copy-button.tsx";
import { useLayout } from "../controls/layout.ts";
import { Notice } from "../controls/notice.tsx";
import { Name, Prose } from "../controls/outside-text.tsx";
import { Places } from "../controls/places.tsx";
import { useAddress } from "../controls/use-address.ts";
import { reveal } from "../shell/open-document.ts";
import { useAi, useWorkspace } from "../shell/store.ts";
import { CardRemarks } from "./card-remarks.tsx";
import { isOpen, isReady, isWritten, wordingsOf, type Card } from "./card.ts";
import { CommentField } from "./comment-field.tsx";
import { RedlineView } from "./redline-view.tsx";
import { RewordingForm } from "./rewording-form.tsx";
import { TakeBack } from "./take-back.tsx";
import { UntracedValues } from "./untraced-values.tsx";
import type { Deck } from "./use-deck.ts";

const useStyles = makeStyles({
  closed: { boxShadow: "none", backgroundColor: tokens.colorNeutralBackground2 },
  place: { fontWeight: tokens.fontWeightSemibold },
  fact: { display: "flex", gap: tokens.spacingHorizontalXS },
  tick: { flexShrink: 0, fontSize: "18px", color: tokens.colorPaletteGreenForeground1 },
});

const PlaceField = lazy(async () => ({ default: (await import("./place-field.tsx")).PlaceField }));
const FollowUpForm = lazy(async () => ({
  default: (await import("./follow-up-form.tsx")).FollowUpForm,
}));

const ORIGINS = {
  ai: "card.byAi",
  lawyer: "card.byYou",
  check: "card.byCheck",
  playbook: "card.byPlaybook",
} as const;

export interface CardViewProps {
  readonly card: Card;
  readonly deck: Deck;
  readonly title?: string;
  /** What a comment on it should not give away. */
  readonly secrets?: (card: Card) => readonly string[];
  readonly onDismiss: () => void;
  /** More to say of it, under the redline. */
  readonly children?: ReactNode;
}

export function CardView({
  card,
  deck,
  title,
  secrets,
  onDismiss,
  children,
}: CardViewProps): ReactNode {
  const { t } = useTranslation();
  const [styles, layout, { canWrite }] = [useStyles(), useLayout(), useWorkspace()];
  const ai = useAi();
  const self = useRef<HTMLElement>(null);
  const { saved, edits, status, refusal } = card;
  const redlines = useMemo(
    () =>
      edits.flatMap((edit, position) => {
        const redline = drawRedline(edit.snapshot.blocks, edit);
        return "blocks" in redline
          ? { redline, snapshot: edit.snapshot, index: edit.place.index, position }
          : [];
      }),
    [edits],
  );
  const [first] = edits;
  const anchor = useAddress(first?.snapshot, first?.place.index ?? 0);
  if (!first) return null;

  const isNew = first.added.length > 0;
  const place = isNew ? t("card.after", { place: anchor }) : anchor;
  const canFollowUp = ai !== null && (isOpen(card) || isWritten(card));
  const fates = saved.result?.status === "unconfirmed" ? saved.result.edits : undefined;
  const cautions =
    status === "applied" && saved.result?.status === "applied"
      ? saved.result.cautions
      : isOpen(card)
        ? [...new Set(redlines.flatMap(({ redline }) => redline.cautions))]
        : [];

  /** The button that was pressed is about to go, and the keyboard's place would go with it. */
  const keepFocus = (): void => self.current?.focus({ preventScroll: true });
  const showPlace = (): void => {
    reveal(first.snapshot, first.place.index, first.place);
  };
  function showUnlessOnControl({ target }: MouseEvent): void {
    if (target instanceof Element && !target.closest("button, input, textarea, select, label"))
      showPlace();
  }

  return (
    <article
      ref={self}
      tabIndex={-1}
      aria-label={place}
      className={mergeClasses(layout.tight, layout.card, !isOpen(card) && styles.closed)}
      onClick={showUnlessOnControl}
    >
      <div className={layout.spread}>
        <Link className={styles.place} aria-label={t("card.show", { place })} onClick={showPlace}>
          <Name>{place}</Name>
        </Link>
        <span className={layout.quiet}>{t(ORIGINS[saved.origin])}</span>
      </div>
      {title && (
        <h3 className={layout.heading}>
          <Name>{title}</Name>
        </h3>
      )}
      {redlines.map(({ redline, snapshot, index, position }, at) => (
        <Fragment key={at}>
          {at > 0 && index !== redlines[at - 1]?.index && (
            <Places snapshot={snapshot} indexes={[index]} />
          )}
          <RedlineView redline={redline} />
          {fates?.[position] && <p className={styles.place}>{t(`card.edit.${fates[position]}`)}</p>}
        </Fragment>
      ))}
      {children}
      {saved.reason && <Prose isQuiet>{saved.reason}</Prose>}
      {(status === "applied" || status === "present") && (
        <p className={mergeClasses(layout.quiet, styles.fact)} role="status">
          <CheckmarkCircleFilled className={styles.tick} />
          {t(`card.${status}`)}
        </p>
      )}
      {isOpen(card) && !refusal && (
        <p className={mergeClasses(layout.quiet, styles.fact)} role="status">
          <ShieldCheckmarkRegular className={styles.tick} />
          {t(isNew && edits.length === 1 ? "card.placed" : "card.verified")}
        </p>
      )}
      {cautions.map((caution) => (
        <Notice key={caution} intent="warning">
          {t(`caution.${caution}`)}
        </Notice>
      ))}
      {isOpen(card) && <CardRemarks card={saved} />}
      {isOpen(card) && saved.untraced.length > 0 && (
        <UntracedValues card={saved} onChange={deck.update} />
      )}
      {refusal && <Notice intent="warning">{t(`refusal.${refusal}`)}</Notice>}
      {status === "altered" && <Notice intent="info">{t("card.altered")}</Notice>}
      {status === "unconfirmed" && (
        <Notice intent="error">{t(fates ? "card.interrupted" : "card.unconfirmed")}</Notice>
      )}

      <TakeBack card={card} deck={deck} onPress={keepFocus} />

      {saved.rewording && isOpen(card) ? (
        <RewordingForm
          card={card}
          wordings={saved.rewording}
          onChange={deck.update}
          onDone={keepFocus}
        />
      ) : canFollowUp && saved.followUp !== undefined ? (
        <Suspense>
          <FollowUpForm card={card} deck={deck} onDone={keepFocus} />
        </Suspense>
      ) : (
        <>
          {isOpen(card) && saved.clause && (
            <Suspense>
              <PlaceField card={card} onChange={deck.update} />
            </Suspense>
          )}
          {isOpen(card) && canWrite && (
            <CommentField card={card} secrets={secrets} onChange={deck.update} />
          )}
          {!isWritten(card) && (
            <div className={layout.row}>
              {isOpen(card) && canWrite && (
                <Button
                  size="small"
                  appearance="primary"
                  disabledFocusable={deck.isWriting || !isReady(card)}
                  onClick={() => {
                    keepFocus();
                    deck.apply([card]);
                  }}
                >
                  {t("card.apply")}
                </Button>
              )}
              {isOpen(card) && (
                <Button
                  size="small"
                  className={layout.shrunk}
                  disabledFocusable={deck.isWriting}
                  onClick={() => {
                    deck.update({ ...saved, rewording: wordingsOf(card) });
                  }}
                >
                  {t("card.change")}
                </Button>
              )}
              <Button
                size="small"
                className={layout.shrunk}
                appearance="subtle"
                disabledFocusable={deck.isWriting}
                onClick={onDismiss}
              >
                {t("card.dismiss")}
              </Button>
              {(isOpen(card)
                ? !canWrite || refusal
                : status === "stale" && saved.origin === "lawyer") && (
                <CopyButton
                  text={(saved.rewording ?? wordingsOf(card)).join("\n\n")}
                  label={t("card.copyWording")}
                />
              )}
            </div>
          )}
          {canFollowUp && (
            <div className={layout.row}>
              <Link
                onClick={() => {
                  deck.update({ ...saved, followUp: "" });
                }}
              >
                {t("followUp.open")}
              </Link>
            </div>
          )}
        </>
      )}
    </article>
  );
}
