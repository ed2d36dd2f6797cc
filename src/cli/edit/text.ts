import { messages } from "../../locales/en.ts";
import { readContract } from "../files.ts";
import { EXIT, type Report } from "../report.ts";

export async function text(file: string): Promise<Report> {
  const snapshot = await readContract(file);
  const blocks = snapshot.blocks.map(({ id, part, label, text, page }) => ({
    id,
    part,
    label,
    text,
    page,
  }));
  const warnings = snapshot.warnings.map((warning) => ({
    ...warning,
    message: messages.warning[warning.code],
  }));
  return {
    exit: EXIT.done,
    json: { blocks, warnings },
    lines: blocks
      .filter((block) => block.text.trim() !== "")
      .map(
        (block) =>
          `${block.id}\t${[block.page && `[page ${String(block.page)}]`, block.part === "body" ? "" : `[${block.part}]`, block.label, block.text].filter(Boolean).join(" ")}`,
      ),
    notices: warnings.map(({ block, message }) => (block ? `${block}: ${message}` : message)),
  };
}
