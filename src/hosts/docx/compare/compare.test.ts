import fc from "fast-check";
import { expect, it } from "vitest";
import {
  bold,
  control,
  del,
  docx,
  field,
  footnote,
  ins,
  item,
  link,
  noteMark,
  p,
  rtl,
  table,
} from "../../../../tests/support/build.ts";
import { markupIn, resolved } from "../../../../tests/support/negotiation.ts";
import {
  accepted,
  AUTHOR,
  insertedFormats,
  marked,
  partOf,
} from "../../../../tests/support/redline.ts";
import { faultsOf } from "../../../../tests/support/versions/pairs.ts";
import { compareDocx } from "./compare.ts";

type Body = string | string[];
async function compare(old: Body | Uint8Array, fresh: Body | Uint8Array) {
  const [a, b] = [old, fresh].map((one) => (one instanceof Uint8Array ? one : docx(one)));
  const made = await compareDocx(a, b, AUTHOR);
  expect([faultsOf(made.bytes, AUTHOR, a, b), made.unshown]).toEqual([[], []]);
  return { ...made, shown: marked(made.bytes) };
}

it.each([
  [
    "whole words",
    p("Pay 130 days after non-delivery."),
    p("Pay 30 days after delivery."),
    "Pay [-130-]{+30+} days after [-non-delivery-]{+delivery+}.",
  ],
  [
    "a rewritten phrase in one piece",
    p("Seller shall repair the faulty goods."),
    p("Seller may instead refund the whole purchase price."),
    "Seller [-shall repair the faulty goods-]{+may instead refund the whole purchase price+}.",
  ],
  [
    "a half-space",
    rtl("خریدار می تواند فسخ کند."),
    rtl("خریدار می‌تواند فسخ کند."),
    "خریدار [-می تواند-]{+می‌تواند+} فسخ کند.",
  ],
  [
    "added and removed paragraphs",
    [p("One is here."), p("Two goes."), p("Three stays.")],
    [p("One is here."), p("Three stays."), p(item(0), "Four comes."), p("Five too.")],
    "One is here.\n[-Two goes.\n-]Three stays.{+\nFour comes.\nFive too.+}",
  ],
  ["a last paragraph, whose mark must stay", [p("One."), p("Two.")], p("One."), "One.[-\nTwo.-]"],
  [
    "rows",
    table([p("Set-up"), p("£100")], [p("Support"), p("£50")]),
    table([p("Training day"), p("free")], [p("Set-up"), p("£120")]),
    "{+Training day\nfree\n+}Set-up\n£[-100-]{+120+}\n[-Support\n£50\n-]",
  ],
  [
    "words in a link and a control",
    p(link("our old site"), control("", " by May")),
    p(link("our new site"), control("", " by June")),
    "our [-old-]{+new+} site by [-May-]{+June+}",
  ],
  [
    "a field, whole",
    p("See ", field("DATE", "May"), "."),
    p("See ", field("TIME", "noon"), "."),
    "See [-§§May§-]{+§§noon§+}.",
  ],
])("tracks %s", async (_, old, fresh, shown) => {
  expect((await compare(old, fresh)).shown).toBe(shown);
});

it("marks only the figures that differ in a very long paragraph", async () => {
  const version = (raise: number) =>
    p(
      Array.from(
        { length: 1500 },
        (_, lot) => `Lot ${String(lot)} is due in ${String(30 + (lot % 3 ? 0 : raise))} days.`,
      ).join(" "),
    );
  const { shown } = await compare(version(0), version(15));
  expect(shown.match(/\[-.*?\+\}/g)).toEqual(Array(500).fill("[-30-]{+45+}"));
});

it("gives new words their own format, and right-to-left ones their direction", async () => {
  const { bytes } = await compare(p("Pay now."), p("Pay ", bold("Fees "), "نقداً now."));
  expect(insertedFormats(bytes)).toEqual(
    expect.arrayContaining(["b", expect.stringContaining("rtl")]),
  );
});

it("reads pending revisions as accepted, and keeps the old file's under their names", async () => {
  const { shown } = await compare(
    p("Pay in ", del("Ann", "30"), ins("Ann", "90"), " days."),
    p("Pay in ", del("Bob", "90"), ins("Bob", "60"), " days."),
  );
  expect(shown).toBe("Pay in [-90-]{+60+} days.");
});

it("tracks notes and headers, so that rejecting takes a new note away", async () => {
  const old = docx([p("Fees", noteMark(2)), p("Tax", noteMark(3)), p("Law applies")], {
    footnotes: footnote(2, "Net.") + footnote(3, "Gone."),
    header: p("Draft 1"),
  });
  const fresh = docx([p("Fees", noteMark(7)), p("Tax"), p("Law applies", noteMark(8))], {
    footnotes: footnote(7, "Gross.") + footnote(8, "English."),
    header: p("Draft 2"),
  });
  const { bytes, unshown } = await compare(old, fresh);
  const textsOf = async (file: Uint8Array) =>
    (await markupIn(file)).snapshot.blocks.map(({ text }) => text);
  expect(await textsOf(await resolved(bytes, AUTHOR, "accept"))).toEqual(await textsOf(fresh));
  const rejected = await resolved(bytes, AUTHOR, "reject");
  expect(await textsOf(rejected)).toEqual(await textsOf(old));
  expect([unshown, partOf(rejected, "word/footnotes.xml").match(/<w:footnote /g)?.length]).toEqual([
    [],
    2,
  ]);
});

it("leaves a page number alone, whatever each file last computed it to be", async () => {
  const version = (words: string, page: string) =>
    docx(p("Body"), { header: p(words, field("PAGE", page)) });
  const { bytes, unshown } = await compare(version("Old page ", "1"), version("New page ", ""));
  expect([marked(bytes, "word/header.xml"), unshown]).toEqual(["[-Old-]{+New+} page §§1§", []]);
});

it("writes the old file's own bytes when nothing differs", async () => {
  const same = docx([p("One."), table([p("Two")]), p("")]);
  const { bytes, changes, unshown } = await compare(same, same);
  expect([partOf(bytes), changes, unshown]).toEqual([partOf(same), [], []]);
});

it("gives the new text when accepted and the old when rejected, for any two documents", async () => {
  const words = fc.array(
    fc.constantFrom("pay ", "the ", "Fees", "30", ", ", "\t", "R&D ", "مبلغ ", "."),
    { maxLength: 7 },
  );
  const paragraph = fc
    .tuple(fc.boolean(), words)
    .map(([isItem, text]) =>
      p(...(isItem ? [item(0)] : []), ...text.map((one, at) => (at % 3 ? one : bold(one)))),
    );
  const cell = fc.array(paragraph, { minLength: 1, maxLength: 2 }).map((all) => all.join(""));
  const grid = fc
    .array(fc.array(cell, { minLength: 1, maxLength: 2 }), { minLength: 1, maxLength: 3 })
    .map((rows) => table(...rows));
  const body = fc
    .tuple(fc.array(fc.oneof(paragraph, paragraph, grid), { maxLength: 5 }), paragraph)
    .map((parts) => parts.flat());
  await fc.assert(
    fc.asyncProperty(body, body, fc.nat(5), async (old, other, kept) => {
      const fresh = [...old.slice(0, Math.min(kept, old.length - 1)), ...other];
      const { bytes } = await compare(old, fresh);
      expect(accepted(await resolved(bytes, AUTHOR, "accept"))).toBe(accepted(docx(fresh)));
      expect(accepted(await resolved(bytes, AUTHOR, "reject"))).toBe(accepted(docx(old)));
    }),
    { seed: 1, numRuns: 40 },
  );
});
