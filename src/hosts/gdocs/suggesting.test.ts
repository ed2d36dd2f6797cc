import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { importDocx } from "../../../tests/gdocs-host/import-docx.ts";
import { ApiError } from "../../../tests/gdocs-host/model.ts";
import { openInDocs } from "../../../tests/gdocs-host/open-in-docs.ts";
import { PROFILES } from "../../../tests/gdocs-host/profiles.ts";
import type { Faults } from "../../../tests/gdocs-host/test-google.ts";
import {
  accepted,
  cellsOf,
  commentsIn,
  deleting,
  expectOnlySuggestions,
  marked,
  typing,
  withOursSettled,
} from "../../../tests/gdocs-host/views.ts";
import {
  bold,
  by,
  del,
  docx,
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
} from "../../../tests/support/build.ts";
import { evened, expectedBody, randomEdits } from "../../../tests/support/random-edits.ts";
import { applyEdits } from "../../../tests/support/redline.ts";
import type { ApplyResult } from "../../core/document/host.ts";
import type { Edit } from "../../core/edit/edit.ts";
import { CONFORMANCE_CASES } from "../conformance/cases.ts";
import { checkTheseDocs } from "./self-check.ts";

const endingsOf = (results: ApplyResult[]) =>
  results.map((result) => (result.status === "refused" ? result.reason : result.status));
const revisedMark = (kind: string) => props(`<w:rPr><w:${kind} ${by("Bob")}/></w:rPr>`);

