import type { ReactNode } from "react";
import type { Place, Snapshot } from "../../../core/document/snapshot.ts";
import { inContext } from "../../../features/edit/rename/rename.ts";
import { inert } from "../../../locales/isolated.ts";

interface InContextProps {
  readonly snapshot: Snapshot;
  readonly place: Place;
}

/** Some words in bold, among their neighbours. */
export function InContext({ snapshot, place }: InContextProps): ReactNode {
  const [before, words, after] = inContext(snapshot, place);
  const length = snapshot.blocks[place.index]?.text.length ?? 0;
  return (
    <>
      {before.length < place.start && "… "}
      {inert(before)}
      <strong>{inert(words)}</strong>
      {inert(after)}
      {place.end + after.length < length && " …"}
    </>
  );
}
