import { unzipSync } from "fflate";
import { describe, expect, it } from "vitest";
import {
  by,
  comment,
  commented,
  control,
  docx,
  docxFiles,
  field,
  footnote,
  ins,
  item,
  level,
  link,
  list,
  NAMESPACES,
  p,
  props,
  r,
  table,
  zip,
} from "../../../../tests/support/build.ts";
import { everythingIn, latin1, relate } from "../../../../tests/support/packages.ts";
import { translator } from "../../../locales/translator.ts";
import { leftoverInWords } from "../../../reports/leftovers.ts";
import { cleanCopy, redlineCopy } from "./clean.ts";

type Files = Record<string, string>;
const FEES = p("Fees are fixed.");
const body = (...xml: string[]) => docxFiles([FEES, ...xml]);
const header = (text: string) => `<w:hdr ${NAMESPACES}>${p(text)}</w:hdr>`;
const withHeader = (type: string, text: string, ...sections: string[]) =>
  relate(
    body(
      ...[`<w:headerReference w:type="${type}" r:id="h"/>`, ...sections].map((xml) =>
        p(props(`<w:sectPr>${xml}</w:sectPr>`)),
      ),
    ),
    { id: "h", kind: "header", target: "header1.xml", content: header(text) },
  );
const boxed = (text: string) => `<w:txbxContent>${p(text)}</w:txbxContent>`;
const shape = (style: string, text: string) =>
  `<w:pict><v:shape style="${style}"><v:textbox>${boxed(text)}</v:textbox></v:shape></w:pict>`;
const drawing = (attributes: string, inner: string) =>
  `<w:drawing><wp:inline><wp:docPr id="1" ${attributes}/><a:graphic><a:graphicData>${inner}</a:graphicData></a:graphic></wp:inline></w:drawing>`;
const box = (text: string) => `<wps:wsp><wps:txbx>${boxed(text)}</wps:txbx></wps:wsp>`;
const run = (xml: string) => p(`<w:r>${xml}</w:r>`);
const bookmark = (name: string) =>
  `<w:bookmarkStart w:id="1" w:name="${name}"/><w:bookmarkEnd w:id="1"/>`;
const formField = (data: string) =>
  p(
    field("FORMDROPDOWN", "").replace(
      '"begin"/>',
      `"begin"><w:ffData>${data}</w:ffData></w:fldChar>`,
    ),
  );
const CHOICES =
  '<w:dropDownList><w:listItem w:displayText="SECRET" w:value="1"/><w:listItem w:displayText="Shown" w:value="SECRET"/></w:dropDownList>';
const linked = (target: string) =>
  relate(body(p(`<w:hyperlink r:id="l">${r("Shown")}</w:hyperlink>`)), {
    id: "l",
    kind: "hyperlink",
    target,
  });
const chart = () =>
  relate(
    relate(body(run(drawing("", '<c:chart r:id="c"/>'))), {
      id: "c",
      kind: "chart",
      target: "charts/chart1.xml",
      content: '<c:chartSpace><c:externalData r:id="x"/></c:chartSpace>',
    }),
    { id: "x", kind: "package", target: "book.xlsx", content: "SECRET", from: "charts/chart1.xml" },
  );

