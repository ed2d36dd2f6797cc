import { groupBy } from "../../../../core/group-by.ts";
import { sitesIn } from "../../../ooxml/revision-sites.ts";
import { sectionOf } from "../../../ooxml/story.ts";
import type { Signer } from "../../revisions.ts";
import type { Paragraph } from "../read/items.ts";
import { isLeaf } from "./inlines.ts";
import { eachOp, type Op, type Script } from "./script.ts";

/** In characters. A shorter text may well be struck in one place and typed in another. */
export const SHORTEST_MOVE = 16;

/** A move has no way to say that a note, text box, control or pending revision went with it. */
const canMove = ({ text, nodes, content }: Paragraph): boolean =>
  text.trim().length >= SHORTEST_MOVE &&
  content.notes.length + content.boxes.length === 0 &&
  content.control === "" &&
  nodes.every((node) => !sectionOf(node) && sitesIn(node).length === 0);

/** Ties each paragraph that is removed to one with the same words that is added. */
export function findMoves(scripts: readonly Script[], signer: Signer): void {
  const alone = (side: "old" | "fresh", other: "old" | "fresh"): Script[] =>
    scripts.filter((script) => script[other].length === 0 && script[side].every(canMove));
  const added = groupBy(alone("fresh", "old"), ({ fresh }) => fresh[0]?.text);
  for (const removed of alone("old", "fresh")) {
    const twin = added.get(removed.old[0]?.text)?.shift();
    if (twin) removed.move = twin.move = `move${signer.nextId()}`;
  }
}

/** A field that spans paragraphs keeps both of its edges or neither, so that each version's field is whole. */
export function keepFieldsWhole(scripts: readonly Script[]): void {
  const open = { old: [] as Op[], fresh: [] as Op[] };
  for (const { ops } of scripts)
    eachOp(ops, (op) => {
      const inline = op.old ?? op.fresh;
      const edge = inline && !isLeaf(inline) ? inline.edge : undefined;
      if (!edge) return;
      const sides = (["old", "fresh"] as const).filter((side) => op[side]);
      if (edge === "begin") {
        for (const side of sides) open[side].push(op);
        return;
      }
      const begins = sides.map((side) => open[side].pop());
      if (begins.length === 2 && begins[0] === begins[1]) return;
      for (const one of [op, ...begins]) if (one) one.isReplaced = true;
    });
}
