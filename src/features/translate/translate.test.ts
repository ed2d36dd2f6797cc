import { describe, expect, it } from "vitest";
import {
  bold,
  del,
  docx,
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
  rtl,
  table,
} from "../../../tests/support/build.ts";
import { partOf } from "../../../tests/support/redline.ts";
import { scriptedRoles } from "../../../tests/support/review.ts";
import { wordForWord } from "../../../tests/support/translation.ts";
import { understand } from "../../core/contract/contract.ts";
import { applyProposals } from "../../core/proposal/apply.ts";
import { openForTranslation } from "../../hosts/docx/bilingual/bilingual-file.ts";
import { DocxHost } from "../../hosts/docx/docx-host.ts";
import { check } from "../check/index.ts";
import { makeBilingual, translateSelection, type Bilingual } from "./index.ts";

const KNOWN = {
  days: "روز",
  Buyer: "خریدار",
  Article: "ماده",
  English: "انگلیسی",
  Persian: "فارسی",
};
const glossary = () => ({
  entries: [
    { kind: "term", original: "Buyer", translation: "خریدار" },
    { kind: "name", original: "Nobody Ltd", translation: "هیچ‌کس" },
  ],
});

async function bilingual(bytes: Uint8Array, script: object = {}, more = {}) {
  const roles = scriptedRoles({ glossary, translate: wordForWord(KNOWN), ...script } as object);
  const request = { from: "en", to: "fa", run: roles.run, ...more } as const;
  const outcome = await makeBilingual(await openForTranslation(bytes), request);
  const made = (outcome as { value: Bilingual }).value;
  return { ...roles, ...made, snapshot: await (await DocxHost.open(made.bytes)).read() };
}

describe("a bilingual file", async () => {
  const {
    snapshot,
    bytes,
    remarks,
    rows,
    glossary: used,
    sentTo,
  } = await bilingual(
    docx(
      [
        p(
          item(0),
          bold("Payment."),
          " The Buyer pays within ",
          del("Ann", "20"),
          ins("Ann", "30"),
          " days.",
          noteMark(1),
        ),
        p(
          item(1),
          "Interest runs under ",
          field("REF a \\r", "1.1"),
          " as <agreed>.",
          r(" SECRET", "<w:vanish/>"),
        ),
        p(item(1), "See ", field("REF a \\r", "1.1"), " above."),
        table([p("Signed"), p("______")]),
      ],
      {
        numbering: list(level(0, "decimal", "Article %1"), level(1, "decimal", "%1.%2")),
        footnotes: footnote(1, "Net of tax."),
        header: p("Draft"),
      },
    ),
    {},
    { prevails: "fa" },
  );
  const inColumn = (column: number) =>
    snapshot.blocks.filter(({ cell }) => cell?.column === column && cell.row < 4);

  it("has each paragraph beside its translation, with its own number and direction", () => {
    expect(inColumn(0).map(({ label }) => label)).toEqual(["Article 1", "1.1", "1.2", "Article 2"]);
    expect(inColumn(1).map(({ label }) => label)).toEqual(["ماده 1", "1.1", "1.2", "ماده 2"]);
    expect(inColumn(0)[0].text).toBe("Payment. The Buyer pays within 30 days.");
    expect(inColumn(1)[0].text).toBe("واژه. واژه خریدار واژه واژه 30 روز.");
    expect(partOf(bytes).match(/<w:bidi\/>/g)).toHaveLength(5);
  });

  it("keeps emphasis, and a cross-reference that Word updates", () => {
    expect(partOf(bytes)).toMatch(
      /<w:b\/><w:bCs\/><w:rtl\/><w:lang [^>]*><\/w:rPr><w:t[^>]*>واژه\.</,
    );
    expect(inColumn(1)[2].spans).toMatchObject([{ kind: "field" }]);
  });

  it("puts the translation underneath in tables, notes and headers, and signs once", () => {
    expect(snapshot.blocks.slice(8).flatMap(({ text }) => text || [])).toEqual([
      "Signed",
      "واژه",
      "______",
      "Net of tax.",
      "واژه واژه واژه.",
      "Draft",
      "واژه",
    ]);
  });

  it("says which text prevails, and all that it added, accepted or left", () => {
    expect(inColumn(0)[3].text).toContain("the Persian text prevails");
    expect(remarks.map(({ code }) => code)).toEqual(["clause-added", "withheld", "accepted"]);
    expect([...sentTo("glossary"), ...sentTo("translate")].join()).not.toContain("SECRET");
    expect(rows.flatMap(({ mismatches }) => mismatches)).toEqual([]);
    expect(used.map(({ original }) => original)).toEqual(["Buyer"]);
  });
});

