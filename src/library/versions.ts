import { cleanCopy } from "../hosts/docx/clean/clean.ts";
import { compareDocx } from "../hosts/docx/compare/compare.ts";
import { openDocx } from "../hosts/docx/docx-file.ts";
import { DEFAULT_AUTHOR } from "../hosts/docx/docx-host.ts";
import { underName, WORD_ENDINGS } from "../hosts/docx/file-type.ts";
import { english } from "../locales/english.ts";
import { leftoverInWords } from "../reports/leftovers.ts";
import { LIBRARY } from "./caller.ts";
import { checkedAuthor, InputError, inWords } from "./input-error.ts";
import { resolveBy } from "./results/resolve.ts";
import type { CleanCopy, Redline, WriterOptions } from "./types.ts";

/**
 * The earlier .docx, with the later one's differences as tracked changes.
 * @throws InputError
 */
export async function compare(
  earlier: Uint8Array,
  later: Uint8Array,
  { author = DEFAULT_AUTHOR }: WriterOptions = {},
): Promise<Redline> {
  return compareDocx(earlier, later, checkedAuthor(author)).catch(inWords);
}

/**
 * A .docx with every tracked change accepted or rejected, or only those of the authors in `by`.
 * @throws InputError
 */
export async function resolve(
  bytes: Uint8Array,
  how: "accept" | "reject",
  { by }: { readonly by?: readonly string[] | undefined } = {},
): Promise<Uint8Array> {
  if (!["accept", "reject"].includes(how))
    throw new InputError("option", 'resolve takes "accept" or "reject".');
  return (await resolveBy(await openDocx(bytes).catch(inWords), how, by, LIBRARY)).bytes;
}

/**
 * A .docx with every tracked change accepted, and no comment, hidden text or personal metadata.
 * @throws InputError
 */
export async function clean(bytes: Uint8Array): Promise<CleanCopy> {
  const copy = await cleanCopy(bytes).catch(inWords);
  const t = english();
  return { ...copy, left: copy.left.map((one) => leftoverInWords(one, t)) };
}

/**
 * A Word file as one of another type, to save under that ending. A .docx or .dotx holds no macros.
 * @throws InputError
 */
export async function convert(
  bytes: Uint8Array,
  type: "docx" | "docm" | "dotx" | "dotm",
): Promise<Uint8Array> {
  if (!WORD_ENDINGS.includes(type))
    throw new InputError("option", `convert takes one of: ${WORD_ENDINGS.join(", ")}.`);
  return (await underName(`.${type}`, new Uint8Array(bytes)).catch(inWords)).bytes;
}
