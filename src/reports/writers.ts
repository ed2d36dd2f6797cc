import type { Report } from "./report.ts";

type Writer = (report: Report) => Promise<Uint8Array<ArrayBuffer>>;

/** By file ending. Each is large, and loads only when it is used. */
export const WRITERS: Readonly<Record<"docx" | "xlsx", Writer>> = {
  docx: async (report) => (await import("./write-docx.ts")).writeDocx(report),
  xlsx: async (report) => (await import("./write-xlsx.ts")).writeXlsx(report),
};
