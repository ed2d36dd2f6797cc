import { makeStyles, tokens } from "@fluentui/react-components";
import type { ReactNode } from "react";
import type { PageParagraph } from "../../hosts/docx/page.ts";
import type { Content } from "./chunks.ts";
import type { FileView } from "./open-file.ts";
import { ParagraphView } from "./paragraph-view.tsx";

export const useTableStyles = makeStyles({
  table: { width: "100%", marginBlock: "8px", borderCollapse: "collapse" },
  cell: {
    padding: "0 10px",
    border: `1px solid ${tokens.colorNeutralStroke1}`,
    verticalAlign: "top",
  },
});

interface ContentViewProps {
  readonly content: Content<PageParagraph>;
  readonly selected: FileView["selected"];
}

export function ContentView({ content, selected }: ContentViewProps): ReactNode {
  const styles = useTableStyles();
  const [first, last] = selected ?? [0, -1];
  return content.map((one, index) => {
    if ("look" in one)
      return (
        <ParagraphView
          key={one.key}
          paragraph={one}
          selected={first <= one.index && one.index <= last}
        />
      );
    const { direction, rows } = one;
    return (
      <table key={`table ${String(index)}`} dir={direction} className={styles.table}>
        <tbody>
          {rows.map(({ cells, deleted }, row) => (
            <tr key={row} style={deleted ? { textDecoration: "line-through" } : undefined}>
              {cells.map((cell, column) => (
                <td
                  key={column}
                  colSpan={cell.span}
                  className={styles.cell}
                  style={cell.continues ? { borderTopStyle: "hidden" } : undefined}
                >
                  <ContentView content={cell.content} selected={selected} />
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    );
  });
}
