import fc from "fast-check";
import { expect, it } from "vitest";
import {
  docx,
  docxFiles,
  field,
  footnote,
  ins,
  item,
  noteMark,
  p,
  table,
  zip,
} from "../../../tests/support/build.ts";
import { applyEdits } from "../../../tests/support/redline.ts";
import { runs } from "../../../tests/support/sample.ts";
import { UnreadableDocument } from "../ooxml/unreadable.ts";
import { DocxHost } from "./docx-host.ts";

const FILES = docxFiles(
  [
    p(item(0), "Pay ", ins("Bob", "now"), field("REF a", "4"), noteMark(1)),
    table([p(item(1), "Cell")]),
    p("End"),
  ],
  {
    footnotes: footnote(1, "Note"),
    header: p("Head"),
    styles:
      '<w:style w:styleId="A" w:type="paragraph" w:default="1"><w:basedOn w:val="A"/></w:style>',
  },
);
const GOOD = zip(FILES);
const compound = (stream: string) =>
  Buffer.concat([Buffer.from("d0cf11e0a1b11ae1", "hex"), Buffer.from(stream, "utf16le")]);

/** Reads, edits and saves, and gives the cause if the file is refused. Any other error fails the test. */
async function endingOf(bytes: Uint8Array) {
  try {
    const host = await DocxHost.open(bytes);
    await applyEdits(host, [
      { quote: "Pay", replacement: "Remit", comment: "Why" },
      { quote: "Cell", paragraphs: ["New"] },
      { quote: "End", replacement: "" },
    ]);
    await host.save();
    return "read";
  } catch (error) {
    if (error instanceof UnreadableDocument) return error.why;
    throw error;
  }
}

/** The zip, with one field of each of its main part's two headers changed. */
function withMainHeader(localOffset: number, value: number, source = GOOD) {
  const bytes = Buffer.from(source);
  bytes.writeUInt32LE(value, bytes.indexOf("word/document.xml") - 30 + localOffset);
  bytes.writeUInt32LE(value, bytes.lastIndexOf("word/document.xml") - 46 + localOffset + 2);
  return bytes;
}
const [CHECKSUM, UNPACKED_SIZE] = [14, 22];

/** The directory's entry for "b.bin" names the data of "a.bin". */
function withSharedData() {
  const noise = fc.sample(fc.nat(), { seed: 1, numRuns: 5000 }).join();
  const bytes = Buffer.from(zip({ ...FILES, "a.bin": noise, "b.bin": "" }));
  const [a, b] = ["a.bin", "b.bin"].map((name) => bytes.lastIndexOf(name) - 46);
  return bytes.copyWithin(b, a, a + 46);
}

it.each([
  ["an empty file", new Uint8Array(), "empty"],
  ["half a file", GOOD.subarray(0, GOOD.length / 2), "cut-off"],
  ["a file with a password", compound("EncryptedPackage"), "encrypted"],
  ["a .doc", compound("WordDocument"), "legacy"],
  ["a PDF", Buffer.from("%PDF-1.7"), "not-word"],
  ["another kind of zip", zip({ "notes.txt": "x" }), "not-word"],
  ["a spreadsheet", zip({ ...FILES, "word/document.xml": "<workbook/>" }), "not-word"],
  ["broken XML", zip({ ...FILES, "word/document.xml": "<w:document><w:body>" }), "damaged"],
  ["an entity of the file's own", docx("<w:p>&bomb;</w:p>"), "damaged"],
  ["parts that share their data", withSharedData(), "damaged"],
  ["a wrong checksum", withMainHeader(CHECKSUM, 1), "damaged"],
  [
    "a part larger than it says",
    withMainHeader(UNPACKED_SIZE, 100, docx(p("x".repeat(1e6)))),
    "damaged",
  ],
  ["a part past the size limit", withMainHeader(UNPACKED_SIZE, 65 * 2 ** 20), "too-large"],
  ["too many tags", docx("<w:p/>".repeat(3_000_001)), "too-large"],
  ["nesting past the limit", docx("<w:sdt>".repeat(300) + "</w:sdt>".repeat(300)), "too-deep"],
])("%s is refused with its cause", async (_, bytes, cause) => {
  expect(await endingOf(bytes)).toBe(cause);
});

it("a file with bytes changed is read or refused, and never crashes", async () => {
  const flips = fc.array(fc.tuple(fc.noBias(fc.nat(GOOD.length - 1)), fc.nat(255)), {
    minLength: 1,
    maxLength: 4,
  });

  await fc.assert(
    fc.asyncProperty(flips, async (changes) => {
      const bytes = GOOD.slice();
      for (const [at, value] of changes) bytes[at] = value;
      expect(await endingOf(bytes)).toEqual(expect.any(String));
    }),
    { seed: 1, numRuns: runs(400) },
  );
});

it("a file with its XML rearranged is read or refused, and never crashes", async () => {
  const endings = new Set<string>();
  const names = Object.keys(FILES) as (keyof typeof FILES)[];
  const place = fc.noBias(fc.nat(5000));
  const mutation = fc.tuple(
    fc.constantFrom(...names, "word/document.xml" as const),
    fc.constantFrom("drop", "move", "rename", "value"),
    place,
    place,
  );

  await fc.assert(
    fc.asyncProperty(fc.array(mutation, { minLength: 1, maxLength: 5 }), async (mutations) => {
      const files = { ...FILES };
      for (const [name, kind, a, b] of mutations) {
        const xml = files[name];
        const pick = (pattern: RegExp, roll: number) =>
          (xml.match(pattern) ?? [""]).at(roll % (xml.match(pattern)?.length ?? 1))!;
        const whole = /<([\w:]+)[^<>]*\/>|<(w:[rp])>.*?<\/\2>/g;
        const tagName = /(?<=<)w:\w+/g;
        files[name] = {
          drop: () => xml.replace(pick(whole, a), ""),
          move: () => xml.replace(pick(/<\/[\w:]+>/g, b), (end) => pick(whole, a) + end),
          rename: () =>
            xml.replaceAll(new RegExp(`(?<=</?)${pick(tagName, a)}\\b`, "g"), pick(tagName, b)),
          value: () =>
            xml.replace(
              pick(/="[^"]*"/g, a),
              ['=""', '="-1"', '="99999999999"', '="__proto__"'][b % 4],
            ),
        }[kind]();
      }
      endings.add(await endingOf(zip(files)));
    }),
    { seed: 1, numRuns: runs(600) },
  );

  expect([...endings]).toEqual(expect.arrayContaining(["read", "not-word"]));
});
