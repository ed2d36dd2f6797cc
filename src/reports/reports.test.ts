import { strFromU8, unzipSync } from "fflate";
import { expect, it } from "vitest";
import { docx, ins, p } from "../../tests/support/build.ts";
import { begin, edited, markupIn } from "../../tests/support/negotiation.ts";
import { applyEdits } from "../../tests/support/redline.ts";
import { reviewWith } from "../../tests/support/review.ts";
import { typed } from "../../tests/support/typed.ts";
import { reject } from "../features/negotiate/answers/respond.ts";
import { changesIn } from "../features/negotiate/changes/changes.ts";
import { issuesReport } from "../features/negotiate/issues-report.ts";
import { reviewReport } from "../features/review/report.ts";
import { DocxHost } from "../hosts/docx/docx-host.ts";
import { unavailable } from "../model/outcome.ts";
import type { Report } from "./report.ts";
import { WRITERS } from "./writers.ts";

const TEXTS = ['=HYPERLINK("http://a.example")', "+1", "1.10", "</w:t><b>&amp;", "مبلغ ۵۰۰ USD"];
const REPORT: Report = {
  language: "fa",
  title: "گزارش",
  legend: "محرمانه",
  facts: [["Bell", "a\u0007b\uD800"]],
  notes: [],
  sections: [{ heading: "ریسک", columns: ["متن"], rows: TEXTS.map((text) => ({ cells: [text] })) }],
};

it("keeps text as text in a document", async () => {
  const { blocks } = await (await DocxHost.open(await WRITERS.docx(REPORT))).read();
  expect(blocks.map(({ text }) => text)).toEqual(expect.arrayContaining([...TEXTS, "ab\uFFFD"]));
  expect(blocks.find(({ text }) => text === TEXTS[4])?.direction).toBe("rtl");
});

it.each([
  ["a short row whole", "Pay in 30 days.", 2],
  ["a row of many words free to split", "word ".repeat(2000), 1],
  ["a row of many lines free to split", "word\n".repeat(80), 1],
])("keeps %s", async (_, text, unsplit) => {
  const sections = [{ heading: "Risks", columns: ["Text"], rows: [{ cells: [text] }] }];
  const parts = unzipSync(await WRITERS.docx({ ...REPORT, sections }));
  const table = strFromU8(parts["word/document.xml"]).split("<w:tbl>").at(-1);
  expect(table?.match(/<w:cantSplit\/>/g)).toHaveLength(unsplit);
});

it.each([
  ["fa", "«thirty (30) days» به «ninety (90) days» تغییر کرد.", "rtl"],
  ["fa", "The “Supplier” shall pay.", "ltr"],
  ["en", "“سی روز کاری” became “نود روز کاری”.", "ltr"],
  ["en", "«مستأجر» باید بپردازد.", "rtl"],
] as const)("in %s, lays out %s from its own start", async (language, text, direction) => {
  const report = { ...REPORT, language, notes: [text], sections: [] };
  const body = strFromU8(unzipSync(await WRITERS.docx(report))["word/document.xml"]);
  expect(body.split("<w:p>").at(-1)?.includes("<w:bidi/>") ? "rtl" : "ltr").toBe(direction);
});

it("keeps text as text in a spreadsheet", async () => {
  const parts = unzipSync(await WRITERS.xlsx(REPORT));
  const sheet = strFromU8(parts["xl/worksheets/sheet2.xml"]);
  expect(sheet.match(/<c [^>]*>/g)?.map((cell) => /t="(\w+)"/.exec(cell)?.[1])).toEqual(
    Array(TEXTS.length + 1).fill("s"),
  );
  expect(sheet).not.toContain("<f>");
  expect(sheet).toContain('rightToLeft="1"');
  expect(strFromU8(parts["xl/sharedStrings.xml"])).toContain("&lt;/w:t&gt;&lt;b&gt;&amp;amp;");
});

it("tells the client what was not checked", async () => {
  const { review } = await reviewWith(
    typed("The Customer shall pay within 10 days."),
    [
      { title: "Cover", topic: "insurance", position: "They are insured." },
      { title: "Time to pay", measure: "payment-period", position: "At least 45 days." },
    ],
    { review: () => unavailable("busy") },
  );
  const { notes, sections } = reviewReport(review, new Date(0));

  expect(notes).toEqual([expect.stringContaining("incomplete")]);
  expect(
    sections.find(({ heading }) => heading === "Not checked")?.rows.map(({ cells }) => cells[0]),
  ).toEqual(["Cover", "Time to pay"]);
});

it("quotes their ask as it came and our answer as it stands, in whole sentences", async () => {
  const filler = "Nothing in this sentence has changed at all. ".repeat(6);
  const due = (days: string) =>
    `Unless it is disputed in good faith and in writing before the due date, the Customer shall pay each invoice within ${days} days.`;
  const back = await edited(
    docx([p(filler + due("30") + " " + filler.trim()), p("Audits are yearly."), p("End.")]),
    "Ann",
    [
      { quote: "30", replacement: "10" },
      { quote: "Audits are yearly.", replacement: "" },
    ],
  );
  const { round, changes, returned, host, now } = await begin(back);
  await applyEdits(host, [{ quote: "10", replacement: "20" }]);
  await applyEdits(host, [{ quote: "20", replacement: "25" }]);
  await reject(returned, changes.issues[1], "");

  const { sections } = issuesReport(round, changes, new Map(), await now(), new Date(0), "en");

  expect(sections[0].rows.map(({ cells }) => cells.slice(2, 4))).toEqual([
    [
      `“30 days” became “10 days”.\nBefore: […] ${due("30")} […]\nAfter: […] ${due("10")} […]`,
      `Countered\nIt now reads: […] ${due("25")} […]`,
    ],
    ["Deleted: Audits are yearly.", "Rejected"],
  ]);
});

it("names an unnumbered place in the issues list by its first words", async () => {
  const body = [
    p("This Agreement is made between Alder Ltd and ", ins("Ann", "Birch Ltd"), "."),
    p("1. Fees"),
    p("2. Pay ", ins("Ann", "promptly"), "."),
  ];
  const received = await markupIn(docx(body));
  const round = { received, ours: [], answers: {}, insights: {} };

  const { sections } = issuesReport(
    round,
    changesIn(round),
    new Map(),
    received,
    new Date(0),
    "en",
  );

  expect(sections[0].rows.map(({ cells }) => cells[0])).toEqual([
    "Paragraph “This Agreement is made between Alder…”",
    expect.stringMatching(/^Section 2/),
  ]);
});
