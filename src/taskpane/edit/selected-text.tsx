import { makeStyles, mergeClasses, tokens } from "@fluentui/react-components";
import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import type { Selection } from "../../core/document/host.ts";
import { languageOf } from "../../core/language/script.ts";
import { inert } from "../../locales/isolated.ts";
import { useLayout } from "../controls/layout.ts";
import { Notice } from "../controls/notice.tsx";

const MOST_SHOWN = 400;

const useStyles = makeStyles({
  box: {
    maxHeight: "136px",
    overflowY: "auto",
    padding: `${tokens.spacingVerticalS} ${tokens.spacingHorizontalM}`,
    borderLeft: `3px solid ${tokens.colorBrandStroke1}`,
    borderRadius: tokens.borderRadiusMedium,
    backgroundColor: tokens.colorNeutralBackground3,
    fontSize: "13px",
  },
  empty: { borderLeftColor: tokens.colorNeutralStroke1, color: tokens.colorNeutralForeground2 },
});

/** Whole paragraphs, as they will be sent. */
export function SelectedText({ selection }: { readonly selection: Selection }): ReactNode {
  const { t } = useTranslation();
  const [styles, layout] = [useStyles(), useLayout()];
  const blocks = selection.blocks;
  const warnings = selection.snapshot.warnings.filter(
    ({ block }) => !block || blocks.some(({ id }) => id === block),
  );

  return (
    <section className={layout.tight} aria-labelledby="selected">
      <div className={layout.spread}>
        <h2 id="selected" className={layout.heading}>
          {t("selection.title")}
        </h2>
        {blocks.length > 1 && (
          <span className={layout.quiet}>{t("selection.count", { count: blocks.length })}</span>
        )}
      </div>
      <div
        className={mergeClasses(layout.tight, styles.box, blocks.length === 0 && styles.empty)}
        tabIndex={blocks.length > 0 ? 0 : undefined}
      >
        {blocks.length === 0 && t("selection.none")}
        {blocks.slice(0, MOST_SHOWN).map(({ id, label, text, direction }) => (
          <p key={id} className={layout.prose} dir={direction} lang={languageOf(text)}>
            {label && <strong>{inert(label)} </strong>}
            {inert(text)}
          </p>
        ))}
      </div>
      {[...new Set(warnings.map(({ code }) => code))].map((code) => (
        <Notice key={code} intent="warning">
          {t(`warning.${code}`)}
        </Notice>
      ))}
    </section>
  );
}
