import { Button, makeStyles, mergeClasses, tokens } from "@fluentui/react-components";
import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";

export const STEPS = ["kind", "language", "parties", "terms", "outline", "clauses"] as const;
export type Step = (typeof STEPS)[number];

const useStyles = makeStyles({
  steps: { display: "flex", gap: tokens.spacingHorizontalXS },
  step: { minWidth: "28px", paddingInline: tokens.spacingHorizontalXS, whiteSpace: "nowrap" },
  current: { flexGrow: 1 },
});

interface StepsProps {
  readonly step: Step;
  /** The last that can be opened. */
  readonly furthest: Step;
  readonly onOpen: (step: Step) => void;
}

/** Six names would not fit the pane, so the others show as numbers. */
export function Steps({ step, furthest, onOpen }: StepsProps): ReactNode {
  const { t } = useTranslation();
  const styles = useStyles();
  return (
    <nav className={styles.steps} aria-label={t("draft.steps")}>
      {STEPS.map((one, index) => {
        const [number, name] = [t("check.count", { count: index + 1 }), t(`draft.step.${one}`)];
        return (
          <Button
            key={one}
            size="small"
            shape="circular"
            className={mergeClasses(styles.step, one === step && styles.current)}
            appearance={one === step ? "primary" : "secondary"}
            aria-current={one === step ? "step" : undefined}
            aria-label={`${number} ${name}`}
            title={name}
            disabled={index > STEPS.indexOf(furthest)}
            onClick={() => {
              onOpen(one);
            }}
          >
            {one === step ? `${number} ${name}` : number}
          </Button>
        );
      })}
    </nav>
  );
}
