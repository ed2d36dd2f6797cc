import { InsertEdit, MAX_EDIT_LENGTH, ReplaceEdit, type Edit } from "../../core/edit/edit.ts";
import { readInput } from "../files.ts";
import { BadInput } from "../report.ts";

const MOST_BYTES = 16 * 1024 * 1024;
const MOST_EDITS = 10_000;

export async function readEdits(path: string): Promise<Edit[]> {
  const list = parseJson(await readInput(path, MOST_BYTES), path);
  if (!Array.isArray(list))
    throw new BadInput(`${path} must hold a list of edits: [{"quote": "…", "replacement": "…"}].`);
  if (list.length > MOST_EDITS)
    throw new BadInput(`${path} has too many edits: the limit is ${String(MOST_EDITS)}.`);
  return list.map((item: unknown, index) =>
    parseEdit(item, `Edit ${String(index + 1)} in ${path}`),
  );
}

function parseJson(bytes: Uint8Array, path: string): unknown {
  try {
    return JSON.parse(new TextDecoder("utf-8", { fatal: true }).decode(bytes));
  } catch (error) {
    if (error instanceof SyntaxError)
      throw new BadInput(`${path} is not valid JSON: ${error.message}`);
    throw new BadInput(`${path} is not UTF-8 text. Save it again with the encoding UTF-8.`, {
      cause: error,
    });
  }
}

function parseEdit(item: unknown, name: string): Edit {
  if (typeof item !== "object" || item === null)
    throw new BadInput(`${name} must be an object with "quote" and "replacement".`);
  if ("paragraphs" in item && "replacement" in item)
    throw new BadInput(`${name} has both "replacement" and "paragraphs". Make it two edits.`);
  const parsed = ("paragraphs" in item ? InsertEdit : ReplaceEdit).safeParse(item);
  if (parsed.success) return parsed.data;
  const [issue] = parsed.error.issues;
  const field = String(issue?.path[0]);
  if (issue?.code === "too_big")
    throw new BadInput(`${name}: "${field}" is over ${String(MAX_EDIT_LENGTH)} characters.`);
  throw new BadInput(
    `${name} needs "${field}" as ${field === "paragraphs" ? "a list of texts" : "text"}.`,
  );
}
