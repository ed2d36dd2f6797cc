import { strFromU8, strToU8, unzipSync, zipSync } from "fflate";
import type { Detail } from "../../src/features/negotiate/untracked/looks-changed.ts";
import { control, field, p, props, r, table } from "./build.ts";

// One change of each kind that a reader can see, as the XML that was sent and the XML that came back.

const MATH = 'xmlns:m="http://schemas.openxmlformats.org/officeDocument/2006/math"';
const line = (...content: string[]) =>
  `<w:p>${r("Quillon pays ")}${content.join("")}${r(" monthly.")}</w:p>`;
const formatted = (format: string) =>
  [line(r("no fee", '<w:color w:val="000001"/>')), line(r("no fee", format))] as const;
const laidOut = (format: string) =>
  [p("Quillon pays monthly."), p(props(format), "Quillon pays monthly.")] as const;
const both = <Value>(make: (value: Value) => string, before: Value, after: Value) =>
  [make(before), make(after)] as const;

const term = (text: string) => `<m:r><m:t>${text}</m:t></m:r>`;
export const equation = (xml: string) =>
  `<m:oMath ${MATH}>${xml.replace(/\{(.*?)\}/g, (_, text: string) => term(text))}</m:oMath>`;
const formField = (data: string) =>
  line(
    field("FORMFIELD", "").replace('"begin"/>', `"begin"><w:ffData>${data}</w:ffData></w:fldChar>`),
  );
export const picture = (id: string) =>
  `<w:r><w:drawing><a:blip xmlns:a="a" r:embed="${id}"/></w:drawing></w:r>`;
const framed = (width: number, offset: number) =>
  p(
    `<w:r><w:drawing><wp:anchor xmlns:wp="wp"><wp:positionH relativeFrom="page"><wp:posOffset>${offset}</wp:posOffset></wp:positionH><wp:extent cx="${width}" cy="900000"/><a:blip xmlns:a="a" r:embed="imageA"/></wp:anchor></w:drawing></w:r>`,
  );
export const inTable = (ofTable: string, ofRow = "", ofCell = "") =>
  `<w:tbl><w:tblPr>${ofTable}</w:tblPr><w:tr><w:trPr>${ofRow}</w:trPr><w:tc><w:tcPr>${ofCell}</w:tcPr>${p("Quillon pays.")}</w:tc></w:tr></w:tbl>${p()}`;
export const inSection = (xml: string) =>
  p(props("<w:sectPr/>")) +
  p("Quillon ships.") +
  p(props(`<w:sectPr>${xml}</w:sectPr>`), "Quillon pays.");
const numbered = (list: number) =>
  props(`<w:numPr><w:ilvl w:val="0"/><w:numId w:val="${list}"/></w:numPr>`);
const merged = (value: string) => `<w:tcPr><w:vMerge w:val="${value}"/></w:tcPr>`;

