import {
  child,
  element,
  elementsOf,
  serialize,
  valueOf,
  withChildren,
  type Replacement,
  type XmlElement,
} from "../../ooxml/xml.ts";
import { distinctElements, elementsNamed } from "./inventory.ts";
import type { Tell } from "./ledger.ts";
import { transform, transformNamed } from "./transform.ts";
import { isFormal } from "./vocabulary.ts";

// Styles, lists and fonts that a template brought along, and that the document does not use.

const NAMES_A_STYLE =
  /^w:(basedOn|next|link|[pr]Style|tblStyle|styleLink|numStyleLink|clickAndTypeStyle|defaultTableStyle)$/;
/** Word reaches for these as the other side edits, and their names tell nothing. */
const BUILT_IN =
  /^(Normal|(heading|toc|index) ?\d( ?Char)?|(annotation|comment|footnote|endnote|balloon) ?(text|reference|subject)|header|footer|Hyperlink|Title|caption|List ?Paragraph|Table ?Grid|Revision)$/i;
const NAMES_A_DEFINITION = new RegExp(
  `${NAMES_A_STYLE.source}|^w:(numPr|numId|abstractNumId|lvlPicBulletId)$`,
);
const WORDS = /\p{L}{3,}/gu;

export interface Uses {
  /** The id that each style in use is saved under, by the one that it has. */
  readonly styles: ReadonlyMap<string, string>;
  readonly lists: ReadonlySet<XmlElement>;
  /** A LISTNUM field may use any list, by its name. */
  readonly areListsNamed: boolean;
  /** The levels that paragraphs use, by the definition of their list. */
  readonly levels: ReadonlyMap<XmlElement | undefined, ReadonlySet<string>>;
}

/** Styles name lists and lists name styles, so both are followed together. */
export function usesOf(
  stories: readonly XmlElement[],
  fieldCodes: string,
  styles: XmlElement | undefined,
  numbering: XmlElement | undefined,
): Uses {
  const index = (
    root: XmlElement | undefined,
    name: string,
    id: string,
  ): Map<string | undefined, XmlElement> =>
    new Map(elementsOf(root, name).map((node) => [node.attributes[id], node]));
  const byId = index(styles, "w:style", "w:styleId");
  const lists = index(numbering, "w:num", "w:numId");
  const definitions = index(numbering, "w:abstractNum", "w:abstractNumId");
  const bullets = index(numbering, "w:numPicBullet", "w:numPicBulletId");
  const targets = new Map([
    ["w:numId", lists],
    ["w:abstractNumId", definitions],
    ["w:lvlPicBulletId", bullets],
  ]);

  const codes = fieldCodes.toLowerCase();
  const reached = new Set([...stories, ...elementsOf(styles, "w:docDefaults")]);
  for (const style of byId.values()) {
    const name = (valueOf(style, "w:name") ?? "").toLowerCase();
    const isDefault = /^(1|true|on)$/.test(style.attributes["w:default"] ?? "");
    if (isDefault || BUILT_IN.test(name) || (name !== "" && codes.includes(name)))
      reached.add(style);
  }
  const areListsNamed = codes.includes("listnum");
  if (areListsNamed) for (const list of lists.values()) reached.add(list);

  const levels = new Map<XmlElement | undefined, Set<string>>();
  for (const root of reached)
    for (const node of elementsNamed(root, NAMES_A_DEFINITION)) {
      const target = (NAMES_A_STYLE.test(node.name) ? byId : targets.get(node.name))?.get(
        node.attributes["w:val"],
      );
      if (target) reached.add(target);
      if (node.name !== "w:numPr") continue;
      // Where the list or the level is left to a style, it may be any.
      const definition = definitions.get(
        valueOf(lists.get(valueOf(node, "w:numId")), "w:abstractNumId"),
      );
      levels.set(
        definition,
        (levels.get(definition) ?? new Set()).add(valueOf(node, "w:ilvl") ?? "0"),
      );
    }
  const used = new Map<string, string>();
  for (const [id = "", style] of byId)
    if (reached.has(style))
      used.set(
        id,
        plainId(id, style, (one) => byId.has(one) || [...used.values()].includes(one)),
      );
  return { styles: used, lists: reached, areListsNamed, levels };
}

