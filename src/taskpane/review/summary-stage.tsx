import { Link } from "@fluentui/react-components";
import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import type { Names } from "../../core/contract/sides.ts";
import type { Review } from "../../features/review/review.ts";
import { unverifiedText } from "../../features/review/wording.ts";
import { isolated } from "../../locales/isolated.ts";
import { EvidenceView } from "../check/evidence-view.tsx";
import { revealer } from "../check/reveal.ts";
import { TimelineView } from "../check/timeline-view.tsx";
import { useClient } from "../check/use-client.ts";
import { Checking } from "../controls/checking.tsx";
import { useLayout } from "../controls/layout.ts";
import { Notice } from "../controls/notice.tsx";
import { Name, Prose } from "../controls/outside-text.tsx";
import { useLanguage } from "../shell/i18n.ts";
import { useWorked } from "../worker/use-worked.ts";
import { worker } from "../worker/worker.ts";

interface SummaryStageProps {
  readonly review: Review;
  readonly isRunning: boolean;
  /** Reviews again, for this party. */
  readonly onSide: (client: string) => void;
}

export function SummaryStage({ review, isRunning, onSide }: SummaryStageProps): ReactNode {
  const { t } = useTranslation();
  const [layout, client, language] = [useLayout(), useClient(), useLanguage()];
  const { snapshot, brief, sides, gaps } = review;
  const { now: overview } = useWorked(worker.review.overviewOf, [snapshot]);
  const { last: terms } = useWorked(
    worker.review.termsIn,
    gaps.brief === "waiting" ? undefined : [review, language],
  );
  if (gaps.brief === "waiting") return null;
  if (!overview || !terms) return <Checking />;
  const isUs = (names: Names): boolean => names.some((name) => sides?.us.includes(name));
  const others = (brief?.parties ?? overview.parties).filter((names) => !isUs(names));

  return (
    <>
      {!sides && !isRunning && (
        <Notice intent="warning">
          {t("review.whichParty", { name: isolated(review.retainer.client) })}
        </Notice>
      )}
      <Prose>{brief?.instrument}</Prose>
      <section className={layout.tight}>
        <h2 className={layout.heading}>{t("review.parties")}</h2>
        {sides && (
          <p className={layout.prose}>
            <Name>{sides.us.join(" · ")}</Name>{" "}
            <span className={layout.quiet}>({t("review.us")})</span>
          </p>
        )}
        {others.map((names, index) => (
          <div key={index}>
            <p className={layout.prose}>
              <Name>{names.join(" · ")}</Name>
            </p>
            <Link
              onClick={() => {
                client.choose(names[0] ?? "");
                onSide(names[0] ?? "");
              }}
            >
              {t("review.actInstead")}
            </Link>
          </div>
        ))}
      </section>
      <section className={layout.stack}>
        <h2 className={layout.heading}>{t("review.keyTerms")}</h2>
        {terms.length === 0 && <p className={layout.quiet}>{t("review.noKeyTerms")}</p>}
        {terms.map(({ term, summary, evidence }, at) => (
          <div key={at}>
            <h3 className={layout.quiet}>
              <Name>{term}</Name>
            </h3>
            <Prose>{summary}</Prose>
            {evidence.map((one, index) => (
              <EvidenceView key={index} evidence={one} snapshot={snapshot} />
            ))}
          </div>
        ))}
        <Prose isQuiet>{unverifiedText(brief?.unverified, t, isolated)}</Prose>
      </section>
      <h2 className={layout.heading}>{t("check.timeline")}</h2>
      <TimelineView timeline={overview.timeline} reveal={revealer(snapshot)} />
    </>
  );
}
