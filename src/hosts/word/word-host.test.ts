import { describe, expect, it } from "vitest";
import {
  del,
  docx,
  footnote,
  item,
  noteMark,
  p,
  props,
  r,
  table,
} from "../../../tests/support/build.ts";
import {
  accepted,
  applyEdits,
  marked,
  openInWord,
  unitsOf,
} from "../../../tests/support/redline.ts";
import { PLATFORMS, PROFILES, setsDirection } from "../../../tests/word-host/profiles.ts";
import type { Edit } from "../../core/edit/edit.ts";
import { verify } from "../../core/edit/verify.ts";
import { checkThisWord } from "./self-check.ts";
import type { WordHost } from "./word-host.ts";

const TEXTS = [
  "Recitals.",
  "Buyer pays the Fees within 30 days of invoice.",
  "Seller delivers on Monday.",
  "End.",
];
const CONTRACT = docx(TEXTS.map((text) => p(text)));
const PAY = { quote: "within 30 days", replacement: "within 60 days" };
const DELIVER = { quote: "Monday", replacement: "Friday" };

async function verified(host: WordHost, ...edits: Edit[]) {
  const snapshot = await host.read();
  return edits.map((edit) => {
    const verdict = verify(snapshot, edit);
    if (verdict.status === "refused") throw new Error(verdict.reason);
    return [verdict.edit];
  });
}

describe("tracking", () => {
  it.each(["Off", "TrackAll", "TrackMineOnly"])(
    "is on for the write and then put back to %s",
    async (mode) => {
      const { word, host, save } = openInWord(CONTRACT);
      word.trackingMode = mode;

      await applyEdits(host, [PAY]);

      expect(marked(await save())).toContain("[-30-]{+60+}");
      expect(word.trackingMode).toBe(mode);
    },
  );

  it("is left alone when it is locked on", async () => {
    const { word, host } = openInWord(CONTRACT, undefined, { trackingLocked: true });
    word.trackingMode = "TrackAll";

    expect(await applyEdits(host, [PAY])).toMatchObject([{ status: "applied" }]);
  });

  it.each([
    ["tracking silently stays off", { trackingIgnored: true }, "tracking-unavailable"],
    ["Word is older than WordApi 1.4", { apiVersion: 1.3 }, "tracking-unavailable"],
    ["the mode cannot be set", { trackingLocked: true }, "protected"],
    ["writes are denied", { protectedWith: "AccessDenied" }, "protected"],
    ["writes are not allowed", { protectedWith: "NotAllowed" }, "protected"],
    ["writes fail with no reason", { protectedWith: "GeneralException" }, "unsupported"],
    ["getOoxml always fails", { ooxmlFails: "always" as const }, "unsupported"],
  ])("nothing is written when %s", async (_, faults, reason) => {
    const { word, host, save } = openInWord(CONTRACT, undefined, faults);

    expect(await applyEdits(host, [PAY])).toEqual([{ status: "refused", reason }]);
    expect(unitsOf(await save())).toEqual(unitsOf(CONTRACT));
    expect(word.trackingMode).toBe("Off");
  });

  it("an untracked write is unconfirmed, and stops the batch", async () => {
    const { host } = openInWord(CONTRACT, undefined, { trackingLies: true });

    expect(await applyEdits(host, [PAY, DELIVER])).toEqual([
      { status: "refused", reason: "stopped" },
      { status: "unconfirmed" },
    ]);
  });
});

