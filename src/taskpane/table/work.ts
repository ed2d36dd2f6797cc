import type { Paper } from "../../core/document/paper.ts";
import type { Snapshot } from "../../core/document/snapshot.ts";
import { runTable, type Enquiry, type TableFile } from "../../features/table/index.ts";
import type { Tabling } from "../../features/table/run-table.ts";
import { isPdf } from "../../hosts/files/kinds.ts";
import { openPaper } from "../../hosts/files/open-paper.ts";

/** A paper with its snapshot in two halves. A whole one would be held until the table's last row. */
export type LoosePaper = readonly [
  Omit<Paper, "snapshot">,
  Snapshot["blocks"],
  Snapshot["warnings"],
];

/** @param openPdf Reads on the pane's thread, which has the canvas. */
export async function fill(
  files: readonly TableFile[],
  enquiry: Enquiry,
  tabling: Omit<Tabling, "open">,
  openPdf: (name: string, bytes: Uint8Array) => Promise<LoosePaper>,
): Promise<void> {
  await runTable(files, enquiry, {
    ...tabling,
    async open(name, bytes, options) {
      if (!isPdf(bytes)) return openPaper(name, bytes, options);
      try {
        const [paper, blocks, warnings] = await openPdf(name, bytes);
        return { ...paper, snapshot: { blocks, warnings } };
      } catch (error) {
        // A stop is known by this thread's own reason for it.
        options.signal?.throwIfAborted();
        throw error;
      }
    },
  });
}
