import { blockIndex, type Snapshot } from "../../core/document/snapshot.ts";
import { reveal } from "../shell/open-document.ts";

/** Shows a block in the document, by its id. */
export type Reveal = (block: string) => void;

export function revealer(snapshot: Snapshot): Reveal {
  return (block) => {
    reveal(snapshot, blockIndex(block));
  };
}
