import { partOfKind, rootsOf } from "../ooxml/parts.ts";
import { idOf, paragraphIdOf, type CommentThread } from "../ooxml/threads.ts";
import {
  attribute,
  descendants,
  element,
  elementsOf,
  replaceElements,
  rewrite,
  withChildren,
  type XmlElement,
} from "../ooxml/xml.ts";
import { createComment } from "./comments.ts";
import { withEachPart, withPart, WORD_2012_NAMESPACE, type DocxFile } from "./docx-file.ts";
import type { Signer } from "./revisions.ts";

const WORD_2010_NAMESPACE = "http://schemas.microsoft.com/office/word/2010/wordml";
const COMPATIBILITY_NAMESPACE = "http://schemas.openxmlformats.org/markup-compatibility/2006";

/** Adds a reply that Word shows in the thread, on the same words. */
export function withReply(
  file: DocxFile,
  { comments }: CommentThread,
  text: string,
  signer: Signer,
): DocxFile {
  const [first = element("w:comment")] = comments;
  const nextId = paragraphIds(file);
  const parent = paragraphIdOf(first) ? first : withParagraphId(first, nextId());
  const reply = withParagraphId(createComment(text, signer), nextId());
  const [parentId = "", replyId = ""] = [parent, reply].map(paragraphIdOf);

  const anchored = withEachPart(file, (root) =>
    withAnchorsBeside(root, idOf(comments.at(-1)), idOf(reply)),
  );
  const commented = withPart(anchored, "comments", (root) =>
    withIgnorable2010(
      [...elementsOf(root).map((one) => (one === first ? parent : one)), reply],
      root,
    ),
  );
  return withPart(commented, "commentsExtended", (root) => {
    const isListed = elementsOf(root).some((one) => attribute(one, "paraId") === parentId);
    return element(root.name, { ...root.attributes, "xmlns:w15": WORD_2012_NAMESPACE }, [
      ...root.children,
      ...(isListed ? [] : [element("w15:commentEx", { "w15:paraId": parentId, "w15:done": "0" })]),
      element("w15:commentEx", {
        "w15:paraId": replyId,
        "w15:paraIdParent": parentId,
        "w15:done": "0",
      }),
    ]);
  });
}

function paragraphIds({ parts }: DocxFile): () => string {
  const roots = rootsOf(parts);
  const listed = elementsOf(partOfKind(parts, "commentsExtended"));
  const used = new Set(
    [...roots.flatMap((root) => descendants(root, "w:p")), ...listed].map((one) =>
      attribute(one, "paraId")?.toUpperCase(),
    ),
  );
  let last = 0x10000000;
  return () => {
    while (used.has((++last).toString(16).toUpperCase()));
    return last.toString(16).toUpperCase();
  };
}

function withParagraphId(comment: XmlElement, id: string): XmlElement {
  const last = descendants(comment, "w:p").at(-1);
  const named = element("w:p", { ...last?.attributes, "w14:paraId": id }, last?.children);
  return last
    ? replaceElements(comment, new Map([[last, [named]]]))
    : withChildren(comment, [named]);
}

function withIgnorable2010(comments: XmlElement[], { name, attributes }: XmlElement): XmlElement {
  const ignorable = new Set([...(attributes["mc:Ignorable"]?.match(/\S+/g) ?? []), "w14"]);
  return element(
    name,
    {
      ...attributes,
      "xmlns:w14": WORD_2010_NAMESPACE,
      "xmlns:mc": COMPATIBILITY_NAMESPACE,
      "mc:Ignorable": [...ignorable].join(" "),
    },
    comments,
  );
}

function withAnchorsBeside(root: XmlElement, id: string, replyId: string): XmlElement {
  const forReply = (name: string): XmlElement => element(name, { "w:id": replyId });
  return rewrite(root, (node) => {
    if (node.name.startsWith("w:commentRange") && idOf(node) === id)
      return [node, forReply(node.name)];
    return elementsOf(node, "w:commentReference").some((one) => idOf(one) === id)
      ? [node, element("w:r", {}, [forReply("w:commentReference")])]
      : node;
  });
}
