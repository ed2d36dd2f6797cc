import { expect, it } from "vitest";
import { docxFiles, field, NAMESPACES, p, props, zip } from "../../../../tests/support/build.ts";
import { relate } from "../../../../tests/support/packages.ts";
import { cleanCopy, redlineCopy } from "./clean.ts";

const FILLER = "The parties shall meet each month to review the work and the fees. ";
const LONG = p(`Shown. ${FILLER.repeat(4)}SECRET`);
const BELOW = p("Shown.") + p() + p() + p() + p() + p("SECRET");
const emu = (points: number) => points * 12_700;

const extent = (width: number, height: number) => `cx="${emu(width)}" cy="${emu(height)}"`;
const drawn = (height: number, xml: string) =>
  p(
    `<w:r><w:drawing><wp:inline><wp:extent ${extent(200, height)}/>${xml}</wp:inline></w:drawing></w:r>`,
  );
const shape = (content: string, more = "") =>
  `<wps:wsp><wps:txbx><w:txbxContent>${content}</w:txbxContent></wps:txbx>${more}</wps:wsp>`;
const grouped = (height: number) =>
  drawn(
    height,
    `<wpg:wgp><wpg:grpSpPr><a:xfrm><a:chExt cx="10" cy="10"/></a:xfrm></wpg:grpSpPr>${shape(BELOW, '<wps:spPr><a:xfrm><a:ext cx="10" cy="5"/></a:xfrm></wps:spPr>')}</wpg:wgp>`,
  );
const vml = (height: number, style = "") =>
  p(
    `<w:r><w:pict><v:shape style="width:200pt;height:${height}pt"><v:textbox style="${style}"><w:txbxContent>${LONG}</w:txbxContent></v:textbox></v:shape></w:pict></w:r>`,
  );
const row = (rule: string, content: string, cell = "") =>
  `<w:tr><w:trPr><w:trHeight w:val="800" w:hRule="${rule}"/></w:trPr><w:tc><w:tcPr><w:tcW w:w="3000" w:type="dxa"/>${cell}</w:tcPr>${content}</w:tc></w:tr>`;
const rows = (...xml: string[]) => `<w:tbl>${xml.join("")}</w:tbl>${p()}`;
const framed = (attributes: string) =>
  ["Shown.", "", "", "SECRET"]
    .map((text) => p(props(`<w:framePr w:w="3000" ${attributes}/>`), text))
    .join("");

async function unseenIn(files: Record<string, string>) {
  const [clean, redline] = [await cleanCopy(zip(files)), await redlineCopy(zip(files), [])];
  expect(redline.left).toEqual(clean.left);
  return clean.left.filter(({ kind }) => kind === "unseen").map(({ text }) => text);
}

it.each([
  ["a text box", drawn(30, shape(LONG)), drawn(120, shape(LONG))],
  [
    "a text box, below blank lines",
    drawn(30, shape(BELOW)),
    drawn(30, shape(BELOW, "<wps:bodyPr><a:spAutoFit/></wps:bodyPr>")),
  ],
  ["a box in a group", grouped(80), grouped(200)],
  ["an older text box", vml(30), vml(30, "mso-fit-shape-to-text:t")],
  ["a row of exact height", rows(row("exact", LONG)), rows(row("atLeast", LONG))],
  [
    "a cell, unless it is merged with the one below",
    rows(row("exact", BELOW), row("exact", p())),
    rows(row("exact", BELOW, '<w:vMerge w:val="restart"/>'), row("exact", p(), "<w:vMerge/>")),
  ],
  ["a frame", framed('w:h="300" w:hRule="exact"'), framed('w:h="300"')],
  ["the page, in a frame", framed('w:x="20000"'), framed('w:x="2000"')],
  [
    "the page, by an indent",
    ...[-9000, -500].map((left) => p(props(`<w:ind w:left="${left}"/>`), "SECRET")),
  ],
])("lists words past the edge of %s, and none that fit", async (_, cut, whole) => {
  expect(await unseenIn(docxFiles(cut))).toEqual([expect.stringContaining("SECRET")]);
  expect(await unseenIn(docxFiles(whole))).toEqual([]);
});

const PAGE_BREAK = p('<w:r><w:br w:type="page"/></w:r>', "Over.");
const header = (type: string) => `<w:headerReference w:type="${type}" r:id="h"/>`;
const section = (xml: string, ...body: string[]) =>
  body.join("") + p(props(`<w:sectPr>${xml}</w:sectPr>`), "Fees are fixed.");
const EVEN = "<w:evenAndOddHeaders/>";
const headed = (body: string, settings = "", words = p("SECRET")) =>
  relate(docxFiles(body, { settings }), {
    id: "h",
    kind: "header",
    target: "header1.xml",
    content: `<w:hdr ${NAMESPACES}>${words}</w:hdr>`,
  });
const only = (xml: string, ...body: string[]) =>
  `${body.join("")}${p("Fees are fixed.")}<w:sectPr>${xml}</w:sectPr>`;
const withoutLast = (files: Record<string, string>) => ({
  ...files,
  "word/document.xml": files["word/document.xml"].replace(
    "<w:sectPr></w:sectPr></w:body>",
    "</w:body>",
  ),
});

it.each([
  [
    "an even-page header in a letter of one page",
    EVEN,
    only(header("even")),
    only(header("even"), PAGE_BREAK),
  ],
  [
    "a header behind the only title page",
    "",
    only(`${header("default")}<w:titlePg/>`),
    only(`${header("default")}<w:titlePg/>`, p(FILLER.repeat(150))),
  ],
  [
    "an odd-page header where the only page is even",
    EVEN,
    only(`${header("default")}<w:pgNumType w:start="2"/>`),
    only(header("default")),
  ],
  [
    "the header of a section that begins no page",
    "",
    section("") + only(`${header("default")}<w:type w:val="continuous"/>`),
    section("") + only(header("default")),
  ],
])("lists %s, and not once it has a page", async (_, settings, pageless, paged) => {
  expect(await unseenIn(withoutLast(headed(pageless, settings)))).toEqual(["SECRET"]);
  expect(await unseenIn(withoutLast(headed(paged, settings)))).toEqual([]);
});

it("lists no pageless header that has only a page number and words that show elsewhere", async () => {
  const words = p("Fees ", field("PAGE", "2"));
  expect(await unseenIn(withoutLast(headed(only(header("even")), EVEN, words)))).toEqual([]);
});
