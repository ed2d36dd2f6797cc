import { UnreadableDocument } from "../../hosts/ooxml/unreadable.ts";
import { messages } from "../../locales/en.ts";
import { BadInput } from "../report.ts";

const REMEDIES = {
  "outside-folders":
    "Use a path from list_files. If the lawyer wants another file, ask them to copy it into one of the folders.",
  "not-found": "Use a path from list_files. No folder is made for you.",
  exists: "Give output a name that is not taken. No file is ever replaced.",
  "bad-name": "Give output a plain name that ends in .docx, .docm, .dotx or .dotm.",
  "not-word": "Ask the lawyer for the Word file. This one can only be read, searched and checked.",
  "unusable-file": "Tell the lawyer what the message says. The same call will fail again.",
  "bad-argument": "Mend the argument as the message says, and call again.",
} as const;

/** A whole call that cannot be carried out. Nothing has been written. */
export class Refused extends Error {
  constructor(
    readonly code: keyof typeof REMEDIES,
    message: string,
  ) {
    super(message);
  }
}

export const mistake = (message: string): Refused => new Refused("bad-argument", message);

/** Any other error is a fault of ours, and is thrown on. */
export function refusalOf(error: unknown): Record<"code" | "message" | "whatToDo", string> {
  if (error instanceof Refused)
    return { code: error.code, message: error.message, whatToDo: REMEDIES[error.code] };
  if (error instanceof BadInput) return refusalOf(new Refused("unusable-file", error.message));
  if (!(error instanceof UnreadableDocument)) throw error;
  return refusalOf(new Refused("unusable-file", messages.unreadable[error.why]));
}
