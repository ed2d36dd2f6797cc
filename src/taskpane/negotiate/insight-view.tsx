import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { assess } from "../../features/negotiate/round.ts";
import { adviceLines, standingText } from "../../features/negotiate/wording.ts";
import { isolated } from "../../locales/isolated.ts";
import { EvidenceView } from "../check/evidence-view.tsx";
import { useLayout } from "../controls/layout.ts";
import { Name } from "../controls/outside-text.tsx";
import { Paged } from "../controls/paged.tsx";
import { Labelled } from "../review/logs.tsx";
import { StatusBadge } from "../review/point-view.tsx";
import type { Negotiation } from "./negotiation.ts";

interface InsightViewProps {
  readonly change: { readonly id: string; readonly kind: string };
  readonly negotiation: Negotiation;
}

/** How a change stands with the playbook, and what the model found it to do. */
export function InsightView({
  change,
  negotiation: { round, changes, stances },
}: InsightViewProps): ReactNode {
  const { t } = useTranslation();
  const layout = useLayout();
  const insight = round.insights[change.id];
  const { rule = -1, standing, isMeasured, risk } = assess(change, stances.get(change.id), insight);
  return (
    <>
      {standing && (
        <div className={layout.row}>
          <StatusBadge status={standing.status}>{standingText(standing, t)}</StatusBadge>
          <span className={layout.quiet}>
            <Name>{round.side?.playbook.rules[rule]?.title}</Name> ·{" "}
            {t(isMeasured ? "review.byCode" : "review.byAi")}
          </span>
        </div>
      )}
      {insight && (
        <>
          <Labelled
            label={`${t("review.byAi")} · ${t(`negotiate.list.risk.${risk ?? insight.risk}`)}`}
          >
            {insight.meaning}
          </Labelled>
          <Paged items={insight.evidence ?? []} first={2}>
            {(one, at) => (
              <EvidenceView key={at} evidence={one} snapshot={round.received.snapshot} />
            )}
          </Paged>
          {adviceLines(insight, changes, t, isolated).map((line) => (
            <p key={line} className={layout.quiet}>
              {line}
            </p>
          ))}
        </>
      )}
    </>
  );
}
