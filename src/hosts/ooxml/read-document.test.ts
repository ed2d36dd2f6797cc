import { describe, expect, it } from "vitest";
import {
  by,
  control,
  del,
  docx,
  docxFiles,
  field,
  footnote,
  ins,
  item,
  level,
  list,
  noteMark,
  p,
  props,
  r,
  snapshotOf,
  table,
  zip,
} from "../../../tests/support/build.ts";
import { applyEdits } from "../../../tests/support/redline.ts";
import { DocxHost } from "../docx/docx-host.ts";
import { markupOf } from "../docx/docx-markup.ts";

const texts = async (...args: Parameters<typeof snapshotOf>) =>
  (await snapshotOf(...args)).blocks.map(({ text }) => text);
const labels = async (...args: Parameters<typeof snapshotOf>) =>
  (await snapshotOf(...args)).blocks.map(({ label }) => label);
const struckMark = (properties = "") => props(`${properties}<w:rPr><w:del ${by("Bob")}/></w:rPr>`);

describe("text", () => {
  it("reads as if pending revisions were accepted", async () => {
    const moved = `<w:moveFrom ${by("Bob")}>${r("old ")}</w:moveFrom><w:moveTo ${by("Bob")}>${r("new ")}</w:moveTo>`;
    const struckRow = table([p("Gone")]).replace(
      "<w:tr>",
      `<w:tr><w:trPr><w:del ${by("Bob")}/></w:trPr>`,
    );

    expect(
      await texts([
        p(struckMark(), "One ", del("Bob", "not ")),
        p(moved, ins("Bob", "two")),
        struckRow,
        p("End"),
      ]),
    ).toEqual(["One new two", "End"]);
  });

  it("reaches nested tables, controls, notes, headers and text boxes, each once", async () => {
    const box = `<w:txbxContent>${p("Box")}</w:txbxContent>`;
    const shape = `<w:r><mc:AlternateContent><mc:Choice>${box}</mc:Choice><mc:Fallback>${box}</mc:Fallback></mc:AlternateContent></w:r>`;
    const { blocks } = await snapshotOf(
      [table([table([p("Inner")]) + p(control("", "Outer"))]), p("Body", noteMark(1), shape)],
      { footnotes: footnote(1, "Note"), header: p("Head") },
    );

    expect(blocks.map(({ part, text }) => `${part} ${text}`)).toEqual([
      "body Inner",
      "body Outer",
      "body Body",
      "footnote Note",
      "header Head",
      "textbox Box",
    ]);
  });

  it("leaves out a field nested in another's code", async () => {
    const nested = field("IF CODE", "shown").replace(
      "<w:r><w:instrText>",
      `${field("REF a", "inner")}<w:r><w:instrText>`,
    );

    expect(await texts(p(nested))).toEqual(["shown"]);
  });

  it("flags text that a style hides, and what it cannot read", async () => {
    const styles =
      '<w:style w:type="character" w:styleId="Secret"><w:rPr><w:vanish/></w:rPr></w:style>';
    const { warnings } = await snapshotOf(
      [
        p(r("shown", '<w:vanish w:val="0"/>'), "<w:r><w:object/></w:r>"),
        p(r("hidden", '<w:rStyle w:val="Secret"/>')),
      ],
      { styles },
    );

    expect(warnings).toEqual([{ code: "embedded-content" }, { code: "hidden-text", block: "b2" }]);
  });

  it("is found under any prefix and any part name", async () => {
    const { "word/document.xml": main, ...others } = docxFiles(p("Text"));
    const files = {
      ...others,
      "_rels/.rels": others["_rels/.rels"].replace("word/document.xml", "/word/Main.xml"),
      "word/main.xml": main.replaceAll("w:", "ns0:").replace("xmlns:w", "xmlns:ns0"),
    };

    expect((await (await DocxHost.open(zip(files))).read()).blocks).toMatchObject([
      { text: "Text" },
    ]);
  });
});

