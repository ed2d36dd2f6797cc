import type { Stretch } from "../../core/document/seams.ts";
import type { Atom } from "./atoms.ts";
import { isLiveText } from "./format-model.ts";
import { isPacked } from "./packed-runs.ts";
import { elementsOf, type XmlElement } from "./xml.ts";

/** Fonts, spacing and language are left out: they change from run to run with nothing to see. */
const SHOWN = /^w:(rStyle|[bi](Cs)?|u|caps|smallCaps|d?strike|vertAlign|highlight|color|sz)$/;
const PLAIN = /^(none|auto|000000|baseline)$/;

const known = new WeakMap<XmlElement, string>();

function emphasisOf(format: XmlElement | undefined): string {
  if (!format) return "";
  let emphasis = known.get(format);
  if (emphasis === undefined) {
    emphasis = elementsOf(format)
      .filter(({ name, attributes }) => SHOWN.test(name) && !PLAIN.test(attributes["w:val"] ?? ""))
      .map(({ name, attributes }) => `${name}=${attributes["w:val"] ?? ""}`)
      .join();
    known.set(format, emphasis);
  }
  return emphasis;
}

/** The live text of some atoms, by how its runs set it off. */
export function byEmphasis(atoms: readonly Atom[]): Stretch[] {
  const stretches: Stretch[] = [];
  for (const atom of atoms) {
    if (!isLiveText(atom)) continue;
    const { node, text, format } = atom;
    const formats = isPacked(node) ? node.formats : [format];
    let look = emphasisOf(formats[0]);
    let start = 0;
    let end = 0;
    for (let at = 1; isPacked(node) && at < formats.length; at++) {
      end += node.lengths[at - 1] ?? 0;
      if (formats[at] === formats[at - 1] || emphasisOf(formats[at]) === look) continue;
      stretches.push({ text: text.slice(start, end), look });
      start = end;
      look = emphasisOf(formats[at]);
    }
    stretches.push({ text: text.slice(start), look });
  }
  return stretches;
}
