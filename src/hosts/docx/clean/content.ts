import type { Remark } from "../../../core/document/markup.ts";
import { formattingOf } from "../../ooxml/formatting.ts";
import { isSeparator } from "../../ooxml/notes.ts";
import { partOfKind, partsOfKinds, rootsOf, type Parts } from "../../ooxml/parts.ts";
import { remember } from "../../ooxml/remember.ts";
import { allSitesIn } from "../../ooxml/revision-sites.ts";
import { idOf, remarkOf, threadsOf } from "../../ooxml/threads.ts";
import { elementsOf, withChildren, type XmlElement } from "../../ooxml/xml.ts";
import { isEmptyRun, marksIn, withoutComments } from "../resolve/marked.ts";
import { resolvePart } from "../resolve/resolve.ts";
import { withoutOtherChoices } from "./controls.ts";
import { usesOf, withUsedLists, withUsedStyles } from "./definitions.ts";
import {
  bookmarksIn,
  fieldsIn,
  listCodes,
  namesCitedIn,
  withoutIdleBookmarks,
  withoutOutsideFields,
} from "./fields.ts";
import { withoutIdleHeaders } from "./headers.ts";
import { withoutHidden } from "./hidden.ts";
import { distinctElements, holds } from "./inventory.ts";
import { isStory, STORY_KINDS, wordsIn, type Ledger, type Tell } from "./ledger.ts";
import { usersIn } from "./links.ts";
import { listOverflow } from "./overflow.ts";
import { pagelessLister } from "./pageless.ts";
import { largestPageOf, withoutHiddenShapes } from "./shapes.ts";
import { withoutTraces } from "./traces.ts";
import { transformNamed } from "./transform.ts";
import { listUnseen } from "./unseen.ts";

// The steps that need the whole document: what one part must keep depends on what the others show.

type Change = (root: XmlElement, kind: string) => XmlElement;

function changed(parts: Parts, change: Change): Parts {
  const kinds = new Map(parts.relationships.map(({ target, kind }) => [target, kind]));
  const main = change(parts.main, "officeDocument");
  const related = new Map(
    [...parts.related].map(([name, root]) => [name, change(root, kinds.get(name) ?? "")]),
  );
  return { ...parts, main, related };
}

const withStories = (parts: Parts, change: Change): Parts =>
  changed(parts, (root, kind) => (isStory(kind) ? change(root, kind) : root));

const storiesOf = (parts: Parts): XmlElement[] => [
  parts.main,
  ...partsOfKinds(parts, ...STORY_KINDS),
];

export function withAllAccepted(parts: Parts, tell: Tell): Parts {
  return changed(parts, (root) => {
    const sites = allSitesIn(root);
    for (const { node } of sites)
      if (!node.name.endsWith("RangeStart")) tell("revision", node.attributes["w:author"]);
    const accepted = sites.length > 0 ? resolvePart(root, "accept", () => true) : root;
    return transformNamed(accepted, /^w:trackRevisions$/, () => []);
  });
}

/** Without hidden text and shapes, and the headers and notes that nothing shows. */
export function withOnlyShown(parts: Parts, tell: Tell): Parts {
  const shaped = withStories(parts, (root) => withoutHiddenShapes(root, tell));
  const mayHide = rootsOf(shaped).some((root) => holds(root, /^w:vanish$/));
  const visibility = mayHide ? formattingOf(shaped).visibility : undefined;
  const visible = withStories(shaped, (root) => withoutHidden(root, visibility, tell));
  const main = withoutIdleHeaders(visible);

  const named = usersIn(main);
  const isIdle = ({ id, kind }: Parts["relationships"][number]): boolean =>
    /^(header|footer)$/.test(kind) && !named.has(id);
  const relationships = parts.relationships.filter((one) => !isIdle(one));
  const related = new Map(visible.related);
  for (const [name, root] of related) {
    if (relationships.some(({ target }) => target === name)) continue;
    related.delete(name);
    tell("unused", wordsIn(root));
  }

  return changed({ ...visible, main, relationships, related }, (root, kind) => {
    if (!/^(foot|end)notes$/.test(kind)) return root;
    const mark = root.name.replace(/s$/, "Reference");
    const marks = marksIn(holds(main, /noteReference$/) ? [main] : [], mark);
    const isOrphan = (note: XmlElement): boolean => !isSeparator(note) && !marks.has(idOf(note));
    for (const note of elementsOf(root).filter(isOrphan)) tell("unused", wordsIn(note));
    return withChildren(
      root,
      elementsOf(root).filter((note) => !isOrphan(note)),
    );
  });
}

