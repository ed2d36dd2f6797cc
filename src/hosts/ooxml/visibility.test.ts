import { expect, it } from "vitest";
import {
  comment,
  commented,
  docx,
  docxFiles,
  footnote,
  p,
  props,
  r,
  table,
  zip,
} from "../../../tests/support/build.ts";
import { markupIn } from "../../../tests/support/negotiation.ts";
import { textForModel } from "../../core/edit/withheld.ts";
import { understand } from "../../core/contract/contract.ts";
import { hiddenText } from "../../features/check/rules/hidden-text.ts";
import { DocxHost } from "../docx/docx-host.ts";

const colour = (value: string) => `<w:color w:val="${value}"/>`;
const shading = (fill: string) => `<w:shd w:val="clear" w:fill="${fill}"/>`;
const white = r("words", colour("FFFFFF"));
const styles = `<w:style w:type="character" w:styleId="Pale"><w:rPr>${colour("FEFEFE")}</w:rPr></w:style>
  <w:style w:type="table" w:styleId="Banner"><w:tblStylePr w:type="firstRow"><w:rPr>${colour("FFFFFF")}</w:rPr><w:tcPr>${shading("1F3864")}</w:tcPr></w:tblStylePr></w:style>`;
const banner = (...rows: string[][]) =>
  table(...rows).replace("<w:tblPr/>", '<w:tblPr><w:tblStyle w:val="Banner"/></w:tblPr>');
const box = (shape: string) =>
  p(
    `<w:r><w:pict><v:rect ${shape}><v:textbox><w:txbxContent>${p(white)}</w:txbxContent></v:textbox></v:rect></w:pict></w:r>`,
  );

async function hiddenIn(body: string, background = "") {
  const files = docxFiles(body, { styles });
  const host = await DocxHost.open(
    zip({
      ...files,
      "word/document.xml": files["word/document.xml"].replace("<w:body>", `${background}<w:body>`),
      "word/_rels/document.xml.rels": files["word/_rels/document.xml.rels"].replace(
        "</",
        '<Relationship Id="theme" Type="x/theme" Target="theme.xml"/></',
      ),
      "word/theme.xml":
        '<a:theme><a:clrScheme><a:lt1><a:sysClr val="window" lastClr="FFFFFF"/></a:lt1></a:clrScheme></a:theme>',
    }),
  );
  return (await host.read()).blocks.flatMap(({ text, spans }) =>
    spans.flatMap(({ kind, start, end }) => (kind === "hidden" ? text.slice(start, end) : [])),
  );
}

it.each([
  ["white", p(white)],
  ["nearly white by a style", p(r("words", '<w:rStyle w:val="Pale"/>'))],
  ["white by the theme", p(r("words", '<w:color w:val="000000" w:themeColor="background1"/>'))],
  ["under a black highlight", p(r("words", '<w:highlight w:val="black"/>'))],
  ["black on black", p(props(shading("000000")), r("words", colour("000000")))],
  ["with no fill", p(r("words", "<w14:textFill><w14:noFill/></w14:textFill>"))],
  ["white below a styled heading row", banner([p("Fees")], [p(white)])],
  ["in a heading cell made white", banner([`<w:tcPr>${shading("FFFFFF")}</w:tcPr>${p("words")}`])],
  ["white in a white box", box("")],
  ["of one point", p(r("words", '<w:sz w:val="2"/>'))],
  ["of one point, right to left", p(r("words", '<w:szCs w:val="2"/><w:rtl/>'))],
  ["crushed", p(r("words", '<w:w w:val="5"/>'))],
  ["printed over each other", p(r("words", '<w:spacing w:val="-200"/>'))],
])("marks as hidden words that are %s", async (_, body) => {
  expect(await hiddenIn(body)).toEqual(["words"]);
});

it.each([
  ["white on a dark cell", table([`<w:tcPr>${shading("1F3864")}</w:tcPr>${p(white)}`])],
  ["white in a styled heading row", banner([p(white)])],
  ["white on a shaded paragraph", p(props('<w:shd w:val="solid" w:color="auto"/>'), white)],
  ["white under a highlight", p(r("words", `${colour("FFFFFF")}<w:highlight w:val="red"/>`))],
  ["white in a dark box", box('fillcolor="#1f3864 [3204]"')],
  [
    "white over a picture",
    p('<w:r><w:drawing><wp:anchor behindDoc="1"/></w:drawing></w:r>', white),
  ],
  ["automatic on black", p(r("words", shading("000000")))],
  ["grey small print", p(r("words", `${colour("BFBFBF")}<w:sz w:val="10"/>`))],
  ["parted by a white space", p("two", r(" ", colour("FFFFFF")), "words")],
])("shows words that are %s", async (_, body) => {
  expect(await hiddenIn(body)).toEqual([]);
});

