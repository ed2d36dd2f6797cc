import { mergeClasses } from "@fluentui/react-components";
import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { adviceOf, ranked } from "../../features/review/advice.ts";
import type { Review } from "../../features/review/review.ts";
import { talliesOf, unverifiedText } from "../../features/review/wording.ts";
import { isolated } from "../../locales/isolated.ts";
import { EvidenceView } from "../check/evidence-view.tsx";
import { Checking } from "../controls/checking.tsx";
import { Disclosure } from "../controls/disclosure.tsx";
import { useLayout } from "../controls/layout.ts";
import { Name, Prose } from "../controls/outside-text.tsx";
import { Paged } from "../controls/paged.tsx";
import { useLanguage } from "../shell/i18n.ts";
import { useWorked } from "../worker/use-worked.ts";
import { worker } from "../worker/worker.ts";
import { Labelled } from "./logs.tsx";
import { PointView, StatusBadge } from "./point-view.tsx";

export function RisksStage({ review }: { readonly review: Review }): ReactNode {
  const { t } = useTranslation();
  const layout = useLayout();
  const { snapshot, summary } = review;
  const { last: flags } = useWorked(worker.review.flagsIn, [review, useLanguage()]);

  return (
    <>
      <h2 className={layout.unseen}>{t("review.stage.risks")}</h2>
      {summary && <AdviceView review={review} />}
      <div className={layout.row}>
        {talliesOf(review, t).map(({ status, text }) => (
          <StatusBadge key={status} status={status}>
            {text}
          </StatusBadge>
        ))}
      </div>
      {ranked(review).map((point) => (
        <PointView key={point.id} review={review} point={point} />
      ))}

      {!flags && <Checking />}
      {flags?.[0] && <h2 className={layout.heading}>{t("review.outside")}</h2>}
      {flags?.map(({ title, advice, evidence }, index) => (
        <article key={index} aria-label={title} className={mergeClasses(layout.tight, layout.card)}>
          <h3 className={layout.heading}>
            <Name>{title}</Name>
          </h3>
          <Prose>{advice}</Prose>
          <Paged items={evidence} first={2}>
            {(one, at) => <EvidenceView key={at} evidence={one} snapshot={snapshot} />}
          </Paged>
        </article>
      ))}
    </>
  );
}

function AdviceView({ review }: { readonly review: Review }): ReactNode {
  const { t } = useTranslation();
  const layout = useLayout();
  const { recommendation, overview, points, escalations, questions, notes, leftAlone } = adviceOf(
    review,
    t,
  );
  return (
    <section className={layout.tight}>
      {recommendation && (
        <h3 className={layout.heading}>{t(`report.recommendation.${recommendation}`)}</h3>
      )}
      <Prose>{overview}</Prose>
      {points.length > 0 && (
        <Disclosure label={t("report.detail")}>
          {points.map(({ heading, advice, fallback }, at) => (
            <Labelled key={at} label={`${t("check.count", { count: at + 1 })}. ${heading}`}>
              {fallback ? `${advice}\n${t("report.ifRefused")}: ${fallback}` : advice}
            </Labelled>
          ))}
        </Disclosure>
      )}
      {escalations.length > 0 && (
        <Disclosure label={t("report.escalate")}>
          {escalations.map(({ to, text }, at) => (
            <Labelled key={at} label={to}>
              {text}
            </Labelled>
          ))}
        </Disclosure>
      )}
      {questions.length > 0 && (
        <Disclosure label={t("report.questions")}>
          {questions.map((question, at) => (
            <Prose key={at}>{question}</Prose>
          ))}
        </Disclosure>
      )}
      {notes.length > 0 && (
        <Disclosure label={t("report.notes")}>
          {notes.map(({ heading, text }, at) => (
            <Labelled key={at} label={heading}>
              {text}
            </Labelled>
          ))}
        </Disclosure>
      )}
      {leftAlone && (
        <Disclosure label={t("report.noChange")}>
          <Prose>{leftAlone}</Prose>
        </Disclosure>
      )}
      <Prose isQuiet>{unverifiedText(review.summary?.unverified, t, isolated)}</Prose>
    </section>
  );
}
