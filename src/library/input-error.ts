import { LANGUAGE_CODES, type LanguageCode } from "../core/language/language.ts";
import { UnreadableAttachment } from "../core/document/tables/attachment.ts";
import { faultText } from "../features/audit/wording.ts";
import { isAuthorName } from "../hosts/docx/docx-host.ts";
import { UnreadableDocument } from "../hosts/ooxml/unreadable.ts";
import { messages } from "../locales/en.ts";
import { english } from "../locales/english.ts";

/** Something that the caller gave cannot be used. The message says how to mend it, in English. */
export class InputError extends Error {
  override readonly name = "InputError";

  constructor(
    readonly code: "file" | "option" | "party" | "playbook",
    message: string,
    options?: { readonly cause?: unknown },
  ) {
    super(message, options);
  }
}

/** @internal */
export function inWords(cause: unknown): never {
  if (cause instanceof UnreadableDocument)
    throw new InputError("file", messages.unreadable[cause.why], { cause });
  if (cause instanceof UnreadableAttachment)
    throw new InputError("file", faultText(cause, english()), { cause });
  throw cause;
}

/** @internal */
export function checkedAuthor(author: string): string {
  if (isAuthorName(author)) return author;
  throw new InputError(
    "option",
    "author must be a name of up to 255 ordinary characters, on one line.",
  );
}

/** @internal */
export function checkLanguage(option: string, language: LanguageCode): void {
  if (!LANGUAGE_CODES.includes(language))
    throw new InputError("option", `${option} must be one of: ${LANGUAGE_CODES.join(", ")}.`);
}
