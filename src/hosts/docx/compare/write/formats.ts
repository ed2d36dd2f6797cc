import { remember } from "../../../ooxml/remember.ts";
import { child, element, elementsOf, withChildren, type XmlElement } from "../../../ooxml/xml.ts";
import { without, withProperty } from "../../properties.ts";
import {
  BY_ATTRIBUTE,
  BY_CHILD,
  isComplex,
  paragraphFormat,
  PLAIN_ATTRIBUTES,
  RIVALS,
  runFormat,
  slotOf,
  type Format,
} from "../read/formats.ts";
import { PLAIN_VALUES, shapeOf } from "../read/shape.ts";
import { sourceOf, type Version } from "../read/version.ts";
import type { Adopter } from "./adopt.ts";

/** Formats that look in the earlier file as they do in the later, though its styles are defined otherwise. */
export interface Formats {
  /** Of a paragraph of each version. */
  looksAlike(old: XmlElement, fresh: XmlElement): boolean;
  /** The `w:pPr` for one of the later version's paragraphs, less its mark's format. */
  ofParagraph(fresh: XmlElement): XmlElement;
  /** The `w:rPr` for a run in one of the later version's paragraphs. */
  ofRun(format: XmlElement | undefined, fresh: XmlElement): XmlElement;
  /** Whether these words, in an earlier format, would look as they do in that run. */
  serves(
    old: XmlElement | undefined,
    format: XmlElement | undefined,
    fresh: XmlElement,
    words: string,
  ): boolean;
}

/** A property that sets `wanted` over `inherited`. With nothing wanted, it switches that off. */
function overriding(
  name: string,
  wanted: XmlElement | undefined,
  inherited: XmlElement | undefined,
): XmlElement[] {
  if (BY_CHILD.includes(name)) {
    const own = new Set(elementsOf(wanted).map(slotOf));
    const off = elementsOf(inherited)
      .filter((one) => !own.has(slotOf(one)))
      .map((one) =>
        element(one.name, { ...one.attributes, "w:val": name === "w:tabs" ? "clear" : "nil" }),
      );
    return [element(name, {}, [...off, ...elementsOf(wanted)])];
  }
  if (!BY_ATTRIBUTE.includes(name)) {
    const isSwitch =
      name.startsWith("w:") &&
      (name in PLAIN_VALUES ||
        Object.keys(inherited?.attributes ?? {}).every((key) => key === "w:val"));
    return wanted
      ? [wanted]
      : isSwitch
        ? [element(name, { "w:val": PLAIN_VALUES[name] ?? "0" })]
        : [];
  }
  const own = wanted?.attributes ?? {};
  const unset = Object.keys(inherited?.attributes ?? {})
    .filter((key) => !((RIVALS.get(key) ?? "") in own))
    .map((key) => (/theme$/i.test(key) && !(key in own) ? (RIVALS.get(key) ?? key) : key))
    .map((key): [string, string] => [key, PLAIN_ATTRIBUTES[key] ?? "0"]);
  return [element(name, { ...Object.fromEntries(unset), ...own })];
}

export function createFormats(old: Version, fresh: Version, adopter: Adopter): Formats {
  const { lookOf, visibility } = fresh.formatting;
  const { adopt, lists } = adopter;
  const [paragraphs, runs, looks] = [
    new Map<string, XmlElement>(),
    new Map<string, XmlElement>(),
    new Map<string, Format>(),
  ];
  const within = (properties: XmlElement): XmlElement => element("w:p", {}, [properties]);

  /** `properties`, with whatever else they need to look as wanted in the earlier file. */
  function madeUp(
    properties: XmlElement,
    formatOf: (own: XmlElement) => Format,
    wanted: Format,
  ): XmlElement {
    const got = formatOf(properties);
    // An override takes the place of the property, which may itself have switched something off.
    const under = (name: string): XmlElement | undefined =>
      (BY_ATTRIBUTE.includes(name) || BY_CHILD.includes(name)
        ? formatOf(without(properties, name))
        : got
      ).properties.get(name);
    return [...new Set([...got.properties.keys(), ...wanted.properties.keys()])]
      .flatMap((name) => {
        const [have, want] = [got.properties.get(name), wanted.properties.get(name)];
        return (have && shapeOf(have)) === (want && shapeOf(want))
          ? []
          : overriding(name, want, under(name)).map(adopt);
      })
      .reduce(withProperty, properties);
  }

  /** A format of the earlier file, as it would look in that paragraph of the later. */
  function lookIn(format: XmlElement | undefined, paragraph: XmlElement): Format {
    const style = child(child(paragraph, "w:pPr"), "w:pStyle");
    return remember(
      looks,
      [fresh.groundOf(paragraph), sourceOf(style), sourceOf(format)].join(),
      () => {
        const styled = within(adopt(element("w:pPr", {}, style ? [style] : [])));
        const { properties, key } = runFormat(
          format,
          styled,
          visibility.backdropOf(paragraph),
          adopter.styles(),
          old.parts.theme,
        );
        return { properties, key: fresh.shorten(key) };
      },
    );
  }

  const keyIn = (paragraph: XmlElement): string =>
    fresh.groundOf(paragraph) + sourceOf(child(paragraph, "w:pPr"));

  return {
    looksAlike(was, now) {
      const id = lookOf(now).item?.listId;
      return (
        old.paragraphFormat(was).key === fresh.paragraphFormat(now).key &&
        (id === undefined || lists.twinOf(id) === old.formatting.lookOf(was).item?.listId)
      );
    },

    ofParagraph: (paragraph) =>
      remember(paragraphs, keyIn(paragraph), () => {
        let properties = adopt(without(child(paragraph, "w:pPr") ?? element("w:pPr"), "w:rPr"));
        const [wanted, got] = [lookOf(paragraph).item, adopter.itemOf(within(properties))];
        const id = wanted && lists.idFor(wanted.listId);
        if (id !== got?.listId || wanted?.depth !== got?.depth) {
          const values = { "w:ilvl": String(wanted?.depth ?? 0), "w:numId": id ?? "0" };
          const number = Object.entries(values).map(([name, value]) =>
            element(name, { "w:val": value }),
          );
          properties = withProperty(properties, withChildren(element("w:numPr"), number));
        }
        const formatOf = (own: XmlElement): Format =>
          paragraphFormat(
            within(own),
            adopter.itemOf(within(own)),
            visibility.backdropOf(paragraph),
            adopter.styles(),
          );
        return madeUp(properties, formatOf, fresh.paragraphFormat(paragraph));
      }),

    ofRun: (format, paragraph) =>
      remember(runs, keyIn(paragraph) + sourceOf(format), () => {
        const properties = adopt(format ?? element("w:rPr"));
        return madeUp(
          properties,
          (own) => lookIn(own, paragraph),
          fresh.runFormat(format, paragraph),
        );
      }),

    serves(was, format, paragraph, words) {
      const [got, wanted] = [lookIn(was, paragraph), fresh.runFormat(format, paragraph)];
      return (
        got.key === wanted.key && (isComplex(got) === isComplex(wanted) || words.trim() === "")
      );
    },
  };
}
