import { Link, makeStyles, mergeClasses, tokens } from "@fluentui/react-components";
import type { ReactNode, Ref } from "react";
import { useTranslation } from "react-i18next";
import { shortened } from "../../core/text/segments.ts";
import type { Effects, Passage } from "../../features/negotiate/changes/effects.ts";
import type { Place } from "../../features/negotiate/changes/place.ts";
import { effectLines, placeText } from "../../features/negotiate/wording.ts";
import { isolated } from "../../locales/isolated.ts";
import { SegmentsView } from "../cards/redline-view.tsx";
import { useLayout } from "../controls/layout.ts";
import { Name } from "../controls/outside-text.tsx";
import { Paged } from "../controls/paged.tsx";

const useStyles = makeStyles({
  closed: { boxShadow: "none", backgroundColor: tokens.colorNeutralBackground2 },
  place: { fontWeight: tokens.fontWeightSemibold, textAlign: "start" },
  effect: { fontWeight: tokens.fontWeightSemibold, fontSize: "13px" },
});

interface ChangeCardProps {
  readonly place: Place;
  readonly passages: readonly Passage[];
  readonly effects?: Effects;
  /** Stands across from the place. */
  readonly byline?: ReactNode;
  readonly badges?: ReactNode;
  readonly isClosed?: boolean;
  /** Shows its paragraphs whole. */
  readonly isWhole?: boolean;
  readonly onReveal: () => void;
  readonly ref?: Ref<HTMLElement>;
  readonly children?: ReactNode;
}

/** A change, with where it is and what code can say of it. */
export function ChangeCard({
  place,
  passages,
  effects,
  byline,
  badges,
  isClosed,
  isWhole,
  onReveal,
  ref,
  children,
}: ChangeCardProps): ReactNode {
  const { t } = useTranslation();
  const [styles, layout] = [useStyles(), useLayout()];
  const name = placeText(place, t, isolated);
  return (
    <article
      ref={ref}
      tabIndex={-1}
      aria-label={name}
      className={mergeClasses(layout.tight, layout.card, isClosed && styles.closed)}
    >
      <div className={layout.spread}>
        <Link
          className={styles.place}
          aria-label={t("card.show", { place: name })}
          onClick={onReveal}
        >
          <Name>{name}</Name>
        </Link>
        <div>{byline}</div>
      </div>
      {badges && <div className={layout.row}>{badges}</div>}
      {effects && (
        <Paged items={effectLines(effects, t, isolated)} first={4}>
          {(line) => (
            <p key={line} className={mergeClasses(layout.prose, styles.effect)}>
              {line}
            </p>
          )}
        </Paged>
      )}
      {passages.map(({ segments }, index) => (
        <SegmentsView key={index} segments={isWhole ? segments : shortened(segments)} />
      ))}
      {children}
    </article>
  );
}