describe("clause numbers", () => {
  const at = (...depths: number[]) => depths.map((depth) => p(item(depth), "x"));

  it("restart under each higher level", async () => {
    expect(await labels(at(0, 1, 2, 2, 1, 2, 0, 1))).toEqual([
      "1.",
      "1.1",
      "(a)",
      "(b)",
      "1.2",
      "(a)",
      "2.",
      "2.1",
    ]);
  });

  it("come from a style, unless the paragraph opts out", async () => {
    const styles =
      '<w:style w:styleId="Base"><w:pPr><w:numPr><w:numId w:val="1"/></w:numPr></w:pPr></w:style><w:style w:styleId="Head"><w:basedOn w:val="Base"/></w:style>';
    const heading = (extra = "") => p(props(`<w:pStyle w:val="Head"/>${extra}`), "x");

    expect(
      await labels([heading(), heading('<w:numPr><w:numId w:val="0"/></w:numPr>'), heading()], {
        styles,
      }),
    ).toEqual(["1.", "", "2."]);
  });

  it("count on across lists of one definition, unless a start is overridden", async () => {
    const instance = (id: number, override = "") =>
      `<w:num w:numId="${id}"><w:abstractNumId w:val="0"/>${override}</w:num>`;
    const numbering =
      list(level(0, "decimal", "%1")) +
      instance(2) +
      instance(3, '<w:lvlOverride w:ilvl="0"><w:startOverride w:val="7"/></w:lvlOverride>');

    expect(
      await labels(
        [1, 2, 3, 3].map((id) => p(item(0, id), "x")),
        { numbering },
      ),
    ).toEqual(["1", "2", "7", "8"]);
  });

  it("follow legal numbering and levels that never restart", async () => {
    const numbering = list(
      level(0, "upperRoman", "Article %1"),
      level(1, "decimalZero", "%1.%2", '<w:lvlRestart w:val="0"/><w:isLgl/>'),
    );

    expect(await labels(at(0, 1, 0, 1), { numbering })).toEqual([
      "Article I",
      "1.01",
      "Article II",
      "2.02",
    ]);
  });

  it.each([
    ["arabicAlpha", "أ ب ت"],
    ["arabicAbjad", "أ ب ج"],
    ["ordinalText", "First Second Third"],
    ["ordinal", "1st 2nd 3rd"],
  ])("have the format %s", async (format, expected) => {
    expect((await labels(at(0, 0, 0), { numbering: list(level(0, format, "%1")) })).join(" ")).toBe(
      expected,
    );
  });

  it("skip struck-out clauses and bare section breaks", async () => {
    const numbered = '<w:numPr><w:numId w:val="1"/></w:numPr>';

    expect(
      await labels([
        p(struckMark(numbered), del("Bob", "x")),
        p(props(`${numbered}<w:sectPr/>`)),
        ...at(0),
      ]),
    ).toEqual(["", "1."]);
  });
});

describe("after an edit", () => {
  const open = (...given: Parameters<typeof docx>) => DocxHost.open(docx(...given));
  const afresh = async (host: DocxHost) => (await DocxHost.open(await host.save())).read();

  it("keeps each block that is as it was", async () => {
    const host = await open([p("Fees."), p("Pay in 10 days."), table([p("Law."), p("Venue.")])]);
    const before = await host.read();

    await applyEdits(host, [{ quote: "10 days", replacement: "20 days" }]);

    const { blocks } = await host.read();
    expect(blocks.map((block, at) => block === before.blocks[at])).toEqual([
      true,
      false,
      true,
      true,
    ]);
  });

  it("numbers the later clauses anew, and keeps their notes", async () => {
    const host = await open([p(item(0), "Fees."), p(item(0), "Law."), p("Venue.", noteMark(1))], {
      footnotes: footnote(1, "Of the buyer."),
    });

    await applyEdits(host, [{ quote: "Fees.", paragraphs: ["Tax."] }]);

    const now = await host.read();
    expect(now.blocks.map(({ label }) => label)).toEqual(["1.", "2.", "3.", "", ""]);
    expect(now).toEqual(await afresh(host));
  });

  it("sees that untouched white words have lost the picture behind them", async () => {
    const picture = '<w:r><w:drawing><wp:anchor behindDoc="1"/></w:drawing></w:r>';
    const host = await open([
      p("Cover", ins("Bob", picture)),
      p(r("No refunds.", '<w:color w:val="FFFFFF"/>')),
    ]);
    const markup = await markupOf(host).read();
    expect(markup.snapshot.warnings).toEqual([]);

    const revisions = markup.alterations.map(({ revision }) => revision);
    await markupOf(host).resolve(markup, revisions, "reject");

    expect((await host.read()).warnings).toEqual([{ code: "hidden-text", block: "b2" }]);
  });
});
