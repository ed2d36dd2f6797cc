import { makeStyles, mergeClasses, tokens } from "@fluentui/react-components";
import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import type { Taken } from "../../core/proposal/proposal.ts";
import { citationOf } from "../../locales/citation.ts";
import { isolated } from "../../locales/isolated.ts";
import { useLayout } from "../controls/layout.ts";
import { Prose } from "../controls/outside-text.tsx";

const useStyles = makeStyles({
  quote: {
    margin: 0,
    paddingLeft: tokens.spacingHorizontalS,
    borderLeft: `3px solid ${tokens.colorNeutralStroke1}`,
  },
});

/** Words from another paper. The editor cannot show their place, so they are given in full. */
export function SourceQuote({ taken }: { readonly taken: Taken }): ReactNode {
  const { t } = useTranslation();
  const [styles, layout] = [useStyles(), useLayout()];
  return (
    <blockquote className={mergeClasses(layout.tight, styles.quote)}>
      <span className={layout.address}>
        {citationOf(taken, t, isolated)}
        {taken.source?.isKnown === false && ` (${t("sources.private")})`}
      </span>
      <Prose>{taken.quote}</Prose>
    </blockquote>
  );
}