describe.each(PROFILES)("with $name", (profile) => {
  /** Applies each batch in turn, and checks that nothing changed but by our suggestions. */
  async function write(content: Uint8Array, ...batches: (Edit | Edit[])[]) {
    const { host, google, original } = await openInDocs(content, profile);
    const results = [];
    for (const batch of batches) results.push(...(await applyEdits(host, [batch].flat())));
    expectOnlySuggestions(original, google.document);
    const { document } = google;
    return {
      host,
      google,
      document,
      results,
      endings: endingsOf(results),
      redline: marked(document),
    };
  }
  const CLAUSES = [p(item(0), "First."), p(item(1), "Second."), p(item(0), "Third.")];
  const dropping = (quote: string) => ({ quote, replacement: "" });

  it.each<[string, string | string[], Edit[], string]>([
    [
      "words after a surrogate pair and a line break",
      p("😀 Pay\nin 30 days 😀."),
      [{ quote: "30 days 😀", replacement: "60 days 🙂" }],
      "😀 Pay\vin [-30-]{+60+} days [-😀-]{+🙂+}.",
    ],
    ["a clause with its number", CLAUSES, [dropping("Second.")], "First.\n[-Second.\n-]Third."],
    [
      "the last two clauses, and not the body's last newline",
      CLAUSES,
      [dropping("Second."), dropping("Third.")],
      "First.[-\nSecond.\nThird.-]",
    ],
    [
      "a clause, and not the newline before a table",
      [p("One."), p("Two."), table([p("Cell")]), p("End.")],
      [dropping("Two.")],
      "One.[-\nTwo.-]\nCell\nEnd.",
    ],
    [
      "a clause replaced by new ones",
      [p("One."), p("Two.")],
      [dropping("One."), { quote: "One.", paragraphs: ["New.", "Newer."] }],
      "[-One.-]{+New.\nNewer.+}\nTwo.",
    ],
    [
      "words on either side of a footnote's mark, which stays",
      p("Pay now", noteMark(1), " please."),
      [{ quote: "now please", replacement: "later" }],
      "Pay [-now-]†[- please-]{+later+}.",
    ],
    [
      "words that the other side inserted",
      p("Pay ", ins("Bob", "within thirty days"), "."),
      [{ quote: "thirty", replacement: "ten" }],
      "Pay within [-thirty-]{+ten+} days.",
    ],
    [
      "the other side's replacement, undone",
      p("Pay in ", del("Bob", "ten"), ins("Bob", "ninety"), " days."),
      [{ quote: "ninety", replacement: "ten" }],
      "Pay in [-ninety-]{+ten+} days.",
    ],
    [
      "the other side's deletion, retyped",
      p("Pay ", del("Bob", "promptly "), "by wire."),
      [{ quote: "Pay by", replacement: "Pay promptly by" }],
      "Pay {+promptly +}by wire.",
    ],
    [
      "the other side's new clause",
      [p("One."), p(revisedMark("ins"), ins("Bob", "Theirs.")), p("Two.")],
      [dropping("Theirs.")],
      "One.\n[-Theirs.\n-]Two.",
    ],
    [
      "a clause that the other side deleted, retyped",
      [p("One."), p(revisedMark("del"), del("Bob", "Ours.")), p("Two.")],
      [{ quote: "One.", paragraphs: ["Ours."] }],
      "One.{+\nOurs.+}\nTwo.",
    ],
  ])("marks %s", async (_, body, edits, redline) => {
    const written = await write(docx(body, { footnotes: footnote(1, "Note.") }), edits);

    expect(written.endings).toEqual(edits.map(() => "applied"));
    expect(written.redline).toBe(redline);
  });

  it("confirms an edit that joins an earlier suggestion of ours, and one that takes it back", async () => {
    const { endings, redline, document } = await write(
      docx([p("Pay in 30 days."), p("End.")]),
      { quote: "30", replacement: "60" },
      { quote: "60", replacement: "90" },
      { quote: "days.", paragraphs: ["Extra."] },
      dropping("Extra."),
    );

    expect(endings).toEqual(Array(4).fill("applied"));
    expect(redline).toMatch(/^Pay in \[-30-\]\{\+90\+\} days\./);
    expect(accepted(document)).toBe("Pay in 90 days.\nEnd.");
  });

  it.each([
    ["after a bold term", "Provider,", "Provider and agents,", "agents", {}],
    ["in place of a bold term", "The Provider", "The Vendor", "Vendor", { bold: true }],
    ["after a link", "the terms", "the terms alone", "alone", {}],
    ["in a link", "terms", "rules", "rules", { link: expect.anything(), underline: true }],
    ["after a footnote's mark", "asked", "asked twice", "twice", {}],
  ])("styles new words %s", async (_, quote, replacement, word, style) => {
    const body = p(
      "The ",
      bold("Provider"),
      ", if asked",
      noteMark(1),
      ", will send ",
      link("the terms"),
    );

    const { document } = await write(docx(body, { footnotes: footnote(1, "Note.") }), {
      quote,
      replacement,
    });

    expect(cellsOf(withOursSettled(document, true), word)[0].style).toEqual(style);
  });

  it("numbers a new clause like the one before it, and refuses another level", async () => {
    const { host, endings } = await write(docx(CLAUSES), [
      { quote: "Second.", paragraphs: ["Audit."] },
      { quote: "Third.", paragraphs: [{ text: "Deeper.", like: "b2" }] },
    ]);

    expect(endings).toEqual(["applied", "unsupported"]);
    expect((await host.read()).blocks.map(({ label }) => label)).toEqual([
      "1.",
      "1.1",
      "1.2",
      "2.",
    ]);
  });

  it("warns of a new clause that runs against its paragraph's direction, and of no other", async () => {
    const { results } = await write(docx([p("English."), rtl("فارسی.")]), [
      { quote: "English.", paragraphs: ["بند تازه."] },
      { quote: "فارسی.", paragraphs: ["بند دیگر."] },
    ]);

    expect(results).toMatchObject([{ cautions: ["direction-unset"] }, { cautions: [] }]);
  });

  it("writes in footnotes and headers, and removes a note with its clause", async () => {
    const { document, results } = await write(
      docx([p("One.", noteMark(1)), p("Two.", noteMark(2)), p("End.")], {
        footnotes: footnote(1, "Five percent.") + footnote(2, "Gone."),
        header: p("Draft copy"),
      }),
      [
        { quote: "Five", replacement: "Six" },
        { quote: "Draft", replacement: "Final", comment: "New." },
        dropping("Two."),
      ],
    );

    expect(results).toMatchObject([
      { cautions: [] },
      { cautions: ["comment-dropped"] },
      { cautions: ["note-removed"] },
    ]);
    expect(["footnote.1", "header.", ""].map((segment) => marked(document, segment))).toEqual([
      "[-Five-]{+Six+} percent.",
      "[-Draft-]{+Final+} copy",
      "One.†\n[-Two.†\n-]End.",
    ]);
  });

  it("anchors a comment so that it outlives the struck words", async () => {
    const { document, results } = await write(
      docx([p("Pay in 30 days by wire."), p("Ship soon."), p(ins("Bob", "Fees rise each year."))]),
      [
        { quote: "30", replacement: "60", comment: "Our terms." },
        { quote: "by wire", replacement: "by wire", comment: "Which bank?" },
        { quote: "soon.", paragraphs: ["Insure."], comment: "New." },
        { quote: "rise", replacement: "fall", comment: "No." },
      ],
    );

    expect(results).toEqual(Array(4).fill({ status: "applied", cautions: [] }));
    expect(commentsIn(withOursSettled(document, true)).sort()).toEqual([
      ["New.", "soon."],
      ["Our terms.", "in 60 days"],
      ["Which bank?", "by wire"],
    ]);
    expect(Object.values(document.suggestions)[0].posts[1].content).toBe("No.");
  });

  it.each([
    { foregroundColor: { color: { rgbColor: { red: 1, green: 1, blue: 1 } } } },
    { fontSize: { magnitude: 1, unit: "PT" } },
  ])("refuses to strike words that a suggestion's colour would show: %j", async (style) => {
    const body = docx([p("Pay now.", bold(" Floor: 5.")), p("Ship.")]);
    const document = JSON.parse(JSON.stringify(importDocx(body)), (name, value) =>
      name === "style" && value.bold ? style : value,
    );
    const { host, google } = await openInDocs(document, profile);
    const strike = (quote: string) => applyEdits(host, [{ quote, replacement: "" }]);

    expect(endingsOf(await strike("Pay now. Floor: 5."))).toEqual(["would-reveal"]);
    expect(endingsOf(await strike(" now"))).toEqual(["applied"]);
    expect(marked(google.document)).toBe("Pay[- now-]. Floor: 5.\nShip.");
  });

  it("refuses what Docs would cut short or drop, and writes the rest", async () => {
    const { endings, redline } = await write(docx(p("One two three.")), [
      { quote: "One", replacement: "Uno", comment: "ی".repeat(1025) },
      { quote: "two", replacement: "\uE000" },
      { quote: "three", replacement: "tres", comment: "ی".repeat(1024) },
    ]);

    expect(endings).toEqual(["long-comment", "invalid", "applied"]);
    expect(redline).toBe("One two [-three-]{+tres+}.");
  });

  it("accepting gives the intended text, and rejecting gives the original", async () => {
    const words = fc
      .array(
        fc.constantFrom("Buyer", "shall", "pay", "30", "days,", "(a)\t", "می\u200Cتواند", "😀"),
        { minLength: 1, maxLength: 4 },
      )
      .map((list) => `${list.join(" ")} `);
    const piece = fc.oneof(
      { arbitrary: words.map((text) => r(text)), weight: 4 },
      words.map(bold),
      words.map((text) => link(text)),
      words.map((text) => del("Bob", text)),
      words.map((text) => ins("Bob", text)),
      words.map((text) => ins("Bob", text, del("Carol", "gone "), "again ")),
    );
    const content = fc.array(piece, { maxLength: 5 });
    const paragraph = fc
      .tuple(fc.constantFrom(props(""), item(0), revisedMark("ins"), revisedMark("del")), content)
      .map(([format, pieces]) => p(format, ...pieces));
    const flow = fc
      .tuple(fc.array(paragraph, { maxLength: 4 }), content)
      .map(([first, last]) => first.join("") + p(...last));
    const body = fc.tuple(flow, flow, flow).map(([top, inner, end]) => top + table([inner]) + end);
    const numRuns = 15;
    let applied = 0;

    await fc.assert(
      fc.asyncProperty(body, fc.nat(), async (xml, seed) => {
        const { host, google, original } = await openInDocs(docx(xml), profile);
        // The second round edits text that the first has marked.
        for (const round of [0, 1]) {
          const { blocks } = await host.read();
          const plans = randomEdits(blocks, seed + round, 5);
          const endings = endingsOf(
            await applyEdits(
              host,
              plans.map(({ edit }) => edit),
            ),
          );
          const done = plans.filter((_, index) => endings[index] === "applied");
          applied += done.length;

          const context = JSON.stringify({ round, endings, edits: plans.map(({ edit }) => edit) });
          expect(["applied", "ambiguous", "unchanged"], context).toEqual(
            expect.arrayContaining(endings),
          );
          expect(evened([accepted(google.document)]), context).toEqual(expectedBody(blocks, done));
          expectOnlySuggestions(original, google.document);
        }
      }),
      { seed: Number(process.env.VERBATIM_SEED ?? 1), numRuns },
    );
    expect(applied).toBeGreaterThan(numRuns * 3);
  });
});

