import { REMOVAL_KINDS, type Leftover, type Removal } from "../../../core/document/removal.ts";
import { elementsOf, textOf, type XmlElement } from "../../ooxml/xml.ts";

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

export const HAS_WORDS = /[\p{L}\p{N}]/u;
export const STORY_KINDS = Object.keys(PLACES);
export const isStory = (partKind: string): boolean => Object.hasOwn(PLACES, partKind);

/** All the words below `node`, struck out or not, with a space after each paragraph. */
export function wordsIn(node: XmlElement): string {
  const gather = (one: XmlElement): string =>
    /^(w:t|w:delText|m:t|a:t)$/.test(one.name)
      ? textOf(one)
      : elementsOf(one).map(gather).join("") + (/^w:(p|tab|br)$/.test(one.name) ? " " : "");
  return gather(node).replace(/\s+/g, " ").trim();
}

export function createLedger(): Ledger {
  const found = new Map<Removal["kind"], { count: number; details: Set<string> }>();
  const left = new Map<string, Leftover>();
  return {
    tell(kind, detail) {
      const { count, details } = found.get(kind) ?? { count: 0, details: new Set<string>() };
      found.set(kind, { count: count + 1, details: detail ? details.add(detail) : details });
    },
    leaveIn(partKind, root) {
      const place = PLACES[partKind] ?? "settings";
      let openings: Map<XmlElement, string> | undefined;
      return (kind, text, at) => {
        const near = (at && (openings ??= openingsIn(root)).get(at)) ?? "";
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

function openingsIn(root: XmlElement): Map<XmlElement, string> {
  const openings = new Map<XmlElement, string>();
  let opening = "";
  const visit = (node: XmlElement, isInParagraph: boolean): void => {
    if (node.name === "w:p" && !isInParagraph) opening = shortened(wordsIn(node)) || opening;
    openings.set(node, opening);
    for (const inner of elementsOf(node)) visit(inner, isInParagraph || node.name === "w:p");
  };
  visit(root, false);
  return openings;
}

const shortened = (text: string): string =>
  text.length <= NEAR_LENGTH ? text : `${text.slice(0, NEAR_LENGTH).replace(/ \S*$/, "")}…`;
