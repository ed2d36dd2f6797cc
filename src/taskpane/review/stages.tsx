import { Button, makeStyles, mergeClasses, tokens } from "@fluentui/react-components";
import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";

export const STAGES = ["side", "summary", "risks", "amendments", "report"] as const;
export type Stage = (typeof STAGES)[number];

const useStyles = makeStyles({
  stages: { display: "flex", gap: tokens.spacingHorizontalXS },
  step: { minWidth: "28px", paddingInline: tokens.spacingHorizontalS },
  current: { flexGrow: 1 },
});

interface StagesProps {
  readonly stage: Stage;
  /** Until there is a review, only the first can be opened. */
  readonly hasReview: boolean;
  readonly onOpen: (stage: Stage) => void;
}

/** Five names would not fit the pane, so the others show as numbers. */
export function Stages({ stage, hasReview, onOpen }: StagesProps): ReactNode {
  const { t } = useTranslation();
  const styles = useStyles();
  return (
    <nav className={styles.stages} aria-label={t("review.stages")}>
      {STAGES.map((one, index) => {
        const [number, name] = [t("check.count", { count: index + 1 }), t(`review.stage.${one}`)];
        return (
          <Button
            key={one}
            size="small"
            shape="circular"
            className={mergeClasses(styles.step, one === stage && styles.current)}
            appearance={one === stage ? "primary" : "secondary"}
            aria-current={one === stage ? "step" : undefined}
            aria-label={`${number} ${name}`}
            title={name}
            disabled={!hasReview && index > 0}
            onClick={() => {
              onOpen(one);
            }}
          >
            {one === stage ? `${number} ${name}` : number}
          </Button>
        );
      })}
    </nav>
  );
}