it("sends a failing paragraph back once, and shows what is still unproved or missing", async () => {
  const drafts = [
    [
      { block: "b1", text: "ظرف ۲۰ روز" },
      { block: "b2", text: "سود دارد" },
    ],
    [
      { block: "b1", text: "ظرف ۳۰ روز" },
      { block: "b2", text: "سود دارد" },
    ],
  ];
  const { rows, snapshot, sentTo } = await bilingual(
    docx([p("Within 30 days"), p("No interest"), p("Signed")]),
    { translate: () => ({ paragraphs: drafts.shift() }) },
    { glossary: [] },
  );
  expect([sentTo("glossary").length, sentTo("translate").length]).toEqual([0, 2]);
  expect(rows).toMatchObject([
    { translation: "ظرف ۳۰ روز", mismatches: [] },
    { mismatches: [{ kind: "negation", text: "No" }] },
    { translation: undefined },
  ]);
  expect(snapshot.blocks[5].text).toBe("[ترجمه نشده]");
});

it("takes a template's fields for neither language, and wants each copied", async () => {
  const fields = "{buyer_rejection_period_value} {buyer_invoice_frequency_unit_in_words}";
  const paragraphs = [
    { block: "b1", text: `مهلت رد: ${fields} از تحویل` },
    { block: "b2", text: "مبلغ: {fee}" },
  ];
  const { rows } = await bilingual(
    docx([p(`To reject: ${fields} from delivery`), p("Sum: {price}")]),
    {
      translate: () => ({ paragraphs }),
    },
  );
  expect(rows).toMatchObject([
    { translation: paragraphs[0].text, mismatches: [] },
    { mismatches: [{ text: "{price}" }, { text: "{fee}" }] },
  ]);
});

it("makes of Persian and Arabic a contract that Check reads as bilingual", async () => {
  const clauses = [10, 20, 30, 40, 50].map((days, at) =>
    rtl(
      `${at + 1}. خریدار باید بهای کالا را ظرف ${days} روز از تاریخ تحویل آن به فروشنده بپردازد.`,
    ),
  );
  const translate = wordForWord({ روز: "يوماً" });
  const { snapshot } = await bilingual(docx(clauses), { translate }, { from: "fa", to: "ar" });
  const changed = {
    ...snapshot,
    blocks: snapshot.blocks.with(1, {
      ...snapshot.blocks[1],
      text: snapshot.blocks[1].text.replace("10", "15"),
    }),
  };
  expect(understand(snapshot).sides).toEqual(["fa", "ar"]);
  expect([snapshot, changed].map((one) => check(understand(one)).map(({ rule }) => rule))).toEqual([
    [],
    ["bilingual-value"],
  ]);
});

it("gives a table's bare figures in digits that the other language can read", async () => {
  const { snapshot } = await bilingual(
    docx(table([rtl("مرحلهٔ اول"), rtl("۳۰٪")])),
    {},
    { from: "fa", to: "en" },
  );
  expect(snapshot.blocks.slice(2, 4).map(({ text }) => text)).toEqual(["۳۰٪", "30%"]);
});

it("does not set English against the right margin because the Persian asks for the right", async () => {
  const { bytes } = await bilingual(
    docx([p(props('<w:bidi/><w:jc w:val="right"/>'), "خریدار باید بپردازد.")]),
    {},
    { from: "fa", to: "en" },
  );
  expect(partOf(bytes)).toMatch(/<w:bidi w:val="0"\/>(?:<w:ind [^>]*>)?<w:jc w:val="left"\/>/);
});

it("translates a selection as a tracked change, in the new language's digits and direction", async () => {
  const host = await DocxHost.open(
    docx([p("The Buyer pays the price within 30 days."), p("The Buyer pays 5 more."), p("Kept.")]),
  );
  const snapshot = await host.read();
  const text = "خریدار باید ثمن را ظرف ۳۰ روز بپردازد.";
  const paragraphs = [
    { block: "b1", text },
    { block: "b2", text: "خریدار بیشتر می‌پردازد." },
  ];
  const { run, requests } = scriptedRoles({
    glossary,
    translate: () => ({ paragraphs }),
  } as object);
  const outcome = await translateSelection(
    { snapshot, blocks: snapshot.blocks.slice(0, 2) },
    { from: "en", to: "fa", run },
  );
  expect(
    await applyProposals(host, outcome.kind === "value" ? outcome.value.proposals : []),
  ).toMatchObject([{ status: "applied" }, { reason: "untraced" }]);
  expect((await host.read()).blocks[0].text).toBe(text);
  expect(partOf(await host.save())).toContain("<w:bidi/><w:pPrChange");
  expect(JSON.stringify(requests)).not.toContain("Kept");
});
