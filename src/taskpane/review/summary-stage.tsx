import { useMemo, type ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { understand } from "../../core/contract/contract.ts";
import { keyTermsOf } from "../../core/contract/deal/key-terms.ts";
import { partiesOf } from "../../core/contract/sides.ts";
import { timelineEntriesOf } from "../../features/check/report.ts";
import type { Review } from "../../features/review/review.ts";
import { EvidenceView } from "../check/evidence-view.tsx";
import { revealer } from "../check/reveal.ts";
import { TimelineView } from "../check/timeline-view.tsx";
import { useLayout } from "../controls/layout.ts";
import { Name } from "../controls/outside-text.tsx";

export function SummaryStage({
  review: { snapshot, brief },
}: {
  readonly review: Review;
}): ReactNode {
  const { t } = useTranslation();
  const layout = useLayout();
  const { parties, terms, timeline } = useMemo(() => {
    const contract = understand(snapshot);
    return {
      parties: partiesOf(contract),
      terms: keyTermsOf(contract),
      timeline: timelineEntriesOf(contract),
    };
  }, [snapshot]);
  const { us } = brief.sides;

  return (
    <>
      <section className={layout.tight}>
        <h2 className={layout.heading}>{t("review.parties")}</h2>
        {[us, ...parties.filter(([name]) => name !== us[0])].map((names, index) => (
          <p key={index} className={layout.prose}>
            <Name>{names.join(" · ")}</Name>{" "}
            {names === us && <span className={layout.quiet}>({t("review.us")})</span>}
          </p>
        ))}
      </section>
      <section className={layout.stack}>
        <h2 className={layout.heading}>{t("review.keyTerms")}</h2>
        {terms.length === 0 && <p className={layout.quiet}>{t("review.noKeyTerms")}</p>}
        {terms.map(({ term, evidence }) => (
          <div key={term}>
            <h3 className={layout.quiet}>{t(`review.term.${term}`)}</h3>
            {evidence.map((one, index) => (
              <EvidenceView key={index} evidence={one} snapshot={snapshot} />
            ))}
          </div>
        ))}
      </section>
      <h2 className={layout.heading}>{t("check.timeline")}</h2>
      <TimelineView timeline={timeline} reveal={revealer(snapshot)} />
    </>
  );
}