/** Keeps the comments that `stays` chooses, if their thread has a mark in the text. `was` has their words whole. */
export function withChosenComments(
  parts: Parts,
  was: Parts,
  stays: (remark: Remark) => boolean,
  tell: Tell,
): Parts {
  const hasComments = (root: XmlElement): boolean => holds(root, /:comment/);
  const marks = marksIn(storiesOf(parts).filter(hasComments), "w:commentReference");
  const goes = (comment: XmlElement): boolean => !stays(remarkOf(comment));
  // A reply cannot stand without the comment that it answers.
  const gone = [...threadsOf(was).values()].flatMap(({ comments }) =>
    comments.slice(0, 1).some(goes) || !comments.some((one) => marks.has(idOf(one)))
      ? comments
      : comments.filter(goes),
  );
  for (const { author, text } of gone.map(remarkOf)) tell("comment", `${author}: ${text}`);
  if (gone.length < elementsOf(partOfKind(was, "comments")).length)
    return changed(parts, (root) => withoutComments(root, gone));

  const relationships = parts.relationships.filter(({ kind }) => !kind.startsWith("comments"));
  const related = new Map(
    [...parts.related].filter(([name]) => relationships.some(({ target }) => target === name)),
  );
  return changed({ ...parts, relationships, related }, (root) =>
    hasComments(root) ? withoutComments(root) : withoutEmptyRuns(root),
  );
}

const withoutEmptyRuns = (root: XmlElement): XmlElement =>
  distinctElements(root).some(isEmptyRun)
    ? transformNamed(root, /^w:r$/, (run) => (isEmptyRun(run) ? [] : run))
    : root;

/** Without the labels, codes, bookmarks, styles and lists that no page needs. */
export function withOnlyNeeded(parts: Parts, tell: Tell): Parts {
  const bookmarks = new Set(storiesOf(parts).flatMap(bookmarksIn));
  const bare = withStories(
    changed(parts, (root) => withoutTraces(root, tell)),
    (root) => withoutOutsideFields(withoutOtherChoices(root, tell), bookmarks, tell),
  );
  const stories = storiesOf(bare);
  const cited = new Set(stories.flatMap(namesCitedIn));
  const codes = stories
    .flatMap(fieldsIn)
    .map(({ code }) => code)
    .join(" ");
  const uses = usesOf(stories, codes, partOfKind(bare, "styles"), partOfKind(bare, "numbering"));
  return changed(bare, (root, kind) => {
    const listed = kind === "numbering" ? withUsedLists(root, uses, tell) : root;
    const styled = withUsedStyles(listed, uses, tell);
    return isStory(kind) ? withoutEmptyRuns(withoutIdleBookmarks(styled, cited, tell)) : styled;
  });
}

/** After these, it pays to search each of the document's words only once. */
const FEW_SEARCHES = 50;

/** Judges whether a word, or the address of a link, can be read on some page. */
export function shownIn(parts: Parts): (text: string) => boolean {
  let text: string | undefined;
  let vocabulary: string | undefined;
  const verdicts = new Map<string, boolean>();
  function search(words: string): boolean {
    const sought = words.toLowerCase().replace(/^(https?:\/\/|mailto:|tel:)|\/$/g, "");
    text ??= storiesOf(parts).map(wordsIn).join(" ").toLowerCase();
    if (verdicts.size < FEW_SEARCHES || sought.includes(" ")) return text.includes(sought);
    return (vocabulary ??= [...new Set(text.split(" "))].join(" ")).includes(sought);
  }
  return (words) => remember(verdicts, words, search);
}

export function listUnshown(
  parts: Parts,
  isShown: (text: string) => boolean,
  ledger: Ledger,
): void {
  const [formatting, page] = [formattingOf(parts), largestPageOf(parts.main)];
  const listPageless = pagelessLister(parts, formatting);
  const styleNames = elementsOf(partOfKind(parts, "styles")).flatMap((style) =>
    elementsOf(style, "w:name"),
  );
  const styleWords = styleNames.map(({ attributes }) => attributes["w:val"]).join(" ");
  const bookmarks = new Set(storiesOf(parts).flatMap(bookmarksIn));
  changed(parts, (root, kind) => {
    const leave = ledger.leaveIn(kind, root);
    if (isStory(kind)) {
      listUnseen(root, formatting.visibility, page, leave);
      listOverflow(root, formatting, page, leave);
      if (kind === "header" || kind === "footer") listPageless(root, leave);
      listCodes(root, bookmarks, (text) => styleWords.includes(text) || isShown(text), leave);
    }
    if (
      kind === "settings" &&
      distinctElements(root).some(
        ({ attributes }) => attributes["w:hash"] ?? attributes["w:hashValue"],
      )
    )
      leave("password", "");
    return root;
  });
}
