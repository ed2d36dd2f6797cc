import { UNSHOWN_KINDS, type Comparison, type Unshown } from "../../../core/document/comparison.ts";
import { partOfKind, rootsOf } from "../../ooxml/parts.ts";
import { readDocument } from "../../ooxml/read-document.ts";
import { allSitesIn } from "../../ooxml/revision-sites.ts";
import { remarkOf } from "../../ooxml/threads.ts";
import { child, elementsOf } from "../../ooxml/xml.ts";
import { openDocx, saveDocx, type DocxFile } from "../docx-file.ts";
import { resolveFile } from "../resolve/resolve-file.ts";
import { stillDifferent } from "./still-different.ts";
import { trackDifferences } from "./track-differences.ts";
import type { Opened } from "./context.ts";

export interface ComparedFile extends Comparison {
  readonly bytes: Uint8Array<ArrayBuffer>;
}

export const opened = (file: DocxFile): Opened => ({ file, reading: readDocument(file.parts) });

/**
 * A redline from one .docx to another. It is read back, and whatever still differs is listed.
 * @throws UnreadableDocument
 */
export async function compareDocx(
  oldBytes: Uint8Array,
  freshBytes: Uint8Array,
  author: string,
): Promise<ComparedFile> {
  const [oldFile, freshFile] = await Promise.all([openDocx(oldBytes), openDocx(freshBytes)]);
  const [old, fresh] = [opened(oldFile), opened(accepted(freshFile))];
  const { file, changes, unshown } = trackDifferences(old, fresh, author);
  const saving = saveDocx(file);
  const all = [
    ...unshown,
    ...stillDifferent({ file, reading: readDocument(file.parts, old.reading.formatting) }, fresh),
    ...beyondText(old, fresh, unshown),
  ];
  const rank = ({ kind }: Unshown): number => UNSHOWN_KINDS.indexOf(kind);
  return { bytes: await saving, changes, unshown: all.sort((a, b) => rank(a) - rank(b)) };
}

export function accepted(file: DocxFile): DocxFile {
  const hasRevisions = rootsOf(file.parts).some((root) => allSitesIn(root).length > 0);
  return hasRevisions ? resolveFile(file, "accept") : file;
}

function beyondText(old: Opened, fresh: Opened, listed: readonly Unshown[]): Unshown[] {
  const onlyInNew = <Key>(keysOf: (version: Opened) => Key[]): Key[] => {
    const known = new Set(keysOf(old));
    return keysOf(fresh).filter((key) => !known.has(key));
  };
  const comments = onlyInNew(({ file }) =>
    elementsOf(partOfKind(file.parts, "comments")).map((comment) => remarkOf(comment).text),
  );
  const pictures = onlyInNew(({ file: { archive } }) =>
    archive.names
      .filter((name) => /\/(media|embeddings)\//.test(name))
      .map((name) => archive.checksum(name)),
  );
  const pagesOf = ({ reading }: Opened): string =>
    JSON.stringify(
      reading.stories[0]?.sections.map((section) =>
        ["w:pgSz", "w:pgMar"].map((name) =>
          ["w:w", "w:h", "w:top", "w:bottom", "w:left", "w:right"].map((side) =>
            Number(child(section, name)?.attributes[side]),
          ),
        ),
      ),
    );
  const hasOtherPicture = pictures.length > listed.filter(({ kind }) => kind === "picture").length;
  return [
    ...comments.map((text): Unshown => ({ kind: "comment", text })),
    ...(hasOtherPicture ? [{ kind: "picture", text: "" } as const] : []),
    ...(pagesOf(old) === pagesOf(fresh) ? [] : [{ kind: "layout", text: "" } as const]),
  ];
}
