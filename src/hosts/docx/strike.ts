import type { Change } from "../../core/text/change.ts";
import { isComputed, isMark, liveTextOf, type Atom } from "../ooxml/atoms.ts";
import { NOTE_REFERENCES } from "../ooxml/spans.ts";
import { element, type XmlElement } from "../ooxml/xml.ts";
import { isIn } from "./cut.ts";
import { deletedMark } from "./marks.ts";
import type { Signer } from "./revisions.ts";

export const STRUCK_NAMES = new Map([
  ["w:t", "w:delText"],
  ["w:instrText", "w:delInstrText"],
]);
const GOES_WITH_PARAGRAPH = [...NOTE_REFERENCES, "w:sym"];

/** The text between two indexes, with the fields, note marks and symbols that cannot outlive it. */
export function atomsToStrike(
  atoms: readonly Atom[],
  from: number,
  to: number,
  change: Change,
  removedParagraphs: ReadonlySet<Atom>,
): Set<Atom> {
  const doomed = new Set(atoms.slice(from, to).filter((atom) => liveTextOf(atom) !== ""));
  const fields = new Set(
    [...doomed, ...removedParagraphs].flatMap((atom) => atom.fields.map(({ field }) => field)),
  );
  const isLive = (atom: Atom): boolean => atom.run !== undefined && atom.deletedBy === undefined;

  for (const field of fields) {
    const parts = atoms.filter((atom) => isIn(atom, field));
    const text = parts.filter((atom) => liveTextOf(atom) !== "");
    const isWhole = field.closed && parts[0]?.node.attributes["w:fldCharType"] === "begin";
    const isRetyped = !isComputed(field) && change.text !== "" && text.length === doomed.size;
    if (isWhole && !isRetyped && text.every((atom) => doomed.has(atom))) {
      for (const atom of parts.filter(isLive)) doomed.add(atom);
    }
  }
  for (const atom of removedParagraphs) {
    if (isLive(atom) && GOES_WITH_PARAGRAPH.includes(atom.node.name)) doomed.add(atom);
  }
  return doomed;
}

/** Marks atoms as deleted. Our own pending insertions simply go, as they do in Word. */
export function strike(atoms: readonly Atom[], doomed: ReadonlySet<Atom>, signer: Signer): Atom[] {
  let deletion: XmlElement | undefined;
  const last = atoms.at(-1);
  return atoms.flatMap((atom): Atom[] => {
    if (!doomed.has(atom)) return [atom];
    if (atom.insertedBy === signer.author && atom !== last) return [];
    if (isMark(atom)) return [deletedMark(atom, signer)];
    deletion ??= signer.sign("w:del");
    const name = STRUCK_NAMES.get(atom.node.name);
    const node = name ? element(name, atom.node.attributes, atom.node.children) : atom.node;
    return [{ ...atom, node, wrappers: [...atom.wrappers, deletion], deletedBy: signer.author }];
  });
}
