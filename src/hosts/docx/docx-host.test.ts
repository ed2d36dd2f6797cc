import { unzipSync } from "fflate";
import { expect, it } from "vitest";
import {
  by,
  control,
  docx,
  docxFiles,
  item,
  link,
  p,
  props,
  r,
  zip,
} from "../../../tests/support/build.ts";
import {
  accepted,
  applyEdits,
  expectOnlyTrackedChanges,
  insertedFormats,
  marked,
  openInDocx,
  partOf,
  unitsOf,
} from "../../../tests/support/redline.ts";
import type { Edit } from "../../core/edit/edit.ts";
import { verify } from "../../core/edit/verify.ts";
import { applyEach } from "../../core/proposal/apply.ts";
import { edited, resolved } from "../../../tests/support/negotiation.ts";
import { DocxHost } from "./docx-host.ts";

async function write(original: Uint8Array, ...edits: Edit[]) {
  const { host, save } = await openInDocx(original);
  const results = await applyEdits(host, edits);
  const file = await save();
  expectOnlyTrackedChanges(original, file);
  return { file, results };
}

const PAY = { quote: "30", replacement: "60" };

it("leaves other parts and other paragraphs byte for byte", async () => {
  const odd = "<w:p  w:rsidR='1'><!-- note --><w:r><w:t>&#65;</w:t></w:r></w:p>";
  const original = zip({ ...docxFiles([odd, p("30")]), "word/media/blob.bin": "\0\x01" });

  const { file } = await write(original, PAY);

  expect(partOf(file)).toContain(odd);
  expect({ ...unzipSync(file), "word/document.xml": 0 }).toEqual({
    ...unzipSync(original),
    "word/document.xml": 0,
  });
});

it("declares a file's first comments part once", async () => {
  const { file } = await write(
    docx(p("30 days")),
    { ...PAY, comment: "One" },
    { quote: "days", replacement: "days", comment: "دو" },
  );

  expect(partOf(file, "[Content_Types].xml").match(/comments\.xml/g)).toHaveLength(1);
  expect(partOf(file, "word/_rels/document.xml.rels").match(/comments\.xml/g)).toHaveLength(1);
  expect(partOf(file, "word/comments.xml")).toMatch(/<w:bidi\/>.*<w:rtl\/>/);
});

it("does not take an id that stands only in the format of a plain run", async () => {
  const format = '<w:rPrChange w:id="1" w:author="Bob" w:date="2025-01-01T00:00:00Z"/>';
  const { host, save } = await openInDocx(docx([p(r("Fees.", format)), p("Pay in 10 days.")]));

  await applyEdits(host, [{ quote: "10", replacement: "20" }]);

  const ids = Array.from(partOf(await save()).matchAll(/w:id="(\d+)"/g), ([, id]) => id);
  expect(ids.sort()).toEqual(["1", "2", "3"]);
});

it("gives new ids to the halves of a run that carries a formatting revision", async () => {
  const original = docx(
    p(r("Pay 30 days", `<w:b/><w:rPrChange ${by("Bob")}><w:rPr/></w:rPrChange>`)),
  );

  expect(insertedFormats((await write(original, PAY)).file)).toEqual(["b"]);
});

it("gives right-to-left words in a Latin run their direction, size, weight and language", async () => {
  const { file } = await write(docx(p(r("Party Acme", '<w:b/><w:sz w:val="28"/>'))), {
    quote: "Acme",
    replacement: "شرکت پارس (PJSC)",
  });

  expect(insertedFormats(file)).toEqual(["b bCs sz28 szCs28 rtl lang", "b sz28"]);
  expect(partOf(file)).toContain('w:bidi="fa-IR"');
});

it("turns a paragraph that is now all in the other script, until that is rejected", async () => {
  const bytes = docx([
    `<w:p><w:pPr><w:bidi/></w:pPr>${r("متن معتبر است.", "<w:rtl/>")}</w:p>`,
    p("Ship."),
  ]);
  const file = await edited(bytes, "Us", [
    { quote: "متن معتبر است.", replacement: "The English text is equally binding." },
  ]);

  expect(partOf(await resolved(file, "Us", "accept"))).not.toContain("<w:bidi");
  expect(partOf(await resolved(file, "Us", "reject"))).toContain("<w:pPr><w:bidi/></w:pPr>");
});

it.each([
  ["خریدار باید ثمن را طبق بند (a) به Acme بپردازد.", true],
  ["Pay Acme under item (a). خریدار باید ثمن را طبق همان بند به فروشنده بپردازد.", false],
])("turns a translation that keeps a Latin name, but not one added: %s", async (text, isTurned) => {
  const quote = "Pay Acme under item (a).";
  const file = await edited(docx(p(quote)), "Us", [{ quote, replacement: text }]);
  expect(partOf(file).includes("<w:bidi/>")).toBe(isTurned);
});

it("gives right-to-left words their neighbours' font, and Latin words no direction", async () => {
  const { file } = await write(
    docx(p(r("شرکت الف", '<w:rFonts w:cs="B Nazanin"/><w:szCs w:val="26"/><w:rtl/>'))),
    { quote: "الف", replacement: "سهامی Acme تهران" },
  );

  expect(insertedFormats(file)).toEqual(["rFonts szCs26 rtl", "rFonts sz26 szCs26"]);
});

