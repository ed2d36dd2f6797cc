import { blockId } from "../document/snapshot.ts";
import { PARAGRAPH_BREAK } from "../text/characters.ts";
import type { Edit } from "./edit.ts";
import { wordingOf, type VerifiedEdit } from "./verify.ts";

/** A verified edit as plain data, which `verify` takes again. */
export function plainEdit(edit: VerifiedEdit): Edit {
  const { snapshot, place, original, added, comment } = edit;
  const anchor = {
    block: blockId(place.index),
    quote: original.replaceAll(PARAGRAPH_BREAK, "\n"),
    ...(comment && { comment }),
  };
  return added.length > 0
    ? {
        ...anchor,
        paragraphs: added.map(({ text, style }) => ({
          text,
          like: (
            snapshot.blocks.findLast(
              (block, index) => block.style === style && index <= place.index,
            ) ?? snapshot.blocks.find((block) => block.style === style)
          )?.id,
        })),
      }
    : { ...anchor, replacement: wordingOf(edit) };
}
