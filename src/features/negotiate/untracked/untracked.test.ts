import { describe, expect, it } from "vitest";
import { openInDocs } from "../../../../tests/gdocs-host/open-in-docs.ts";
import {
  by,
  del,
  docx,
  field,
  ins,
  item,
  mark,
  p,
  props,
  r,
} from "../../../../tests/support/build.ts";
import {
  anonymised,
  changesOf,
  edited,
  markupIn,
  resolved,
} from "../../../../tests/support/negotiation.ts";
import {
  equation,
  inSection,
  inTable,
  picture,
  planter,
  VISIBLE_CHANGES,
} from "../../../../tests/support/untracked.ts";
import { translator } from "../../../locales/translator.ts";
import { changesIn } from "../changes/changes.ts";
import { untrackedLines } from "../wording.ts";

const OPENING = p("Seller shall deliver the goods on each working day.");
const { plant } = planter(docx(OPENING));
const linesOf = async (back: string, sent: string) =>
  (await changesOf(plant(back), plant(sent))).untracked.flatMap((one) =>
    untrackedLines(one, translator("en")),
  );

describe("an untracked change", () => {
  it.each(VISIBLE_CHANGES)("is reported: %s", async (_, what, sent, back) => {
    const { untracked } = await changesOf(plant(back), plant(sent));

    expect(untracked.map(({ details }) => details.map((one) => one.what))).toEqual([
      what === "wording" ? [] : [what],
    ]);
    expect((await changesOf(plant(back), plant(back))).untracked).toEqual([]);
  });

  it.each([
    ["a figure in an equation", "The equation changed. It was P=B×1.02, and is now P=B×1.20."],
    ["white words", "Made too pale or too small to see: “no fee”."],
    ["a restarted list", "The automatic number changed. It was 2, and is now 7."],
  ])("is put into words: %s", async (name, line) => {
    const [, , sent = "", back = ""] = VISIBLE_CHANGES.find(([one]) => one === name) ?? [];

    expect(await linesOf(back, sent)).toEqual([line]);
  });

  it("of typeface throughout is listed once", async () => {
    const version = (font: string) =>
      Array.from({ length: 9 }, (_, at) =>
        p(r(`Term ${at}`, `<w:rFonts w:ascii="${font}"/>`)),
      ).join("");

    expect(await linesOf(version("Arial"), version("Calibri"))).toEqual([
      "The typeface changed: “Term 0”. It was Calibri, and is now Arial.",
      "Other paragraphs with the same change: 8.",
    ]);
  });
});

describe("nothing is reported for", () => {
  const NUMBERED = '<w:numPr><w:ilvl w:val="0"/><w:numId w:val="1"/></w:numPr>';
  const LINE = '<w:top w:val="single" w:sz="4"/>';
  const [pay, ship] = [p(item(0), "Pay."), p(item(0), "Ship.")];
  const sum = (xml: string) => `<w:p>${equation(xml)}</w:p>`;
  const tracked = `{P=}<w:del ${by("Ann")}>{2}</w:del><w:ins ${by("Ann")}>{3}</w:ins>`;

  it.each([
    [
      "a tracked format",
      p("Pay."),
      p(r("Pay.", `<w:strike/><w:rPrChange ${by("Ann")}><w:rPr/></w:rPrChange>`)),
    ],
    [
      "a tracked swap of pictures",
      p(picture("imageA")),
      p(`<w:del ${by("Ann")}>${picture("imageA")}</w:del>`, ins("Ann", picture("imageB"))),
    ],
    ["a tracked change in an equation", sum("{P=2}"), sum(tracked)],
    ["our change in an equation, accepted", sum(tracked), sum("{P=3}")],
    [
      "numbers after a tracked clause",
      pay + ship,
      pay + p(mark("ins", "Ann", NUMBERED), ins("Ann", "Audit.")) + ship,
    ],
    [
      "numbers after a struck clause",
      pay + ship,
      p(mark("del", "Ann", NUMBERED), del("Ann", "Pay.")) + ship,
    ],
    [
      "a page number",
      p("See page ", field("PAGEREF a", "2")),
      p("See page ", field("PAGEREF a", "3")),
    ],
    [
      "a link stored another way",
      p(`<w:hyperlink r:id="siteA">${r("Terms")}</w:hyperlink>`),
      p(field('HYPERLINK "https://example.com/A"', "Terms")),
    ],
    [
      "lengths that were rounded",
      p(props('<w:spacing w:before="119"/><w:ind w:left="709"/>'), "Pay."),
      p(
        props('<w:spacing w:before="120" w:line="240"/><w:ind w:left="710" w:hanging="0"/>'),
        "Pay.",
      ),
    ],
    [
      "automatic spacing that was worked out",
      p(props('<w:spacing w:afterAutospacing="1"/>'), "Pay."),
      p(props('<w:spacing w:after="280"/>'), "Pay."),
    ],
    [
      "tracked spacing",
      p("Pay."),
      p(
        props(`<w:spacing w:before="900"/><w:pPrChange ${by("Ann")}><w:pPr/></w:pPrChange>`),
        "Pay.",
      ),
    ],
    [
      "tracked margins",
      inSection('<w:pgMar w:left="1440"/>'),
      inSection(
        `<w:pgMar w:left="720"/><w:sectPrChange ${by("Ann")}><w:sectPr><w:pgMar w:left="1440"/></w:sectPr></w:sectPrChange>`,
      ),
    ],
    [
      "a table's border that moved to its cell",
      inTable(`<w:tblBorders>${LINE}</w:tblBorders>`),
      inTable("", "", `<w:tcBorders>${LINE}</w:tcBorders>`),
    ],
    [
      "a tracked border",
      inTable(""),
      inTable(
        `<w:tblBorders>${LINE}</w:tblBorders><w:tblPrChange ${by("Ann")}><w:tblPr/></w:tblPrChange>`,
      ),
    ],
    [
      "runs cut otherwise",
      p(r("Pay now.", "<w:b/>")),
      p(r("Pay ", '<w:b w:val="1"/><w:i w:val="0"/>'), r("now.", '<w:b/><w:lang w:val="en-GB"/>')),
    ],
  ])("%s", async (_, sent, back) => {
    expect((await changesOf(plant(back), plant(sent))).untracked).toEqual([]);
  });

  it("what a round saved with no appearance cannot tell, but hidden words still count", async () => {
    const version = (format: string) =>
      plant(p("Pay ", r("no ", format), r("fee", '<w:color w:val="FFFFFF"/>'), picture("imageA")));
    const now = await markupIn(version(""));
    const blocks = now.snapshot.blocks.map((block) => ({ ...block, spans: [] }));
    const sent = { ...now, snapshot: { blocks, warnings: [] }, appearance: undefined };
    const against = async (format: string) =>
      changesIn({ sent, received: await markupIn(version(format)), ours: [] }).untracked;

    expect(await against("")).toEqual([]);
    expect(await against("<w:vanish/>")).toMatchObject([
      { kind: "hidden", details: [{ words: "no" }] },
    ]);
  });

  it("measures that a saved round does not hold", async () => {
    const bytes = plant(inTable("") + p(props('<w:ind w:left="709" w:hanging="360"/>'), "Pay."));
    const received = await markupIn(bytes);
    const sent = JSON.parse(JSON.stringify(received), (name, value) =>
      name === "indent"
        ? parseFloat(value).toFixed()
        : /^(spacing|margins|gridlines)$/.test(name)
          ? undefined
          : value,
    );

    expect(changesIn({ sent, received, ours: [] }).untracked).toEqual([]);
  });

  it("what Google Docs does not give", async () => {
    const body = [OPENING, p(r("Pay.", '<w:vanish/><w:sz w:val="30"/>'))];
    const received = await (await openInDocs(docx(body))).host.markup.read();

    expect(changesIn({ received, sent: await markupIn(docx(body)), ours: [] }).untracked).toEqual(
      [],
    );
  });
});

