import { groupBy } from "../../../../core/group-by.ts";
import { rootsOf, type Parts } from "../../../ooxml/parts.ts";
import { idOf } from "../../../ooxml/threads.ts";
import { descendants, element, type XmlElement } from "../../../ooxml/xml.ts";
import type { Signer } from "../../revisions.ts";
import { withBookmark, type Code } from "../read/codes.ts";
import { isBookmark } from "../read/content.ts";
import { isBreak, isLeaf } from "./inlines.ts";
import { eachOp, type Script } from "./script.ts";

// A bookmark cannot be tracked, and no name may stand twice. So the earlier file's all stay where
// they are. One that the later file has elsewhere is added under a new name, and its references follow.

export interface Bookmarks {
  /** Whether a reference of the earlier version, if kept, would lead where the later one's does. */
  leadAlike(old: Code, fresh: Code): boolean;
  /** The instruction of a reference that is added. */
  instructionOf(fresh: Code): string;
  /** What to write for an end of one of the later version's bookmarks. */
  brought(end: XmlElement): XmlElement[];
}

interface Place {
  readonly name: string;
  readonly id: string;
  readonly paragraph: number;
  readonly start: number;
  end?: number;
}

/** Word allows no more. */
const LONGEST_NAME = 40;

/** Where each version's bookmarks stand once the scripts are accepted, by name in lower case. */
function placesIn(scripts: readonly Script[]): Record<"old" | "fresh", Map<string, Place>> {
  const places = { old: new Map<string, Place>(), fresh: new Map<string, Place>() };
  const open = new Map<string, Place>();
  let [paragraph, offset] = [0, 0];
  for (const { ops, fresh } of scripts) {
    if (fresh.length === 0) continue;
    eachOp(ops, (op) => {
      const side = op.fresh ? "fresh" : "old";
      const leaf = op[side];
      if (!leaf || !isLeaf(leaf)) return;
      if (op.fresh) offset += leaf.text.length;
      if (isBreak(op.fresh)) paragraph++;
      const { node } = leaf.atom;
      if (!isBookmark(node)) return;
      const [name, id] = [node.attributes["w:name"], idOf(node)];
      if (name === undefined) Object.assign(open.get(side + id) ?? {}, { end: offset });
      else if (!places[side].has(name.toLowerCase())) {
        const place = { name, id, paragraph, start: offset };
        places[side].set(name.toLowerCase(), place);
        open.set(side + id, place);
      }
    });
    paragraph++;
  }
  return places;
}

export function followBookmarks(
  scripts: readonly Script[],
  references: readonly Code[],
  old: Parts,
  signer: Signer,
): Bookmarks {
  const places = placesIn(scripts);
  const quoted = new Set(
    references.flatMap(({ bookmark, isQuoting }) => (isQuoting ? bookmark : [])),
  );
  const referred = new Set(references.map(({ bookmark }) => bookmark));
  const byParagraph = groupBy(places.old.values(), ({ paragraph }) => paragraph);
  const isSame = (was: Place | undefined, now: Place): boolean =>
    was?.paragraph === now.paragraph &&
    (!quoted.has(now.name.toLowerCase()) || (was.start === now.start && was.end === now.end));
  const starts =
    places.fresh.size > 0
      ? rootsOf(old).flatMap((root) => descendants(root, "w:bookmarkStart"))
      : [];
  const taken = new Set(starts.map(({ attributes }) => attributes["w:name"]?.toLowerCase()));

  const names = new Map<string, string>();
  const added = new Map<
    string,
    { readonly id: string; readonly name: string; readonly hasEnd: boolean }
  >();
  for (const [key, place] of places.fresh) {
    const twin = [places.old.get(key), ...(byParagraph.get(place.paragraph) ?? [])].find((one) =>
      isSame(one, place),
    );
    if (twin && referred.has(key)) names.set(key, twin.name);
    // Word's own begin with an underscore, and mean nothing unless something refers to them.
    else if (referred.has(key) || !(key.startsWith("_") || taken.has(key))) {
      const id = signer.nextId();
      let { name } = place;
      for (
        let count = 2;
        name.length > LONGEST_NAME ||
        taken.has(name.toLowerCase()) ||
        (name !== place.name && places.fresh.has(name.toLowerCase()));
        count++
      )
        name = `${place.name.slice(0, LONGEST_NAME - 1 - String(count).length)}_${String(count)}`;
      taken.add(name.toLowerCase());
      names.set(key, name);
      added.set(place.id, { id, name, hasEnd: place.end !== undefined });
    }
  }

  return {
    leadAlike({ bookmark: was = "" }, { bookmark: now = "" }) {
      const place = places.fresh.get(now);
      return place ? isSame(places.old.get(was), place) : was === now;
    },
    instructionOf(code) {
      const name = names.get(code.bookmark ?? "");
      return name === undefined ? code.instruction : withBookmark(code, name);
    },
    brought(node) {
      const bookmark = added.get(idOf(node));
      if (!bookmark) return [];
      const end = element("w:bookmarkEnd", { "w:id": bookmark.id });
      if (node.name === end.name) return [end];
      const start = element(node.name, { "w:id": bookmark.id, "w:name": bookmark.name });
      return bookmark.hasEnd ? [start] : [start, end];
    },
  };
}
