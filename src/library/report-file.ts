import type { Report } from "../reports/report.ts";
import { InputError } from "./input-error.ts";

export async function reportFile(report: Report, type: "docx" | "xlsx"): Promise<Uint8Array> {
  const { WRITERS } = await import("../reports/writers.ts");
  if (!Object.hasOwn(WRITERS, type))
    throw new InputError("option", 'report takes "docx" or "xlsx".');
  return WRITERS[type](report);
}
