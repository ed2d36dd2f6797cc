/** Word's lock and working files, and what Windows, macOS and archives leave in a folder. */
const CLUTTER =
  /^(?:~\$|\.(?!.+\.icloud$)|__MACOSX$|\$RECYCLE\.BIN$|Icon\r$|(?:eh)?thumbs\.db$|desktop\.ini$)|\.(?:tmp|wbk|asd|lnk)$|:Zone\.Identifier$/i;

/** For a path within the folder. Whatever else cannot be read gets a row that says so. */
export const isClutter = (path: string): boolean =>
  path.split("/").some((name) => CLUTTER.test(name));

const collator = new Intl.Collator("en", { numeric: true });

/** As a data room numbers them: "2 Lease" before "10 Loan". */
export const inFolderOrder = <File extends { readonly name: string }>(
  files: readonly File[],
): File[] => files.toSorted((a, b) => collator.compare(a.name, b.name));
