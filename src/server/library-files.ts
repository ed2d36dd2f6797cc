import path from "node:path";
import { readPlaybookFile, writePlaybook } from "../features/playbook/read-playbook.ts";
import { problemText } from "../features/playbook/wording.ts";
import { DocxHost } from "../hosts/docx/docx-host.ts";
import { UnreadableDocument } from "../hosts/ooxml/unreadable.ts";
import { translator } from "../locales/translator.ts";

export type LibraryFile =
  | { readonly yaml: string }
  | { readonly heading: string; readonly paragraphs: string[] }
  /** For the log of whoever keeps the folder. */
  | { readonly problem: string };

const t = translator("en");

export function readSharedPlaybook(_file: string, bytes: Uint8Array): LibraryFile {
  const reading = readPlaybookFile(bytes);
  if ("playbook" in reading) return { yaml: writePlaybook(reading.playbook) };
  const [first = ""] = reading.problems.map((problem) =>
    t("playbook.line", { line: problem.line, problem: problemText(problem, t) }),
  );
  return { problem: first };
}

/** A clause is a Word file named for its heading, since that is how firms keep them. */
export async function readClauseFile(file: string, bytes: Uint8Array): Promise<LibraryFile> {
  let blocks;
  try {
    ({ blocks } = await (await DocxHost.open(bytes)).read());
  } catch (error) {
    if (!(error instanceof UnreadableDocument)) throw error;
    return { problem: t(`unreadable.${error.why}`) };
  }
  const body = blocks.filter(({ part, text }) => part === "body" && text.trim() !== "");
  if (body.some(({ spans }) => spans.some(({ kind }) => kind === "hidden")))
    return { problem: "It has hidden text, which would show in the contract." };
  if (body.some(({ cell }) => cell)) return { problem: "It has a table, and a clause cannot." };

  const heading = path.parse(file).name.normalize();
  const paragraphs = body
    .map(({ text }) => text.trim())
    .filter((text, index) => index > 0 || text.toLowerCase() !== heading.toLowerCase());
  return paragraphs.length > 0 ? { heading, paragraphs } : { problem: "It has no text." };
}
