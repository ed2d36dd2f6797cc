import type { Inset } from "../../core/document/appearance.ts";
import { DELETIONS, INSERTIONS } from "./atoms.ts";
import { frameOf, isFramed } from "./frames.ts";
import { answerIn, symbolOf, tickOf } from "./readings.ts";
import { NOTE_REFERENCES } from "./spans.ts";
import {
  attribute,
  child,
  descendants,
  elementsOf,
  localName,
  textOf,
  twips,
  type XmlElement,
} from "./xml.ts";

export type Shown = Pick<Inset, "kind" | "value" | "frame" | "label" | "was">;
/** What a relationship's id leads to: an address, or the checksum of a part. */
export type TargetOf = (id: string | undefined) => string;

/** What has no ink of its own. Anything else in a paragraph is taken to show. */
export const INKLESS =
  /^w:(r|t|delText|tab|ptab|br|cr|\w+Hyphen|fldChar|(instr|delInstr)Text|\w+Pr|\w+(Start|End)|proofErr|lastRenderedPageBreak|commentReference|(annotation|footnote|endnote)Ref|ins|del|move(To|From)|hyperlink|sdt|sdtContent|smartTag|customXml|fldSimple|dir|bdo)$|^#/;

/** In EMU. */
const MILLIMETRE = 36_000;

/** What an element that has no characters shows. */
export function insetOf(
  node: XmlElement,
  targetOf: TargetOf,
  isInBody: boolean,
): Shown | undefined {
  const form = child(node, "w:ffData");
  if (form) {
    const value = answerIn(form);
    return value === undefined
      ? undefined
      : { kind: child(form, "w:checkBox") ? "box" : "choice", value, label: value };
  }
  if (INKLESS.test(node.name)) return undefined;
  if (NOTE_REFERENCES.includes(node.name)) return { kind: "note", value: "" };
  if (node.name === "w:sym") {
    return { kind: "symbol", value: symbolOf(node), label: tickOf(node) };
  }
  if (localName(node).startsWith("oMath")) {
    const [value, was] = [linear(node, DELETIONS), linear(node, INSERTIONS)];
    return { kind: "equation", value, label: value, was: was === value ? undefined : was };
  }
  // Of the versions kept for different readers, the first is shown.
  const shown = localName(node) === "AlternateContent" ? (elementsOf(node)[0] ?? node) : node;
  const inside = everythingIn(shown);
  const pictures = inside.flatMap((one) =>
    /^(blip|imagedata|chart|relIds)$/.test(localName(one))
      ? targetOf(["embed", "id", "link", "dm"].map((name) => attribute(one, name)).find(Boolean))
      : [],
  );
  const words = inside.map((one) =>
    localName(one) === "t" ? textOf(one) : (one.attributes.string ?? ""),
  );
  const crops = inside.flatMap(({ name, attributes }) =>
    name === "a:srcRect"
      ? ["l", "t", "r", "b"].map((side) => Math.round(Number(attributes[side] ?? 0) / 2000))
      : [],
  );
  const isOff = inside.some((one) => one.name === "wp:docPr" && one.attributes.hidden === "1");
  const extent = inside.find(({ name }) => name === "wp:extent")?.attributes;
  const isSpeck =
    pictures.length > 0 && Math.min(Number(extent?.cx), Number(extent?.cy)) < MILLIMETRE;
  if (isOff || isSpeck) return undefined;
  const framed = inside.find((one) => isFramed(one) && one.name !== "v:shapetype");
  return {
    frame: framed && frameOf(framed, isInBody),
    kind: pictures.length > 0 ? "picture" : "object",
    value: [...pictures, ...(crops.some(Boolean) ? crops : []), words.join("")].join(),
  };
}

/** Less what text boxes hold, which is read as paragraphs. */
function everythingIn(parent: XmlElement): XmlElement[] {
  return elementsOf(parent).flatMap((node) =>
    node.name === "w:txbxContent" ? [] : [node, ...everythingIn(node)],
  );
}

/** What is written before each argument of a structure (ECMA-376 §22.1). */
const SIGNS: Readonly<Record<string, string>> = { den: "/", sup: "^", sub: "_", lim: "_", num: "" };

/** An equation on one line, without the revisions of the kinds given. */
function linear(node: XmlElement, without: readonly string[]): string {
  const name = localName(node);
  const properties = child(node, `${node.name}Pr`);
  if (without.includes(node.name) || name.endsWith("Pr")) return "";
  if (name === "t" || name === "delText") return textOf(node).replace(/\s/g, "");
  const parts = elementsOf(node).filter((one) => one !== properties);
  const inner = parts.map((one) => linear(one, without));
  const text = inner.join("");
  const control = properties && child(properties, "m:ctrlPr");
  if (control && without.some((kind) => descendants(control, kind).length > 0)) return text;
  const setting = (key: string): string | undefined =>
    child(properties, `m:${key}`)?.attributes["m:val"];

  if (name in SIGNS) return text && `${SIGNS[name] ?? ""}(${text})`;
  if (name === "d")
    return (
      (setting("begChr") ?? "(") + inner.join(setting("sepChr") ?? "|") + (setting("endChr") ?? ")")
    );
  if (name === "rad") return `${inner[0] ?? ""}√(${inner.slice(1).join("")})`;
  if (name === "nary") return (setting("chr") ?? "∫") + text;
  if (name === "f") return setting("type") === "noBar" ? inner.join("¦") : text;
  if (name === "m" || name === "mr" || name === "eqArr") return `[${inner.join(";")}]`;
  if (name === "phant") return "";
  const isPlain = /^(oMath|oMathPara|r|e|deg|s(Sub|Sup|SubSup|Pre)|func|fName|box|lim\w+)$/.test(
    name,
  );
  return isPlain || node.name.startsWith("w:") || !text
    ? text
    : `${setting("chr") ?? name}(${text})`;
}

/** The sheet that a section is printed on, to the centimetre. */
export function pageOf(section: XmlElement): Shown | undefined {
  const [value, was] = [section, child(child(section, "w:sectPrChange"), "w:sectPr")].map((one) => {
    const { "w:w": width, "w:h": height } = child(one, "w:pgSz")?.attributes ?? {};
    return width && [width, height].map((side) => Math.round(twips(side) / 567)).join("×");
  });
  return value ? { kind: "page", value, was } : undefined;
}