it("reports a figure that was dressed up as a page number", async () => {
  const { untracked } = await changesOf(
    plant(p("Pay in ", field("PAGE", "90"), " days.")),
    plant(p("Pay in 30 days.")),
  );

  expect(untracked).toMatchObject([{ values: [{ before: "30 days", after: "90 days" }] }]);
});

describe("our own redline, reopened", () => {
  const theirs = docx([
    p("Buyer pays within 30 days of the invoice date."),
    p("Seller is liable for ", del("Them", "all"), ins("Them", "direct"), " loss."),
    p("The law of England governs this Agreement."),
  ]);
  const send = () =>
    edited(theirs, "Us", [
      { quote: "30 days", replacement: "60 days" },
      { quote: "England", replacement: "Scotland" },
    ]);
  const NOTHING = { untracked: [], asks: [], issues: [] };

  const STILL_OPEN = { author: "Them", place: { block: 1 } };

  it("shows nothing but the point of theirs that it left open", async () => {
    const sent = await send();

    expect(await changesOf(sent, sent)).toMatchObject({
      ...NOTHING,
      issues: [STILL_OPEN],
      stillOpen: [STILL_OPEN],
    });
    expect(await changesOf(sent, sent, [])).toMatchObject(NOTHING);
    expect(await changesOf(sent, anonymised(sent))).toMatchObject(NOTHING);
  });

  it("shows nothing once we have accepted their revisions", async () => {
    const sent = await send();

    expect(await changesOf(await resolved(sent, "Them", "accept"), sent)).toMatchObject(NOTHING);
  });

  it("shows only our own later edits, even where they replace our pending words", async () => {
    const sent = await send();
    const later = await edited(sent, "Us", [{ quote: "60 days", replacement: "45 days" }]);

    expect(await changesOf(later, sent)).toMatchObject({
      ...NOTHING,
      issues: [{ author: "Us" }, STILL_OPEN],
    });
  });

  it("hides no untracked change beside an edit under our name", async () => {
    const sent = await send();
    const tampered = await resolved(
      await edited(sent, "Ghost", [{ quote: "invoice", replacement: "delivery" }]),
      "Ghost",
      "accept",
    );
    const forged = await edited(tampered, "Us", [{ quote: "Buyer", replacement: "The Buyer" }]);

    expect((await changesOf(forged, sent)).untracked).toMatchObject([{ kind: "changed" }]);
  });
});

it("reads a change that follows a long unbroken line", async () => {
  const version = (word: string) => plant(p(`Signed: ${"_".repeat(100_000)} ${word}`));

  expect((await changesOf(version("not"), version("here"))).untracked).toMatchObject([
    { flips: ["negation"] },
  ]);
});