describe.each(PROFILES)("on $name", (profile) => {
  it("a batch that dies half way is unconfirmed, and the mode is put back", async () => {
    const { word, host } = openInWord(CONTRACT, profile, { writesLeft: 1 });

    const results = await applyEdits(host, [
      { quote: "Buyer pays the Fees", replacement: "Seller pays the Costs" },
    ]);

    expect(results).toEqual([{ status: "unconfirmed" }]);
    expect(word.trackingMode).toBe("Off");
  });

  it("new paragraphs that die half way are unconfirmed", async () => {
    const { host } = openInWord(CONTRACT, profile, { writesLeft: 1 });

    expect(await applyEdits(host, [{ quote: "Recitals.", paragraphs: ["One.", "Two."] }])).toEqual([
      { status: "unconfirmed" },
    ]);
  });

  it.each([
    [{ quote: TEXTS[1], replacement: "" }, ["1.", "1.1", "", "2."]],
    [{ quote: TEXTS[0], paragraphs: ["Time matters."] }, ["1.", "2.", "3.", "3.1", "", "4."]],
  ])("automatic numbers follow a clause that goes or comes", async (edit, labels) => {
    const [first, second, limb, last] = TEXTS;
    const body = [
      p(item(0), first),
      p(item(0), second),
      p(item(1), limb),
      p("Note."),
      p(item(0), last),
    ];
    const { host, word } = openInWord(docx(body), profile);

    await host.apply(await verified(host, edit));
    const { snapshot } = await host.selection();

    expect([snapshot.blocks.map(({ label }) => label), word.wholeReads]).toEqual([labels, 1]);
    expect((await host.read()).blocks.map(({ label }) => label)).toEqual(labels);
  });

  it("the right hit is found among struck, hidden and loosely matching twins", async () => {
    const twins = p(
      del("Bob", "day's "),
      r("day's ", "<w:vanish/>"),
      "day’s 1day's then day's end",
    );
    const { host, save } = openInWord(docx(twins), profile);

    const results = await applyEdits(host, [
      { quote: "then day's end", replacement: "then week end" },
    ]);

    expect(results).toMatchObject([{ status: "applied" }]);
    expect(accepted(await save())).toBe("day's day’s 1day's then week end");
  });

  it.each([
    ["earlier in the paragraph", "Buyer", "The good Buyer"],
    ["over the quote", "30 days", "45 days"],
    ["the same figure just ahead", "within 30", "less 30 within 30"],
    ["in a new paragraph above", "", TEXTS[1].replace("Buyer", "Agent")],
  ])(
    "a co-author typing %s, between any two syncs, never gets a wrong edit called applied",
    async (_, words, text) => {
      const endings = new Set<string>();
      for (let moment = 1; moment <= 11; moment++) {
        const { word, host, save } = openInWord(CONTRACT, profile);
        const edits = await verified(host, PAY);
        const at = word.syncs + moment;
        let typed = false;
        word.beforeSync = (sync) => {
          // Once our change is in, the co-author's words may no longer be there to type over.
          if (sync !== at || !accepted(word.file.save()).includes(words)) return;
          if (words) word.coAuthorTypes(words, text);
          else word.coAuthorAddsParagraph("Recitals.", text);
          typed = true;
        };

        const [result] = await host.apply(edits);

        const theirs = (
          !typed ? TEXTS : words ? TEXTS.map((one) => one.replace(words, text)) : [text, ...TEXTS]
        ).join("\n");
        const file = await save();
        if (result.status === "applied")
          expect(accepted(file)).toBe(theirs.replace(/(Buyer.*within )30/, "$160"));
        if (result.status === "refused")
          expect([result.reason, marked(file)]).toEqual(["stale", theirs]);
        expect(word.trackingMode).toBe("Off");
        endings.add(result.status);
      }
      expect(endings).toContain(words === "30 days" ? "refused" : "applied");
    },
  );
});

describe("on a shared document", () => {
  it("an edit whose text has changed goes stale, and the others are written", async () => {
    const { word, host } = openInWord(CONTRACT);
    const edits = await verified(host, PAY, DELIVER);
    word.coAuthorTypes("30 days", "45 days");
    word.coAuthorAddsParagraph("Recitals.", "Title");

    expect(await host.apply(edits)).toMatchObject([{ reason: "stale" }, { status: "applied" }]);
  });

  it("nothing is written untracked when someone switches tracking off in mid-edit", async () => {
    for (let moment = 1; moment <= 9; moment++) {
      const { word, host, save } = openInWord(CONTRACT);
      const edits = await verified(host, PAY);
      const at = word.syncs + moment;
      word.beforeSync = (sync) => {
        if (sync === at) word.trackingMode = "Off";
      };

      await host.apply(edits);

      expect(marked(await save())).toMatch(/within (30|\[-30-\]\{\+60\+\}) days/);
    }
  });
});

describe("cost", () => {
  const contractOf = (length: number) =>
    docx(Array.from({ length }, (_, index) => p(item(0), `Clause ${index} applies.`)));

  it("reading takes one sync whatever the length", async () => {
    for (const length of [2, 500]) {
      const { word, host } = openInWord(contractOf(length));

      expect((await host.read()).blocks).toHaveLength(length);
      expect(word.syncs).toBe(1);
    }
  });

  it("edits do not read the document again, even after one has added a paragraph", async () => {
    const { word, host, save } = openInWord(contractOf(50));
    const edits = await verified(
      host,
      { quote: "Clause 3 applies.", paragraphs: ["New."] },
      { quote: "Clause 40", replacement: "Rule 40" },
    );

    for (const edit of edits) await host.apply([edit]);

    expect(word.wholeReads).toBe(1);
    expect(accepted(await save())).toMatch(/3 applies.\nNew.\n[^]*\nRule 40/);
  });
});

