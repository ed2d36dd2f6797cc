import type { Element } from "@xmldom/xmldom";
import { Collection } from "./collection.ts";
import { childrenOf, make, putAfter, remove, within } from "./dom.ts";
import type { TestWord } from "./test-word.ts";
import { WordError } from "./word-error.ts";

const W14 = "http://schemas.microsoft.com/office/word/2010/wordml";

const paragraphId = (comment: Element) => within(comment, "w:p").at(-1)!.getAttribute("w14:paraId");

class Comment {
  constructor(
    readonly word: TestWord,
    readonly element: Element,
  ) {}

  get AuthorName() {
    return this.element.getAttribute("w:author");
  }

  get Content() {
    return within(this.element, "w:p")
      .map((paragraph) => paragraph.textContent)
      .join("\r");
  }

  Delete() {
    const { word, element } = this;
    word.beginWrite();
    for (const name of ["w:commentRangeStart", "w:commentRangeEnd", "w:commentReference"])
      for (const mark of within(word.file.body, name))
        if (mark.getAttribute("w:id") === element.getAttribute("w:id"))
          remove(name === "w:commentReference" ? mark.parentNode! : mark);
    remove(element);
  }

  Reply(text: string) {
    const { word, element } = this;
    if (word.profile.refusesReplies) throw new WordError("GeneralException");
    const comments = word.beginComment(word.file.body);
    const id = word.nextCommentId();
    const words = make(
      comments,
      "w:p",
      {},
      make(comments, "w:r", {}, make(comments, "w:t", {}, text)),
    );
    words.setAttributeNS(W14, "w14:paraId", `0001${id}`);
    if (!paragraphId(element))
      within(element, "w:p").at(-1)!.setAttributeNS(W14, "w14:paraId", `0002${id}`);
    comments.appendChild(make(comments, "w:comment", { "w:id": id, "w:author": word.user }, words));

    const threads = word.file.commentThreads();
    const entry = threads.ownerDocument!.createElementNS(threads.namespaceURI, "w15:commentEx");
    entry.setAttribute("w15:paraId", `0001${id}`);
    entry.setAttribute("w15:paraIdParent", paragraphId(element)!);
    threads.appendChild(entry);
    const { parentNode: run } = within(word.file.body, "w:commentReference").find(
      (mark) => mark.getAttribute("w:id") === element.getAttribute("w:id"),
    )!;
    putAfter(run!, make(run!, "w:r", {}, make(run!, "w:commentReference", { "w:id": id })));
    return { Content: text };
  }
}

/** The first comment of each thread, in the order of their marks. */
export function commentsIn(word: TestWord) {
  const replies = childrenOf(word.file.related("commentsExtended"))
    .filter((entry) => entry.hasAttribute("w15:paraIdParent"))
    .map((entry) => entry.getAttribute("w15:paraId"));
  const all = childrenOf(word.file.related("comments"));
  return new Collection(
    within(word.file.body, "w:commentReference")
      .flatMap((mark) =>
        all.filter((one) => one.getAttribute("w:id") === mark.getAttribute("w:id")),
      )
      .filter((comment) => !replies.includes(paragraphId(comment)))
      .map((comment) => new Comment(word, comment)),
  );
}
