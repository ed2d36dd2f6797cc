import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { shortened } from "../../core/text/segments.ts";
import type { OpenPoint } from "../../features/negotiate/answers/status.ts";
import { placeInFull } from "../../features/negotiate/wording.ts";
import { SegmentsView } from "../cards/redline-view.tsx";
import { useLayout } from "../controls/layout.ts";
import { Notice } from "../controls/notice.tsx";
import { Name } from "../controls/outside-text.tsx";
import { Paged } from "../controls/paged.tsx";

export function OpenPointsView({ points }: { readonly points: readonly OpenPoint[] }): ReactNode {
  const { t } = useTranslation();
  const layout = useLayout();
  const untracked = points.filter(({ kind }) => kind === "untracked").length;
  if (points.length === 0) return null;
  return (
    <section className={layout.tight} aria-label={t("negotiate.send.openPoints")}>
      {untracked > 0 && (
        <Notice intent="error">{t("negotiate.send.standing", { count: untracked })}</Notice>
      )}
      {points.length > untracked && (
        <Notice intent="warning">
          {t("negotiate.send.unanswered", { count: points.length - untracked })}
        </Notice>
      )}
      <Paged items={points} first={5}>
        {({ id, kind, place, passages }) => (
          <div key={id}>
            <p className={layout.quiet}>
              <Name>{placeInFull(place, t)}</Name>
              {kind === "untracked" && ` · ${t("negotiate.untracked.badge")}`}
              {kind === "comment" && ` · ${t("negotiate.kind.comment")}`}
            </p>
            {passages.map(({ segments }, index) => (
              <SegmentsView key={index} segments={shortened(segments)} />
            ))}
          </div>
        )}
      </Paged>
    </section>
  );
}