const CONTRACT = docx([
  p("Recitals."),
  p("Buyer pays within 30 days."),
  p("Seller ships on Monday."),
]);
const PAY = { quote: "30 days", replacement: "60 days" };
const SHIP = { quote: "Monday", replacement: "Friday" };

async function open(faults: Faults = {}, content = CONTRACT) {
  const opened = await openInDocs(content, undefined, faults);
  const apply = async (...edits: Edit[]) => endingsOf(await applyEdits(opened.host, edits));
  return { ...opened, apply, faults };
}

function once(action: () => void) {
  let isDone = false;
  return () => {
    if (isDone) return;
    isDone = true;
    action();
  };
}

const failWith = (status: number) => () => {
  throw new ApiError(status, "It failed.");
};

describe("suggest mode", () => {
  it("is proved on a scratch document, which is then deleted, before the first write and every ten minutes", async () => {
    const { google, apply } = await open();
    const writes = () =>
      google.calls
        .filter(({ kind }) => kind === "write")
        .map(({ id }) => id?.split("-")[0] ?? "create");

    await apply(PAY);
    await apply(SHIP);
    await google.clock.sleep(600_000);
    await apply({ quote: "Recitals", replacement: "Background" });

    expect(writes()).toEqual([
      "create",
      "scratch",
      "contract",
      "contract",
      "create",
      "scratch",
      "contract",
    ]);
    expect([...google.documents.keys()]).toEqual(["contract"]);
  });

  it("when an account ignores it, leaves the user's document untouched", async () => {
    const { google, original, apply } = await open({ ignoresSuggestMode: "everywhere" });

    expect(await apply(PAY, { ...SHIP, comment: "Why?" })).toEqual([
      "tracking-unavailable",
      "tracking-unavailable",
    ]);
    expect(await apply(PAY)).toEqual(["tracking-unavailable"]);
    expect(google.batches).toEqual([]);
    expect([...google.documents.values()]).toEqual([original]);
  });

  it("when it is ignored in spite of the proof, says so and never writes again", async () => {
    const { google, apply } = await open({ ignoresSuggestMode: "outside-scratch" });

    expect([await apply(PAY), await apply(SHIP)]).toEqual([
      ["unconfirmed"],
      ["tracking-unavailable"],
    ]);
    expect(google.batches).toHaveLength(1);
  });

  it("is set by the Apps Script code, whatever the pane sends", async () => {
    const { google, original, run } = await open();
    const requests = [
      { insertComment: { range: { startIndex: 1, endIndex: 3 }, content: "Hi" } },
      deleting(original, "Buyer"),
    ];

    await run("updateDocument", { requests, writeControl: { writeMode: "EDIT" } });

    expect(marked(google.document)).toContain("[-Buyer-]");
  });

  it("is not enough without ALL_SAVED", async () => {
    expect(await (await open({ threadsFail: true })).apply(PAY)).toEqual(["unconfirmed"]);
  });
});

