import { makeStyles, mergeClasses, tokens } from "@fluentui/react-components";
import { useEffect, useRef, type ReactNode } from "react";
import { useTranslation } from "react-i18next";
import type { Table } from "../../core/document/tables/statement.ts";
import { directionOf } from "../../core/language/script.ts";
import { gridOf } from "../../features/audit/grid/grid.ts";
import { inert } from "../../locales/isolated.ts";
import { Name } from "../controls/outside-text.tsx";

const useStyles = makeStyles({
  frame: {
    position: "relative",
    maxHeight: "320px",
    overflow: "auto",
    border: `1px solid ${tokens.colorNeutralStroke2}`,
    borderRadius: tokens.borderRadiusMedium,
  },
  table: {
    minWidth: "100%",
    borderSpacing: 0,
    fontSize: tokens.fontSizeBase200,
    fontVariantNumeric: "tabular-nums",
  },
  cell: {
    maxWidth: "110px",
    padding: "2px 6px",
    overflow: "hidden",
    borderBottom: `1px solid ${tokens.colorNeutralStroke3}`,
    backgroundColor: tokens.colorNeutralBackground1,
    // Figures run left to right in every language, so their units line up on the right.
    textAlign: "right /* @noflip */" as "right",
    textOverflow: "ellipsis",
    whiteSpace: "nowrap",
  },
  heading: {
    position: "sticky",
    top: 0,
    backgroundColor: tokens.colorNeutralBackground3,
    whiteSpace: "normal",
    lineHeight: "14px",
  },
  name: {
    position: "sticky",
    insetInlineStart: 0,
    maxWidth: "84px",
    boxShadow: `0 0 0 1px ${tokens.colorNeutralStroke2}`,
    textAlign: "start",
    backgroundColor: tokens.colorNeutralBackground3,
  },
  corner: { zIndex: 1 },
  marked: {
    backgroundColor: tokens.colorPaletteRedBackground2,
    boxShadow: `inset 0 0 0 2px ${tokens.colorPaletteRedBorder2}`,
  },
  mark: { backgroundColor: "transparent", color: "inherit", fontWeight: tokens.fontWeightBold },
});

interface TableViewProps {
  readonly table: Table;
  readonly marked: readonly string[];
  /** How many rows to show on each side of the first marked cell. */
  readonly reach: number;
}

export function TableView({ table, marked, reach }: TableViewProps): ReactNode {
  const { t } = useTranslation();
  const styles = useStyles();
  const frame = useRef<HTMLDivElement>(null);
  const { headings, rows } = gridOf(table, 0, { decimalMark: ".", disputed: new Set() });
  const at = rows.findIndex(({ entries }) => entries.some(({ id }) => id === marked[0]));
  const shown = rows.slice(Math.max(at - reach, 0), at + reach + 1);

  // Only the frame scrolls: `scrollIntoView` would move the pane too.
  useEffect(() => {
    const [box, cell] = [frame.current, frame.current?.querySelector("mark")];
    if (!box || !cell) return;
    const [outer, inner] = [box.getBoundingClientRect(), cell.getBoundingClientRect()];
    const across = box.dir === "rtl" ? 0.35 : 0.65;
    box.scrollBy(
      inner.x + inner.width / 2 - outer.x - outer.width * across,
      inner.y - outer.y - outer.height / 2,
    );
  }, [table, reach]);

  return (
    <div
      ref={frame}
      className={styles.frame}
      dir={directionOf(headings.join()) ?? "ltr"}
      role="group"
      aria-label={t("audit.table")}
      tabIndex={0}
    >
      <table className={styles.table}>
        <thead>
          <tr>
            {headings.map((heading, column) => {
              const Tag = heading === "" ? "td" : "th";
              const corner = column === 0 && mergeClasses(styles.name, styles.corner);
              return (
                <Tag key={column} className={mergeClasses(styles.cell, styles.heading, corner)}>
                  {inert(heading)}
                </Tag>
              );
            })}
          </tr>
        </thead>
        <tbody>
          {shown.map(({ index, entries }) => (
            <tr key={index}>
              {entries.map(({ id, text, column }) => (
                <td
                  key={id}
                  className={mergeClasses(
                    styles.cell,
                    column === 0 && styles.name,
                    marked.includes(id) && styles.marked,
                  )}
                >
                  {marked.includes(id) ? (
                    <mark className={styles.mark}>
                      <Name>{text}</Name>
                    </mark>
                  ) : (
                    <Name>{text}</Name>
                  )}
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}
