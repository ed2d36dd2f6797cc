import type { Remark } from "../../core/document/markup.ts";
import { groupBy } from "../../core/group-by.ts";
import { PARAGRAPH_BREAK } from "../../core/text/characters.ts";
import { atomsOf, liveText } from "./atoms.ts";
import { partOfKind, type Parts } from "./parts.ts";
import { attribute, descendants, elementsOf, isTrue, type XmlElement } from "./xml.ts";

export interface CommentThread {
  /** The first, and then its replies. */
  readonly comments: readonly XmlElement[];
  readonly isResolved: boolean;
}

export const idOf = (node: XmlElement | undefined): string => node?.attributes["w:id"] ?? "";

/** Word ties a reply to a comment through the id of the comment's last paragraph ([MS-DOCX] §2.5.3.1). */
export function paragraphIdOf(comment: XmlElement): string | undefined {
  const last = descendants(comment, "w:p").at(-1);
  return last && attribute(last, "paraId");
}

/** By the id of each one's first comment. */
export function threadsOf(parts: Parts): Map<string, CommentThread> {
  const comments = elementsOf(partOfKind(parts, "comments"), "w:comment");
  const byParagraph = new Map(comments.map((comment) => [paragraphIdOf(comment), comment]));
  const extras = new Map(
    elementsOf(partOfKind(parts, "commentsExtended")).map((extra) => [
      byParagraph.get(attribute(extra, "paraId") ?? ""),
      extra,
    ]),
  );
  const extraOf = (comment: XmlElement, name: string): string => {
    const extra = extras.get(comment);
    return (extra && attribute(extra, name)) ?? "";
  };
  const firstOf = (comment: XmlElement): XmlElement => {
    const above = new Set([comment]);
    for (const one of above) {
      const parent = byParagraph.get(extraOf(one, "paraIdParent"));
      if (parent) above.add(parent);
    }
    return [...above].at(-1) ?? comment;
  };
  return new Map(
    [...groupBy(comments, firstOf)].map(([first, all]) => [
      idOf(first),
      {
        comments: [first, ...all.filter((one) => one !== first)],
        isResolved: isTrue(extraOf(first, "done")),
      },
    ]),
  );
}

export function remarkOf(comment: XmlElement): Remark {
  return {
    author: comment.attributes["w:author"] ?? "",
    date: comment.attributes["w:date"],
    text: liveText(atomsOf(descendants(comment, "w:p")))
      .replaceAll(PARAGRAPH_BREAK, "\n")
      .trim(),
  };
}
