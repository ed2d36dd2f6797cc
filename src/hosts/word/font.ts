import type { RunContext } from "../ooxml/format-model.ts";
import { child, isOn, type XmlElement } from "../ooxml/xml.ts";

type Setting = Word.Interfaces.FontUpdateData;

/** One side of how words look, and how to ask Word for it, where every platform has a way. */
export interface Trait {
  readonly value: string;
  readonly setting?: Setting;
}

const UNDERLINES: Record<string, Setting["underline"]> = {
  none: "None",
  single: "Single",
  double: "Double",
  words: "Word",
  dotted: "Dotted",
  thick: "Thick",
  wave: "Wave",
};

/** How a run looks, styles included, always in the same order. Arabic script has its own face, size and weight. */
export function traitsOf(
  format: XmlElement | undefined,
  { paragraph, styles }: RunContext,
  isComplex: boolean,
): Trait[] {
  const property = (name: string): XmlElement | undefined => styles.ofRun(format, paragraph, name);
  const valueOf = (name: string): string | undefined => property(name)?.attributes["w:val"];
  const toggle = (name: string, key?: "bold" | "italic" | "strikeThrough"): Trait => {
    const on = isOn(property(name));
    return { value: String(on), setting: key && { [key]: on } };
  };
  const [twin, slot] = isComplex ? (["Cs", "w:cs"] as const) : (["", "w:ascii"] as const);
  const theme = isComplex ? "w:cstheme" : "w:asciiTheme";
  const faces = styles
    .layersOfRun(format, paragraph, [])
    .map((layer) => child(layer, "w:rFonts")?.attributes ?? {})
    .find((attributes) => slot in attributes || theme in attributes);
  const name = faces?.[theme] === undefined ? faces?.[slot] : undefined;
  const size = Number(valueOf(`w:sz${twin}`) ?? 20) / 2;
  const colour = (valueOf("w:color") ?? "auto").replace("auto", "000000").toUpperCase();
  const line = valueOf("w:u") ?? "none";
  const underline = UNDERLINES[line];
  const height = valueOf("w:vertAlign") ?? "baseline";
  return [
    toggle(`w:b${twin}`, "bold"),
    toggle(`w:i${twin}`, "italic"),
    toggle("w:strike", "strikeThrough"),
    ...["w:caps", "w:smallCaps", "w:vanish"].map((one) => toggle(one)),
    { value: faces?.[theme] ?? name ?? "", setting: name === undefined ? undefined : { name } },
    { value: String(size), setting: { size } },
    { value: colour, setting: { color: `#${colour}` } },
    { value: line, setting: underline && { underline } },
    {
      value: height,
      setting:
        height === "subscript" ? { subscript: true } : { superscript: height === "superscript" },
    },
  ];
}
