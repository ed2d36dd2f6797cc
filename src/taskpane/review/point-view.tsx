import { Badge, mergeClasses, Spinner } from "@fluentui/react-components";
import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { LEFT_ALONE } from "../../features/review/gate-point.ts";
import {
  needsAttention,
  type Point,
  type Review,
  type Status,
} from "../../features/review/review.ts";
import { ruleOf } from "../../features/review/reviewing.ts";
import {
  findingText,
  mendedByText,
  remarksOn,
  statusText,
  unverifiedText,
} from "../../features/review/wording.ts";
import { isolated } from "../../locales/isolated.ts";
import { EvidenceView } from "../check/evidence-view.tsx";
import { Disclosure } from "../controls/disclosure.tsx";
import { useLayout } from "../controls/layout.ts";
import { Notice } from "../controls/notice.tsx";
import { Name, Prose } from "../controls/outside-text.tsx";
import { Paged } from "../controls/paged.tsx";
import { CriticLog, Labelled } from "./logs.tsx";

const BADGES = {
  unacceptable: { appearance: "filled", color: "danger" },
  missing: { appearance: "tint", color: "danger" },
  flagged: { appearance: "tint", color: "severe" },
  agreed: { appearance: "outline", color: "informative" },
  "not-applicable": { appearance: "outline", color: "informative" },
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

export function PointView({
  review,
  point,
}: {
  readonly review: Review;
  readonly point: Point;
}): ReactNode {
  const { t } = useTranslation();
  const layout = useLayout();
  const { title, status, priority, gap, by, evidence, question, log } = point;
  const rule = ruleOf(review, point);
  return (
    <article aria-label={title} className={mergeClasses(layout.tight, layout.card)}>
      <div className={layout.spread}>
        <StatusBadge status={status}>{statusText(point, t)}</StatusBadge>
        {gap === "waiting" && <Spinner size="extra-tiny" aria-hidden />}
        {!gap && (
          <span className={layout.quiet}>
            {t(
              by === "code"
                ? "review.byCode"
                : priority && needsAttention(point)
                  ? `review.priority.${priority}`
                  : "review.byAi",
            )}
          </span>
        )}
      </div>
      <h3 className={layout.heading}>
        <Name>{title}</Name>
      </h3>
      <Prose isQuiet={gap !== undefined}>{findingText(point, t, isolated)}</Prose>
      <Prose isQuiet>{unverifiedText(point.unverified, t, isolated)}</Prose>
      <Paged items={evidence} first={evidence.some(({ source }) => source) ? 4 : 2}>
        {(one, index) => <EvidenceView key={index} evidence={one} snapshot={review.snapshot} />}
      </Paged>
      <Prose isQuiet>{mendedByText(review, point, t)}</Prose>
      <Labelled label={t("report.question")}>{question}</Labelled>
      {!LEFT_ALONE.includes(status) && (
        <Labelled label={t("playbook.position")}>{rule?.position}</Labelled>
      )}
      {remarksOn(point, t).map((remark) => (
        <Notice key={remark} intent="warning">
          {remark}
        </Notice>
      ))}
      <div>
        {rule && (
          <Disclosure label={t("review.details")}>
            <Labelled label={t("playbook.position")}>{rule.position}</Labelled>
            {rule.fallbacks?.map((fallback, index) => (
              <Labelled key={index} label={t("review.status.fallback", { rank: index + 1 })}>
                {fallback}
              </Labelled>
            ))}
            <Labelled label={t("playbook.walkAway")}>{rule["walk-away"]}</Labelled>
            <Labelled label={t("playbook.escalateTo")}>{rule["escalate-to"]}</Labelled>
            <Labelled label={t("playbook.escalateWhen")}>
              {rule["escalate-when"]?.join("\n")}
            </Labelled>
            <Labelled label={t("playbook.notes")}>{rule.notes?.join("\n")}</Labelled>
          </Disclosure>
        )}
        {log.length > 0 && <CriticLog log={log} />}
      </div>
    </article>
  );
}
