import { remember } from "./remember.ts";
import { child, elementsOf, isTrue, valueOf, type XmlElement } from "./xml.ts";

/** Looks a property up as Word does: on the paragraph or run, then in its styles, then the defaults. */
export interface Styles {
  readonly paragraphDefaults: XmlElement | undefined;
  idOf(paragraph: XmlElement): string;
  /** The paragraph's own properties, then those of each style that it inherits from. */
  layersOf(paragraph: XmlElement): readonly XmlElement[];
  ofParagraph(paragraph: XmlElement, name: string): XmlElement | undefined;
  ofRun(
    format: XmlElement | undefined,
    paragraph: XmlElement,
    name: string,
    /** The run formats that a table's style gives the cell. */
    table?: readonly XmlElement[],
  ): XmlElement | undefined;
  /** All that `ofRun` looks in, the strongest first. */
  layersOfRun(
    format: XmlElement | undefined,
    paragraph: XmlElement,
    table: readonly XmlElement[],
  ): (XmlElement | undefined)[];
  /** A style, then each that it inherits from. */
  chainOf(id: string | undefined): XmlElement[];
}

export function readStyles(root: XmlElement | undefined): Styles {
  const all = elementsOf(root, "w:style");
  const byId = new Map(all.map((style) => [style.attributes["w:styleId"], style]));
  const defaultId =
    all.find(
      ({ attributes }) => attributes["w:type"] === "paragraph" && isTrue(attributes["w:default"]),
    )?.attributes["w:styleId"] ?? "";

  const chainOf = (id: string | undefined): XmlElement[] => {
    const chain = new Set<XmlElement>();
    for (let next = id; next !== undefined;) {
      const style = byId.get(next);
      if (!style || chain.has(style)) break;
      chain.add(style);
      next = valueOf(style, "w:basedOn");
    }
    return [...chain];
  };
  const inherited = (kind: "w:pPr" | "w:rPr"): ((id: string | undefined) => XmlElement[]) => {
    const known = new Map<string | undefined, XmlElement[]>();
    return (id) =>
      remember(known, id, () => chainOf(id).flatMap((style) => child(style, kind) ?? []));
  };
  const [paragraphLayers, runLayers] = [inherited("w:pPr"), inherited("w:rPr")];
  const defaults = child(root, "w:docDefaults");
  const paragraphDefaults = child(child(defaults, "w:pPrDefault"), "w:pPr");
  const runDefaults = child(child(defaults, "w:rPrDefault"), "w:rPr");

  const ids = new WeakMap<XmlElement, string>();
  const idOf = (paragraph: XmlElement): string => {
    const id = ids.get(paragraph) ?? valueOf(child(paragraph, "w:pPr"), "w:pStyle") ?? defaultId;
    ids.set(paragraph, id);
    return id;
  };
  const layersOf = (paragraph: XmlElement): XmlElement[] => {
    const own = child(paragraph, "w:pPr");
    const layers = paragraphLayers(idOf(paragraph));
    return own ? [own, ...layers] : layers;
  };
  return {
    paragraphDefaults,
    idOf,
    chainOf,
    layersOf,
    layersOfRun: (format, paragraph, table) => [
      format,
      ...runLayers(valueOf(format, "w:rStyle")),
      ...runLayers(idOf(paragraph)),
      ...table,
      runDefaults,
    ],
    ofParagraph: (paragraph, name) =>
      firstIn(layersOf(paragraph), name) ?? child(paragraphDefaults, name),
    ofRun: (format, paragraph, name, table = []) =>
      child(format, name) ??
      firstIn(runLayers(valueOf(format, "w:rStyle")), name) ??
      firstIn(runLayers(idOf(paragraph)), name) ??
      firstIn(table, name) ??
      child(runDefaults, name),
  };
}

function firstIn(layers: readonly XmlElement[], name: string): XmlElement | undefined {
  for (const layer of layers) {
    const property = child(layer, name);
    if (property) return property;
  }
  return undefined;
}
