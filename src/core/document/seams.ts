import type { Block } from "./snapshot.ts";

/** Some of a paragraph's text, with a key that is equal for stretches that look alike. */
export interface Stretch {
  readonly text: string;
  readonly look: string;
}

/** A block's `seams`. The look of a space does not show, so it makes none. */
export function seamsOf(stretches: readonly Stretch[]): Pick<Block, "seams"> {
  const seams: number[] = [];
  let at = 0;
  let last: string | undefined;
  for (const { text, look } of stretches) {
    const lead = look === last ? -1 : text.search(/\S/);
    if (lead >= 0) {
      if (last !== undefined) seams.push(at + lead);
      last = look;
    }
    at += text.length;
  }
  // Copied, since a list that was pushed to keeps room for more.
  return seams.length > 0 ? { seams: seams.slice() } : {};
}
