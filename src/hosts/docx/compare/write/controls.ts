import { idOf } from "../../../ooxml/threads.ts";
import {
  child,
  element,
  elementsOf,
  withChildren,
  type XmlElement,
  type XmlNode,
} from "../../../ooxml/xml.ts";
import { without } from "../../properties.ts";
import { CONTROL_TIES } from "../read/keys.ts";
import type { Scene } from "../scene.ts";

// A control's two tags are tracked apart from what is between them (ECMA-376 §17.13.5.4 to 7).

/** A range around the opening tag, and one around the closing: start, end, start, end. */
export function tagRanges(
  kind: "Ins" | "Del",
  { signer }: Scene,
): [XmlElement, XmlElement, XmlElement, XmlElement] {
  const [first, second] = [
    signer.sign(`w:customXml${kind}RangeStart`),
    signer.sign(`w:customXml${kind}RangeStart`),
  ];
  const endOf = (start: XmlElement): XmlElement =>
    element(`w:customXml${kind}RangeEnd`, { "w:id": idOf(start) });
  return [first, endOf(first), second, endOf(second)];
}

export function tagsTracked(control: XmlElement, kind: "Ins" | "Del", scene: Scene): XmlElement[] {
  const [before, first, last, after] = tagRanges(kind, scene);
  const holder = child(control, "w:sdtContent");
  const properties = elementsOf(control).filter(({ name }) => name.endsWith("Pr"));
  const content = [
    first,
    ...elementsOf(holder ?? control).filter((one) => !properties.includes(one)),
    last,
  ];
  return [
    before,
    withChildren(control, [...properties, ...(holder ? [withChildren(holder, content)] : content)]),
    after,
  ];
}

/** An empty control like one of the later version's, tied to none of that file's data. */
export function controlLike(model: XmlElement, { adopter }: Scene): XmlElement {
  const properties = elementsOf(model).filter(({ name }) => name.endsWith("Pr"));
  const own = properties.map((one) => adopter.adopt(without(one, ...CONTROL_TIES)));
  return withChildren(model, model.name === "w:sdt" ? [...own, element("w:sdtContent")] : own);
}

export function newControl(
  model: XmlElement,
  content: readonly XmlNode[],
  scene: Scene,
): XmlElement[] {
  const control = controlLike(model, scene);
  const inner = child(control, "w:sdtContent") ? [element("w:sdtContent", {}, content)] : content;
  return tagsTracked(
    withChildren(control, [...without(control, "w:sdtContent").children, ...inner]),
    "Ins",
    scene,
  );
}
