import { Badge, Link, mergeClasses } from "@fluentui/react-components";
import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { shortened } from "../../core/text/segments.ts";
import {
  earlierTurns,
  segmentsOfTurn,
  type Turn,
} from "../../features/negotiate/history/history.ts";
import { placeInFull, turnText } from "../../features/negotiate/wording.ts";
import { SegmentsView } from "../cards/redline-view.tsx";
import { Checking } from "../controls/checking.tsx";
import { Disclosure } from "../controls/disclosure.tsx";
import { useLayout } from "../controls/layout.ts";
import { Name } from "../controls/outside-text.tsx";
import { Paged } from "../controls/paged.tsx";
import { reveal } from "../shell/open-document.ts";
import { useWorked } from "../worker/use-worked.ts";
import { worker } from "../worker/worker.ts";
import type { Negotiation } from "./negotiation.ts";

const COLOURS = {
  "with-us": "warning",
  "with-them": "brand",
  agreed: "success",
  answered: "informative",
  dropped: "informative",
} as const;

/** For each point of the deal, what each side asked and where it stands. */
export function HistoryView({ negotiation }: { readonly negotiation: Negotiation }): ReactNode {
  const { t } = useTranslation();
  const { points } = negotiation.history;
  if (points.length === 0) return null;
  return (
    <section aria-label={t("negotiate.history.title")}>
      <Disclosure
        label={t("review.tally", { status: t("negotiate.history.title"), count: points.length })}
      >
        <Points negotiation={negotiation} />
      </Disclosure>
    </section>
  );
}

/** It is drawn only while it is open, since each answer is read from the document again. */
function Points({ negotiation }: { readonly negotiation: Negotiation }): ReactNode {
  const { t } = useTranslation();
  const layout = useLayout();
  const { round, changes, now } = negotiation;
  const { last: history } = useWorked(worker.negotiate.historyOf, [round, changes, now]);
  if (!history) return <Checking />;
  return (
    <Paged items={history.points} first={30}>
      {({ place, outcome, turns }, index) => {
        const name = placeInFull(place, t);
        return (
          <article
            key={index}
            aria-label={name}
            className={mergeClasses(layout.tight, layout.card)}
          >
            <div className={layout.row}>
              <Link
                aria-label={t("card.show", { place: name })}
                onClick={() => {
                  reveal(negotiation.round.received.snapshot, place.block);
                }}
              >
                <Name>{name}</Name>
              </Link>
              <Badge appearance="tint" color={COLOURS[outcome]}>
                {t(`negotiate.history.outcome.${outcome}`)}
              </Badge>
            </div>
            <Turns turns={turns} />
          </article>
        );
      }}
    </Paged>
  );
}

/** On an issue's card, the rounds that led to it. */
export function EarlierTurns({
  id,
  negotiation,
}: {
  readonly id: string;
  readonly negotiation: Negotiation;
}): ReactNode {
  const { t } = useTranslation();
  const turns = earlierTurns(negotiation.history, id);
  return (
    turns.length > 0 && (
      <Disclosure label={t("negotiate.history.earlier")}>
        <Turns turns={turns} />
      </Disclosure>
    )
  );
}

function Turns({ turns }: { readonly turns: readonly Turn[] }): ReactNode {
  const { t } = useTranslation();
  const layout = useLayout();
  return turns.map((turn, index) => {
    const segments = segmentsOfTurn(turn);
    return (
      <div key={index}>
        <p className={layout.quiet}>{turnText(turn, t)}</p>
        {segments.length > 0 && <SegmentsView segments={shortened(segments)} />}
      </div>
    );
  });
}
