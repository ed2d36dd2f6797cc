import { expect, it } from "vitest";
import { control, docx, field, p, r, snapshotOf } from "../../../tests/support/build.ts";
import { resolved } from "../../../tests/support/negotiation.ts";
import { applyEdits, AUTHOR, marked, openInDocx, partOf } from "../../../tests/support/redline.ts";

const form = (data: string, code: string) =>
  field(code, "").replace('"begin"/>', `"begin"><w:ffData>${data}</w:ffData></w:fldChar>`);
const box = (value: number) =>
  form(`<w:checkBox><w:checked w:val="${value}"/></w:checkBox>`, "FORMCHECKBOX");
const ruby = `<w:r><w:ruby><w:rt>${r("きりの")}</w:rt><w:rubyBase>${r("霧野")}</w:rubyBase></w:ruby></w:r>`;

async function edit(body: string, quote: string, replacement: string) {
  const { host, save } = await openInDocx(docx(body));
  const [result] = await applyEdits(host, [{ quote, replacement }]);
  return { result, bytes: await save() };
}

it("reads ticks, choices and the words under a phonetic guide", async () => {
  const choices =
    '<w:ddList><w:result w:val="1"/><w:listEntry w:val="Buyer"/><w:listEntry w:val="Seller"/></w:ddList>';
  const { blocks } = await snapshotOf([
    p(box(1), " Insured ", box(0), " Not"),
    p('<w:r><w:sym w:font="Wingdings" w:char="F0FE"/></w:r>', " Agreed"),
    p(form(choices, "FORMDROPDOWN"), " pays."),
    p("売主は", ruby, "とする。"),
  ]);
  expect(blocks.map(({ text }) => text)).toEqual([
    "☒ Insured ☐ Not",
    "☑ Agreed",
    "Seller pays.",
    "売主は霧野とする。",
  ]);
});

it("edits beside a tick or a phonetic guide, and never inside one", async () => {
  expect(marked((await edit(p(box(1), " Insured"), "☒ Insured", "☒ Fully Insured")).bytes)).toBe(
    "§§§ {+Fully +}Insured",
  );
  expect((await edit(p("売主は", ruby), "霧野", "霧島")).result).toMatchObject({
    reason: "protected",
  });
});

it("quotes and marks words in a script with no spaces, but no part of a figure", async () => {
  const clause = p("买方应在三十日内支付。");
  expect(marked((await edit(clause, "三十日", "六十日")).bytes)).toBe(
    "买方应在[-三十-]{+六十+}日内支付。",
  );
  expect((await edit(clause, "十日", "五日")).result).toMatchObject({ reason: "missing" });
});

it.each([
  ["4,750 dollars", "4,750"],
  ["nil", "nil"],
])("keeps the value of %s inside its content control", async (replacement, inside) => {
  const { bytes } = await edit(
    p("The fee is ", control("", "4,000"), " euros."),
    "4,000 euros",
    replacement,
  );
  const content = /<w:sdtContent>.*<\/w:sdtContent>/.exec(
    partOf(await resolved(bytes, AUTHOR, "accept")),
  );
  expect(content?.[0].replace(/<[^>]*>/g, "")).toBe(inside);
});
