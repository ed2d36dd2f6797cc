import { makeStyles, mergeClasses, tokens } from "@fluentui/react-components";
import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import type { Selection } from "../../core/document/host.ts";
import { useLayout } from "../controls/layout.ts";
import { Paged } from "../controls/paged.tsx";
import { PassageButton } from "../controls/passage-button.tsx";
import type { Reveal } from "./reveal.ts";
import type { Check } from "./work.ts";

const useStyles = makeStyles({
  drawer: {
    flexShrink: 0,
    maxHeight: "45%",
    overflowY: "auto",
    borderTop: `1px solid ${tokens.colorNeutralStroke2}`,
    backgroundColor: tokens.colorNeutralBackground2,
  },
  summary: {
    padding: `${tokens.spacingVerticalS} ${tokens.spacingHorizontalM}`,
    cursor: "pointer",
  },
  list: { padding: `0 ${tokens.spacingHorizontalS} ${tokens.spacingVerticalS}` },
});

interface LookUpProps {
  readonly check: Check;
  readonly selection: Selection;
  readonly reveal: Reveal;
}

/** The definitions and clauses that the selected paragraphs rely on. */
export function LookUp({ check, selection, reveal }: LookUpProps): ReactNode {
  const { t } = useTranslation();
  const [styles, layout] = [useStyles(), useLayout()];
  // Ids are good for one state of the document, and the check may be a moment behind.
  const blocks = selection.snapshot === check.snapshot ? selection.blocks : [];
  const glosses = [...new Set(blocks.flatMap(({ id }) => check.glossary.get(id) ?? []))];
  return (
    // Hidden and not removed, so that it stays open from one selection to the next.
    <details className={styles.drawer} hidden={glosses.length === 0}>
      <summary className={mergeClasses(layout.heading, styles.summary)}>
        {t("check.lookUp", { count: glosses.length })}
      </summary>
      <div className={mergeClasses(layout.tight, styles.list)}>
        <Paged items={glosses} first={12}>
          {({ title, text, block }) => (
            <PassageButton
              key={`${block} ${title}`}
              address={title}
              onReveal={() => {
                reveal(block);
              }}
            >
              {text}
            </PassageButton>
          )}
        </Paged>
      </div>
    </details>
  );
}
