import type { TranslatedText } from "../../../core/document/bilingual-file.ts";
import { LANGUAGES } from "../../../core/language/language.ts";
import type { ListItem } from "../../ooxml/numbering.ts";
import { remember } from "../../ooxml/remember.ts";
import { element, elementsOf, rewrite, withChildren, type XmlElement } from "../../ooxml/xml.ts";

/** The translation counts in lists of its own, which are copies of the original's. */
export interface TwinLists {
  /** The `w:numPr` of an item's counterpart. */
  numberLike(item: ListItem): XmlElement;
  /** The numbering part, with the copies that were asked for. */
  finish(): XmlElement | undefined;
}

/** What ties a list to a style, or would make Word take two lists for one. */
const TIES = ["w:nsid", "w:tmpl", "w:name", "w:styleLink", "w:numStyleLink", "w:pStyle"];
const IN_WORDS = ["ordinal", "cardinalText", "ordinalText"];
const ARABIC_LETTERS = ["arabicAlpha", "arabicAbjad"];

const valued = (name: string, value: string | number): XmlElement =>
  element(name, { "w:val": String(value) });

export function twinLists(
  numbering: XmlElement | undefined,
  { to, labelWords }: TranslatedText,
): TwinLists {
  const firstFree = (name: string): number =>
    elementsOf(numbering, name).reduce(
      (most, { attributes }) => Math.max(most, Number(attributes[`${name}Id`]) || 0),
      0,
    ) + 1;
  const [firstDefinition, firstList] = [firstFree("w:abstractNum"), firstFree("w:num")];
  const [definitions, lists] = [new Map<XmlElement, XmlElement>(), new Map<string, XmlElement>()];

  const translated = (list: XmlElement | undefined): XmlElement[] =>
    elementsOf(
      list &&
        rewrite(list, (node) => {
          const {
            name,
            attributes: { "w:val": value = "" },
          } = node;
          if (TIES.includes(name) || name === "w:abstractNumId") return [];
          if (name === "w:lvlText")
            return valued(
              name,
              value.replace(/[\p{L}\p{M}]+/gu, (word) => labelWords.get(word) ?? word),
            );
          if (name === "w:numFmt" && IN_WORDS.includes(value)) return valued(name, "decimal");
          if (
            name === "w:numFmt" &&
            ARABIC_LETTERS.includes(value) &&
            LANGUAGES[to].script === "latin"
          )
            return valued(name, "lowerLetter");
          return name === "w:rtl" && LANGUAGES[to].direction === "ltr" ? [] : node;
        }),
    );

  return {
    numberLike({ listId, depth, list: { definition } }) {
      const copy = remember(definitions, definition, () =>
        element(
          "w:abstractNum",
          { "w:abstractNumId": String(firstDefinition + definitions.size) },
          translated(definition),
        ),
      );
      const list = remember(lists, listId, () =>
        element("w:num", { "w:numId": String(firstList + lists.size) }, [
          valued("w:abstractNumId", copy.attributes["w:abstractNumId"] ?? ""),
          ...translated(
            elementsOf(numbering, "w:num").find(
              ({ attributes }) => attributes["w:numId"] === listId,
            ),
          ),
        ]),
      );
      return element("w:numPr", {}, [
        valued("w:ilvl", depth),
        valued("w:numId", list.attributes["w:numId"] ?? ""),
      ]);
    },
    finish() {
      if (!numbering || lists.size === 0) return numbering;
      const old = elementsOf(numbering);
      const after = (name: string): number => old.findLastIndex((one) => one.name === name) + 1;
      return withChildren(
        numbering,
        old
          .toSpliced(after("w:num"), 0, ...lists.values())
          .toSpliced(after("w:abstractNum"), 0, ...definitions.values()),
      );
    },
  };
}
