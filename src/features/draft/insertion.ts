import type { Block, Snapshot } from "../../core/document/snapshot.ts";
import { verify, type Verdict } from "../../core/edit/verify.ts";
import { directionOf } from "../../core/language/script.ts";
import type { TypedLine } from "./assemble.ts";

/** Why the selected paragraph cannot take the text. */
export interface Misplacement {
  readonly status: "misplaced";
  readonly reason: "no-place" | "numbered" | "direction";
}

const LONGEST_HEADING = 60;

/**
 * New paragraphs after `anchor`, in the document's own styles. Word cannot give a new paragraph
 * another's style, so where `keepsStyle` is set they all take the anchor's.
 *
 * @param hasNumbers True if the lines have typed numbers, which automatic ones would double.
 */
export function planInsertion(
  snapshot: Snapshot,
  anchor: Block | undefined,
  lines: readonly TypedLine[],
  {
    keepsStyle = false,
    hasNumbers,
  }: { readonly keepsStyle?: boolean; readonly hasNumbers: boolean },
): Verdict | Misplacement {
  if (anchor?.part !== "body") return { status: "misplaced", reason: "no-place" };
  const direction = directionOf(lines.map(({ text }) => text).join(" ")) ?? anchor.direction;
  const facing = (keepsStyle ? [anchor] : snapshot.blocks).filter(
    (block) =>
      block.part === "body" && block.direction === direction && (block === anchor || !block.cell),
  );
  if (facing.length === 0) return { status: "misplaced", reason: "direction" };

  const fitting = facing.filter((block) => block.label === "" || (block === anchor && !hasNumbers));
  const isProse = ({ text }: Block): boolean => text.length > LONGEST_HEADING;
  const body =
    [...fitting.filter((block) => block === anchor), ...fitting].find(isProse) ?? fitting.at(-1);
  if (!body) return { status: "misplaced", reason: "numbered" };
  // The first paragraph is the document's title.
  const heading = fitting.find(
    (block, index, all) =>
      index > 0 &&
      !isProse(block) &&
      block.text !== "" &&
      block.style !== body.style &&
      all[index + 1]?.style === body.style,
  );

  return verify(snapshot, {
    block: anchor.id,
    quote: anchor.text,
    paragraphs: lines.map(({ text, isHeading }) => ({
      text,
      like: (isHeading && heading ? heading : body).id,
    })),
  });
}
