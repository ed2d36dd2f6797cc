import { isMarginReference } from "../../../ooxml/margins.ts";
import { recordsRevision } from "../../../ooxml/revision-sites.ts";
import { child, element, elementsOf, withChildren, type XmlElement } from "../../../ooxml/xml.ts";
import { without } from "../../properties.ts";
import type { Signer } from "../../revisions.ts";

import type { Scene } from "../scene.ts";

/** What a record of a format change leaves out, and so stays as it is (ECMA-376 §17.13.5). */
const isUnrecorded = (property: XmlElement): boolean =>
  recordsRevision(property) ||
  isMarginReference(property) ||
  ["w:rPr", "w:sectPr"].includes(property.name);

/**
 * `now` in place of the properties `was`, with a record of the change. There is room for one record
 * only, so properties that have someone's pending change stay as they are.
 */
export function withChangeTracked(was: XmlElement, now: XmlElement, signer: Signer): XmlElement {
  const name = `${was.name}Change`;
  if (child(was, name) ?? child(child(was, "w:numPr"), "w:ins")) return was;
  const kept = elementsOf(was).filter(isUnrecorded);
  const before = elementsOf(was).filter((one) => !kept.includes(one));
  const record = withChildren(signer.sign(name), [element(was.name, {}, before)]);
  const comesFirst = was.name === "w:rPr" || was.name === "w:sectPr";
  return withChildren(was, [
    ...(comesFirst ? [...kept, ...now.children] : [...now.children, ...kept]),
    record,
  ]);
}

export const areLaidOutAlike = (
  was: XmlElement | undefined,
  now: XmlElement | undefined,
  { old, fresh }: Scene,
): boolean => old.version.layoutKey(was) === fresh.version.layoutKey(now);

/** A section's properties, made like the later version's. */
export const trackedSection = (was: XmlElement, now: XmlElement, scene: Scene): XmlElement =>
  areLaidOutAlike(was, now, scene)
    ? was
    : withChangeTracked(was, scene.adopter.adopt(now), scene.signer);

const LEADING = ["w:tblPr", "w:tblGrid", "w:tblPrEx", "w:trPr", "w:tcPr"];

/** A table, row or cell with these properties, or this grid, in their place. */
export function withLayout(holder: XmlElement, properties: XmlElement): XmlElement {
  const others = elementsOf(without(holder, properties.name));
  const at = others.findLastIndex(({ name }) =>
    LEADING.slice(0, LEADING.indexOf(properties.name)).includes(name),
  );
  return withChildren(holder, others.toSpliced(at + 1, 0, properties));
}

/** `holder` itself, if its properties of that name need no change. */
export function trackedLayout(
  name: string,
  holder: XmlElement,
  model: XmlElement,
  scene: Scene,
  isForced: boolean,
): XmlElement {
  const now = child(model, name);
  if (!isForced && areLaidOutAlike(child(holder, name), now, scene)) return holder;
  const was = child(holder, name) ?? element(name);
  const made = withChangeTracked(was, scene.adopter.adopt(now ?? element(name)), scene.signer);
  return made === was ? holder : withLayout(holder, made);
}
