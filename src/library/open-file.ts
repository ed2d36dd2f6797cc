import type { Paper } from "../core/document/paper.ts";
import { openPaper } from "../hosts/files/open-paper.ts";
import { isUnreadable, paperFault } from "../hosts/files/paper-fault.ts";
import { english } from "../locales/english.ts";
import { InputError } from "./input-error.ts";
import type { NamedFile } from "./types.ts";

/** @throws InputError */
export const openFile = ({ name, bytes }: NamedFile): Promise<Paper> =>
  openPaper(name, bytes).catch((cause: unknown) => {
    throw isUnreadable(cause)
      ? new InputError("file", paperFault(name, cause, english()), { cause })
      : cause;
  });
