import {
  Document,
  HeadingLevel,
  Packer,
  Paragraph,
  Table,
  TableBorders,
  TableCell,
  TableRow,
  TextRun,
  type ILevelsOptions,
  type IParagraphOptions,
  type IRunOptions,
  type IStylesOptions,
} from "docx";
import { LANGUAGES, type LanguageCode } from "../../core/language/language.ts";
import type { Direction } from "../../core/language/traits.ts";
import { pageFooter, runsOf } from "../../reports/docx-parts.ts";
import { storable } from "../../reports/report.ts";
import type { DraftContract } from "./assemble.ts";
import { mustBeTyped, SUBCLAUSE_NUMBER } from "./numbering.ts";
import { typedClause } from "./typed-lines.ts";
import { BLANK } from "./placeholders.ts";

/** A4 less its margins, in twentieths of a point. */
const WIDTH = 9026;
const INDENT = 680;
const CLAUSES = "clauses";
const SUBCLAUSE = "Subclause";
const RECITALS = "RecitalsHeading";
const AI_DRAFTED = "AI-drafted: a language model wrote part of this contract, in Verbatim.";

export async function writeDraft(draft: DraftContract): Promise<Uint8Array<ArrayBuffer>> {
  const { language, isAiDrafted } = draft;
  const { direction } = LANGUAGES[language];
  const isRtl = direction === "rtl";
  const isTyped = mustBeTyped(draft.numbering);
  const paragraph = (text: string, options: IParagraphOptions = {}, bold?: boolean): Paragraph =>
    new Paragraph({
      ...options,
      bidirectional: isRtl,
      children: withBlanks(text, direction, bold),
    });
  const signature = (lines: readonly string[]): TableCell =>
    new TableCell({
      width: { size: WIDTH / 2, type: "dxa" },
      children: lines.map((line, index) =>
        paragraph(
          line,
          { keepNext: true, spacing: { before: index === 0 || line.endsWith("_") ? 300 : 0 } },
          index === 0,
        ),
      ),
    });
  const pairs = [draft.signatures.slice(0, 2), draft.signatures.slice(2)].filter(
    (pair) => pair.length > 0,
  );

  const document = new Document({
    title: storable(draft.title),
    creator: "",
    lastModifiedBy: "",
    ...(isAiDrafted && {
      description: AI_DRAFTED,
      keywords: "AI-drafted",
      customProperties: [{ name: "AI-drafted", value: "true" }],
    }),
    styles: stylesFor(language),
    numbering: { config: isTyped ? [] : [{ reference: CLAUSES, levels: levelsFor(draft) }] },
    sections: [
      {
        footers: { default: pageFooter(direction) },
        children: [
          ...(draft.invocation ? [paragraph(draft.invocation, { alignment: "center" })] : []),
          paragraph(draft.title, { heading: HeadingLevel.TITLE }),
          ...draft.preamble.map(({ text, isHeading }) =>
            paragraph(text, isHeading ? { style: RECITALS } : { alignment: "both" }),
          ),
          ...draft.clauses.flatMap(({ heading, paragraphs }, index) =>
            (isTyped
              ? typedClause(draft, index).map(({ text }) => text)
              : [heading, ...paragraphs]
            ).map((text, place) =>
              paragraph(text, {
                ...(place === 0
                  ? { heading: HeadingLevel.HEADING_1 }
                  : {
                      // Signatures alone on a page could be attached to any contract.
                      keepNext: index === draft.clauses.length - 1 && place === paragraphs.length,
                      style: SUBCLAUSE,
                    }),
                numbering: isTyped ? undefined : { reference: CLAUSES, level: Math.min(place, 1) },
              }),
            ),
          ),
          paragraph(draft.closing, { keepNext: true, alignment: "both", spacing: { before: 360 } }),
          new Table({
            width: { size: WIDTH, type: "dxa" },
            columnWidths: [WIDTH / 2, WIDTH / 2],
            layout: "fixed",
            borders: TableBorders.NONE,
            visuallyRightToLeft: isRtl,
            rows: pairs.map(
              (pair) => new TableRow({ cantSplit: true, children: pair.map(signature) }),
            ),
          }),
          // A body may not end with a table.
          paragraph(""),
        ],
      },
    ],
  });
  return new Uint8Array(await Packer.toArrayBuffer(document));
}

