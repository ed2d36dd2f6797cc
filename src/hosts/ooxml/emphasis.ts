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
  return atoms.filter(isLiveText).flatMap(({ node, text, format }) => {
    const looks = (isPacked(node) ? node.formats : [format]).map(emphasisOf);
    const [look = ""] = looks;
    if (!isPacked(node) || looks.every((one) => one === look)) return { text, look };
    let end = 0;
    return node.lengths.map((length, at) => ({
      text: text.slice(end, (end += length)),
      look: looks[at] ?? "",
    }));
  });
}
