import { CONFORMANCE_BODY } from "../conformance/cases.ts";
import { atomsOf, isMark } from "../ooxml/atoms.ts";
import { WORD_NAMESPACE } from "../ooxml/namespaces.ts";
import { parseXmlInFull } from "../ooxml/parse-xml.ts";
import { child, elementsOf, type XmlElement } from "../ooxml/xml.ts";
import type { Request, Segment } from "./add-on.ts";

/** The conformance suite's document, as requests for an empty one. */
export interface TestText {
  /** To be suggested and then accepted. */
  readonly settled: readonly Request[];
  /** To be suggested after that, and left. The API can name no author but the user. */
  readonly pending: readonly Request[];
}

export function testText(segment: Segment): TestText {
  const [settled, styles, pending]: [Request[], Request[], Request[]] = [[], [], []];
  let index = 1;
  const insertion = (text: string): Request => ({
    insertText: { location: { ...segment, index }, text },
  });

  function addParagraph(paragraph: XmlElement, needsMark: boolean): void {
    const isRtl = child(child(paragraph, "w:pPr"), "w:bidi") !== undefined;
    for (const atom of atomsOf([paragraph])) {
      const text = isMark(atom) ? (needsMark ? "\n" : "") : atom.text;
      const range = { ...segment, startIndex: index, endIndex: index + text.length };
      if (text === "") continue;
      if (atom.insertedBy) {
        pending.unshift(insertion(text));
        continue;
      }
      settled.push(insertion(text));
      index = range.endIndex;
      if (atom.deletedBy) pending.unshift({ deleteContentRange: { range } });
      if (child(atom.format, "w:b"))
        styles.push({ updateTextStyle: { range, textStyle: { bold: true }, fields: "bold" } });
      if (isRtl && isMark(atom)) {
        const paragraphStyle = { direction: "RIGHT_TO_LEFT" };
        styles.push({ updateParagraphStyle: { range, paragraphStyle, fields: "direction" } });
      }
    }
  }

  /** Docs puts a line break before a table. Its start and end, each row and each cell take an index. */
  function addTable(table: XmlElement): void {
    const rows = elementsOf(table, "w:tr").map((row) => elementsOf(row, "w:tc"));
    const location = { ...segment, index };
    settled.push({ insertTable: { location, rows: rows.length, columns: rows[0]?.length ?? 0 } });
    index += 2;
    for (const cells of rows) {
      index++;
      for (const cell of cells) {
        index++;
        addContent(cell);
        index++;
      }
    }
    index++;
  }

  /** The last paragraph of a body or cell has its mark already, and one before a table gets it. */
  function addContent(parent: XmlElement): void {
    elementsOf(parent).forEach((node, position, siblings) => {
      if (node.name === "w:tbl") addTable(node);
      else addParagraph(node, siblings[position + 1]?.name === "w:p");
    });
  }

  addContent(parseXmlInFull(`<w:body xmlns:w="${WORD_NAMESPACE}">${CONFORMANCE_BODY}</w:body>`));
  // Styles come last, so that the text typed after a bold word does not take after it.
  return { settled: [...settled, ...styles], pending };
}
