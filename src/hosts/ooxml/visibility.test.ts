import { expect, it } from "vitest";
import { docxFiles, p, props, r, table, zip } from "../../../tests/support/build.ts";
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
