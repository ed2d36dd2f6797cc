import fc from "fast-check";
import { expect, it } from "vitest";
import { by, item, r } from "../../../tests/support/build.ts";
import { runs } from "../../../tests/support/sample.ts";
import { atomsOf, liveText } from "./atoms.ts";
import { WORD_NAMESPACE } from "./namespaces.ts";
import { parseAnyXml } from "./parse-any-xml.ts";
import { parsePlainXml } from "./parse-plain-xml.ts";
import { parseXml } from "./parse-xml.ts";
import { descendants, elementsOf, serialize, textOf } from "./xml.ts";

it("packed runs give the same atoms and the same XML as saxes", () => {
  const text = fc.constantFrom("a", " b", "c ", " ", "", "😀", "d\r\ne", "&amp;", "f>g", "\u00A0");
  const format = fc.constantFrom(
    "",
    "<w:rPr/>",
    "<w:rPr><w:b/></w:rPr>",
    `<w:rPr><w:rPrChange ${by("Bob")}><w:rPr/></w:rPrChange></w:rPr>`,
  );
  const run = fc
    .tuple(
      fc.constantFrom("", ' w:rsidR="0A"'),
      format,
      fc.constantFrom("", ' xml:space="preserve"'),
      text,
      fc.constantFrom("", "<w:tab/>"),
      fc.constantFrom("", "\n"),
    )
    .map(
      ([id, look, space, words, tab, gap]) =>
        `<w:r${id}>${look}<w:t${space}>${words}</w:t>${tab}</w:r>${gap}`,
    );

  fc.assert(
    fc.property(fc.array(run), (some) => {
      const xml = `<w:p>${item(0)}${some.join("")}</w:p>`;
      const [quick, full] = [parsePlainXml(xml, new Map())!, parseAnyXml(xml)];

      expect(atomsOf([quick]).slice(0, -1)).toEqual(atomsOf([full]).slice(0, -1));
      expect(liveText(atomsOf([quick], [], () => true))).toBe(liveText(atomsOf([full])));
      expect(elementsOf(quick).map(serialize).join("").replaceAll("\n", "")).toBe(
        (item(0) + some.join("")).replaceAll("\n", ""),
      );
    }),
    { seed: 1 },
  );
});

it("text is not mistaken for a run", () => {
  const run = r("x");

  expect(
    descendants(parseXml(`<w:r><w:t><![CDATA[${run}]]></w:t></w:r>`), "w:t").map(textOf),
  ).toEqual([run]);
});

it("the plain parser declines a spoiled part, or reads it as saxes does", () => {
  const sound =
    '<?xml version="1.0" encoding="UTF-8" standalone="yes"?>\r\n' +
    `<w:p a="1" b="x &amp; y">${item(0)}<w:r><w:rPr><w:sz w:val="2"/></w:rPr><w:t>A &#x62;</w:t></w:r>${r("c")}</w:p>`;
  const piece = fc.constantFrom(
    ...Array.from("<>/&;=\"' \t\r\n\0\x0B\uFFFE\u0085\u2028:#x1é😀"),
    ...["", "]]>", "&#0;", "&#13;", "&#xD800;", "&#1114112;", "&#x1F600;", "&lt;", "&nbsp;"],
    ...[' a="2"', ' __proto__="2"', ` xmlns:x="${WORD_NAMESPACE}"`, "<!--c-->", "<x/>", "</w:p>"],
  );
  const splice = fc.tuple(fc.noBias(fc.nat(sound.length)), fc.nat(1), piece);
  let read = 0;

  fc.assert(
    fc.property(fc.array(splice, { minLength: 1, maxLength: 2 }), (splices) => {
      const xml = splices.reduce(
        (text, [at, cut, put]) => text.slice(0, at) + put + text.slice(at + cut),
        sound,
      );
      const [plain, packed] = [parsePlainXml(xml), parsePlainXml(xml, new Map())];
      if (plain) expect(plain).toEqual(parseAnyXml(xml));
      if (packed) expect(liveText(atomsOf([packed]))).toBe(liveText(atomsOf([parseAnyXml(xml)])));
      read += Number(plain !== undefined);
    }),
    { seed: 1, numRuns: runs(20_000) },
  );

  expect(read).toBeGreaterThan(runs(1000));
});

it("gives each section its own element, though two are written alike", () => {
  const end = '<w:p><w:pPr><w:sectPr><w:pgSz w:w="900"/></w:sectPr></w:pPr></w:p>';
  const root = parseXml(`<w:body xmlns:w="${WORD_NAMESPACE}">${end}${end}</w:body>`);
  expect(new Set(descendants(root, "w:sectPr")).size).toBe(2);
});
