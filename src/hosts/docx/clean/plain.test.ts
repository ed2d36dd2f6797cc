import { strFromU8, unzipSync } from "fflate";
import { describe, expect, it } from "vitest";
import { docx, field, ins, link, p, props, r } from "../../../../tests/support/build.ts";
import { cleanCopy, redlineCopy, type Copy } from "./clean.ts";

const opened = ({ bytes, ...account }: Copy) => ({
  ...account,
  main: strFromU8(unzipSync(bytes)["word/document.xml"]),
});

const FORMATS = [
  "<w:b/>",
  "<w:b />",
  "<w:vanish/>",
  '<w:color w:val="FFFFFF"/>',
  '<w:rStyle w:val="Missing"/>',
  '<w:b w:rsidR="00A1"/>',
  '<w:b w:note="our floor"/>',
  '<w:lang w:val="our floor"/>',
  '<w:note w:val="our floor"/>',
  '<w:ins w:id="1" w:author="Ann"/>',
];
const PLACES: Record<string, (runs: string) => string> = {
  "a paragraph": (runs) => runs,
  "a link": link,
  "an insertion": (runs) => ins("Ann", runs),
  "a field's code": (runs) =>
    field("AUTHOR ", "Ann").replace("</w:instrText></w:r>", (end) => end + runs),
  "a phonetic guide": (runs) =>
    `<w:r><w:ruby><w:rt>${runs}</w:rt><w:rubyBase>${runs}</w:rubyBase></w:ruby></w:r>`,
  "unknown markup": (runs) => `<w:aside>${runs}</w:aside>`,
};

describe.each([cleanCopy, (bytes: Uint8Array) => redlineCopy(bytes, [])])("copy %#", (copy) => {
  it.each(Object.entries(PLACES))("is the same whether runs in %s are packed", async (_, place) => {
    const typed = r("Pay ").replace("<w:r>", '<w:r w:rsidR="00A1" w:rsidRPr="00A2">');
    const body = FORMATS.map((format) => p(place(typed + r("now", format) + r(".", format))));
    // No run is packed in a part that has an XML comment.
    expect(opened(await copy(docx(body)))).toEqual(opened(await copy(docx(["<!---->", ...body]))));
  });
});

it("cleans and counts a shared format in every place where it stands", async () => {
  const format = '<w:b w:rsidR="00A1" w:note="our floor"/>';
  const paragraph = p(props(`<w:rPr>${format}</w:rPr>`), r("Net", format), r(" 30", format));
  const { main, removed } = opened(await cleanCopy(docx([paragraph, paragraph])));
  expect(main).not.toMatch(/rsid|floor/);
  expect(removed).toEqual(
    expect.arrayContaining([
      { kind: "data", count: 6, details: ["our floor"] },
      { kind: "history", count: 6, details: [] },
    ]),
  );
});
