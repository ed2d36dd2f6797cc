import { readFileSync, writeFileSync } from "node:fs";
import { strFromU8, strToU8, unzipSync, zipSync } from "fflate";

/** Changes the XML of a file's body, with nothing tracked. */
export function rewriteBody(file: string, change: (xml: string) => string) {
  const parts = unzipSync(readFileSync(file));
  parts["word/document.xml"] = strToU8(change(strFromU8(parts["word/document.xml"])));
  writeFileSync(file, zipSync(parts));
}