/** Blanks are shaded, so that none is signed unseen. */
function withBlanks(text: string, direction: Direction, bold?: boolean): TextRun[] {
  return storable(text)
    .split(BLANK)
    .flatMap((part, index) =>
      withGroupedNumbers(part, direction, {
        bold,
        shading: index % 2 === 1 ? { type: "clear", fill: "FFF2A8" } : undefined,
      }),
    );
}

/** An identity, telephone or account number that is typed in groups. */
const GROUPED =
  /((?<![\p{L}\p{Nd}./])(?:(?:\+|[A-Z]{2})?[\d۰-۹]+(?:[- ][\d۰-۹]+){2,}|[\d۰-۹]{3,}-[\d۰-۹]+))/u;
const LEFT_TO_RIGHT_MARK = "\u200E";

/** After a right-to-left word, the groups of such a number would be laid out last first. */
function withGroupedNumbers(text: string, direction: Direction, format: IRunOptions): TextRun[] {
  if (direction === "ltr") return runsOf(text, direction, format);
  return text
    .split(GROUPED)
    .flatMap((part, index) =>
      index % 2 === 0
        ? runsOf(part, direction, format)
        : new TextRun({ ...format, text: LEFT_TO_RIGHT_MARK + part }),
    );
}

function stylesFor(language: LanguageCode): IStylesOptions {
  const { direction, locale } = LANGUAGES[language];
  const strong = (size: number): object => ({
    size,
    sizeComplexScript: size + 2,
    bold: true,
    color: "000000",
  });
  return {
    default: {
      document: {
        run: {
          font: "Arial",
          size: 21,
          sizeComplexScript: 24,
          language: direction === "rtl" ? { bidirectional: locale } : { value: "en-GB" },
        },
        paragraph: { spacing: { after: 120, line: 276 } },
      },
      title: {
        run: strong(32),
        paragraph: { alignment: "center", spacing: { before: 120, after: 320 } },
      },
      heading1: {
        run: strong(23),
        paragraph: { keepNext: true, outlineLevel: 0, spacing: { before: 260, after: 100 } },
      },
    },
    paragraphStyles: [
      { id: "Normal", name: "Normal", quickFormat: true },
      {
        id: RECITALS,
        name: "Recitals heading",
        basedOn: "Normal",
        run: strong(23),
        paragraph: { keepNext: true, spacing: { before: 260, after: 100 } },
      },
      {
        id: SUBCLAUSE,
        name: "Sub-clause",
        basedOn: "Normal",
        quickFormat: true,
        paragraph: { alignment: "both" },
      },
    ],
  };
}

function levelsFor({ language, numbering }: DraftContract): ILevelsOptions[] {
  const isRtl = LANGUAGES[language].direction === "rtl";
  // From right to left, LibreOffice does not take "left" as the leading edge, and hangs the number in
  // the margin. A centre has no such doubt, so it is set half the number's width in.
  const levelOf = (level: number, text: string, halfWidth: number): ILevelsOptions => ({
    level,
    text,
    format: "decimal",
    alignment: isRtl ? "center" : "left",
    suffix: isRtl && level === 0 ? "space" : "tab",
    style: {
      run: { rightToLeft: isRtl },
      paragraph: { indent: { left: INDENT, hanging: isRtl ? INDENT - halfWidth : INDENT } },
    },
  });
  return [levelOf(0, numbering.pattern, 480), levelOf(1, SUBCLAUSE_NUMBER, 200)];
}
