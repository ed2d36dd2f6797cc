import { makeStyles, tokens } from "@fluentui/react-components";
import type { ReactNode } from "react";
import { contentOf, drawTable } from "../../hosts/docx/page.ts";
import type { XmlElement } from "../../hosts/ooxml/xml.ts";
import type { OpenFile } from "./open-file.ts";
import { ParagraphView } from "./paragraph-view.tsx";

export const useTableStyles = makeStyles({
  table: { width: "100%", marginBlock: "8px", borderCollapse: "collapse" },
  cell: {
    padding: "0 10px",
    border: `1px solid ${tokens.colorNeutralStroke1}`,
    verticalAlign: "top",
  },
});

export interface Page {
  readonly file: OpenFile;
  labelOf(paragraph: XmlElement): string;
  isSelected(paragraph: XmlElement): boolean;
}

const keys = new WeakMap<XmlElement, number>();
let lastKey = 0;

/** An edit leaves other paragraphs the same objects, so keyed by identity they are not drawn again. */
function keyOf(element: XmlElement): number {
  if (!keys.has(element)) keys.set(element, ++lastKey);
  return keys.get(element) ?? 0;
}

interface ContentViewProps {
  readonly page: Page;
  readonly content: readonly XmlElement[];
}

export function ContentView({ page, content }: ContentViewProps): ReactNode {
  const styles = useTableStyles();
  return content.map((element, index) => {
    if (element.name === "w:p") {
      return (
        <ParagraphView
          key={keyOf(element)}
          file={page.file}
          element={element}
          label={page.labelOf(element)}
          selected={page.isSelected(element)}
        />
      );
    }
    const { direction, rows } = drawTable(element);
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
                  <ContentView page={page} content={contentOf(cell.element)} />
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    );
  });
}
