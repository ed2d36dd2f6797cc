import { DELETIONS } from "../../ooxml/atoms.ts";
import { element, elementsOf, textOf, type XmlElement, type XmlNode } from "../../ooxml/xml.ts";
import { allElements } from "../all-elements.ts";
import { wordsIn, type Leave, type Tell } from "./ledger.ts";
import { isKnownPrefix } from "./namespaces.ts";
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
  allElements(node)
    .flatMap((one) => [...Object.values(one.attributes), textOf(one).trim()])
    .filter((value) => !isFormal(value))
    .join(" ");

/**
 * The last gate for a part. What the schemas do not define is removed, unless a page may show it.
 * That, and all free text that no page is known to need, is listed.
 */
export function vetted(root: XmlElement, tell: Tell, leave: Leave): XmlElement {
  function namespacesOf(node: XmlElement): Set<string> {
    const names = allElements(node).flatMap((one) => [one.name, ...Object.keys(one.attributes)]);
    return new Set(
      names.flatMap(
        (name) =>
          (!isOfficeName(name) && root.attributes[`xmlns:${name.split(":")[0] ?? ""}`]) || [],
      ),
    );
  }

  function vet(node: XmlElement, parent: string, isStruck: boolean): XmlElement[] {
    if (!isKnownElement(node.name) && !(isOfficeName(node.name) && contentOf(node) === "")) {
      if (parent !== "" && !DRAWS_ANYTHING.test(parent) && wordsIn(node) === "") {
        tell("data", contentOf(node));
        return [];
      }
      leave("unknown", [contentOf(node), ...namespacesOf(node)].join(" ").trim(), node);
      return [node];
    }

    const attributes: Record<string, string> = {};
    const doubtful: string[] = [];
    for (const [name, value] of Object.entries(node.attributes)) {
      const isOurs = name.startsWith("xmlns:") || name === "mc:Ignorable";
      if (isOurs || isKnownAttribute(name) || (isOfficeName(name) && isFormal(value)))
        attributes[name] = value;
      else tell("data", isFormal(value) ? undefined : value);
      if (isKnownAttribute(name) && !isOurs && !isNeeded(node.name, name, value))
        doubtful.push(value);
    }

    const isText = RUN_TEXT.test(`${parent}>${node.name}`);
    const children = node.children.flatMap((one): XmlNode | XmlNode[] => {
      if (typeof one !== "string")
        return vet(one, node.name, isStruck || DELETIONS.includes(node.name));
      if (!isText && !isFormal(one)) doubtful.push(one.trim());
      return one;
    });
    if (node.name === "w:delText" && !isStruck) leave("unseen", textOf(node), node);

    const vettedNode = element(node.name, attributes, children);
    const isEmptyExtension =
      "uri" in attributes && node.name === "a:ext" && elementsOf(vettedNode).length === 0;
    if (isEmptyExtension) return [];
    for (const value of doubtful) leave("unknown", value, node);
    return [vettedNode];
  }
  return vet(root, "", false)[0] ?? root;
}
