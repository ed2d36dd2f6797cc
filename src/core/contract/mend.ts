import type { Snapshot } from "../document/snapshot.ts";
import type { Edit } from "../edit/edit.ts";
import { verify } from "../edit/verify.ts";
import { placeOf, type Mention } from "./mention.ts";

export interface Mend {
  readonly at: Mention;
  readonly text: string;
}

const CONTEXTS = [0, 20, 80, Infinity];

/** A mend as an edit that verifies, quoting as many words around it as make its place unique. */
export function editFor(snapshot: Snapshot, { at, text }: Mend): Edit | undefined {
  const { id: block, text: whole } = at.line.block;
  const { start, end } = placeOf(at);
  for (const context of CONTEXTS) {
    const from = context === 0 ? start : whole.lastIndexOf(" ", Math.max(start - context, 0)) + 1;
    const space = whole.indexOf(" ", end + context);
    const to = context === 0 ? end : space < 0 ? whole.length : space;
    const [lead, tail] = [whole.slice(Math.min(from, start), start), whole.slice(end, to)];
    const edit = {
      block,
      quote: lead + whole.slice(start, end) + tail,
      replacement: lead + text + tail,
    };
    if (verify(snapshot, edit).status === "verified") return edit;
  }
  return undefined;
}
