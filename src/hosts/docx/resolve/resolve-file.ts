import type { Resolution } from "../../../core/document/markup.ts";
import { groupBy } from "../../../core/group-by.ts";
import { rootsOf } from "../../ooxml/parts.ts";
import { OWNERS, type Site } from "../../ooxml/revision-sites.ts";
import { idOf, threadsOf } from "../../ooxml/threads.ts";
import { withChanged, type XmlElement } from "../../ooxml/xml.ts";
import { withEachPart, type DocxFile } from "../docx-file.ts";
import { marksIn, withoutComments } from "./marked.ts";
import { releasedBy } from "./released.ts";
import { resolvePart, type Choice } from "./resolve.ts";

/** Resolves the revisions at `sites` or, with none given, every one. */
export function resolveFile(
  file: DocxFile,
  resolution: Resolution,
  sites?: readonly Site[],
): DocxFile {
  const byNode = groupBy(sites ?? [], ({ node }) => node);
  const isChosen: Choice = (node, owner) =>
    !sites ||
    (byNode.get(node)?.some((site) => site.owner === owner || !OWNERS.has(site.owner.name)) ??
      false);
  const resolved = withEachPart(file, (root) => resolvePart(root, resolution, isChosen));
  const settled = withoutLostComments(
    withEachPart(resolved, (root) => withoutLostNotes(root, file.parts.main, resolved.parts.main)),
    file,
  );
  return {
    ...settled,
    released: [...(file.released ?? []), ...releasedBy(file.parts, settled.parts)],
  };
}

/** A thread goes with its last mark, as when its row or note is removed. */
function withoutLostComments(now: DocxFile, was: DocxFile): DocxFile {
  const threads = [...threadsOf(was.parts).values()];
  if (threads.length === 0) return now;
  const [before, after] = [was, now].map(({ parts }) =>
    marksIn(rootsOf(parts), "w:commentReference"),
  );
  const lost = threads.flatMap(({ comments }) => {
    const ids = comments.map(idOf);
    return ids.some((id) => before?.has(id)) && !ids.some((id) => after?.has(id)) ? comments : [];
  });
  return lost.length > 0 ? withEachPart(now, (root) => withoutComments(root, lost)) : now;
}

/** A note goes with its mark. Any part but the footnotes and endnotes comes back as it is. */
function withoutLostNotes(root: XmlElement, was: XmlElement, now: XmlElement): XmlElement {
  if (was === now || !/^w:(foot|end)notes$/.test(root.name)) return root;
  const mark = root.name.replace(/s$/, "Reference");
  const [before, after] = [marksIn([was], mark), marksIn([now], mark)];
  return withChanged(
    root,
    root.children.filter(
      (note) => typeof note === "string" || !before.has(idOf(note)) || after.has(idOf(note)),
    ),
  );
}
