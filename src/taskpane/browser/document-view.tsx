import { makeStyles, mergeClasses, tokens } from "@fluentui/react-components";
import { memo, useEffect, useRef, useSyncExternalStore, type ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { useLayout } from "../controls/layout.ts";
import { ContentView } from "./content-view.tsx";
import type { FileView, OpenFile } from "./open-file.ts";
import { usePageSelection } from "./use-page-selection.ts";
import type { DrawnChunk } from "./work.ts";

export const useSheetStyles = makeStyles({
  negotiation: {
    overflowY: "auto",
    padding: "24px 16px",
    backgroundColor: tokens.colorNeutralBackground3,
    outlineOffset: "-2px",
  },
  sheet: {
    maxWidth: "820px",
    margin: "0 auto",
    padding: "clamp(16px, 6%, 48px) clamp(8px, 6%, 64px)",
    backgroundColor: tokens.colorNeutralBackground1,
    boxShadow: tokens.shadow4,
    fontFamily: `Cambria, Georgia, "Noto Serif", "Times New Roman", serif`,
    // The Noto Naskh Arabic that Debian ships draws Persian digits in their Urdu shapes.
    "& [dir=rtl]": { fontFamily: tokens.fontFamilyBase },
  },
  // The browser skips the layout of chunks that are out of sight.
  chunk: {
    paddingInline: "8px",
    contentVisibility: "auto",
    containIntrinsicBlockSize: "auto 1000px",
  },
  aside: {
    marginTop: "16px",
    paddingTop: "8px",
    borderTop: `1px solid ${tokens.colorNeutralStroke2}`,
  },
});

/** The document with its tracked changes. The top shows at once, and the rest follows in the background. */
export function DocumentView({ file }: { readonly file: OpenFile }): ReactNode {
  const { t } = useTranslation();
  const styles = useSheetStyles();
  const { snapshot, selected, reveals } = useSyncExternalStore(file.subscribe, file.getView);
  const { chunks, isDrawing } = useSyncExternalStore(file.watchPage, file.getPage);
  const negotiation = useRef<HTMLElement>(null);
  const handlers = usePageSelection(file, snapshot.blocks, ({ dataset: { index = "-1" } }) =>
    index === "-1" ? undefined : Number(index),
  );

  useEffect(() => {
    negotiation.current?.querySelector("[aria-current]")?.scrollIntoView({ block: "nearest" });
  }, [reveals]);

  return (
    <section
      ref={negotiation}
      className={styles.negotiation}
      tabIndex={0}
      aria-label={t("app.document")}
      aria-description={t("app.keys")}
      aria-busy={isDrawing}
      {...handlers}
    >
      <div className={styles.sheet}>
        {chunks.map((chunk, at) => (
          <ChunkView
            key={at}
            chunk={chunk}
            selected={touches(chunk, selected) ? selected : undefined}
          />
        ))}
      </div>
    </section>
  );
}

const touches = ({ range }: DrawnChunk, selected: FileView["selected"]): boolean =>
  selected !== undefined && selected[0] <= range[1] && range[0] <= selected[1];

const ChunkView = memo(function ChunkView({
  chunk: { title, content },
  selected,
}: {
  readonly chunk: DrawnChunk;
  readonly selected: FileView["selected"];
}): ReactNode {
  const { t } = useTranslation();
  const [styles, layout] = [useSheetStyles(), useLayout()];
  return (
    <div className={styles.chunk}>
      {title && (
        <div className={mergeClasses(layout.quiet, styles.aside)}>{t(`part.${title}`)}</div>
      )}
      <ContentView content={content} selected={selected} />
    </div>
  );
});
