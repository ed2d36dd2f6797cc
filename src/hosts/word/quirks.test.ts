import { describe, expect, it } from "vitest";
import {
  del,
  docx,
  footnote,
  ins,
  item,
  noteMark,
  p,
  props,
  r,
  rtl,
  table,
} from "../../../tests/support/build.ts";
import {
  accepted,
  applyEdits,
  expectOnlyTrackedChanges,
  insertedFormats,
  marked,
  openInWord,
  unitsOf,
} from "../../../tests/support/redline.ts";
import { PLATFORMS, PROFILES } from "../../../tests/word-host/profiles.ts";
import { revisionsIn } from "../../core/document/pieces.ts";
import { takeBack } from "../../core/edit/take-back/take-back.ts";
import { allVerified, verify } from "../../core/edit/verify.ts";

const { web, windows } = PLATFORMS;
const APPLIED = [{ status: "applied", cautions: [] }];

describe("where one paragraph's XML has no properties", () => {
  const [one, two] = [p(item(0), "One."), p(item(0), "Two.")];

  it.each([
    ["before a table", [one, two, table([p("Cell."), p("Cell.")]), p("End.")]],
    ["in a cell", [table([p("Cell."), one + two]), p("End.")]],
    ["at the end", [one, two]],
  ])("a clause is added and struck %s", async (_, body) => {
    const { host, save } = openInWord(docx(body), web);

    expect(await applyEdits(host, [{ quote: "Two.", paragraphs: ["Three."] }])).toEqual(APPLIED);
    expect(await applyEdits(host, [{ quote: "One.", replacement: "" }])).toEqual(APPLIED);
    expect(accepted(await save())).toContain("Two.\nThree.");
    expectOnlyTrackedChanges(docx(body), await save());
  });

  it("an edited paragraph keeps its direction and level", async () => {
    const { host } = openInWord(docx([p("Title"), p(props("<w:bidi/>"), "ISO 9001"), two]), web);

    await applyEdits(host, [
      { quote: "9001", replacement: "9002" },
      { quote: "Two", replacement: "Six" },
    ]);

    expect((await host.selection()).snapshot.blocks).toMatchObject([
      {},
      { direction: "rtl" },
      { depth: 0 },
    ]);
  });
});

describe("where new words come plain", () => {
  const LOOK =
    '<w:rFonts w:ascii="Georgia"/><w:i/><w:color w:val="1F3864"/><w:sz w:val="28"/><w:u w:val="single"/>';

  it("they are given their neighbours' look, and can still be taken back", async () => {
    const original = docx(p(r("Pay 30 pounds within 30 days.", LOOK)));
    const opened = openInWord(original, web);
    const edit = { quote: "30 pounds within 30 days", replacement: "600 pounds within 60 days" };
    const edits = allVerified([verify(await opened.host.read(), edit)]);
    if ("reason" in edits) throw new Error(edits.reason);

    expect(await opened.host.apply([edits])).toEqual(APPLIED);
    expect(insertedFormats(await opened.save())).toEqual([
      "rFonts i iCs color1F3864 sz28 szCs28 usingle rPrChange",
    ]);
    expectOnlyTrackedChanges(original, await opened.save());
    expect(await takeBack(opened, edits)).toBe("done");
    expect(unitsOf(await opened.save())).toEqual(unitsOf(original));
  });

  it.each(["ده", "۱۰"])("%s takes the face and size of Persian text", async (replacement) => {
    const look =
      '<w:rFonts w:ascii="Arial" w:cs="B Nazanin"/><w:sz w:val="20"/><w:szCs w:val="28"/><w:rtl/>';
    const { host, save } = openInWord(docx(p(r("ظرف سی روز", look))), { ...web, marksRtl: true });

    expect(await applyEdits(host, [{ quote: "سی", replacement }])).toEqual(APPLIED);
    expect(insertedFormats(await save())).toEqual(["rFonts sz28 szCs28 rtl rPrChange"]);
  });

  it("a look that the API cannot set is pointed out", async () => {
    const { host } = openInWord(docx(p(r("Pay now.", "<w:smallCaps/>"))), web);

    expect(await applyEdits(host, [{ quote: "now", replacement: "later" }])).toEqual([
      { status: "applied", cautions: ["format-lost"] },
    ]);
  });
});

describe.each(PROFILES)("on $name", (profile) => {
  const swap = (old: string, fresh: string) => del("Ann", old) + ins("Ann", fresh);

  it.each([
    ["accept", "Pay 30 pounds in [-30-]{+60+} days, at once, by wire."],
    ["reject", "Pay 10 pounds in [-30-]{+60+} days, at once, by wire."],
  ] as const)(
    "one replacement among its author's others is resolved alone: %s",
    async (how, text) => {
      const body = [
        "Pay ",
        swap("10", "30"),
        " pounds in ",
        swap("30", "60"),
        " days, ",
        del("Ann", "or "),
        "at once, by wire.",
      ];
      const { markup } = openInWord(docx([p("Other ", swap("10", "30")), p(...body)]), profile);
      const was = await markup.read();
      const chosen = was.pieces
        .filter(({ block }) => block === 1)
        .flatMap(revisionsIn)
        .slice(0, 2);

      expect(await markup.resolve(was, chosen, how)).toBe("done");
      const shown = (await markup.read()).pieces.map(({ text, inserted, deleted }) =>
        deleted ? `[-${text}-]` : inserted ? `{+${text}+}` : text,
      );
      expect(shown.join("").replaceAll("\u2029", "\n")).toBe(
        `Other [-10-]{+30+}\n${text.replace("at once", "[-or -]at once")}\n`,
      );
    },
  );

  it("a replacement in a footnote is accepted", async () => {
    const { markup, save } = openInWord(
      docx(p("Body.", noteMark(1)), { footnotes: footnote(1, r("At ") + swap("five", "two")) }),
      profile,
    );
    const was = await markup.read();

    expect(await markup.resolve(was, was.pieces.flatMap(revisionsIn), "accept")).toBe("done");
    expect(marked(await save(), "word/footnotes.xml")).toContain("At two");
  });

  it("showing a place changes nothing", async () => {
    const original = docx([
      rtl("بند یک"),
      rtl("ظرف ده روز").replace("</w:p>", `${ins("Ann", "!")}</w:p>`),
    ]);
    const { host, markup, word, save } = openInWord(original, profile, { apiVersion: 1.5 });
    const was = await markup.read();

    await host.reveal(was.snapshot, 0);
    expect(await markup.resolve(was, was.pieces.flatMap(revisionsIn), "accept")).toBe("by-hand");

    expect(word.selection.Text).toContain("ظرف ده روز");
    expect(unitsOf(await save())).toEqual(unitsOf(original));
  });

  it("a paragraph that reads like the first is still the one edited", async () => {
    const { host, save } = openInWord(
      docx(["Same.", "Mid.", "Same.", "Same.", "End."].map((text) => p(text))),
      profile,
    );

    await applyEdits(host, [{ quote: "Same", replacement: "Other", block: "b4" }]);

    expect(accepted(await save())).toBe("Same.\nMid.\nSame.\nOther.\nEnd.");
  });
});

it("half of a replacement that no list has is left alone", async () => {
  const original = docx(p("Pay ", del("Ann", "10"), ins("Ann", "30"), del("Bob", " now")));
  const { markup, save } = openInWord(original, windows);
  const was = await markup.read();

  expect(await markup.resolve(was, was.pieces.flatMap(revisionsIn).slice(0, 1), "accept")).toBe(
    "by-hand",
  );
  expect(unitsOf(await save())).toEqual(unitsOf(original));
});