describe("a collaborator", () => {
  it("who types between the reading and the write costs a retry, and moves no edit", async () => {
    const { google, apply, faults } = await open();
    faults.beforeWrite = once(() =>
      google.collaborate("Carol", "EDIT", typing(google.document, "Buyer", "New clause.\nThe ")),
    );

    expect(await apply(PAY, SHIP)).toEqual(["applied", "applied"]);
    expect(marked(google.document)).toBe(
      "Recitals.\nNew clause.\nThe Buyer pays within [-30-]{+60+} days.\nSeller ships on [-Monday-]{+Friday+}.",
    );
    expect(google.batches.map(({ status }) => status)).toEqual([400, 200]);
  });

  it.each(["EDIT", "SUGGEST"] as const)(
    "who changes the quoted words (%s) makes that edit stale",
    async (mode) => {
      const { google, apply, faults } = await open();
      faults.beforeWrite = once(() =>
        google.collaborate("Carol", mode, typing(google.document, "30", "1")),
      );

      expect(await apply(PAY, SHIP)).toEqual(["stale", "applied"]);
      expect(accepted(google.document)).toContain("130 days.\nSeller ships on Friday");
    },
  );

  it("who never pauses ends the attempts, with nothing written", async () => {
    const { google, apply, faults } = await open();
    faults.beforeWrite = () =>
      google.collaborate("Carol", "EDIT", typing(google.document, "Recitals", "x"));

    expect(await apply(PAY)).toEqual(["busy"]);
    expect(google.batches.map(({ status }) => status)).toEqual([400, 400, 400, 400]);
  });

  it("who types before the read-back puts in doubt that paragraph alone", async () => {
    const { google, apply, faults } = await open();
    faults.afterWrite = () =>
      google.collaborate("Carol", "EDIT", typing(google.document, "Seller", "The "));

    expect(await apply(PAY, SHIP)).toEqual(["applied", "unconfirmed"]);
  });

  it("who accepts our suggestion before the read-back leaves it unconfirmed", async () => {
    const { google, apply, faults } = await open();
    faults.afterWrite = () => {
      const [suggestionId] = Object.keys(google.document.suggestions);
      google.collaborate("Carol", "EDIT", { acceptSuggestion: { suggestionId } });
    };

    expect(await apply(PAY)).toEqual(["unconfirmed"]);
  });
});

