import type { Atom } from "../../../ooxml/atoms.ts";
import { sectionOf } from "../../../ooxml/story.ts";
import { child, element, elementsOf, withChildren, type XmlElement } from "../../../ooxml/xml.ts";
import { withProperty, without } from "../../properties.ts";
import type { Leaf } from "../plan/inlines.ts";
import type { Scene } from "../scene.ts";
import { withChangeTracked } from "./layout.ts";

// Word gives joined paragraphs the format of the last, and LibreOffice that of the first. So a mark
// that may go is given the format of the paragraph that its words would then be in.

const propertiesOf = (paragraph: XmlElement): XmlElement =>
  child(paragraph, "w:pPr") ?? element("w:pPr");
const formatOf = (paragraph: XmlElement): XmlElement =>
  child(propertiesOf(paragraph), "w:rPr") ?? element("w:rPr");
const ownPart = (properties: XmlElement): XmlElement =>
  without(properties, "w:rPr", "w:sectPr", "w:pPrChange");

const written = (properties: XmlElement): string =>
  elementsOf(properties)
    .map((one) => one.name + JSON.stringify(one.attributes) + written(one))
    .join();

/** `was` itself, if it says the same as `now` already. */
export const restyled = (was: XmlElement, now: XmlElement, { signer }: Scene): XmlElement =>
  written(ownPart(was)) === written(now) ? was : withChangeTracked(was, now, signer);

function finished(
  mark: Atom,
  properties: XmlElement,
  section: XmlElement | undefined,
  scene: Scene,
): Atom {
  const own = section && scene.body.sections?.get(section);
  const whole = own && own !== section ? withProperty(properties, own) : properties;
  const isSame = whole === child(mark.node, "w:pPr") || whole.children.length === 0;
  return isSame ? mark : { ...mark, node: withChildren(mark.node, [whole]) };
}

/** One of the earlier version's marks, whose words are to end in the later one's paragraph `like`. */
export function oldMark(
  { atom, paragraph }: Leaf,
  like: Leaf | undefined,
  revision: XmlElement | "kept" | undefined,
  scene: Scene,
): Atom {
  const { formats } = scene;
  let properties = propertiesOf(atom.node);
  if (like && !formats.looksAlike(paragraph, like.paragraph))
    properties = restyled(properties, formats.ofParagraph(like.paragraph), scene);
  const was = formatOf(atom.node);
  let format = was;
  if (typeof revision === "object") format = withProperty(was, revision);
  else if (revision && like && !formats.serves(was, formatOf(like.paragraph), like.paragraph, ""))
    format = restyled(was, formats.ofRun(formatOf(like.paragraph), like.paragraph), scene);
  return finished(
    atom,
    format === was ? properties : withProperty(properties, format),
    sectionOf(atom.node),
    scene,
  );
}

/** A new mark, which ends words that stood in the earlier version's paragraph `like`, if any. */
export function newMark(
  { atom, paragraph }: Leaf,
  like: Leaf | undefined,
  revision: XmlElement,
  scene: Scene,
): Atom {
  const { formats } = scene;
  let properties = formats.ofParagraph(paragraph);
  if (like) {
    const was = ownPart(propertiesOf(like.paragraph));
    const numbered = child(was, "w:numPr");
    const plain = numbered
      ? withProperty(was, without(numbered, "w:ins", "w:numberingChange"))
      : was;
    properties = formats.looksAlike(like.paragraph, paragraph)
      ? plain
      : restyled(plain, properties, scene);
  }
  const format = withProperty(formats.ofRun(formatOf(paragraph), paragraph), revision);
  return finished(
    { ...atom, node: element("w:p") },
    withProperty(properties, format),
    sectionOf(atom.node),
    scene,
  );
}
