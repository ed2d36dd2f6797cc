import type { Draft, DraftOptions } from "./edit-types.ts";

/**
 * Drafts a new contract from the text or bytes of an answers file.
 * @throws InputError
 */
export async function draft(
  answers: string | Uint8Array,
  options: DraftOptions = {},
): Promise<Draft> {
  // The templates and the .docx writer load only for those who use them.
  return (await import("./draft-answers.ts")).draft(answers, options);
}