export const VISIBLE_CHANGES: [
  name: string,
  what: Detail["what"] | "wording",
  sent: string,
  back: string,
][] = [
  [
    "a figure in an equation",
    "equation",
    ...both((xml) => line(equation(xml)), "{P=B×1.02}", "{P=B×1.20}"),
  ],
  [
    "a power made a product",
    "equation",
    ...both(
      (xml) => `<w:p>${equation(xml)}</w:p>`,
      "<m:sSup><m:e>{r}</m:e><m:sup>{2}</m:sup></m:sSup>",
      "{r2}",
    ),
  ],
  [
    "a ticked box",
    "box",
    ...both(
      (on) =>
        formField(`<w:checkBox><w:default w:val="0"/><w:checked w:val="${on}"/></w:checkBox>`),
      0,
      1,
    ),
  ],
  ["a ticked control", "wording", ...both((box) => line(control("", box)), "☐", "☒")],
  [
    "a drop-down",
    "choice",
    ...both(
      (at) =>
        formField(
          `<w:ddList><w:result w:val="${at}"/><w:listEntry w:val="net"/><w:listEntry w:val="gross"/></w:ddList>`,
        ),
      0,
      1,
    ),
  ],
  [
    "a symbol",
    "symbol",
    ...both(
      (code) => line(`<w:r><w:sym w:font="Wingdings" w:char="${code}"/></w:r>`),
      "F0A8",
      "F0FE",
    ),
  ],
  [
    "a link",
    "link",
    ...both((id) => line(`<w:hyperlink r:id="${id}">${r("fees")}</w:hyperlink>`), "siteA", "siteB"),
  ],
  [
    "a link in a field",
    "link",
    ...both((name) => line(field(`HYPERLINK "https://example.com/${name}"`, "fees")), "a", "b"),
  ],
  [
    "a cross-reference",
    "field",
    ...both((name) => line(field(`REF ${name} \\h`, "fees")), "Low", "High"),
  ],
  ["a swapped picture", "picture", ...both((id) => p(picture(id)), "imageA", "imageB")],
  ["a removed picture", "picture", line(picture("imageA")), line()],
  [
    "a figure in a chart",
    "picture",
    ...both(
      (id) => p(`<w:r><w:drawing><c:chart xmlns:c="c" r:id="${id}"/></w:drawing></w:r>`),
      "chartA",
      "chartB",
    ),
  ],
  ["something unheard of", "object", line(), line("<w:r><w:contentPart/></w:r>")],
  ["hidden words", "hidden", ...formatted("<w:vanish/>")],
  ["white words", "faint", ...formatted('<w:color w:val="FFFFFF"/>')],
  ["tiny words", "faint", ...formatted('<w:sz w:val="2"/>')],
  ["words brought into view", "hidden", line(r("no fee", "<w:vanish/>")), line(r("no fee"))],
  ["strike-through", "strike", ...formatted("<w:strike/>")],
  ["bold", "bold", line(r("no fee", '<w:b w:val="0"/>')), line(r("no fee", "<w:b/>"))],
  ["a raised figure", "script", ...formatted('<w:vertAlign w:val="superscript"/>')],
  ["black shading", "highlight", ...formatted('<w:shd w:val="clear" w:fill="000000"/>')],
  ["an indent", "indent", ...laidOut('<w:ind w:left="2880"/>')],
  ["a first line's indent", "indent", ...laidOut('<w:ind w:firstLine="2160"/>')],
  ["space above", "spacing", ...laidOut('<w:spacing w:before="1500"/>')],
  ["lines closed up", "spacing", ...laidOut('<w:spacing w:line="130" w:lineRule="exact"/>')],
  [
    "a row cut short",
    "spacing",
    inTable(""),
    inTable("", '<w:trHeight w:val="120" w:hRule="exact"/>'),
  ],
  ["a margin", "margins", ...both((left) => inSection(`<w:pgMar w:left="${left}"/>`), 1440, 2880)],
  ["columns", "margins", ...both((count) => inSection(`<w:cols w:num="${count}"/>`), 1, 2)],
  [
    "a table's border",
    "gridlines",
    ...both(
      (line) => inTable(`<w:tblBorders><w:top w:val="${line}" w:sz="4"/></w:tblBorders>`),
      "single",
      "nil",
    ),
  ],
  ["a picture made smaller", "frame", framed(900_000, 0), framed(300_000, 0)],
  ["a picture moved", "frame", framed(900_000, 0), framed(900_000, 2_000_000)],
  ["a number taken away", "number", p(numbered(901), "Quillon pays."), p("Quillon pays.")],
  [
    "a restarted list",
    "number",
    ...both(
      (list) => p(numbered(901), "Quillon pays.") + p(numbered(list), "Quillon ships."),
      901,
      902,
    ),
  ],
  [
    "merged cells",
    "cell",
    ...both(
      ([top, under]) =>
        table([p("Set-up"), top + p("No charge")], [p("Storage"), under + p()]) + p(),
      ["", ""],
      [merged("restart"), merged("continue")],
    ),
  ],
];

const NUMBERING = `<w:abstractNum w:abstractNumId="900"><w:lvl w:ilvl="0"><w:start w:val="1"/><w:numFmt w:val="decimal"/><w:lvlText w:val="%1."/></w:lvl></w:abstractNum>
  <w:num w:numId="901"><w:abstractNumId w:val="900"/></w:num>
  <w:num w:numId="902"><w:abstractNumId w:val="900"/><w:lvlOverride w:ilvl="0"><w:startOverride w:val="7"/></w:lvlOverride></w:num>`;

/** Gives the file with some XML put at an offset of its main part, and all that the XML refers to. */
export function planter(bytes: Uint8Array) {
  const files = unzipSync(bytes);
  const main = strFromU8(files["word/document.xml"]);
  const append = (name: string, xml: string) => {
    files[name] = strToU8(strFromU8(files[name]).replace(/<\/[\w:]+>\s*$/, (end) => xml + end));
  };
  append("word/numbering.xml", NUMBERING);
  for (const side of ["A", "B"]) {
    files[`word/image${side}.png`] = strToU8(side);
    files[`word/chart${side}.xml`] = strToU8(`<c:chartSpace><c:v>${side}</c:v></c:chartSpace>`);
    append(
      "word/_rels/document.xml.rels",
      `<Relationship Id="site${side}" Type="x/hyperlink" Target="https://example.com/${side}" TargetMode="External"/>
      <Relationship Id="image${side}" Type="x/image" Target="image${side}.png"/>
      <Relationship Id="chart${side}" Type="x/chart" Target="chart${side}.xml"/>`,
    );
  }
  return {
    main,
    plant: (xml: string, at = main.lastIndexOf("<w:sectPr")) =>
      zipSync(
        { ...files, "word/document.xml": strToU8(main.slice(0, at) + xml + main.slice(at)) },
        { level: 0 },
      ),
  };
}
