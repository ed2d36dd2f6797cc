import { LANGUAGES } from "../../core/language/language.ts";
import { languageOf, splitByDirection } from "../../core/language/script.ts";
import type { Direction } from "../../core/language/traits.ts";
import type { Atom } from "../ooxml/atoms.ts";
import { runDirection, type RunContext } from "../ooxml/format-model.ts";
import { child, element, isOn, type XmlElement } from "../ooxml/xml.ts";
import { without, withProperty } from "./properties.ts";

/** Word formats Latin text by the first of each pair and right-to-left text by the second. */
const SCRIPT_PAIRS = [
  ["w:sz", "w:szCs"],
  ["w:b", "w:bCs"],
  ["w:i", "w:iCs"],
] as const;

export function textNode(text: string, name = "w:t"): XmlElement {
  return element(name, { "xml:space": "preserve" }, [text]);
}

/** The runs for one paragraph's worth of new text, a run for each stretch of one direction. */
export function newRuns(text: string, model: Atom | undefined, context: RunContext): XmlElement[] {
  const { paragraph, styles } = context;
  let base = without(
    model?.format ?? element("w:rPr"),
    "w:rPrChange",
    "w:vanish",
    "w:specVanish",
    "w:webHidden",
  );
  if (isOn(styles.ofRun(base, paragraph, "w:vanish")))
    base = withProperty(base, switchedOff("w:vanish"));
  const modelDirection = runDirection(model, context);

  return splitByDirection(text, modelDirection).map((piece) => {
    const turned =
      piece.direction === modelDirection ? base : turn(base, piece.direction, text, context);
    const format = piece.direction === "rtl" ? withProperty(turned, element("w:rtl")) : turned;
    const content = piece.text
      .split(/(\t)/)
      .filter(Boolean)
      .map((part) => (part === "\t" ? element("w:tab") : textNode(part)));
    return element("w:r", {}, format.children.length > 0 ? [format, ...content] : content);
  });
}

const switchedOff = (name: string): XmlElement => element(name, { "w:val": "0" });

/** Makes a format from the other script look the same in this one. */
function turn(
  base: XmlElement,
  direction: Direction,
  text: string,
  { paragraph, styles }: RunContext,
): XmlElement {
  let format = without(base, "w:rtl", "w:cs");
  const effective = (name: string): XmlElement | undefined => styles.ofRun(format, paragraph, name);
  for (const [latin, complex] of SCRIPT_PAIRS) {
    const [from, to] = direction === "rtl" ? [latin, complex] : [complex, latin];
    const [seen, current] = [effective(from), effective(to)];
    if (seen && (!current || seen.attributes["w:val"] !== current.attributes["w:val"])) {
      format = withProperty(format, element(to, seen.attributes));
    }
  }
  if (direction === "ltr") {
    return isOn(effective("w:rtl")) ? withProperty(format, switchedOff("w:rtl")) : format;
  }
  const language = {
    "w:bidi": LANGUAGES[languageOf(text.replace(/\p{sc=Latin}/gu, ""))].locale,
    ...child(format, "w:lang")?.attributes,
  };
  return /\p{sc=Arabic}/u.test(text) ? withProperty(format, element("w:lang", language)) : format;
}
