import fc from "fast-check";
import { describe, expect, it } from "vitest";
import {
  bold,
  by,
  control,
  del,
  docx,
  field,
  ins,
  item,
  link,
  p,
  props,
  r,
  table,
} from "../../tests/support/build.ts";
import { evened, expectedBody, randomEdits } from "../../tests/support/random-edits.ts";
import {
  accepted,
  applyEdits,
  expectOnlyTrackedChanges,
  openInDocx,
  openInWord,
  type Opened,
} from "../../tests/support/redline.ts";
import { runs } from "../../tests/support/sample.ts";
import { PROFILES } from "../../tests/word-host/profiles.ts";

const words = fc
  .array(
    fc.constantFrom(
      "Buyer",
      "shall",
      "pay",
      "30",
      "1,000.50",
      "days,",
      "“Fees”",
      "(a)\t",
      "x\u00A0y",
      "می\u200Cتواند",
      "المُشتري",
      "۴۵",
      "😀",
      "a^b",
      "...",
    ),
    { minLength: 1, maxLength: 4 },
  )
  .map((list) => `${list.join(" ")} `);
const piece = fc.oneof(
  { arbitrary: words.map((text) => r(text)), weight: 5 },
  words.map(bold),
  words.map((text) => r(text.slice(0, -1), "<w:rtl/>")),
  words.map((text) => del("Bob", text)),
  words.map((text) => ins("Bob", text)),
  words.map((text) => ins("Bob", text, del("Carol", "gone "), "again ")),
  words.map((text) => link(text)),
  words.map((text) => control("", text)),
  words.map((text) => field("HYPERLINK a", text)),
  fc.constant(field("REF a", "4.2") + r(" ")),
  fc.constant('<w:bookmarkStart w:id="1" w:name="a"/><w:bookmarkEnd w:id="1"/>'),
);
const properties = fc
  .constantFrom(0, 0, 1, 2, 3, 4)
  .map(
    (kind) =>
      [
        "",
        item(0),
        item(1),
        props(`<w:rPr><w:ins ${by("Bob")}/></w:rPr>`),
        props(`<w:rPr><w:del ${by("Bob")}/></w:rPr>`),
      ][kind],
  );
const content = fc.array(piece, { maxLength: 5 });
const paragraph = fc
  .tuple(properties, content)
  .map(([format, pieces]) => p(...[format, ...pieces].filter(Boolean)));
/** Word never leaves a revised mark last in a cell or before a table. */
const flow = fc
  .tuple(fc.array(paragraph, { maxLength: 3 }), content)
  .map(([first, last]) => first.join("") + p(...last));
const body = fc
  .tuple(flow, fc.option(fc.tuple(flow, flow, flow)))
  .map(([top, more]) => (more ? top + table([more[0], more[1]]) + more[2] : top));

const textOf = (file: Uint8Array) => evened([accepted(file).replaceAll("§", "")]);

async function checkLaws(
  open: (bytes: Uint8Array) => Opened | Promise<Opened>,
  refusals: string[],
  numRuns: number,
) {
  let applied = 0;
  await fc.assert(
    fc.asyncProperty(body, fc.nat(), async (xml, seed) => {
      const original = docx(xml);
      const { host, save } = await open(original);
      // The second round edits text that the first has marked.
      for (const round of [0, 1]) {
        const { blocks } = await host.read();
        const plans = randomEdits(blocks, seed + round, 3);
        const results = await applyEdits(
          host,
          plans.map(({ edit }) => edit),
        );
        const done = plans.filter((_, index) => results[index].status === "applied");
        const endings = results.map((result) =>
          result.status === "refused" ? result.reason : result.status,
        );
        applied += done.length;

        const [file, context] = [
          await save(),
          JSON.stringify({ round, endings, edits: plans.map(({ edit }) => edit) }),
        ];
        expect(["applied", ...refusals], context).toEqual(expect.arrayContaining(endings));
        expect(textOf(file), context).toEqual(expectedBody(blocks, done));
        expectOnlyTrackedChanges(original, file);
      }
    }),
    { seed: Number(process.env.VERBATIM_SEED ?? 1), numRuns },
  );
  expect(applied).toBeGreaterThan(numRuns);
}

describe("accepting gives the intended text, and rejecting gives the original", () => {
  const REFUSALS = ["ambiguous", "protected", "unchanged"];

  it("in the .docx host", () => checkLaws(openInDocx, REFUSALS, runs(250)));

  it.each(PROFILES)("in Word: $name", (profile) =>
    checkLaws((bytes) => openInWord(bytes, profile), [...REFUSALS, "unsupported"], runs(25)),
  );
});
