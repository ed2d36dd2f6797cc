import type { Removal } from "../../../core/document/removal.ts";
import { isPacked, withoutRsids } from "../../ooxml/packed-runs.ts";
import { remember } from "../../ooxml/remember.ts";
import { element, elementsOf, localName, textOf, type XmlElement } from "../../ooxml/xml.ts";
import { everyElement } from "./inventory.ts";
import type { Tell } from "./ledger.ts";
import { transform } from "./transform.ts";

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
  [/^w:rsid/, "history"],
  // `w:ed` names the one person who may edit a range.
  [/^w:ed$/, "people"],
  [/^(descr|title|alt|o:title|tooltip|w:tooltip|w:tgtFrame|tgtFrame|w:docLocation|bmk)$/, "label"],
  [/^(href|o:href|o:althref|src|invalidUrl)$/, "path"],
  // `o:gfxdata` is a second, packed copy of its shape.
  [/^(o:gfxdata|w:lastValue|w:original|equationxml)$/, "data"],
];
const NAMES = /(:docPr|:cNvPr|^a:theme|^a:\w+Scheme)@name$|^v:(?!shapetype)\w+@id$/;
/** Word finds watermarks and embedded objects by these. */
const SHAPE_ID = /^(_x0000_\w\d+|ole_rId\d+|(PowerPlusWaterMarkObject|WordPictureWatermark)\d*)$/;
const GIVEN_BY_WORD =
  /^(|Office( Theme)?|(Picture|Text Box|Rectangle|Straight Connector|image) ?\d*(\.\w+)?)$/;
const FILE_PATH = /^(?:[a-z]:[\\/]|\\\\|file:|\/(?:Users|home|var|tmp)\/|Macintosh HD:)/i;

const kindAmong =
  (kinds: typeof TRACES) =>
  (name: string): Kind | false =>
    kinds.find(([pattern]) => pattern.test(name))?.[1] ?? false;
const [kindOfElement, kindOfAttribute] = [kindAmong(TRACES), kindAmong(TRACE_ATTRIBUTES)];

export function withoutTraces(root: XmlElement, tell: Tell): XmlElement {
  const [elementKinds, attributeKinds] = [
    new Map<string, Kind | false>(),
    new Map<string, Kind | false>(),
  ];

  function withoutLabels(node: XmlElement): XmlElement {
    const attributes: Record<string, string> = {};
    let isChanged = false;
    for (const name in node.attributes) {
      const value = node.attributes[name] ?? "";
      const kind = remember(attributeKinds, name, kindOfAttribute);
      if (!kind && (!NAMES.test(`${node.name}@${name}`) || SHAPE_ID.test(value))) {
        attributes[name] = value;
        continue;
      }
      isChanged = true;
      if (kind === "history" || kind === "data") tell(kind);
      else {
        if (!GIVEN_BY_WORD.test(value))
          tell(FILE_PATH.test(value) ? "path" : kind || "label", value);
        if (name === "name") attributes[name] = "";
      }
    }
    return isChanged ? element(node.name, attributes, node.children) : node;
  }

  return withoutLabels(
    transform(root, (node) => {
      if (isPacked(node))
        return withoutRsids(node, () => {
          tell("history");
        });
      if (TAGS.test(node.name)) return elementsOf(node);
      const kind = remember(elementKinds, node.name, kindOfElement);
      if (!kind) return withoutLabels(node);
      if (node.name === "w:docVars") tell(kind, variablesIn(node));
      else if (kind === "label") tell(kind, node.attributes["w:val"]);
      else if (everyElement(node).some(holdsAnything)) tell(kind);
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