describe("access", () => {
  it("of a commenter, who gets no revision id, writes nothing", async () => {
    const { host, google, apply } = await open({ access: "comment" });

    expect(await apply(PAY)).toEqual(["no-access"]);
    expect([host.mayEdit, google.batches]).toEqual([false, []]);
  });

  it("of a commenter is enough where Google does give one", async () => {
    const { apply } = await open({ access: "comment", commenterGetsRevision: true });

    expect(await apply({ ...PAY, comment: "Ours." })).toEqual(["applied"]);
  });

  it("that is withdrawn before the write is a refusal, and a viewer cannot read", async () => {
    const { host, apply, faults } = await open({ beforeWrite: failWith(403) });

    expect(await apply(PAY)).toEqual(["no-access"]);
    faults.access = "view";
    await expect(host.read()).rejects.toMatchObject({ trouble: "forbidden" });
  });
});

describe("the quota", () => {
  const numbers = Array.from({ length: 100 }, (_, index) => index + 1);
  const LONG = docx(numbers.map((number) => p(`Item ${number} is due.`)));
  const edits = numbers.map((number) => ({
    quote: `Item ${number} is due`,
    replacement: `Lot ${number} is paid`,
    comment: "Agreed.",
  }));

  it("takes 100 edits as one write, in descending order and at the revision read", async () => {
    const { google, original, apply } = await open({}, LONG);

    expect(await apply(...edits)).toEqual(edits.map(() => "applied"));

    const [{ requests, writeControl }] = google.batches;
    const indexes = requests.flatMap(
      ({ insertText, deleteContentRange }) =>
        insertText?.location.index ?? deleteContentRange?.range.startIndex ?? [],
    );
    expect(indexes).toEqual(indexes.toSorted((a, b) => b - a));
    expect(writeControl).toEqual({ writeMode: "SUGGEST", requiredRevisionId: "rev-1" });
    expect([
      google.calls.filter(({ kind }) => kind === "write").length,
      google.clock.now(),
    ]).toEqual([3, 0]);
    expectOnlySuggestions(original, google.document);
  });

  it("is kept to while finding the one edit in 100 that Docs will not take", async () => {
    const { google, apply, faults } = await open({}, LONG);
    faults.beforeWrite = (requests) => {
      if (requests.some(({ insertText }) => insertText?.text === "void")) failWith(400)();
    };

    const endings = await apply(
      ...edits.with(41, { ...edits[41], replacement: "Item 42 is void" }),
    );

    expect(endings).toEqual(edits.map((_, index) => (index === 41 ? "unsupported" : "applied")));
    expect(google.batches.length).toBeLessThan(16);
  });

  it("is waited for, and never overrun, when edits come one at a time", async () => {
    const { google, apply } = await open({}, docx(p("Pay 0 euros.")));

    for (let sum = 0; sum < 60; sum++)
      expect(await apply({ quote: `${sum} euros`, replacement: `${sum + 1} euros` })).toEqual([
        "applied",
      ]);

    expect([google.calls.filter(({ status }) => status === 429), google.clock.now()]).toEqual([
      [],
      60_000,
    ]);
  });

  it.each(["read", "write"] as const)(
    "that another pane has used up (%s) is waited for",
    async (kind) => {
      const { google, apply } = await open();
      await apply(PAY);
      google.spend(kind, 300);

      expect(await apply(SHIP)).toEqual(["applied"]);
      expect(google.calls.filter(({ status }) => status === 429)).toHaveLength(5);
    },
  );

  it("that stays used up is a refusal", async () => {
    expect(await (await open({ beforeWrite: failWith(429) })).apply(PAY)).toEqual(["unreachable"]);
  });
});

