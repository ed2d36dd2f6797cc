import { makeStyles, mergeClasses, tokens, typographyStyles } from "@fluentui/react-components";
import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { useLayout } from "../controls/layout.ts";

const useStyles = makeStyles({
  target: {
    flexGrow: 1,
    alignItems: "center",
    justifyContent: "center",
    margin: tokens.spacingHorizontalXXL,
    padding: tokens.spacingHorizontalXXL,
    border: `2px dashed ${tokens.colorNeutralStroke1}`,
    borderRadius: tokens.borderRadiusXLarge,
    textAlign: "center",
  },
  title: { ...typographyStyles.subtitle1, margin: 0 },
});

export function NoDocument(): ReactNode {
  const { t } = useTranslation();
  const [styles, layout] = [useStyles(), useLayout()];
  return (
    <main className={mergeClasses(layout.stack, styles.target)}>
      <h1 className={styles.title}>{t("app.empty")}</h1>
      <p className={layout.prose}>{t("app.drop")}</p>
    </main>
  );
}
