import { mergeClasses } from "@fluentui/react-components";
import { memo, useEffect, useMemo, useRef, useSyncExternalStore, type ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { blockIndex, type Block } from "../../core/document/snapshot.ts";
import { groupBy } from "../../core/group-by.ts";
import { inert } from "../../locales/isolated.ts";
import { useLayout } from "../controls/layout.ts";
import { Notice } from "../controls/notice.tsx";
import { useTableStyles } from "./content-view.tsx";
import { useSheetStyles } from "./document-view.tsx";
import type { OpenPdf } from "./open-pdf.ts";
import { useParagraphStyles } from "./paragraph-view.tsx";
import { usePageSelection } from "./use-page-selection.ts";

type Selected = readonly [number, number] | undefined;

/** The text that was read from a PDF, page by page. */
export function PdfView({ file }: { readonly file: OpenPdf }): ReactNode {
  const { t } = useTranslation();
  const [styles, layout] = [useSheetStyles(), useLayout()];
  const { selected, reveals } = useSyncExternalStore(file.subscribe, file.getView);
  const { snapshot, isScanned } = file.paper;
  const self = useRef<HTMLElement>(null);
  const pages = useMemo(
    () => [...groupBy(snapshot.blocks, ({ page = 1 }) => page)].sort(([a], [b]) => a - b),
    [snapshot],
  );
  const handlers = usePageSelection(file, snapshot.blocks, ({ dataset: { block } }) =>
    block === undefined ? undefined : blockIndex(block),
  );
  useEffect(() => {
    self.current?.querySelector("[aria-current]")?.scrollIntoView({ block: "nearest" });
  }, [reveals]);

  return (
    <section
      ref={self}
      className={styles.negotiation}
      tabIndex={0}
      aria-label={t("app.document")}
      aria-description={t("app.keys")}
      {...handlers}
    >
      <div className={styles.sheet}>
        <div className={layout.tight}>
          <Notice intent="info">{t("paper.shown")}</Notice>
          {isScanned && <Notice intent="warning">{t("warning.scanned")}</Notice>}
        </div>
        {pages.map(([page, blocks]) => (
          <PageView
            key={page}
            {...{ page, blocks }}
            selected={blocks.some((block) => isAmong(block, selected)) ? selected : undefined}
          />
        ))}
      </div>
    </section>
  );
}

const isAmong = ({ id }: Block, [first, last]: NonNullable<Selected> = [0, -1]): boolean =>
  first <= blockIndex(id) && blockIndex(id) <= last;

interface PageViewProps {
  readonly page: number;
  readonly blocks: readonly Block[];
  readonly selected: Selected;
}

const PageView = memo(function PageView({ page, blocks, selected }: PageViewProps): ReactNode {
  const { t } = useTranslation();
  const [sheet, table, layout] = [useSheetStyles(), useTableStyles(), useLayout()];
  const draw = (block: Block): ReactNode => (
    <BlockView key={block.id} block={block} isSelected={isAmong(block, selected)} />
  );
  // A table's blocks have the same number of other blocks before them.
  let others = 0;
  const runs = groupBy(blocks, ({ cell }) => (cell ? others : -++others));
  return (
    <div className={sheet.chunk}>
      <h2 className={mergeClasses(layout.quiet, sheet.aside)}>{t("paper.page", { page })}</h2>
      {Array.from(runs, ([key, run]) =>
        key < 0 ? (
          run.map(draw)
        ) : (
          <table key={key} className={table.table} dir={run[0]?.direction}>
            <tbody>
              {Array.from(
                groupBy(run, ({ cell }) => cell?.row),
                ([row, inRow]) => {
                  const cells = groupBy(inRow, ({ cell }) => cell?.column ?? 0);
                  return (
                    <tr key={row}>
                      {Array.from({ length: Math.max(...cells.keys()) + 1 }, (_, column) => (
                        <td key={column} className={table.cell}>
                          {cells.get(column)?.map(draw)}
                        </td>
                      ))}
                    </tr>
                  );
                },
              )}
            </tbody>
          </table>
        ),
      )}
    </div>
  );
});

interface BlockViewProps {
  readonly block: Block;
  readonly isSelected: boolean;
}

function BlockView({ block, isSelected }: BlockViewProps): ReactNode {
  const { t } = useTranslation();
  const styles = useParagraphStyles();
  const { id, part, label, direction, spans } = block;
  const text = inert(block.text);
  return (
    <p
      data-block={id}
      dir={direction}
      style={{ textAlign: "start" }}
      className={mergeClasses(styles.paragraph, isSelected && styles.selected)}
      aria-current={isSelected || undefined}
    >
      {(part !== "body" || label) && (
        <span className={styles.label}>{part === "body" ? label : `[${t(`part.${part}`)}]`}</span>
      )}
      {spans.flatMap(({ start, end }, at) => [
        text.slice(spans[at - 1]?.end ?? 0, start),
        <span
          key={at}
          title={t("warning.hidden-text")}
          style={{ textDecoration: "underline dotted" }}
        >
          {text.slice(start, end)}
        </span>,
      ])}
      {text.slice(spans.at(-1)?.end ?? 0)}
    </p>
  );
}