describe("a write that gets no answer", () => {
  it.each([
    ["beforeWrite", "unreachable"],
    ["afterWrite", "unconfirmed"],
  ])("is not sent again (%s: %s)", async (moment, ending) => {
    const { google, apply } = await open({ [moment]: failWith(503) });

    expect(await apply(PAY)).toEqual([ending]);
    expect(google.batches).toHaveLength(1);
  });

  it.each([
    ["once", once(failWith(503)), "applied"],
    ["for good", failWith(503), "unconfirmed"],
  ])("to its read-back, %s", async (_, failure, ending) => {
    const { apply, faults } = await open();
    faults.afterWrite = () => (faults.beforeRead = failure);

    expect(await apply(PAY)).toEqual([ending]);
  });
});

describe("the self-check", () => {
  it("fills an empty document by suggestions alone, and reports each case", async () => {
    const { host, google } = await open({}, docx(p()));

    const check = await checkTheseDocs(host);

    expect(check?.report).toMatch(/^Google Docs, API v1(\nok {3}.*)+$/);
    expect(check?.results).toHaveLength(CONFORMANCE_CASES.length + 7);
    expect(cellsOf(google.document, "Licensor")[0].style).toEqual({ bold: true });
    const direct = google.batches.filter(
      ({ writeControl }) => writeControl?.writeMode !== "SUGGEST",
    );
    expect(
      direct.flatMap(({ requests }) =>
        requests.filter(
          (one) => !(one.acceptSuggestion ?? one.rejectSuggestion ?? one.deleteComment),
        ),
      ),
    ).toEqual([]);
  });

  it("reports an account that ignores suggest mode, and writes nothing", async () => {
    const { host, google } = await open({ ignoresSuggestMode: "everywhere" }, docx(p()));

    expect((await checkTheseDocs(host))?.report).toContain("FAIL suggesting in a scratch document");
    expect(google.batches).toEqual([]);
  });

  it.each([p("Text."), p(del("Bob", "Struck.")), p("<w:r><w:drawing/></w:r>")])(
    "writes nothing in a document that holds %s",
    async (body) => {
      const { host, google } = await open({}, docx(body));

      expect([await checkTheseDocs(host), google.batches]).toEqual([undefined, []]);
    },
  );
});

describe("the test double", () => {
  const range = (startIndex: number, endIndex: number) => ({
    deleteContentRange: { range: { startIndex, endIndex } },
  });

  // A(1) 😀(2, 3) ¶(4) table(5) row(6) cell(7) B(8) ¶(9) end(10) C(11) ¶(12)
  it.each([
    ["half a surrogate pair", range(1, 3)],
    ["the newline before a table", range(4, 5)],
    ["a cell's last newline", range(8, 10)],
    ["the body's last newline", range(11, 13)],
    ["text at a table's start", { insertText: { location: { index: 5 }, text: "x" } }],
    ["an unknown tab", { insertText: { location: { index: 1, tabId: "t.9" }, text: "x" } }],
    ["an unknown field", { insertText: { location: { index: 1 }, text: "x", bold: true } }],
    ["two kinds in one request", { ...range(1, 2), acceptSuggestion: { suggestionId: "x" } }],
    [
      "a long comment",
      { insertComment: { ...range(1, 2).deleteContentRange, content: "é".repeat(1025) } },
    ],
  ])("rejects %s, and the whole batch with it", async (_, request) => {
    const { google, original, run } = await open({}, docx([p("A😀"), table([p("B")]), p("C")]));

    const { value } = await run("updateDocument", { requests: [range(11, 12), request] });

    expect([value, google.document]).toMatchObject([{ status: 400 }, original]);
  });

  it("joins a suggestion to one that it touches, but not across one character", async () => {
    const { run } = await open();

    const { value } = await run("updateDocument", {
      requests: [range(1, 2), range(2, 3), range(4, 5)],
    });

    expect(JSON.parse(value.body).suggestionResponses).toEqual([
      { createdSuggestionIds: ["suggest.1"] },
      { updatedSummarySuggestionIds: ["suggest.1"] },
      { createdSuggestionIds: ["suggest.2"] },
    ]);
  });
});
