import { createCanvas } from "@napi-rs/canvas";
import { describe, expect, it } from "vitest";
import { drawn, LEFT, lines, pdfOf, text, TOP, wrapped } from "../../../../tests/support/pdf.ts";
import { linesOf } from "../../../core/contract/lines.ts";
import { visibleTextOf } from "../../../core/contract/visible.ts";
import { whereabouts } from "../../../core/contract/whereabouts.ts";
import { openPaper } from "../open-paper.ts";

const read = async (...pages: string[]) => (await openPaper("a.pdf", pdfOf(...pages))).snapshot;
const textsOf = async (...pages: string[]) => (await read(...pages)).blocks.map(({ text }) => text);
const LONG =
  "The Supplier shall provide the Services with reasonable care and skill. It shall keep records of the work, and shall let the Customer inspect them on request.";

it("joins lines into paragraphs across pages, and sets running lines aside", async () => {
  const [first = "", ...rest] = wrapped([`1.2 ${LONG}`]);
  const page = (number: number, body: string) =>
    text(270, 30, `Page ${number} of 2`) + body + text(LEFT, 760, "Draft of 3 May");
  const snapshot = await read(
    page(1, lines(wrapped(["1. Services", `1.1 ${LONG}`])) + text(LEFT, 72, first)),
    page(2, lines([...rest, "Acme Ltd", "1 High Street"])),
  );

  expect(snapshot.blocks.map(({ part, page, text }) => [part, page, text])).toEqual([
    ["body", 1, "1. Services"],
    ["body", 1, `1.1 ${LONG}`],
    ["body", 1, `1.2 ${LONG}`],
    ["body", 2, "Acme Ltd"],
    ["body", 2, "1 High Street"],
    ["header", 1, "Draft of 3 May"],
  ]);
  expect(whereabouts(snapshot, 2)).toEqual({ clause: "Section 1.2", page: 1 });
});

it("keeps headings that count with the pages, and a figure that ends a paragraph", async () => {
  const bodies = [["Article 1", "One."], ["Article 2", "Two."], ["Three."], ["250", "Four."]];

  expect(await textsOf(...bodies.map((body) => lines(body)))).toEqual(bodies.flat());
});

it("tells a broken word from a compound by the file's other words", async () => {
  const [paragraph] = await textsOf(
    lines([
      "Each indemnity covers third-party claims, and the Supplier shall give an in-",
      "demnity to the Customer and each of its Affiliates, against all such third-",
      "party claims.",
    ]),
  );

  expect(paragraph).toMatch(/give an indemnity to .* such third-party claims\.$/);
});

it("does not take a list inside a sentence for clauses", async () => {
  const clause =
    "2. The Supplier shall, in each month of the Term, (a) send the Customer a bill; (b) keep its books.";
  const paragraphs = ["1. Fees are due monthly.", clause, "3. Notices are in writing.", "4. Law."];

  expect(await textsOf(lines(wrapped(paragraphs, 79)))).toEqual(paragraphs);
});

it("reads one column and then the other", async () => {
  const all = wrapped([`1. ${LONG}`, `2. ${LONG}`, `3. ${LONG}`], 35);

  expect(await textsOf(lines(all.slice(0, 9)) + lines(all.slice(9), 312))).toEqual(
    [1, 2, 3].map((number) => `${number}. ${LONG}`),
  );
});

it.each(["", "68 680 m 68 732 l 246 680 m 246 732 l 68 702 m 520 702 l S\n"])(
  "gives a table's cells, ruled or not",
  async (rules) => {
    const { blocks } = await read(
      rules +
        lines(["Support on each working day,", "by telephone"]) +
        text(250, TOP, "1,200.00") +
        text(LEFT, 690, "Hosting") +
        text(250, 690, "300.00") +
        text(LEFT, 650, "Prices exclude tax."),
    );

    expect(blocks.map(({ cell, text }) => [cell?.row, cell?.column, text])).toEqual([
      [0, 0, "Support on each working day, by telephone"],
      [0, 1, "1,200.00"],
      [1, 0, "Hosting"],
      [1, 1, "300.00"],
      [undefined, undefined, "Prices exclude tax."],
    ]);
  },
);

it("sets a footnote and its mark apart, and puts a form's value in its blank", async () => {
  const { blocks } = await read(
    text(LEFT, TOP, "The fee is        a month.") +
      text(228, TOP + 4, "1", "/F 6 Tf") +
      lines(["Notices are in writing.", "", "English law governs."], LEFT, 690) +
      text(LEFT, 80, "1 Tax is added.", "/F 8 Tf") +
      text(138, TOP, "$1,200"),
  );

  expect([blocks[0], blocks.at(-1)]).toMatchObject([
    { text: "The fee is $1,200 a month." },
    { part: "footnote", text: "1 Tax is added." },
  ]);
});

