import { readNumbering, type ListItem, type Numbering } from "../../../ooxml/numbering.ts";
import { partOfKind } from "../../../ooxml/parts.ts";
import { remember } from "../../../ooxml/remember.ts";
import { recordsRevision } from "../../../ooxml/revision-sites.ts";
import { readStyles, type Styles } from "../../../ooxml/styles.ts";
import {
  element,
  elementsOf,
  isOn,
  rewrite,
  valueOf,
  withChildren,
  type XmlElement,
} from "../../../ooxml/xml.ts";
import { inOrder, without } from "../../properties.ts";
import { styleName } from "../read/formats.ts";
import { isForeign, whole } from "../read/shape.ts";
import type { Version } from "../read/version.ts";
import type { Draft } from "./draft.ts";
import { createLists, type Lists } from "./lists.ts";

/** Makes the later version's properties fit to stand in the earlier file, which gains any style or list that it lacks. */
export interface Adopter {
  readonly adopt: (properties: XmlElement) => XmlElement;
  readonly lists: Lists;
  /** The earlier file's, with those that it has gained. */
  styles(): Styles;
  itemOf(paragraph: XmlElement): ListItem | undefined;
  finish(): void;
}

const STYLE_REFERENCES = ["w:pStyle", "w:rStyle", "w:tblStyle", "w:basedOn"];
/** The schema gives these "on" and "off" alone, though Google Docs writes "0" and "1". */
const TABLE_SWITCHES = /^w:(cantSplit|tblHeader|bidiVisual|noWrap|hideMark|tcFitText)$/;
/** These name something else in their own file. */
const LEFT_BEHIND =
  /^w:(sectPr|divId|printerSettings|(head|foot)erReference|next|link|rsid|lvlPicBulletId)$/;

export function createAdopter(old: Version, fresh: Version, draft: Draft): Adopter {
  const oldStyles = elementsOf(partOfKind(old.parts, "styles"));
  const keyOf = (style: XmlElement, { formatting }: Version): string =>
    [
      style.attributes["w:type"],
      styleName(style.attributes["w:styleId"], formatting.styles),
    ].join();
  const byName = new Map(
    oldStyles.map((style) => [keyOf(style, old), style.attributes["w:styleId"]]),
  );
  const taken = new Set(oldStyles.map(({ attributes }) => attributes["w:styleId"]));
  const gained: XmlElement[] = [];
  const adopted = new Map<XmlElement, XmlElement>();
  const lists = createLists(old, fresh, adopt);
  let known: { count: number; styles: Styles; numbering: Numbering } | undefined;

  function styleId(freshId: string): string | undefined {
    const [style] = fresh.formatting.styles.chainOf(freshId);
    if (!style) return undefined;
    const key = keyOf(style, fresh);
    if (byName.has(key) || styleName(freshId, fresh.formatting.styles) === "")
      return byName.get(key);
    let id = freshId;
    while (taken.has(id)) id += "0";
    taken.add(id);
    byName.set(key, id);
    // The schema has no room for text effects in a style, so each run is given them.
    const made = adopt(rewrite(style, (one) => (one.name.startsWith("w14:") ? [] : one)));
    // A default style has the name of no other, but a plain one may have the default's.
    const name = valueOf(made, "w:name")?.toLowerCase();
    const isNameTaken =
      name !== undefined && oldStyles.some((one) => valueOf(one, "w:name")?.toLowerCase() === name);
    const content = isNameTaken
      ? [element("w:name", { "w:val": `${id} 2` }), ...without(made, "w:name").children]
      : made.children;
    gained.push(element(made.name, { ...made.attributes, "w:styleId": id }, content));
    return id;
  }

  function adoptProperty(property: XmlElement): XmlElement[] {
    const { name, attributes } = property;
    const value = attributes["w:val"] ?? "";
    if (LEFT_BEHIND.test(name) || recordsRevision(property)) return [];
    if (TABLE_SWITCHES.test(name)) return isOn(property) ? [element(name)] : [];
    if (name !== "w:numId" && !STYLE_REFERENCES.includes(name)) return [adopt(property)];
    const id = name === "w:numId" ? lists.idFor(value) : styleId(value);
    return id === undefined ? [] : [element(name, { "w:val": id })];
  }

  function adopt(properties: XmlElement): XmlElement {
    return remember(adopted, properties, () => {
      const attributes = Object.entries(properties.attributes)
        .filter(([name]) => !name.startsWith("w:rsid") && !isForeign(name))
        .map(([name, value]): [string, string] => [
          name,
          /^w:(name|lvlText|tag|alias|listItem)$/.test(properties.name) ? value : whole(value),
        ]);
      for (const name of [properties.name, ...attributes.map(([key]) => key)]) draft.uses(name);
      return inOrder(
        element(
          properties.name,
          Object.fromEntries(attributes),
          elementsOf(properties).flatMap(adoptProperty),
        ),
      );
    });
  }

  function current(): NonNullable<typeof known> {
    const count = gained.length + lists.gained.length;
    if (known?.count === count) return known;
    const styles = readStyles(element("w:styles", {}, [...oldStyles, ...gained]));
    const numbering = element("w:numbering", {}, [
      ...elementsOf(partOfKind(old.parts, "numbering")),
      ...lists.gained,
    ]);
    return (known = { count, styles, numbering: readNumbering(numbering, styles) });
  }

  return {
    adopt,
    lists,
    styles: () => current().styles,
    itemOf: (paragraph) => current().numbering(paragraph),
    finish() {
      if (gained.length > 0)
        draft.changePart("styles", (root) => withChildren(root, [...root.children, ...gained]));
      if (lists.gained.length > 0)
        draft.changePart("numbering", (root) =>
          inOrder(withChildren(root, [...root.children, ...lists.gained])),
        );
    },
  };
}
