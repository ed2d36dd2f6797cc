import { makeStyles, mergeClasses, tokens } from "@fluentui/react-components";
import {
  startTransition,
  useEffect,
  useMemo,
  useRef,
  useState,
  useSyncExternalStore,
  type ReactNode,
} from "react";
import { useTranslation } from "react-i18next";
import type { Part } from "../../core/document/snapshot.ts";
import { contentOf } from "../../hosts/docx/page.ts";
import type { ParsedDocument } from "../../hosts/ooxml/read-document.ts";
import type { XmlElement } from "../../hosts/ooxml/xml.ts";
import { useLayout } from "../controls/layout.ts";
import { ContentView, type Page } from "./content-view.tsx";
import type { OpenFile } from "./open-file.ts";
import { PARAGRAPH_OF_NODE } from "./paragraph-view.tsx";
import { usePageSelection } from "./use-page-selection.ts";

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
    containIntrinsicBlockSize: "auto 2000px",
  },
  aside: {
    marginTop: "16px",
    paddingTop: "8px",
    borderTop: `1px solid ${tokens.colorNeutralStroke2}`,
  },
});

const CHUNK_LENGTH = 40;
const FIRST_CHUNKS = 2;

interface Chunk {
  /** Set on the first chunk of a note, header or text box. */
  readonly title?: Part;
  readonly content: readonly XmlElement[];
}

function chunksOf({ stories }: ParsedDocument): Chunk[] {
  return stories.flatMap(({ root, address: { part }, blocks }) => {
    if (part !== "body" && blocks.every(({ block }) => block.text.trim() === "")) return [];
    const content = contentOf(root);
    return Array.from({ length: Math.ceil(content.length / CHUNK_LENGTH) }, (_, index) => ({
      title: part !== "body" && index === 0 ? part : undefined,
      content: content.slice(index * CHUNK_LENGTH, (index + 1) * CHUNK_LENGTH),
    }));
  });
}

/** The document with its tracked changes. The top shows at once, and the rest follows in the background. */
export function DocumentView({ file }: { readonly file: OpenFile }): ReactNode {
  const { t } = useTranslation();
  const [styles, layout] = [useSheetStyles(), useLayout()];
  const { reading, selected, reveals } = useSyncExternalStore(file.subscribe, file.getView);
  const negotiation = useRef<HTMLElement>(null);
  const chunks = useMemo(() => chunksOf(reading), [reading]);
  const indexes = useMemo(
    () =>
      new Map(
        reading.entries.flatMap(({ paragraphs }, index) =>
          paragraphs.map((paragraph) => [paragraph, index] as const),
        ),
      ),
    [reading],
  );
  const [drawn, setDrawn] = useState(FIRST_CHUNKS);
  const handlers = usePageSelection(file, reading.snapshot.blocks, (node) => {
    const element = PARAGRAPH_OF_NODE.get(node);
    return element && indexes.get(element);
  });

  useEffect(() => {
    if (drawn < chunks.length)
      startTransition(() => {
        setDrawn(drawn + 1);
      });
  }, [drawn, chunks.length]);
  useEffect(() => {
    negotiation.current?.querySelector("[aria-current]")?.scrollIntoView({ block: "nearest" });
  }, [reveals]);

  const [first, last] = selected ?? [0, -1];
  const page: Page = {
    file,
    labelOf(paragraph) {
      const entry = reading.entries[indexes.get(paragraph) ?? -1];
      return entry?.leading === paragraph ? entry.block.label : "";
    },
    isSelected(paragraph) {
      const index = indexes.get(paragraph) ?? -1;
      return first <= index && index <= last;
    },
  };

  return (
    <section
      ref={negotiation}
      className={styles.negotiation}
      tabIndex={0}
      aria-label={t("app.document")}
      aria-description={t("app.keys")}
      aria-busy={drawn < chunks.length}
      {...handlers}
    >
      <div className={styles.sheet}>
        {chunks.slice(0, drawn).map(({ title, content }, index) => (
          <div key={index} className={styles.chunk}>
            {title && (
              <div className={mergeClasses(layout.quiet, styles.aside)}>{t(`part.${title}`)}</div>
            )}
            <ContentView page={page} content={content} />
          </div>
        ))}
      </div>
    </section>
  );
}