it("follows a footnote to the next page", async () => {
  const body = (words: string) => lines([words, "", "Both parties sign.", "", "Fees are fixed."]);
  const { blocks } = await read(
    body("Pay.") + text(96, TOP + 4, "1", "/F 6 Tf") + text(LEFT, 80, "1 Tax is", "/F 8 Tf"),
    lines(["One.", "", "Two.", "", "Three."], LEFT, 600) + text(LEFT, 80, "added.", "/F 8 Tf"),
  );

  expect(blocks.slice(-2).map(({ text }) => text)).toEqual(["Three.", "1 Tax is added."]);
});

it("reads a page that is printed on its side", async () => {
  expect(await textsOf(`0 1 -1 0 800 0 cm ${text(LEFT, 500, "Fees are fixed.")}`)).toEqual([
    "Fees are fixed.",
  ]);
});

describe("right-to-left text", () => {
  const backwards = (words: string) => Array.from(words).reverse();

  it.each(["()", ")("])("comes in logical order, with brackets named %s", async ([open, close]) => {
    const shown = [
      ...[".", close!, ..."SLA", open!],
      ...backwards(" ريال "),
      ..."۱۲٬۵۰۰",
      ...[...backwards("م "), "لا", ...backwards("مبلغ اع")],
    ];

    expect(await textsOf(drawn(522, TOP, shown))).toEqual(["مبلغ اعلام ۱۲٬۵۰۰ ريال (SLA)."]);
  });

  it("loses its kashidas, and keeps its half-spaces", async () => {
    const page =
      drawn(522, TOP, [...backwards("ت می"), null, ...backwards("ثب")]) +
      drawn(489, TOP, [" "]) +
      drawn(483, TOP, backwards("شود"));

    expect(await textsOf(page)).toEqual(["ثبت می\u200Cشود"]);
  });
});

describe("what a reader cannot see", () => {
  const seen = async (drawing: string) => {
    const snapshot = await read(text(LEFT, TOP, "Fees are fixed.") + drawing);
    return linesOf(snapshot)
      .map((line) => visibleTextOf([line]))
      .join(" ");
  };
  const box = (grey: number) => `q ${grey} g 60 590 200 30 re f Q `;

  it.each([
    ["white", text(LEFT, 600, "MARKER", "1 g")],
    ["white, within a line", text(170, TOP, "MARKER", "1 g")],
    ["white, behind a line", text(LEFT, TOP, "MARKER", "1 g")],
    ["tiny", text(LEFT, 600, "MARKER", "/F 1 Tf")],
    ["squeezed", text(LEFT, 600, "MARKER", "2 Tz")],
    ["off the page", text(700, 600, "MARKER")],
    ["not painted", text(LEFT, 600, "MARKER", "3 Tr")],
    ["clipped away", `0 0 9 9 re W n ${text(LEFT, 600, "MARKER")}`],
    ["black on black", box(0) + text(LEFT, 600, "MARKER")],
    ["painted over", text(LEFT, 600, "MARKER") + box(0)],
  ])("is hidden if it is %s", async (_, drawing) => {
    expect(await seen(drawing)).toMatch(/^Fees are fixed\.\s*\[…\]$/);
  });

  it("does not include white on black", async () => {
    expect(await seen(box(0) + text(LEFT, 600, "Order Form", "1 g"))).toBe(
      "Fees are fixed. Order Form",
    );
  });
});

it("reads a scan, and says so", async () => {
  const canvas = createCanvas(1650, 600);
  const pen = canvas.getContext("2d");
  pen.fillStyle = "white";
  pen.fillRect(0, 0, 1650, 600);
  Object.assign(pen, { fillStyle: "black", font: '31px "Liberation Serif", serif' });
  const all = wrapped([LONG, "The fee is 1,250 dollars a month."], 100);
  all.forEach((line, at) => pen.fillText(line, 200, 200 + at * 40));
  const picture = `594 0 0 216 0 576 cm BI /W 1650/H 600/BPC 8/CS/RGB/F[/AHx/DCT] ID ${canvas.toBuffer("image/jpeg").toString("hex")}> EI`;
  const pages: number[] = [];

  const { snapshot, isScanned } = await openPaper("a.pdf", pdfOf(picture), {
    onScan: (page) => pages.push(page),
  });

  expect(snapshot.blocks.map(({ text }) => text)).toEqual([
    LONG,
    "The fee is 1,250 dollars a month.",
  ]);
  expect([isScanned, snapshot.warnings, pages]).toEqual([true, [{ code: "scanned" }], [1]]);
});