describe("what Word cannot do", () => {
  it("when only the body's getOoxml fails, plain text is read, flagged and still edited safely", async () => {
    const { host, save } = openInWord(CONTRACT, PLATFORMS.web, { ooxmlFails: "for-body" });

    expect((await host.read()).warnings).toEqual([{ code: "plain-text-only" }]);
    await applyEdits(host, [PAY]);
    expect(marked(await save())).toContain("[-30-]{+60+}");
  });

  it("struck-out words that plain text shows are never edited", async () => {
    const { host } = openInWord(docx(p("Pay ", del("Bob", "promptly "), "now.")), PLATFORMS.web, {
      ooxmlFails: "for-body",
    });

    expect(await applyEdits(host, [{ quote: "promptly", replacement: "soon" }])).toMatchObject([
      { status: "refused" },
    ]);
  });

  it("a refused comment is reported, and the edit stands", async () => {
    const { host } = openInWord(CONTRACT, PLATFORMS.web, { commentsRefused: true });

    expect(await applyEdits(host, [{ ...PAY, comment: "Why." }])).toEqual([
      { status: "applied", cautions: ["comment-dropped"] },
    ]);
  });

  it("right-to-left words that Word left without a direction are pointed out", async () => {
    const { host } = openInWord(docx(p("ظرف سی روز")), { ...PLATFORMS.web, marksRtl: false });

    expect(await applyEdits(host, [{ quote: "سی", replacement: "ده" }])).toEqual([
      { status: "applied", cautions: ["direction-unset"] },
    ]);
  });

  it.each([
    [
      "a new clause in another style",
      docx([p(props('<w:jc w:val="center"/>'), "Title"), p("Text.")]),
      { quote: "Text.", paragraphs: [{ text: "New", like: "b1" }] },
    ],
    [
      "a line break that the web cannot find",
      docx(p("One\ntwo three")),
      { quote: "One\ntwo three", replacement: "three" },
    ],
  ])("%s is refused", async (_, original, edit) => {
    expect(await applyEdits(openInWord(original, PLATFORMS.web).host, [edit])).toEqual([
      { status: "refused", reason: "unsupported" },
    ]);
  });

  it("footnotes are read-only before WordApi 1.5", async () => {
    const { host } = openInWord(
      docx(p("Body.", noteMark(1)), { footnotes: footnote(1, "Note.") }),
      undefined,
      { apiVersion: 1.4 },
    );

    expect(await applyEdits(host, [{ quote: "Note", replacement: "Aside" }])).toEqual([
      { status: "refused", reason: "protected" },
    ]);
  });
});

describe("the selection", () => {
  const original = docx(
    [p("Same."), table([p("Cell."), p("")]), p("Same."), p("Last.", noteMark(1))],
    { footnotes: footnote(1, "Note.") },
  );

  it.each([
    ["across a table, without blank paragraphs", ["Cell.", "Last.", 0], ["b2", "b4", "b5"]],
    ["on the second of two identical paragraphs", ["Same.", "Same.", 1], ["b4"]],
    ["in a footnote", ["Note.", "Note.", 0], ["b6"]],
  ] as const)("is found %s", async (_, [first, last, nth], ids) => {
    const { word, host } = openInWord(original);
    word.select(first, last, nth);

    expect((await host.selection()).blocks.map(({ id }) => id)).toEqual(ids);
  });

  it.each(Object.values(PLATFORMS))(
    "is found over several table rows on $name",
    async (profile) => {
      const rows = ["Deposit", "Rent", "Fees", "Tax"].map((name) => [p(name), p(`${name} due`)]);
      const { word, host } = openInWord(docx([table(...rows), p("End.")]), profile);
      word.select("Rent", "Tax due");

      expect((await host.selection()).blocks.map(({ text }) => text).join()).toBe(
        "Rent,Rent due,Fees,Fees due,Tax,Tax due",
      );
    },
  );

  it("is found after the user has typed", async () => {
    const { word, host } = openInWord(original);
    await host.read();
    word.coAuthorTypes("Last", "Final");
    word.select("Final");

    expect((await host.selection()).blocks.map(({ text }) => text)).toEqual(["Final."]);
  });
});

describe("Check this Word", () => {
  it.each([PLATFORMS.web, PLATFORMS.windows, PROFILES[1]])(
    "runs the suite in an empty document, and finds the quirks of $name",
    async (profile) => {
      const { word } = openInWord(docx(p()), profile);

      const [cases, quirks] = (await checkThisWord())!.report.split("\n\n");

      expect(cases).toMatch(
        /^Word 0 on Test host, WordApi 1.9(\n(ok {3}.*|FAIL.*direction-unset\))){27}$/,
      );
      expect(cases.includes("FAIL")).toBe(!setsDirection(profile));
      expect(quirks.match(/^(yes|no|\?)(?= )/gm)).toEqual([
        ...[
          profile.loneXmlIsBare,
          profile.expandingRewrites,
          profile.keepsOldParagraphs,
          profile.insertsPlain,
          profile.hidesReplaced !== "nowhere",
          profile.hidesReplaced === "in-body-too",
          profile.selectsLastRow,
          profile.ignoresPaging.includes("Skip"),
          profile.ignoresPaging.includes("Top"),
          profile.lacksSubscription,
          profile.strikesSilently,
          profile.annotationsCountDeleted,
        ].map((has) => (has ? "yes" : "no")),
        "?",
      ]);
      expect([word.trackingMode, word.annotations.size]).toEqual(["Off", 0]);
    },
  );

  it("reports a Word that does not track", async () => {
    openInWord(docx(p()), undefined, { trackingIgnored: true });

    expect((await checkThisWord())?.report).toContain(
      "FAIL one word (refused: tracking-unavailable)",
    );
  });

  it.each([p("Text."), p(del("Bob", "Struck.")), p("<w:r><w:drawing/></w:r>")])(
    "writes nothing in a document that holds %s",
    async (body) => {
      const { save } = openInWord(docx(body));

      expect(await checkThisWord()).toBeUndefined();
      expect(unitsOf(await save())).toEqual(unitsOf(docx(body)));
    },
  );
});
