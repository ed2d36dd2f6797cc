import { Badge, Button, mergeClasses, Spinner } from "@fluentui/react-components";
import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import type { Snapshot } from "../../core/document/snapshot.ts";
import type { Status } from "../../features/playbook/assessment.ts";
import type { PlaybookRule } from "../../features/playbook/playbook.ts";
import { isFinished, type RuleResult } from "../../features/review/review.ts";
import { findingText, remarksOn, statusText } from "../../features/review/wording.ts";
import { isolated } from "../../locales/isolated.ts";
import { EvidenceView } from "../check/evidence-view.tsx";
import { Disclosure } from "../controls/disclosure.tsx";
import { useLayout } from "../controls/layout.ts";
import { Notice } from "../controls/notice.tsx";
import { Name, Prose } from "../controls/outside-text.tsx";
import { Paged } from "../controls/paged.tsx";
import { CriticLog, Labelled, SentLog } from "./logs.tsx";

const BADGES = {
  unacceptable: { appearance: "filled", color: "danger" },
  missing: { appearance: "tint", color: "danger" },
  fallback: { appearance: "tint", color: "warning" },
  "not-checked": { appearance: "outline", color: "important" },
  meets: { appearance: "tint", color: "success" },
} as const;

export function StatusBadge({
  status,
  children,
}: {
  readonly status: Status;
  readonly children: string;
}): ReactNode {
  return <Badge {...BADGES[status]}>{children}</Badge>;
}

interface ResultViewProps {
  readonly rule: PlaybookRule;
  readonly result: RuleResult;
  readonly snapshot: Snapshot;

  /** Absent while the model is busy, or where there is none. */
  readonly onRetry?: () => void;
}

export function ResultView({ rule, result, snapshot, onRetry }: ResultViewProps): ReactNode {
  const { t } = useTranslation();
  const layout = useLayout();
  const { status, gap, by, evidence, log, calls } = result;
  return (
    <article aria-label={rule.title} className={mergeClasses(layout.tight, layout.card)}>
      <div className={layout.spread}>
        <StatusBadge status={status}>{statusText(result, t)}</StatusBadge>
        {gap === "waiting" && <Spinner size="extra-tiny" aria-hidden />}
        {!gap && (
          <span className={layout.quiet}>{t(by === "ai" ? "review.byAi" : "review.byCode")}</span>
        )}
      </div>
      <h3 className={layout.heading}>
        <Name>{rule.title}</Name>
      </h3>
      <Prose isQuiet={gap !== undefined}>{findingText(result, t, isolated)}</Prose>
      {gap !== "waiting" && (
        <Paged items={evidence} first={2}>
          {(one, index) => <EvidenceView key={index} evidence={one} snapshot={snapshot} />}
        </Paged>
      )}
      {status !== "meets" && <Labelled label={t("playbook.position")}>{rule.position}</Labelled>}
      {remarksOn(result, t).map((remark) => (
        <Notice key={remark} intent="warning">
          {remark}
        </Notice>
      ))}
      <div>
        <Disclosure label={t("review.details")}>
          <Labelled label={t("playbook.position")}>{rule.position}</Labelled>
          {rule.fallbacks?.map((fallback, index) => (
            <Labelled key={index} label={t("review.status.fallback", { rank: index + 1 })}>
              {fallback}
            </Labelled>
          ))}
          <Labelled label={t("playbook.walkAway")}>{rule["walk-away"]}</Labelled>
        </Disclosure>
        {log.length > 0 && <CriticLog log={log} />}
        {calls.length > 0 && <SentLog calls={calls} />}
      </div>
      {onRetry && !isFinished(result) && (
        <div className={layout.row}>
          <Button size="small" onClick={onRetry}>
            {t("review.retry")}
          </Button>
        </div>
      )}
    </article>
  );
}
