import { strFromU8, unzipSync } from "fflate";
import { describe, expect, it } from "vitest";
import {
  docx,
  docxFiles,
  footnote,
  noteMark,
  p,
  props,
  r,
  table,
  zip,
} from "../../../../tests/support/build.ts";
import { AUTHOR, expectOnlyTrackedChanges, marked } from "../../../../tests/support/redline.ts";
import { compareDocx } from "./compare.ts";

const VANISH = "<w:vanish/>";
const WHITE = '<w:color w:val="FFFFFF"/>';
const style = (type: string, id: string) =>
  `<w:style w:type="${type}" w:styleId="${id}"><w:rPr>${VANISH}</w:rPr></w:style>`;
const styles = style("character", "Note") + style("paragraph", "Aside");
const box = (text: string, look = "", format = "") =>
  `<w:r><w:rPr>${format}</w:rPr><w:pict><v:shape xmlns:v="urn:schemas-microsoft-com:vml" style="${look}"><v:textbox><w:txbxContent>${p(text)}</w:txbxContent></v:textbox></v:shape></w:pict></w:r>`;

async function compare(old: Uint8Array, fresh: Uint8Array) {
  const made = await compareDocx(old, fresh, AUTHOR);
  expectOnlyTrackedChanges(old, made.bytes);
  return { ...made, shown: marked(made.bytes) };
}

async function expectLeftOut(old: Uint8Array, fresh: Uint8Array) {
  const { bytes, changes, unshown, shown } = await compare(old, fresh);
  const file = Object.values(unzipSync(bytes)).map((part) => strFromU8(part));
  expect(file.join("") + JSON.stringify(changes)).not.toContain("SECRET");
  const listed = unshown.filter((one) => JSON.stringify(one).includes("SECRET"));
  expect([...new Set(listed.map(({ kind }) => kind))]).toEqual(["hidden"]);
  return shown;
}

describe.each([
  ["marked hidden", VANISH],
  ["hidden by a style that the old file lacks", '<w:rStyle w:val="Note"/>'],
  ["white", WHITE],
  ["tiny", '<w:sz w:val="2"/>'],
])("new words that are %s", (_, format) => {
  const secret = r(" SECRET", format) + r(" ", format) + r("note.", format);
  const [fee, law, end] = ["The fee is 900.", "English law applies.", "Signed by both."];
  const old = docx([p(fee), p(law), p(end)]);

  it.each([
    [
      "a changed paragraph",
      [p("The fee is 950.", secret), p(law), p(end)],
      `The fee is [-900-]{+950+}.\n${law}\n${end}`,
    ],
    ["a paragraph of their own", [p(fee), p(secret), p(law), p(end)], `${fee}\n${law}\n${end}`],
    [
      "a new paragraph",
      [p(fee), p("Tax is extra.", secret), p(law), p(end)],
      `${fee}\n{+Tax is extra.\n+}${law}\n${end}`,
    ],
  ])("are left out of %s", async (_, body, shown) => {
    expect(await expectLeftOut(old, docx(body, { styles }))).toBe(shown);
  });

  it("are left out of a moved paragraph, a note and a header", async () => {
    await expectLeftOut(old, docx([p(law), p(end), p(fee, secret)], { styles }));
    const version = (extra: string) =>
      docx(p(fee, noteMark(2)), {
        styles: extra && styles,
        header: p("Draft", extra),
        footnotes: `<w:footnote w:id="2">${p("Net.", extra)}</w:footnote>`,
      });
    await expectLeftOut(version(""), version(secret));
  });
});

it("leaves out a paragraph that its style hides, and a hidden row", async () => {
  const aside = p(props('<w:pStyle w:val="Aside"/>'), "SECRET");
  const rows = table([p("Fee")], [p("SECRET")]).replace(
    /(.*)<w:tr>/,
    "$1<w:tr><w:trPr><w:hidden/></w:trPr>",
  );
  const old = docx([p("One."), table([p("Fee")]), p("End.")]);
  const fresh = docx([p("One."), aside, rows, p("End.")], { styles });
  expect(await expectLeftOut(old, fresh)).toBe("One.\nFee\nEnd.");
});

it.each([
  ["that is switched off", box("SECRET", "visibility:hidden")],
  ["whose anchor is hidden", box("SECRET", "", VANISH)],
])("takes no words from a text box %s", async (_, hidden) => {
  await expectLeftOut(docx(p("One.", box("Draft"))), docx(p("One.", hidden)));
});

it("leaves out a note whose mark is hidden", async () => {
  const hiddenMark = noteMark(2).replace("<w:r>", `<w:r><w:rPr>${VANISH}</w:rPr>`);
  const fresh = docx(p("Two.", hiddenMark), { footnotes: footnote(2, "SECRET") });
  await expectLeftOut(docx(p("One.")), fresh);
});

it("takes no words from a first-page header that is switched off", async () => {
  const version = (words: string, titlePage: string) => {
    const files = docxFiles(p("One."), { header: p(words) });
    const main = files["word/document.xml"]
      .replace('"default"', '"first"')
      .replace("</w:sectPr>", `${titlePage}</w:sectPr>`);
    return zip({ ...files, "word/document.xml": main });
  };
  await expectLeftOut(version("Draft", "<w:titlePg/>"), version("SECRET", ""));
});

it("strikes a word that the later version hides, and inserts one that it shows", async () => {
  const [shows, hides] = ["", VANISH].map((format) =>
    docx(p("Seller is ", r("not ", format), "liable.")),
  );
  const { shown, unshown } = await compare(shows, hides);
  expect(shown).toBe("Seller is [-not -]liable.");
  expect(unshown).toEqual([
    { kind: "hidden", text: "Seller is not liable.", before: "", after: "not" },
  ]);
  expect((await compare(hides, shows)).shown).toContain("{+not +}");
});

it("never marks white words that both versions have, even in a paragraph that moves", async () => {
  const [noted, others] = [p("Fees.", r(" SECRET", WHITE)), [p("One."), p("Two."), p("End.")]];
  const { shown } = await compare(docx([noted, ...others]), docx(others.toSpliced(2, 0, noted)));
  expect(shown).toBe("[-Fees.-] SECRET[-\n-]One.\nTwo.\n{+Fees.\n+}End.");
});