/** In each, "SECRET" must go and "Shown" must stay. */
const REMOVED: Record<string, Files> = {
  "a first-page header that is switched off": withHeader("first", "SECRET"),
  "an even-page header that is switched off": withHeader("even", "SECRET"),
  "a first-page header that only a later section shows": withHeader(
    "first",
    "Shown",
    "<w:titlePg/>",
  ),
  "a building block": relate(body(), {
    id: "g",
    kind: "glossaryDocument",
    target: "glossary/document.xml",
    content: `<w:glossaryDocument><w:docPartBody>${p("SECRET")}</w:docPartBody></w:glossaryDocument>`,
  }),
  "a comment's task": relate(body(), {
    id: "t",
    kind: "documenttasks",
    target: "tasks.xml",
    content: "<t>SECRET</t>",
  }),
  "a part of a kind never met": relate(body(), {
    id: "n",
    kind: "novel",
    target: "n.bin",
    content: "SECRET",
  }),
  "a second part of comments": relate(
    docxFiles(p(commented(1, "Shown")), { comments: comment(1, "Ann", "Agreed.") }),
    {
      id: "n",
      kind: "comments",
      target: "more.xml",
      content: `<w:comments>${comment(1, "Ann", "SECRET")}</w:comments>`,
    },
  ),
  "a comment with no mark": docxFiles(FEES, { comments: comment(1, "Ann", "SECRET") }),
  "a note with no mark": docxFiles(FEES, { footnotes: footnote(2, "SECRET") }),
  "a path in a field": body(p(field('HYPERLINK "file:///C:/SECRET/rates.docx"', "Shown"))),
  "a path in a simple field": body(
    p(`<w:fldSimple w:instr="INCLUDETEXT SECRET.docx">${r("Shown")}</w:fldSimple>`),
  ),
  "a field over two paragraphs": body(
    p(field("DOCPROPERTY SECRET", "Shown").replace("</w:t></w:r>", "$&</w:p><w:p>")),
  ),
  "the other branch of a condition": body(p(field('IF 1 = 1 "Shown" "SECRET"', "Shown"))),
  "a link to a local file": linked("../SECRET/rates.docx"),
  "a hidden text box": body(
    run(shape("visibility:hidden", "SECRET")),
    run(shape("visibility:visible", "Shown")),
  ),
  "a hidden drawing": body(run(drawing('hidden="1"', box("SECRET")))),
  "a stand-in that says something else": body(
    run(
      `<mc:AlternateContent><mc:Choice Requires="wps">${drawing("", box("Shown"))}</mc:Choice><mc:Fallback>${shape("", "SECRET")}</mc:Fallback></mc:AlternateContent>`,
    ),
  ),
  "hidden text in an insertion": body(p(ins("Ann", "Shown", r("SECRET", "<w:vanish/>")))),
  "hidden text in an equation": body(
    "<w:p><m:oMath><m:r><m:t>Shown</m:t></m:r><m:r><w:rPr><w:vanish/></w:rPr><m:t>SECRET</m:t></m:r></m:oMath></w:p>",
  ),
  "alt text": body(run(drawing('name="SECRET" descr="SECRET" title="SECRET"', box("Shown")))),
  "unchosen items": body(p(control(CHOICES, "Shown"))),
  "a form field's unchosen items and help": body(
    formField(
      '<w:helpText w:val="SECRET"/><w:ddList><w:result w:val="1"/><w:listEntry w:val="SECRET"/><w:listEntry w:val="Shown"/></w:ddList>',
    ),
  ),
  "a control's tag, title and placeholder": body(
    p(
      control(
        '<w:alias w:val="SECRET"/><w:tag w:val="SECRET"/><w:placeholder><w:docPart w:val="SECRET"/></w:placeholder>',
        "Shown",
      ),
    ),
  ),
  "a tooltip": body(p(link("Shown").replace(">", ' w:tooltip="SECRET">'))),
  "a table's caption": body(
    table([p("Shown")]).replace("<w:tblPr/>", '<w:tblPr><w:tblCaption w:val="SECRET"/></w:tblPr>'),
  ),
  "a bookmark that nothing cites": body(p(bookmark("SECRET"), "Shown")),
  "a smart tag": body(p(`<w:smartTag w:element="SECRET">${r("Shown")}</w:smartTag>`)),
  "an unused style": docxFiles(p(props('<w:pStyle w:val="A"/>')), {
    styles:
      '<w:style w:styleId="A"><w:basedOn w:val="Shown"/></w:style><w:style w:styleId="Shown"/><w:style w:styleId="B"><w:name w:val="SECRET"/></w:style>',
  }),
  "a style's id": docxFiles(p(props('<w:pStyle w:val="SECRET"/>')), {
    styles: '<w:style w:styleId="SECRET"><w:name w:val="Shown"/></w:style>',
  }),
  "an unused list": docxFiles(FEES, { numbering: list(level(0, "decimal", "SECRET %1")) }),
  "an unused level of a list": docxFiles(p(item(0)), {
    numbering: list(level(0, "decimal", "Shown %1"), level(1, "decimal", "SECRET %2")),
  }),
  "a mail merge's source": docxFiles(FEES, {
    settings: '<w:mailMerge><w:query w:val="SECRET"/></w:mailMerge>',
  }),
  "an XML comment and an instruction": body("<!-- SECRET --><?app SECRET?>"),
  "another program's markup": body(
    '<x:note xmlns:x="urn:SECRET">SECRET</x:note><w:p xmlns:y="urn:y" y:SECRET="1" w:matter="SECRET"/>',
  ),
  "a chart's workbook": chart(),
};

