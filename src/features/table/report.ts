import type { TFunction } from "i18next";
import { LANGUAGES } from "../../core/language/language.ts";
import { lines, type Report } from "../../reports/report.ts";
import { askedIn, isComplete, type Cell, type Quotation, type Table } from "./table.ts";
import { answerText, placeText, remarksOn, remarksOnRow, toneOf } from "./wording.ts";

const WIDTHS = { file: 32, answer: 22, basis: 60 };

/** The table as a workbook: the grid, each cell in full, and what was asked. */
export function tableReport(
  { columns, rows, client, language }: Table,
  { model, today }: { readonly model: string; readonly today: Date },
  t: TFunction,
): Report {
  const quoted = (one: Quotation): string =>
    `${t("table.quoted", { quote: one.quote })} (${placeText(one, t)})`;
  const basisOf = (cell: Cell): string =>
    lines([
      ...remarksOn(cell, t, language),
      ...cell.quotes.slice(0, 1).map(quoted),
      cell.quotes.length > 1 ? t("table.moreQuotes", { more: cell.quotes.length - 1 }) : "",
    ]);
  const unfinished = rows.filter((row) => !isComplete(row)).length;
  // A column that is empty all the way down would only push the answers out of sight.
  const hasRemarks = rows.some((row) => remarksOnRow(row, t).length > 0);
  const ifRemarks = <Item>(item: Item): Item[] => (hasRemarks ? [item] : []);

  return {
    language,
    title: t("table.sheet.about"),
    legend: t("report.confidential"),
    facts: [
      [
        t("report.date"),
        today.toLocaleDateString(LANGUAGES[language].dateLocale, { dateStyle: "long" }),
      ],
      [t("table.contracts"), rows.length.toLocaleString(language)],
      [t("table.model"), model],
      ...(client ? [[t("review.us"), client] as const] : []),
      ...columns.flatMap((one) =>
        one.title === askedIn(one) ? [] : [[one.title, askedIn(one)] as const],
      ),
    ],
    notes: [
      ...(unfinished > 0 ? [t("table.incomplete", { contracts: unfinished })] : []),
      t("table.key"),
      t("report.method"),
    ],
    sections: [
      {
        heading: t("table.sheet.table"),
        columns: [
          t("report.contract"),
          ...ifRemarks(t("table.remarks")),
          ...columns.flatMap(({ title }) => [title, t("table.basis")]),
        ],
        gridWidths: [
          WIDTHS.file,
          ...ifRemarks(WIDTHS.file),
          ...columns.flatMap(() => [WIDTHS.answer, WIDTHS.basis]),
        ],
        rows: rows.map((row) => ({
          cells: [
            row.file,
            ...ifRemarks(lines(remarksOnRow(row, t))),
            ...row.cells.flatMap((cell) => [answerText(cell, t), basisOf(cell)]),
          ],
          tones: [
            undefined,
            ...ifRemarks(row.problem ? ("bad" as const) : undefined),
            ...row.cells.flatMap((cell) => [toneOf(cell), undefined]),
          ],
        })),
      },
      {
        heading: t("table.sheet.quotes"),
        columns: (["contract", "question", "answer", "place", "says"] as const).map((name) =>
          t(name === "contract" || name === "says" ? `report.${name}` : `table.${name}`),
        ),
        gridWidths: [WIDTHS.file, WIDTHS.file, WIDTHS.answer, WIDTHS.answer, 2 * WIDTHS.basis],
        rows: rows.flatMap(({ file, cells }) =>
          cells.flatMap((cell, at) =>
            cell.quotes.map((one) => ({
              cells: [
                file,
                columns[at]?.title ?? "",
                answerText(cell, t),
                placeText(one, t),
                one.quote,
              ],
            })),
          ),
        ),
      },
    ],
  };
}
