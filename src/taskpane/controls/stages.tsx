import { Button, makeStyles, mergeClasses, tokens } from "@fluentui/react-components";
import type { ReactNode, Ref } from "react";
import { useTranslation } from "react-i18next";

const useStyles = makeStyles({
  stages: {
    display: "flex",
    gap: tokens.spacingHorizontalXS,
    outlineStyle: "none",
    // Leaves room for the tabs above.
    scrollMarginTop: "100px",
  },
  step: { minWidth: "28px", paddingInline: tokens.spacingHorizontalXS, whiteSpace: "nowrap" },
  current: { flexGrow: 1 },
});

interface StagesProps<Stage extends string> {
  readonly label: string;
  readonly stages: readonly Stage[];
  readonly nameOf: (stage: Stage) => string;
  readonly stage: Stage;
  /** The last that can be opened. */
  readonly furthest: Stage;
  readonly onOpen: (stage: Stage) => void;
  readonly ref: Ref<HTMLElement>;
}

/** The button that leads on is at the foot of a long stage, and the next one starts at the top. */
export function returnTo(stages: HTMLElement | null): void {
  stages?.focus({ preventScroll: true });
  stages?.scrollIntoView({ block: "nearest" });
}

/** All their names would not fit the pane, so the others show as numbers. */
export function Stages<Stage extends string>({
  label,
  stages,
  nameOf,
  stage,
  furthest,
  onOpen,
  ref,
}: StagesProps<Stage>): ReactNode {
  const { t } = useTranslation();
  const styles = useStyles();
  return (
    <nav ref={ref} tabIndex={-1} className={styles.stages} aria-label={label}>
      {stages.map((one, index) => {
        const [number, name] = [t("check.count", { count: index + 1 }), nameOf(one)];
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
            disabled={index > stages.indexOf(furthest)}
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
