import { Badge, Button, mergeClasses } from "@fluentui/react-components";
import { useMemo, type ReactNode } from "react";
import { useTranslation } from "react-i18next";
import type { Snapshot } from "../../core/document/snapshot.ts";
import { drawRedline } from "../../core/edit/redline.ts";
import { verify, type VerifiedEdit } from "../../core/edit/verify.ts";
import type { Finding } from "../../features/check/finding.ts";
import { RedlineView } from "../cards/redline-view.tsx";
import { useLayout } from "../controls/layout.ts";
import { Paged } from "../controls/paged.tsx";
import { EvidenceView } from "./evidence-view.tsx";
import { sentenceFor } from "./sentence.ts";

const COLOURS = { error: "danger", warning: "warning", info: "informative" } as const;

interface FindingViewProps {
  readonly finding: Finding;
  readonly snapshot: Snapshot;
  readonly busy: boolean;

  readonly onDismiss: () => void;
  /** Absent where the document cannot be written to. */
  readonly onApply?: (edits: readonly VerifiedEdit[]) => void;
}

export function FindingView({
  finding,
  snapshot,
  busy,
  onDismiss,
  onApply,
}: FindingViewProps): ReactNode {
  const { t } = useTranslation();
  const layout = useLayout();
  const { severity, message, evidence, edits } = finding;
  const mends = useMemo(
    () =>
      edits
        .map((edit) => verify(snapshot, edit))
        .flatMap((verdict) => (verdict.status === "verified" ? verdict.edit : [])),
    [edits, snapshot],
  );
  const sentence = sentenceFor(message, t);

  return (
    <article aria-label={sentence} className={mergeClasses(layout.tight, layout.card)}>
      <div className={layout.spread}>
        <Badge appearance={severity === "error" ? "filled" : "tint"} color={COLOURS[severity]}>
          {t(`check.${severity}`)}
        </Badge>
        <Button size="small" appearance="subtle" className={layout.shrunk} onClick={onDismiss}>
          {t("card.dismiss")}
        </Button>
      </div>
      <p className={mergeClasses(layout.heading, layout.prose)}>{sentence}</p>
      <Paged items={evidence} first={3}>
        {(one, index) => <EvidenceView key={index} evidence={one} snapshot={snapshot} />}
      </Paged>
      {mends.length > 0 && <p className={layout.quiet}>{t("card.byCheck")}</p>}
      {mends.map((edit, index) => {
        const redline = drawRedline(snapshot.blocks, edit);
        return "blocks" in redline && <RedlineView key={index} redline={redline} />;
      })}
      {onApply && mends.length > 0 && (
        <div className={layout.row}>
          <Button
            size="small"
            appearance="primary"
            disabledFocusable={busy}
            onClick={() => {
              onApply(mends);
            }}
          >
            {t("card.apply")}
          </Button>
        </div>
      )}
    </article>
  );
}
