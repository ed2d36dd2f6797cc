import { atomsOf, isMark, type Atom } from "../ooxml/atoms.ts";
import { formattingOf } from "../ooxml/formatting.ts";
import { confirmsWrite } from "../ooxml/read-back.ts";
import { child, descendants, serialize, type XmlElement } from "../ooxml/xml.ts";
import { parseFlatPackage } from "./flat-package.ts";
import { trySync } from "./office.ts";
import { bodyAt, rangeOver, type Inspection, type Stretch } from "./paragraphs.ts";

type Atoms = readonly Atom[];

const propertiesOf = (atoms: Atoms): XmlElement | undefined => child(atoms.at(-1)?.node, "w:pPr");
const bared = (atoms: Atoms = []): Atom[] =>
  atoms.map((atom) =>
    isMark(atom) ? { ...atom, insertedBy: undefined, deletedBy: undefined } : atom,
  );

/**
 * On the web one paragraph's XML may have no `w:pPr`, and so no style, direction or tracked mark. A
 * range over several keeps it. Where that cannot be had, the reading stays as it is, and a write
 * that moves a mark cannot be confirmed.
 */
export async function withProperties(
  context: Word.RequestContext,
  inspection: Inspection,
  { address, paragraphs, above, below }: Stretch,
): Promise<Inspection> {
  const { atoms: own } = inspection;
  if (own.length === 0 || own.some(propertiesOf)) return inspection;
  const lead = paragraphs.length === 1 && !below && above ? [above] : [];
  const wider = [...lead, ...paragraphs, ...(paragraphs.length === 1 && below ? [below] : [])];
  const xml = (wider.length > 1 ? rangeOver(wider) : await bodyAt(context, address))?.getOoxml();
  if (!xml || (await trySync(context))) return inspection;

  const parts = await parseFlatPackage(xml.value);
  const all = descendants(parts.main, "w:p").map((paragraph) => atomsOf([paragraph]));
  const from = (start: number): Atoms[] => all.slice(start, start + own.length);
  const starts = [...all.keys()].filter((start) =>
    own.every((atoms, step) => confirmsWrite(atoms, bared(all[start + step]), [])),
  );
  // A range that starts in a table may come with its whole row.
  const isExact = !descendants(parts.main, "w:tr").some(
    (row) => descendants(row, "w:p")[0] === all[0]?.at(-1)?.node,
  );
  const looks = new Set(
    starts.map((start) =>
      from(start)
        .map((atoms) => serialize(propertiesOf(atoms) ?? ""))
        .join(),
    ),
  );
  const start = starts.find((one) => (isExact ? one === lead.length : looks.size === 1));
  return start === undefined
    ? inspection
    : { ...inspection, atoms: from(start), formatting: formattingOf(parts) };
}
