import { REMOVAL_KINDS, type Leftover, type Removal } from "../../../core/document/removal.ts";
import { isPacked } from "../../ooxml/packed-runs.ts";
import { remember } from "../../ooxml/remember.ts";
import { descendants, elementsOf, textOf, type XmlElement } from "../../ooxml/xml.ts";
import { distinctElements } from "./inventory.ts";

export type Tell = (kind: Removal["kind"], detail?: string) => void;
/** `at` is the thing itself, or anything in the same paragraph. */
export type Leave = (kind: Leftover["kind"], text: string, at?: XmlElement) => void;

/** The account of one copy: what went, and what stays unseen. */
export interface Ledger {
  readonly tell: Tell;
  /** For what stays in `root`, a part that a relationship of that kind leads to. */
  leaveIn(partKind: string, root: XmlElement): Leave;
  close(): { removed: Removal[]; left: Leftover[] };
}

const PLACES: Record<string, Leftover["place"] | undefined> = {
  officeDocument: "body",
  header: "header",
  footer: "footer",
  footnotes: "notes",
  endnotes: "notes",
  comments: "comments",
};
const NEAR_LENGTH = 50;
const TEXTS = new Set(["w:t", "w:delText", "m:t", "a:t"]);
const SPACES = new Set(["w:p", "w:tab", "w:br"]);

export const HAS_WORDS = /[\p{L}\p{N}]/u;
export const STORY_KINDS = Object.keys(PLACES);
export const isStory = (partKind: string): boolean => Object.hasOwn(PLACES, partKind);

/** All the words below `node`, struck out or not, with a space after each paragraph. */
export function wordsIn(node: XmlElement): string {
  let words = "";
  const gather = (one: XmlElement): void => {
    if (isPacked(one)) words += one.text;
    else if (TEXTS.has(one.name)) words += textOf(one);
    else {
      for (const inner of one.children) if (typeof inner !== "string") gather(inner);
      if (SPACES.has(one.name)) words += " ";
    }
  };
  gather(node);
  return words.replace(/\s{2,}|[^\S ]/g, " ").trim();
}

export function createLedger(): Ledger {
  const found = new Map<Removal["kind"], { count: number; details: Set<string> }>();
  const left = new Map<string, Leftover>();
  return {
    tell(kind, detail) {
      const entry = remember(found, kind, () => ({ count: 0, details: new Set<string>() }));
      entry.count++;
      if (detail) entry.details.add(detail);
    },
    leaveIn(partKind, root) {
      const place = PLACES[partKind] ?? "settings";
      let openingAt: ((node: XmlElement) => string) | undefined;
      return (kind, text, at) => {
        const near = at ? (openingAt ??= openingsIn(root))(at) : "";
        // The same words or address are listed once, at their first place, and so is a logo.
        const key = JSON.stringify([kind, text || [place, place === "body" && near]]);
        if (!left.has(key)) left.set(key, { kind, text, place, near });
      };
    },
    close: () => ({
      removed: REMOVAL_KINDS.flatMap((kind) => {
        const { count = 0, details = [] } = found.get(kind) ?? {};
        return count > 0 ? { kind, count, details: [...details] } : [];
      }),
      left: withBookmarksTogether([...left.values()]),
    }),
  };
}

/** A contract may have hundreds, and no paragraph shows them. */
function withBookmarksTogether(left: readonly Leftover[]): Leftover[] {
  const bookmarks = left.filter(({ kind }) => kind === "bookmark");
  const text = bookmarks.map((one) => one.text).join("; ");
  return left.flatMap((one) =>
    one.kind !== "bookmark" ? one : one === bookmarks[0] ? { ...one, text, near: "" } : [],
  );
}

/** Gives the first words of the paragraph in which an element first stands, or of the last before it that has any. */
function openingsIn(root: XmlElement): (node: XmlElement) => string {
  const paragraphs = new Set(descendants(root, "w:p"));
  const places = new Map<XmlElement, XmlElement | undefined>();
  let last: XmlElement | undefined;
  for (const node of distinctElements(root)) {
    if (paragraphs.has(node) && hasText(node)) last = node;
    places.set(node, last);
  }
  return (node) => {
    const paragraph = places.get(node);
    return paragraph ? shortened(wordsIn(paragraph)) : "";
  };
}

const hasText = (node: XmlElement): boolean =>
  isPacked(node) || TEXTS.has(node.name) ? wordsIn(node) !== "" : elementsOf(node).some(hasText);

const shortened = (text: string): string =>
  text.length <= NEAR_LENGTH ? text : `${text.slice(0, NEAR_LENGTH).replace(/ \S*$/, "")}…`;
