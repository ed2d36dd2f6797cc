import type { TranslatedPiece } from "../../../core/document/bilingual-file.ts";
import { LANGUAGES, type LanguageCode } from "../../../core/language/language.ts";
import { spellingKey } from "../../../core/text/plain.ts";
import { atomsOf, liveText, type Atom } from "../../ooxml/atoms.ts";
import type { SourcedBlock } from "../../ooxml/blocks.ts";
import type { Formatting } from "../../ooxml/formatting.ts";
import { indentsOf, layersAround } from "../../ooxml/paragraph-measures.ts";
import { child, element, elementsOf, type XmlElement } from "../../ooxml/xml.ts";
import { assemble } from "../assemble.ts";
import { newRuns } from "../new-runs.ts";
import { without, withProperty } from "../properties.ts";
import type { TwinLists } from "./lists.ts";
import { looksOf } from "./set-off.ts";

export interface Setting {
  readonly to: LanguageCode;
  readonly formatting: Formatting;
  readonly lists: TwinLists;
}

/** A paragraph's indents as they show, with those at its sides multiplied by `scale`. */
export function indentOf(paragraph: XmlElement, formatting: Formatting, scale = 1): XmlElement {
  const [near, firstLine, far] = indentsOf(layersAround(paragraph, formatting).all);
  const inTwips = (points: number): string => String(Math.round(points * 20));
  // A number needs as much room as before.
  const hanging = Math.max(-firstLine, 0);
  return element("w:ind", {
    "w:left": inTwips(scale === 1 ? near : Math.max(near - hanging, 0) * scale + hanging),
    "w:right": inTwips(scale === 1 ? far : Math.max(far, 0) * scale),
    ...(hanging > 0
      ? { "w:hanging": inTwips(hanging) }
      : { "w:firstLine": inTwips(firstLine * scale) }),
  });
}

/** The translation of a paragraph, in its style and with its number, and in its own direction. */
export function twinOf(
  source: SourcedBlock,
  pieces: readonly TranslatedPiece[],
  setting: Setting,
): XmlElement {
  const { leading: paragraph } = source;
  const { usual, setOff } = looksOf(source);
  const context = { paragraph, styles: setting.formatting.styles };
  const content = pieces.flatMap(({ text, like }) => {
    const stretch = setOff.find(({ start }) => start === like?.start);
    const model = inLanguage(stretch?.model ?? usual, setting.to);
    const runs = (words: string): XmlElement[] =>
      words
        .split(/\r?\n/)
        .flatMap((line, at) => [
          ...(at > 0 ? [element("w:r", {}, [element("w:br")])] : []),
          ...newRuns(line, model, context),
        ]);
    if (!stretch?.field || spellingKey(liveText(stretch.field)) !== spellingKey(text))
      return runs(text);
    // A page number or a cross-reference stays one that Word updates.
    const field = stretch.field.map((atom) => ({
      ...atom,
      wrappers: atom.wrappers.filter(({ name }) => name === "w:fldSimple"),
    }));
    const [copy] = assemble([...field, ...atomsOf([element("w:p")])]);
    const [before = "", after = ""] = text.split(text.trim());
    return [...runs(before), ...elementsOf(copy), ...runs(after)];
  });
  return element("w:p", {}, [propertiesOf(source, setting), ...content]);
}

function inLanguage(model: Atom | undefined, to: LanguageCode): Atom | undefined {
  const { direction, locale } = LANGUAGES[to];
  const language = element("w:lang", { [direction === "rtl" ? "w:bidi" : "w:val"]: locale });
  // Spacing would part letters that must join.
  const format = without(model?.format ?? element("w:rPr"), "w:spacing", "w:fitText");
  return model && { ...model, format: withProperty(format, language) };
}

function propertiesOf(
  { leading, block }: SourcedBlock,
  { to, formatting, lists }: Setting,
): XmlElement {
  const { item } = formatting.lookOf(leading);
  const isRtl = LANGUAGES[to].direction === "rtl";
  // "Right" is the far end of the line. Right-to-left words are often set there by mistake, or
  // only pushed there in a paragraph that runs the other way.
  const alignment = formatting.styles.ofParagraph(leading, "w:jc")?.attributes["w:val"];
  const isPushed = block.direction === "rtl" && (alignment === "right" || alignment === "end");
  return [
    element("w:bidi", isRtl ? {} : { "w:val": "0" }),
    ...(isPushed ? [element("w:jc", { "w:val": "left" })] : []),
    ...(item ? [lists.numberLike(item), indentOf(leading, formatting)] : []),
  ].reduce(
    withProperty,
    without(child(leading, "w:pPr") ?? element("w:pPr"), "w:sectPr", "w:pageBreakBefore"),
  );
}
