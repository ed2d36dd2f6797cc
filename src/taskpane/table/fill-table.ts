import i18next from "i18next";
import { isComplete, type Enquiry, type Row } from "../../features/table/index.ts";
import { tableReport } from "../../features/table/report.ts";
import { notChecked } from "../../features/table/table.ts";
import { openPaper } from "../../hosts/files/open-paper.ts";
import { causeOf, isUnreadable } from "../../hosts/files/paper-fault.ts";
import { LIMITS, UnreadableDocument } from "../../hosts/ooxml/unreadable.ts";
import type { AiStatus } from "../../model/run-remotely.ts";
import { download } from "../controls/download.ts";
import { runOnServer } from "../shell/backend.ts";
import { worker } from "../worker/worker.ts";
import { beginRun, progress, saveRow, useTable, type NamedFile } from "./saved-table.ts";

export async function bytesOf(file: File): Promise<Uint8Array> {
  if (file.size > LIMITS.unpackedBytes) throw new UnreadableDocument("too-large");
  return new Uint8Array(await file.arrayBuffer());
}

export function problemOf(error: unknown): string {
  if (isUnreadable(error)) return causeOf(error, i18next.t);
  console.warn(error);
  return i18next.t(error instanceof DOMException ? "table.gone" : "table.unexpected");
}

export async function fillTable(
  enquiry: Enquiry,
  { model, concurrency }: NonNullable<AiStatus["ai"]>,
  signal: AbortSignal,
): Promise<void> {
  beginRun({ enquiry, model });
  const { files, rows } = useTable.getState();
  const open = files.filter(({ name }) => {
    const row = rows.get(name);
    return !row || !isComplete(row);
  });
  await worker.table.fill(
    open.map(({ name, file }) => ({ name, read: () => bytesOf(file) })),
    enquiry,
    {
      ...{ model, concurrency, signal },
      run: runOnServer,
      explain: problemOf,
      store: progress,
      onRow: saveRow,
    },
    async (name, bytes) => {
      const { snapshot, ...paper } = await openPaper(name, bytes, { signal });
      return [paper, snapshot.blocks, snapshot.warnings];
    },
  );
}

/** A file that no run has reached has a row all the same. */
export const rowsFor = (
  files: readonly NamedFile[],
  rows: ReadonlyMap<string, Row>,
  { columns }: Enquiry,
): Row[] => {
  const cells = columns.map(() => notChecked("cancelled"));
  return files.map(({ name }) => rows.get(name) ?? { file: name, cells });
};

export async function downloadTable(): Promise<void> {
  const { files, rows, asked } = useTable.getState();
  if (!asked) return;
  const { enquiry, model } = asked;
  const { translator } = await import("../../locales/translator.ts");
  const t = translator(enquiry.language);
  const table = { ...enquiry, rows: rowsFor(files, rows, enquiry) };
  const report = tableReport(table, { model, today: new Date() }, t);
  download(`${t("table.sheet.table")}.xlsx`, await worker.reports.xlsx(report));
}