it("heeds the colour of the page", async () => {
  const body = p(white, r("dark", colour("000000")));

  expect(await hiddenIn(body, '<w:background w:color="000000"/>')).toEqual(["dark"]);
});

const anchored = (content: string, format = "") =>
  p(`<w:r><w:rPr>${format}</w:rPr>${content}</w:r>`);
const hiddenRow = (content: string) =>
  table([content]).replace("<w:tr>", "$&<w:trPr><w:hidden/></w:trPr>");
const WORDS = `<w:txbxContent>${p("words")}</w:txbxContent>`;
const NOTE = '<w:footnoteReference w:id="2"/>';
const vml = (style = "") =>
  `<w:pict><v:rect style="${style}"><v:textbox>${WORDS}</v:textbox></v:rect></w:pict>`;
const drawing = (frame: string, member: string) =>
  `<w:drawing><wp:anchor><wp:docPr ${frame}/><wpg:wgp><wps:wsp><wps:cNvPr ${member}/><wps:txbx>${WORDS}</wps:txbx></wps:wsp></wpg:wgp></wp:anchor></w:drawing>`;
const section = (type: string, more = "") =>
  p(props(`<w:sectPr><w:headerReference w:type="${type}" r:id="header"/>${more}</w:sectPr>`));

async function snapshotWith(body: string, settings = "") {
  const files = docxFiles(body, { footnotes: footnote(2, "words"), header: p("words"), settings });
  const main = files["word/document.xml"].replace(/<w:headerReference w:type="default".*?>/, "");
  return (await DocxHost.open(zip({ ...files, "word/document.xml": main }))).read();
}

async function sentToModel(body: string, settings = "") {
  const snapshot = await snapshotWith(body, settings);
  return snapshot.blocks.map((block) => textForModel(snapshot, block)).join("");
}

it.each([
  ["a hidden row", hiddenRow(p("words"))],
  ["a table in a hidden row", hiddenRow(table([p("words")]) + p())],
  ["a note in a hidden row", hiddenRow(anchored(NOTE))],
  ["a note with a hidden mark", anchored(NOTE, "<w:vanish/>")],
  ["a text box with a hidden anchor", anchored(vml(), "<w:vanish/>")],
  ["a hidden text box", anchored(vml("visibility : hidden"))],
  ["a hidden drawing", anchored(drawing('hidden="1"', ""))],
  ["a hidden member of a group", anchored(drawing("", 'hidden="1"'))],
  ["a first-page header that is off", section("first")],
  ["an even-page header that is off", section("even")],
])("keeps from a model the words of %s", async (_, body) => {
  expect(await sentToModel(body)).toBe("[…]");
});

it.each([
  ["a note", anchored(NOTE)],
  ["a note that also has a mark in view", anchored(NOTE, "<w:vanish/>") + anchored(NOTE)],
  ["a text box", anchored(drawing("", ""))],
  ["a first-page header", section("first", "<w:titlePg/>")],
  [
    "a header that a later section switches on",
    section("first") + p(props("<w:sectPr><w:titlePg/></w:sectPr>")),
  ],
  ["an even-page header", section("even"), "<w:evenAndOddHeaders/>"],
])("lets a model read %s", async (_, body, settings = "") => {
  expect(await sentToModel(body, settings)).toBe("words");
});

it("knows the white words of a comment", async () => {
  const comments = comment(1, "Ann", r("Agreed. ") + white);
  const { threads } = await markupIn(docx(p(commented(1, "Pay.")), { comments }));

  expect(threads[0].remarks[0].hiddenWords).toEqual(["words"]);
});

it("raises no alarm over a header that is switched off", async () => {
  const snapshot = await snapshotWith(section("first"));

  expect(snapshot.warnings).toEqual([]);
  expect(hiddenText.check(understand(snapshot))).toEqual([]);
});
