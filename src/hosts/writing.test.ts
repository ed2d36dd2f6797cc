import { describe, expect, it } from "vitest";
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
  props,
  r,
  rtl,
  table,
} from "../../tests/support/build.ts";
import {
  accepted,
  applyEdits,
  AUTHOR,
  expectOnlyTrackedChanges,
  insertedFormats,
  marked,
  openInDocx,
  openInWord,
  partOf,
  unitsOf,
} from "../../tests/support/redline.ts";
import { PROFILES, setsDirection } from "../../tests/word-host/profiles.ts";
import type { Edit } from "../core/edit/edit.ts";

const HOSTS = [
  { name: "the .docx host", open: openInDocx, setsDirection: true },
  ...PROFILES.map((profile) => ({
    name: `Word: ${profile.name}`,
    open: (bytes: Uint8Array) => Promise.resolve(openInWord(bytes, profile)),
    setsDirection: setsDirection(profile),
  })),
];

describe.each(HOSTS)("in $name", ({ open, setsDirection }) => {
  /** Applies each batch in turn, and checks that nothing changed untracked. */
  async function write(original: Uint8Array, ...batches: (Edit | Edit[])[]) {
    const { host, save } = await open(original);
    const results = [];
    for (const batch of batches) results.push(...(await applyEdits(host, [batch].flat())));
    const file = await save();
    expectOnlyTrackedChanges(original, file);
    const endings = results.map((result) =>
      result.status === "refused" ? result.reason : result.status,
    );
    // Word may put an insertion on either side of the deletion that it replaces.
    const redline = marked(file).replace(/(\{\+[^}]*\+\})(\[-[^\]]*-\])/g, "$2$1");
    return { file, results, endings, redline };
  }

  it.each([
    [
      "only the words that differ",
      "Pay the Fees within thirty days.",
      "Fees within thirty days",
      "Fees within sixty days",
      "Pay the Fees within [-thirty-]{+sixty+} days.",
    ],
    [
      "whole words and numbers",
      "Pay $1,000.50 monthly.",
      "$1,000.50 monthly",
      "$1,000.75 bimonthly",
      "Pay $[-1,000.50 monthly-]{+1,000.75 bimonthly+}.",
    ],
    [
      "a tab that the quote gives as a space",
      "(a)\tPay rent",
      "(a) Pay",
      "(b) Remit",
      "([-a-]{+b+})\t[-Pay-]{+Remit+} rent",
    ],
    [
      "a tab between changed words",
      "Name\tAcme",
      "Name Acme",
      "Party Apex",
      "[-Name-]{+Party+}\t[-Acme-]{+Apex+}",
    ],
    [
      "a tab that the replacement adds",
      "Name: Acme",
      "Name: Acme",
      "Name:\tApex",
      "Name:[- Acme-]{+\tApex+}",
    ],
    [
      "a quote that a model wrapped",
      "Pay all sums due now.",
      "all sums\ndue",
      "all fees\ndue",
      "Pay all [-sums-]{+fees+} due now.",
    ],
    [
      "markup as text",
      "The price is open.",
      "open",
      "<b>2*3</b> & _x_",
      "The price is [-open-]{+<b>2*3</b> & _x_+}.",
    ],
    [
      "the paragraph's quotation marks",
      "The “Fees” are due.",
      "are due",
      `and "Buyer's Costs" are due`,
      "The “Fees” {+and “Buyer’s Costs” +}are due.",
    ],
    [
      "the spaces that a quote takes in",
      "Pay very promptly now.",
      "very promptly ",
      "",
      "Pay [-very promptly -]now.",
    ],
  ])("marks %s", async (_, text, quote, replacement, redline) => {
    expect((await write(docx(p(text)), { quote, replacement })).redline).toBe(redline);
  });

  it.each([
    [
      "its digits, yeh and kaf",
      "مبلغ ۳۰ ریال کل است",
      "30 ريال",
      "45 ريال يكجا",
      "مبلغ [-۳۰-]{+۴۵+} ریال{+ یکجا+} کل است",
    ],
    [
      "a half-space beside a change",
      "او می\u200Cتواند قرارداد را",
      "می تواند قرارداد",
      "می تواند سفارش",
      "او می\u200Cتواند [-قرارداد-]{+سفارش+} را",
    ],
    [
      "a half-space that is the whole point",
      "او می تواند برود",
      "می تواند",
      "می\u200Cتواند",
      "او [-می تواند-]{+می\u200Cتواند+} برود",
    ],
    [
      "a negation, as a whole word",
      "او می\u200Cتواند برود",
      "می\u200Cتواند",
      "نمی\u200Cتواند",
      "او [-می\u200Cتواند-]{+نمی\u200Cتواند+} برود",
    ],
    ["its guillemets", "به «موجر» بدهد", "بدهد", 'و "ضامن" بدهد', "به «موجر» {+و «ضامن» +}بدهد"],
    [
      "Latin digits in a Latin name",
      "طبق بند ۳ است",
      "است",
      "و ISO 9001 است",
      "طبق بند ۳ {+و ISO 9001 +}است",
    ],
    [
      "two Arabic words that differ by a dot",
      "يجب على الطرف",
      "على",
      "علي",
      "يجب [-على-]{+علي+} الطرف",
    ],
  ])(
    "keeps to a right-to-left paragraph's spelling: %s",
    async (_, text, quote, replacement, redline) => {
      expect((await write(docx(rtl(text)), { quote, replacement })).redline).toBe(redline);
    },
  );

  it("keeps the other side's revisions, and its name off our words", async () => {
    const original = docx(
      p("Pay ", del("Bob", "promptly "), ins("Bob", "within thirty days"), " by wire."),
    );

    const { file } = await write(original, {
      quote: "Pay within thirty days",
      replacement: "Remit within sixty days",
    });

    const by = (author: string) =>
      unitsOf(file)
        .filter((unit) => unit.insertedBy === author)
        .map((unit) => unit.text)
        .join("");
    expect([by(AUTHOR), by("Bob")]).toEqual(["Remitsixty", "within thirty days"]);
    expect(accepted(file)).toBe("Remit within sixty days by wire.");
  });

  it("replaces our own pending words instead of piling up", async () => {
    const { redline } = await write(
      docx(p("Pay in 30 days.")),
      { quote: "30", replacement: "60" },
      { quote: "60", replacement: "90" },
    );

    expect(redline).toBe("Pay in [-30-]{+90+} days.");
  });

  it("takes back our own pending clause", async () => {
    const { file } = await write(
      docx([p("One."), p("Two.")]),
      { quote: "One.", paragraphs: ["Extra."] },
      { quote: "Extra.", replacement: "" },
    );

    expect(accepted(file)).toBe("One.\nTwo.");
    expect(marked(file)).not.toContain("Extra");
  });

  describe("removes a deleted clause's number", () => {
    const clauses = docx([p(item(0), "First."), p(item(1), "Second."), p(item(0), "Third.")]);

    it.each([
      ["in the middle", [{ quote: "Second.", replacement: "" }], "First.\n[-Second.\n-]Third."],
      ["at the end", [{ quote: "Third.", replacement: "" }], "First.\nSecond.[-\nThird.-]"],
      [
        "two at the end",
        [
          { quote: "Second.", replacement: "" },
          { quote: "Third.", replacement: "" },
        ],
        "First.[-\nSecond.\nThird.-]",
      ],
      [
        "dropped from a longer quote",
        [{ quote: "First.\nSecond.", replacement: "Initial." }],
        "[-First-]{+Initial+}.\n[-Second.\n-]Third.",
      ],
    ])("%s", async (_, edits, redline) => {
      expect((await write(clauses, edits)).redline).toBe(redline);
    });

    it("with its field and its footnote's mark", async () => {
      const original = docx([p("See ", field("REF a", "4.2"), ".", noteMark(1)), p("End.")], {
        footnotes: footnote(1, "Note."),
      });

      const { file, results } = await write(original, { quote: "See 4.2.", replacement: "" });

      expect(accepted(file)).toBe("End.");
      expect(results).toEqual([{ status: "applied", cautions: ["field-removed", "note-removed"] }]);
    });

    it("or says so where a cell has no other paragraph", async () => {
      const { results } = await write(docx([table([p("Only.")]), p("End.")]), {
        quote: "Only.",
        replacement: "",
      });

      expect(results).toEqual([{ status: "applied", cautions: ["empty-paragraph"] }]);
    });
  });

  it("numbers a new clause like the one before it", async () => {
    const original = docx([p(item(0), "Fees"), p(item(1), "Pay."), p(item(0), "Term")]);

    const { file } = await write(original, [
      { quote: "Pay.", paragraphs: ["Audit.", "Refund."] },
      { quote: "Pay.", replacement: "Remit." },
    ]);

    const { blocks } = await (await openInDocx(file)).host.read();
    expect(blocks.map(({ label, text }) => `${label} ${text}`)).toEqual([
      "1. Fees",
      "1.1 Remit.",
      "1.2 Audit.",
      "1.3 Refund.",
      "2. Term",
    ]);
  });

  it("warns when a new clause would take over another's sub-clauses", async () => {
    const original = docx([p(item(0), "Fees"), p(item(1), "Pay.")]);

    const { results } = await write(original, { quote: "Fees", replacement: "Fees\nAudit" });

    expect(results).toEqual([{ status: "applied", cautions: ["takes-subclauses"] }]);
  });

  it("leaves the old mark last when a clause is added at the end", async () => {
    expect(
      (await write(docx(p("One.")), { quote: "One.", replacement: "One.\nTwo." })).redline,
    ).toBe("One.{+\nTwo.+}");
  });

  it.each([
    ["after a bold term", "Provider,", "Provider and its agents,"],
    ["in place of bold and plain words", "Provider, if asked", "parties when asked"],
  ])("does not spread bold to words %s", async (_, quote, replacement) => {
    const { file } = await write(
      docx(p("The ", bold("Provider"), ", if asked, will give notice.")),
      { quote, replacement },
    );

    expect(insertedFormats(file)).toEqual([""]);
  });

  it("keeps a bold word's replacement bold", async () => {
    const { file } = await write(docx(p("The ", bold("Provider"), " will pay.")), {
      quote: "The Provider will",
      replacement: "The Vendor will",
    });

    expect(insertedFormats(file)).toEqual([expect.stringMatching(/^b( bCs rPrChange)?$/)]);
  });

  it("keeps a field, a link and a note's mark between changed words", async () => {
    const original = docx(
      p(
        "Under ",
        field("REF a", "4.2"),
        " see ",
        link("the terms"),
        " now",
        noteMark(1),
        " please.",
      ),
      { footnotes: footnote(1, "Note.") },
    );

    const { file } = await write(original, {
      quote: "Under 4.2 see the terms now please",
      replacement: "Despite 4.2 read the terms later on",
    });

    expect(accepted(file)).toMatch(/^Despite §§4\.2§ read the terms .*†.*\.$/);
    expect(insertedFormats(file)).toEqual([""]);
  });

  it("puts words beside a field outside it", async () => {
    const { file } = await write(docx(p("See ", field("REF a", "4.2"), ".")), {
      quote: "4.2.",
      replacement: "4.2 below.",
    });

    expect(accepted(file)).toBe("See §§4.2§ below.");
  });

  it("strikes a whole field, codes and all, when its result goes", async () => {
    const { file } = await write(docx(p("See ", field("REF a", "4.2"), " above.")), {
      quote: "See 4.2 above",
      replacement: "See 5.1 above",
    });

    expect(accepted(file)).toBe("See 5.1 above.");
  });

  it.each([
    ["part of a field's result", p("See ", field("REF a", "Section 4"), ".")],
    ["a simple field", p("See ", `<w:fldSimple w:instr="REF a">${r("Section 4")}</w:fldSimple>`)],
    ["a locked control", p("See ", control('<w:lock w:val="contentLocked"/>', "Section 4"))],
  ])("refuses to change %s", async (_, body) => {
    expect(
      (await write(docx(body), { quote: "Section 4", replacement: "Section 5" })).endings,
    ).toEqual(["protected"]);
  });

  it("gives right-to-left words their direction, next to Latin digits too", async () => {
    const original = docx(
      p(props("<w:bidi/>"), r("ظرف ", "<w:rtl/>"), r("30"), r(" روز", "<w:rtl/>")),
    );

    const { file, results } = await write(original, {
      quote: "ظرف 30 روز",
      replacement: "ظرف سی روز",
    });

    expect([insertedFormats(file), results]).toMatchObject(
      setsDirection
        ? [[expect.stringContaining("rtl")], [{ cautions: [] }]]
        : [[""], [{ cautions: ["direction-unset"] }]],
    );
  });

  it("edits footnotes and headers, and says that a header takes no comment", async () => {
    const original = docx(p("Body.", noteMark(1)), {
      footnotes: footnote(1, "At five percent."),
      header: p("Draft one"),
    });

    const { file, results } = await write(original, [
      { quote: "five", replacement: "two" },
      { quote: "Draft one", replacement: "Draft two", comment: "New." },
    ]);

    expect([accepted(file, "word/footnotes.xml"), accepted(file, "word/header.xml")]).toEqual([
      "At two percent.",
      "Draft two",
    ]);
    expect(results).toEqual([
      { status: "applied", cautions: [] },
      { status: "applied", cautions: ["comment-dropped"] },
    ]);
  });

  it("adds comments with and without a change", async () => {
    const { file, endings } = await write(docx(p("Pay in 30 days by wire.")), [
      { quote: "30 days", replacement: "60 days", comment: "Our <usual> terms." },
      { quote: "by wire", replacement: "by wire", comment: "Which bank?" },
    ]);

    expect(endings).toEqual(["applied", "applied"]);
    expect(partOf(file, "word/comments.xml")).toMatch(/Our &lt;usual(&gt;|>) terms/);
    expect(partOf(file).match(/<w:commentReference /g)).toHaveLength(2);
  });

  it("reports each edit's own result, in order, and writes the good ones", async () => {
    const { endings, redline } = await write(docx(p("Pay rent and rent tax in ten days.")), [
      { quote: "ten days", replacement: "two days" },
      { quote: "in ten", replacement: "within ten" },
      { quote: "rent", replacement: "fees" },
      { quote: "interest", replacement: "fees" },
      { quote: "tax", replacement: "tax" },
      { quote: "and", replacement: "\u202Edna" },
      { quote: "Pay", replacement: "Remit" },
    ]);

    expect(endings).toEqual([
      "applied",
      "overlap",
      "ambiguous",
      "missing",
      "unchanged",
      "invalid",
      "applied",
    ]);
    expect(redline).toBe("[-Pay-]{+Remit+} rent and rent tax in [-ten-]{+two+} days.");
  });
});
