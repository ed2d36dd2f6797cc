import type { Removal } from "../../../core/document/removal.ts";
import {
  element,
  elementsOf,
  localName,
  rewrite,
  textOf,
  type XmlElement,
} from "../../ooxml/xml.ts";
import { allElements } from "../all-elements.ts";
import type { Tell } from "./ledger.ts";

type Kind = Removal["kind"];

/** Elements that no page needs, and that say who worked on a file, where, or with what. */
const TRACES: readonly (readonly [RegExp, Kind])[] = [
  [/:(rsids?|docId|creationId|themeFamily)$/, "history"],
  [/^w:(attachedTemplate|saveThroughXslt|sourceFileName|frameset)$/, "path"],
  [/^w:(alias|aliases|tag|tblCaption|tblDescription|helpText|statusText)$|:sectionTitle$/, "label"],
  [
    /:(mailMerge|docVars|dataBinding|printerSettings|attachedSchema|smartTagType|activeWritingStyle|captions)$/,
    "data",
  ],
  [/^w:(fldData|entryMacro|exitMacro|smartTagPr|customXmlPr|placeholder|docPartCategory)$/, "data"],
  [/^(w:encoding|a:custClrLst|a:extraClrSchemeLst|a14:imgProps|o:signatureline)$/, "data"],
];
/** Tags that other programs put around words, rows or paragraphs. */
const TAGS = /^w:(smartTag|customXml)$/;

const TRACE_ATTRIBUTES: readonly (readonly [RegExp, Kind])[] = [
  [/@w:rsid/, "history"],
  // `w:ed` names the one person who may edit a range.
  [/@w:ed$/, "people"],
  [/@(descr|title|alt|o:title|tooltip|w:tooltip|w:tgtFrame|tgtFrame|w:docLocation|bmk)$/, "label"],
  [/@(href|o:href|o:althref|src|invalidUrl)$/, "path"],
  // `o:gfxdata` is a second, packed copy of its shape.
  [/@(o:gfxdata|w:lastValue|w:original|equationxml)$/, "data"],
];
const NAMES = /(:docPr|:cNvPr|^a:theme|^a:\w+Scheme)@name$|^v:(?!shapetype)\w+@id$/;
/** Word finds watermarks and embedded objects by these. */
const SHAPE_ID = /^(_x0000_\w\d+|ole_rId\d+|(PowerPlusWaterMarkObject|WordPictureWatermark)\d*)$/;
const GIVEN_BY_WORD =
  /^(|Office( Theme)?|(Picture|Text Box|Rectangle|Straight Connector|image) ?\d*(\.\w+)?)$/;
const FILE_PATH = /^(?:[a-z]:[\\/]|\\\\|file:|\/(?:Users|home|var|tmp)\/|Macintosh HD:)/i;

export function withoutTraces(root: XmlElement, tell: Tell): XmlElement {
  function withoutLabels(node: XmlElement): XmlElement {
    if (Object.keys(node.attributes).length === 0) return node;
    const attributes: Record<string, string> = {};
    for (const [name, value] of Object.entries(node.attributes)) {
      const key = `${node.name}@${name}`;
      const kind = TRACE_ATTRIBUTES.find(([pattern]) => pattern.test(key))?.[1];
      if (kind === "history" || kind === "data") tell(kind);
      else if (!kind && (!NAMES.test(key) || SHAPE_ID.test(value))) attributes[name] = value;
      else {
        if (!GIVEN_BY_WORD.test(value))
          tell(FILE_PATH.test(value) ? "path" : (kind ?? "label"), value);
        if (name === "name") attributes[name] = "";
      }
    }
    return element(node.name, attributes, node.children);
  }

  return withoutLabels(
    rewrite(root, (node) => {
      if (TAGS.test(node.name)) return elementsOf(node);
      const kind = TRACES.find(([pattern]) => pattern.test(node.name))?.[1];
      if (!kind) return withoutLabels(node);
      if (node.name === "w:docVars") tell(kind, variablesIn(node));
      else if (kind === "label") tell(kind, node.attributes["w:val"]);
      else if (allElements(node).some(holdsAnything)) tell(kind);
      return [];
    }),
  );
}

const holdsAnything = (node: XmlElement): boolean =>
  Object.keys(node.attributes).length > 0 || textOf(node).trim() !== "";

const variablesIn = (list: XmlElement): string =>
  elementsOf(list)
    .map(({ attributes }) => `${attributes["w:name"] ?? ""}: ${attributes["w:val"] ?? ""}`)
    .join("; ");

/** Counts and switches that Word keeps of every file. They go too, but are not worth a line. */
const STATISTIC =
  /^(Pages|Words|Characters\w*|Lines|Paragraphs|DocSecurity|ScaleCrop|LinksUpToDate|SharedDoc|HyperlinksChanged|AppVersion|Application)$/;

export function propertiesIn(root: XmlElement): string[] {
  return elementsOf(root).flatMap((property) => {
    const name = property.attributes.name ?? localName(property);
    const value = textOf(elementsOf(property)[0] ?? property).trim();
    return value === "" || STATISTIC.test(name) ? [] : `${name}: ${value}`;
  });
}
