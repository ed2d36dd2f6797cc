import type { Site } from "../ooxml/revision-sites.ts";
import { idOf } from "../ooxml/threads.ts";
import { descendants, elementsOf, rewrite, type XmlElement } from "../ooxml/xml.ts";
import { withEachPart, type DocxFile } from "./docx-file.ts";
import { withoutComments } from "./resolve/marked.ts";
import { resolveFile } from "./resolve/resolve-file.ts";

/** The file with these revisions rejected, and without these comments. */
export function withdrawn(
  file: DocxFile,
  sites: readonly Site[],
  comments: readonly XmlElement[],
): DocxFile {
  if (comments.length === 0) return resolveFile(file, "reject", sites);
  const ids = new Set(comments.map(idOf));
  const holdsMark = (node: XmlElement, name: string): boolean =>
    descendants(node, name).some((mark) => ids.has(idOf(mark)));
  const isMarkAlone = (node: XmlElement): boolean =>
    node.name === "w:ins" &&
    elementsOf(node).length === 1 &&
    holdsMark(node, "w:commentReference") &&
    descendants(node, "w:t").length === 0;

  // The comments go first, since a mark left in a new paragraph would keep that paragraph.
  const bare = withEachPart(file, (root) =>
    withoutComments(
      rewrite(root, (node) => (isMarkAlone(node) ? [] : node)),
      comments,
    ),
  );
  const isRewritten = ({ owner }: Site): boolean =>
    ["w:commentRangeStart", "w:commentRangeEnd", "w:commentReference"].some((name) =>
      holdsMark(owner, name),
    );
  return resolveFile(
    bare,
    "reject",
    sites.map((site) => (isRewritten(site) ? { ...site, owner: bare.parts.main } : site)),
  );
}