const LISTED: Record<string, [Files, string]> = {
  "white text": [
    body(p("Net 30.", r(" We can concede.", '<w:color w:val="FFFFFF"/>'))),
    "Text too pale or too small to read: “We can concede.” (in the body, at “Net 30. We can concede.”)",
  ],
  "tiny text": [
    body(p(r("Concede", '<w:sz w:val="2"/>'))),
    "Text too pale or too small to read: “Concede”",
  ],
  "a box off the page": [
    body(run(shape("margin-left:900pt", "Concede"))),
    "Text that may not show on the page: “Concede”",
  ],
  "text in a merged cell": [
    body(table([`<w:tcPr><w:vMerge/></w:tcPr>${p("Concede")}`])),
    "Text that may not show on the page: “Concede”",
  ],
  "a link's address": [
    linked("https://firm.example/tarn"),
    "A link to https://firm.example/tarn (in the body, at “Shown”)",
  ],
  "a cited bookmark": [
    body(p(bookmark("Walkaway"), field("REF Walkaway", "1"))),
    "The names of bookmarks that cross-references use: Walkaway",
  ],
  "an index entry": [
    body(p(field('XE "Walkaway"', ""))),
    'A field whose code reads: XE "Walkaway"',
  ],
  "a list still to be chosen from": [
    body(p(control(`<w:showingPlcHdr/>${CHOICES}`, "Choose"))),
    "A list that offers: SECRET; Shown",
  ],
  "a cropped picture": [body(run(drawing("", '<a:srcRect b="40000"/>'))), "A cropped picture"],
  "a chart": [chart(), "A chart or diagram, with the data behind it: word/charts/chart1.xml"],
  "a password": [
    docxFiles(FEES, { settings: '<w:documentProtection w:hash="q2Xz"/>' }),
    "The password that restricts editing",
  ],
  "free text where none belongs": [
    body(p(props('<w:jc w:val="walkaway"/>'))),
    "Data of an unknown kind: walkaway",
  ],
  "a drawing of an unknown kind": [
    body(run(drawing("", '<x:art xmlns:x="urn:x">Tarn</x:art>'))),
    "Data of an unknown kind: Tarn",
  ],
};

describe.each([
  ["clean copy", cleanCopy],
  ["redline", (bytes: Uint8Array) => redlineCopy(bytes, [])],
])("the %s", (_, copy) => {
  it.each(Object.entries(REMOVED))("keeps only what is shown of %s", async (_, files) => {
    const all = everythingIn((await copy(zip(files))).bytes);
    expect(all).not.toContain("SECRET");
    expect(all.includes("Shown")).toBe(Object.values(files).join().includes("Shown"));
  });

  it.each(Object.entries(LISTED))("lists %s, and nothing else", async (_, [files, words]) => {
    const { left } = await copy(zip(files));
    expect(left.map((one) => leftoverInWords(one, translator("en")))).toEqual([
      expect.stringContaining(words),
    ]);
  });

  it("keeps cross-references, page numbers and links that read as they lead, and lists none", async () => {
    const codes = [
      "REF _Ref12 \\r \\h",
      "PAGE \\* MERGEFORMAT",
      'HYPERLINK "https://example.com/"',
    ];
    const { bytes, left } = await copy(
      docx(p(bookmark("_Ref12"), ...codes.map((code) => field(code, "example.com")))),
    );
    for (const kept of [...codes, 'w:name="_Ref12"']) expect(everythingIn(bytes)).toContain(kept);
    expect(left).toEqual([]);
  });

  it("takes no other id for that of a relationship", async () => {
    const format = '<w14:stylisticSets><w14:styleSet w14:id="1"/></w14:stylisticSets>';
    expect(everythingIn((await copy(docx(p(r("Fees", format))))).bytes)).toContain(format);
  });

  it("reads a file whose prefixes are not the usual ones", async () => {
    const odd = run(drawing('hidden="1"', box("SECRET")).replaceAll("wp:", "q:")).replace(
      "<w:p>",
      '<w:p xmlns:q="http://schemas.openxmlformats.org/drawingml/2006/wordprocessingDrawing">',
    );
    expect(everythingIn((await copy(docx(odd))).bytes)).not.toContain("SECRET");
  });
});

it("lists in the redline what rejecting a change of format would show again", async () => {
  const format = `<w:vanish/><w:rPrChange ${by("Ann")}><w:rPr/></w:rPrChange>`;
  const { bytes, left } = await redlineCopy(docx(p("Pay ", r("promptly", format))), []);
  expect(latin1(unzipSync(bytes)["word/document.xml"])).toContain("promptly");
  expect(left).toMatchObject([{ kind: "unseen", text: "promptly" }]);
});

const floating = (behind: number, wrap: string, fill: string) =>
  `<w:drawing><wp:anchor behindDoc="${behind}"><wp:extent cx="900000" cy="200000"/><wp:${wrap}/><wp:docPr id="1"/><a:graphic><a:graphicData><wps:wsp><wps:spPr><a:${fill}/></wps:spPr></wps:wsp></a:graphicData></a:graphic></wp:anchor></w:drawing>`;
const rectangle = (more: string) =>
  `<w:pict><v:rect style="position:absolute;width:70pt;height:15pt" ${more}/></w:pict>`;

it.each([
  [floating(0, "wrapNone", "solidFill"), true],
  [floating(1, "wrapNone", "solidFill"), false],
  [floating(0, "wrapSquare", "solidFill"), false],
  [floating(0, "wrapNone", "noFill"), false],
  [rectangle('fillcolor="black"'), true],
  [rectangle('filled="f"'), false],
])("lists a box that may have been drawn over words: %#", async (xml, isListed) => {
  const { left } = await cleanCopy(zip(body(run(xml))));

  expect(left.some(({ kind }) => kind === "covering")).toBe(isListed);
});
