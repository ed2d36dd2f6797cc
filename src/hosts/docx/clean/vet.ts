import { DELETIONS } from "../../ooxml/atoms.ts";
import { isPacked } from "../../ooxml/packed-runs.ts";
import {
  element,
  elementsOf,
  textOf,
  withEachChild,
  type Replacement,
  type XmlElement,
} from "../../ooxml/xml.ts";
import { everyElement } from "./inventory.ts";
import { wordsIn, type Leave, type Tell } from "./ledger.ts";
import { isKnownPrefix } from "./namespaces.ts";
import { isShared } from "./plain.ts";
import { withEachFormat } from "./transform.ts";
import { isFormal, isKnownAttribute, isKnownElement } from "./vocabulary.ts";

/** Free text that a page needs, as `element@attribute`. */
const NEEDED = new RegExp(
  [
    // Fonts and styles in use, the wording of numbers and dates, and WordArt.
    "w:rFonts@w:(ascii|hAnsi|cs|eastAsia)|.*@(typeface|script|w:font|w14:font|w16se:font)",
    "w:font@w:name|(w:altName|m:mathFont)@.:val|w:charset@w:characterSet",
    "w:style@w:styleId|w:(name|basedOn|next|link|[pr]Style|tblStyle|styleLink|numStyleLink)@w:val",
    "w:(lvlText|dateFormat)@w:val|w:noLineBreaks\\w+@.*|w:numFmt@w:format|v:textpath@string",
    "m:\\w*[cC]hr@m:val|a:buChar@char",
    // Who made the revisions and comments that stay.
    ".*@w(14)?:(author|initials)",
    // Each of these has been through a check of its own.
    "w:fldSimple@w:instr|w:bookmarkStart@w:name|w:hyperlink@w:anchor|w:list(Item|Entry)@.*",
    "(o:OLEObject|w:control|w:object(Embed|Link))@.*|w:(document|write)Protection@.*",
    ".*@(r:\\w+|o:relid)|mc:Choice@Requires|w:docPartGallery@w:val",
  ]
    .map((pattern) => `^(?:${pattern})$`)
    .join("|"),
);
const NAMES_A_LANGUAGE = /^w:(lang|themeFontLang|lid)@|@(w:lang|lang|altLang)$/;
const LANGUAGE = /^([a-z]{2,3}|x-none)(-[a-z\d]{2,4})*(_tradnl)?$/i;
const FONT_FAMILY = /font-family:[^;]*/g;
const RUN_TEXT =
  /^(w:r>w:(t|instrText|delText|delInstrText)|(m:r|w:(ins|del|move(From|To)))>[mw]:t|a:(r|fld)>a:t)$/;
/** Under these, what we cannot read may still be drawn. */
const DRAWS_ANYTHING = /^(a:graphicData|mc:Choice)$/;

function isNeeded(owner: string, name: string, value: string): boolean {
  const key = `${owner}@${name}`;
  return (
    isFormal(name === "style" ? value.replace(FONT_FAMILY, "") : value) ||
    NEEDED.test(key) ||
    (NAMES_A_LANGUAGE.test(key) && LANGUAGE.test(value))
  );
}

/** The schemas lag behind Word, whose newer switches may change a page and say nothing. */
const isOfficeName = (name: string): boolean => isKnownPrefix(name.split(":")[0] ?? "");

const contentOf = (node: XmlElement): string =>
  everyElement(node)
    .flatMap((one) => [...Object.values(one.attributes), textOf(one).trim()])
    .filter((value) => !isFormal(value))
    .join(" ");

/**
 * The last gate for a part. What the schemas do not define is removed, unless a page may show it.
 * That, and all free text that no page is known to need, is listed.
 */
export function vetted(root: XmlElement, tell: Tell, leave: Leave): XmlElement {
  function namespacesOf(node: XmlElement): Set<string> {
    const names = everyElement(node).flatMap((one) => [one.name, ...Object.keys(one.attributes)]);
    return new Set(
      names.flatMap(
        (name) =>
          (!isOfficeName(name) && root.attributes[`xmlns:${name.split(":")[0] ?? ""}`]) || [],
      ),
    );
  }

  /** The shared formats that lost nothing. What they leave has been listed. */
  const passed = new Set<XmlElement>();
  function vet(node: XmlElement, parent: string, isStruck: boolean): Replacement {
    if (isPacked(node)) return withEachFormat(node, (format) => vet(format, "w:r", isStruck));
    if (!isShared(node)) return vetElement(node, parent, isStruck);
    if (passed.has(node)) return node;
    const outcome = vetElement(node, parent, isStruck);
    if (outcome === node) passed.add(node);
    return outcome;
  }

  function vetElement(node: XmlElement, parent: string, isStruck: boolean): Replacement {
    if (!isKnownElement(node.name) && !(isOfficeName(node.name) && contentOf(node) === "")) {
      if (parent !== "" && !DRAWS_ANYTHING.test(parent) && wordsIn(node) === "") {
        tell("data", contentOf(node));
        return [];
      }
      leave("unknown", [contentOf(node), ...namespacesOf(node)].join(" ").trim(), node);
      return node;
    }

    const attributes: Record<string, string> = {};
    const doubtful: string[] = [];
    let isWhole = true;
    for (const name in node.attributes) {
      const value = node.attributes[name] ?? "";
      const isOurs = name.startsWith("xmlns:") || name === "mc:Ignorable";
      if (isOurs || isKnownAttribute(name) || (isOfficeName(name) && isFormal(value)))
        attributes[name] = value;
      else {
        isWhole = false;
        tell("data", isFormal(value) ? undefined : value);
      }
      if (isKnownAttribute(name) && !isOurs && !isNeeded(node.name, name, value))
        doubtful.push(value);
    }

    const strikes = isStruck || DELETIONS.includes(node.name);
    const inner = withEachChild(node, (one) => vet(one, node.name, strikes));
    for (const one of node.children)
      if (typeof one === "string" && !RUN_TEXT.test(`${parent}>${node.name}`) && !isFormal(one))
        doubtful.push(one.trim());
    if (node.name === "w:delText" && !isStruck) leave("unseen", textOf(node), node);

    const vettedNode = isWhole ? inner : element(node.name, attributes, inner.children);
    const isEmptyExtension =
      "uri" in attributes && node.name === "a:ext" && elementsOf(vettedNode).length === 0;
    if (isEmptyExtension) return [];
    for (const value of doubtful) leave("unknown", value, node);
    return vettedNode;
  }
  const now = vet(root, "", false);
  return "name" in now ? now : root;
}