/** Word shows a style's name and never its id, so the id may say no more than the name. */
function plainId(id: string, style: XmlElement, isTaken: (id: string) => boolean): string {
  const name = valueOf(style, "w:name") ?? id;
  const letters = name.replace(/\P{L}/gu, "").toLowerCase();
  // Word's own id for "Normal Table" is "TableNormal".
  const isInName = (id.match(/\p{Lu}+(?!\p{Ll})|\p{L}\p{Ll}*/gu) ?? []).every((word) =>
    letters.includes(word.toLowerCase()),
  );
  if (isFormal(id) || BUILT_IN.test(id) || isInName) return id;
  let plain = name.replace(/[^a-z\d]/gi, "") || "a";
  while (isTaken(plain)) plain += "0";
  return plain;
}

/** Also drops each mention of a style that the file does not define. */
export function withUsedStyles(root: XmlElement, uses: Uses, tell: Tell): XmlElement {
  const renamed = (node: XmlElement): Replacement => {
    const { "w:val": named = "" } = node.attributes;
    const saved = uses.styles.get(named) ?? (BUILT_IN.test(named) ? named : undefined);
    if (saved === undefined) return [];
    const mention = element(node.name, { "w:val": saved });
    return serialize(mention) === serialize(node) ? node : mention;
  };
  const mentioning = elementsNamed(root, NAMES_A_STYLE).some((node) => renamed(node) !== node)
    ? transformNamed(root, NAMES_A_STYLE, renamed)
    : root;
  return transformNamed(mentioning, /^w:(style|latentStyles)$/, (node) => {
    if (node.name === "w:latentStyles") return [];
    const saved = uses.styles.get(node.attributes["w:styleId"] ?? "");
    if (saved !== undefined)
      return element(node.name, { ...node.attributes, "w:styleId": saved }, node.children);
    tell("unused");
    return [];
  });
}

export function withUsedLists(numbering: XmlElement, uses: Uses, tell: Tell): XmlElement {
  function trimmed(list: XmlElement): XmlElement {
    const isUsed = (level: XmlElement): boolean =>
      uses.areListsNamed ||
      [child(level, "w:pStyle"), child(list, "w:styleLink")].some(Boolean) ||
      [list, undefined].some((one) => uses.levels.get(one)?.has(level.attributes["w:ilvl"] ?? ""));
    const unworded = (node: XmlElement): XmlElement => {
      const label = node.attributes["w:val"] ?? "";
      if (node.name !== "w:lvlText" || !label.match(WORDS)) return node;
      tell("unused", label);
      return element(node.name, { "w:val": label.replace(WORDS, "").trim() });
    };
    return withChildren(
      list,
      elementsOf(list).flatMap((node) => {
        if (node.name === "w:lvl" && !isUsed(node)) return transform(node, unworded);
        if (node.name !== "w:name" || uses.areListsNamed) return node;
        tell("label", node.attributes["w:val"]);
        return [];
      }),
    );
  }
  return withChildren(
    numbering,
    elementsOf(numbering).flatMap((node) => {
      if (uses.lists.has(node)) return trimmed(node);
      if (node.name === "w:abstractNum") tell("unused");
      return [];
    }),
  );
}

export function withUsedFonts(table: XmlElement, roots: readonly XmlElement[]): XmlElement {
  const named = new Set<string | undefined>();
  for (const root of roots)
    for (const { attributes } of distinctElements(root))
      for (const name in attributes) named.add(attributes[name]);
  return withChildren(
    table,
    elementsOf(table, "w:font").filter(({ attributes }) => named.has(attributes["w:name"] ?? "")),
  );
}