it.each(['<w:color w:val="FFFFFF"/>', '<w:sz w:val="2"/>'])(
  "keeps words with %s unseen when it strikes their paragraph, until that is rejected",
  async (format) => {
    const bytes = docx([p("Pay now.", r(" Floor: 5.", format)), p("Ship.")]);
    const struck = await edited(bytes, "Us", [{ quote: "Pay now. Floor: 5.", replacement: "" }]);
    const hiddenRuns = partOf(struck)
      .split("</w:r>")
      .filter((run) => run.includes("<w:vanish/>"));

    expect(hiddenRuns).toEqual([expect.stringContaining(" Floor: 5.</w:delText>")]);
    expect(partOf(await resolved(struck, "Us", "reject"))).toContain(r(" Floor: 5.", format));
    expect(partOf(await resolved(struck, "Us", "accept"))).not.toContain("Floor");
  },
);

it("never hides new words, and says when it changes hidden ones", async () => {
  const { file, results } = await write(docx(p("Pay ", r("30", "<w:vanish/>"))), PAY);

  expect([insertedFormats(file), results]).toEqual([
    [""],
    [{ status: "applied", cautions: ["hidden-text"] }],
  ]);
});

it.each([
  [
    "inside a link when it replaces the link's words",
    { quote: "terms", replacement: "rules" },
    "link",
  ],
  ["outside a link that ends the paragraph", { quote: "terms", replacement: "terms today" }, ""],
  [
    "outside a link when it replaces more than the link",
    { quote: "See the terms", replacement: "Nothing" },
    "",
  ],
])("puts new text %s", async (_, edit, format) => {
  expect(insertedFormats((await write(docx(p("See ", link("the terms"))), edit)).file)).toEqual([
    format,
  ]);
});

it("edits inside a content control without cutting it, and will not split one", async () => {
  const original = docx(p(control("", "Pay 30 days"), " now"));

  expect(partOf((await write(original, PAY)).file).match(/<w:sdt>/g)).toHaveLength(1);
  expect(
    (await write(original, { quote: "30 days", replacement: "30\ndays" })).results,
  ).toMatchObject([{ reason: "protected" }]);
});

it("edits both stored copies of a text box, and the paragraph that holds it", async () => {
  const box = `<w:txbxContent>${p("Pay 30")}</w:txbxContent>`;
  const original = docx(
    p(
      "Holder",
      `<w:r><mc:AlternateContent xmlns:mc="mc"><mc:Choice>${box}</mc:Choice><mc:Fallback>${box}</mc:Fallback></mc:AlternateContent></w:r>`,
    ),
  );

  const { file } = await write(original, PAY, { quote: "Holder", replacement: "Owner" });

  expect(partOf(file).match(/>(60|Owner)</g)).toEqual([">Owner<", ">60<", ">60<"]);
});

it("styles new paragraphs like the blocks that they name", async () => {
  const original = docx([p(item(0), r("Fees", "<w:b/>")), p(item(1), "Pay."), p("Signed")]);

  const { file } = await write(original, {
    quote: "Pay.",
    paragraphs: [{ text: "Audit", like: "b1" }, "Yearly."],
  });

  const { blocks } = await (await openInDocx(file)).host.read();
  expect(blocks.map(({ label }) => label)).toEqual(["1.", "1.1", "2.", "2.1", ""]);
  expect(insertedFormats(file)).toEqual(["b", ""]);
});

it("splits a block just where the other side has joined two paragraphs", async () => {
  const original = docx([
    p(props(`<w:rPr><w:del ${by("Bob")}/></w:rPr>`), "One;"),
    p("two."),
    p("End."),
  ]);

  const { file } = await write(original, { quote: "One;two", replacement: "One;\ntwo" });

  expect(accepted(file)).toBe("One;\ntwo.\nEnd.");
});

it("neither copies nor removes a section break", async () => {
  const original = docx([p("One."), p(props("<w:sectPr/>"), "Two."), p("Three.")]);

  const added = await write(original, { quote: "Two.", paragraphs: ["New."] });
  const removed = await write(original, { quote: "Two.", replacement: "" });

  expect(unitsOf(added.file).filter(({ format }) => format === "sectPr")).toHaveLength(1);
  expect(marked(removed.file)).toBe("One.[-\nTwo.-]\nThree.");
});

it.each([
  ["readOnly", "refused"],
  ["trackedChanges", "applied"],
])("in a document protected as %s an edit is %s", async (kind, status) => {
  const original = docx(p("30"), {
    settings: `<w:documentProtection w:edit="${kind}" w:enforcement="1"/>`,
  });

  expect((await write(original, PAY)).results).toMatchObject([{ status }]);
});

it("loses neither of two batches started at once, and undoes them one at a time", async () => {
  const host = await DocxHost.open(docx(p("Pay 30 days after the end of each month")));
  const snapshot = await host.read();
  const verdicts = [PAY, { quote: "month", replacement: "year" }].map((edit) =>
    verify(snapshot, edit),
  );

  await Promise.all(verdicts.map((verdict) => applyEach(host, [verdict])));

  expect(accepted(await host.save())).toBe("Pay 60 days after the end of each year");
  host.undo();
  expect(accepted(await host.save())).toBe("Pay 60 days after the end of each month");
});
