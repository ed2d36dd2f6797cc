import { layOut } from "../../core/document/snapshot.ts";
import { removesBlock } from "../../core/edit/guards.ts";
import type { RedlineChange } from "../../core/edit/redline-change.ts";
import type { Redline } from "../../core/edit/redline.ts";
import type { Atom } from "../ooxml/atoms.ts";
import { splitAtMarks } from "../ooxml/blocks.ts";
import { cutAt } from "./cut.ts";
import { planInsertion, type Pen } from "./insert.ts";
import { atomsToStrike, strike } from "./strike.ts";

/** The atoms of a redline's blocks, with its changes tracked. */
export function markUp(original: readonly Atom[], redline: Redline, pen: Pen): Atom[] {
  return redline.changes.reduceRight(
    (atoms, change) => markChange(atoms, change, redline, pen),
    [...original],
  );
}

function markChange(atoms: Atom[], change: RedlineChange, redline: Redline, pen: Pen): Atom[] {
  const from = cutAt(atoms, change.start);
  const to = cutAt(atoms, change.end);
  const ranges = layOut(redline.blocks);
  const removed = splitAtMarks(atoms).filter((_, index) => {
    const range = ranges[index];
    return range && removesBlock(change, range);
  });
  const doomed = atomsToStrike(atoms, from, to, change, new Set(removed.flat()));
  const signer = ranges.some(({ start }) => start === change.start)
    ? pen.signer.opening()
    : pen.signer;
  if (change.text === "") return strike(atoms, doomed, signer);
  const insertion = planInsertion(
    atoms,
    to,
    doomed,
    change,
    doomed.size > 0 ? pen : { ...pen, signer },
  );
  return strike(atoms.toSpliced(insertion.at, 0, ...insertion.atoms), doomed, signer);
}
