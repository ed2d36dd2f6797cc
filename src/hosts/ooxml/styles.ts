import { child, elementsOf, valueOf, type XmlElement } from "./xml.ts";

/** Looks a property up as Word does: on the paragraph or run, then in its styles, then the defaults. */
export interface Styles {
  idOf(paragraph: XmlElement): string;
  /** The paragraph's own properties, then those of each style that it inherits from. */
  layersOf(paragraph: XmlElement): readonly XmlElement[];
  ofParagraph(paragraph: XmlElement, name: string): XmlElement | undefined;
  ofRun(
    format: XmlElement | undefined,
    paragraph: XmlElement,
    name: string,
  ): XmlElement | undefined;
}

export function readStyles(root: XmlElement | undefined): Styles {
  const all = elementsOf(root, "w:style");
  const byId = new Map(all.map((style) => [style.attributes["w:styleId"], style]));
  const defaultId =
    all.find(
      ({ attributes }) =>
        attributes["w:type"] === "paragraph" &&
        ["1", "true", "on"].includes(attributes["w:default"] ?? ""),
    )?.attributes["w:styleId"] ?? "";

  const inherited = (kind: "w:pPr" | "w:rPr"): ((id: string | undefined) => XmlElement[]) => {
    const known = new Map<string | undefined, XmlElement[]>([[undefined, []]]);
    return (id) => {
      let layers = known.get(id);
      if (layers) return layers;
      const chain = new Set<XmlElement>();
      for (let style = byId.get(id); style && !chain.has(style);) {
        chain.add(style);
        const parent = valueOf(style, "w:basedOn");
        style = parent === undefined ? undefined : byId.get(parent);
      }
      layers = [...chain].flatMap((style) => child(style, kind) ?? []);
      known.set(id, layers);
      return layers;
    };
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
    idOf,
    layersOf,
    ofParagraph: (paragraph, name) =>
      firstIn(layersOf(paragraph), name) ?? child(paragraphDefaults, name),
    ofRun: (format, paragraph, name) =>
      child(format, name) ??
      firstIn(runLayers(valueOf(format, "w:rStyle")), name) ??
      firstIn(runLayers(idOf(paragraph)), name) ??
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
