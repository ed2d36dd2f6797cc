import { describe, expect, it } from "vitest";
import { openInDocs } from "../../tests/gdocs-host/open-in-docs.ts";
import { PROFILES as DOCS_PROFILES } from "../../tests/gdocs-host/profiles.ts";
import * as views from "../../tests/gdocs-host/views.ts";
import {
  bold,
  by,
  comment,
  commented,
  del,
  docx,
  footnote,
  ins,
  item,
  mark,
  noteMark,
  p,
  r,
  table,
} from "../../tests/support/build.ts";
import { markupIn } from "../../tests/support/negotiation.ts";
import {
  accepted,
  AUTHOR,
  expectOnlyTrackedChanges,
  marked,
  openInWord,
  partOf,
  unitsOf,
} from "../../tests/support/redline.ts";
import { PLATFORMS, PROFILES } from "../../tests/word-host/profiles.ts";
import type { DocumentHost } from "../core/document/host.ts";
import type { MarkupHost } from "../core/document/markup.ts";
import { accept, comment as reply, reject } from "../features/negotiate/answers/respond.ts";
import { decisionOn } from "../features/negotiate/answers/status.ts";
import { changesIn } from "../features/negotiate/changes/changes.ts";
import { authorsOf } from "../features/negotiate/changes/this-round.ts";
import { DocxHost } from "./docx/docx-host.ts";
import { markupOf } from "./docx/docx-markup.ts";

async function begin({
  host,
  markup,
  save,
}: {
  host: DocumentHost;
  markup: MarkupHost;
  save: () => Promise<Uint8Array>;
}) {
  const received = await markup.read();
  return {
    table: { host, markup, received },
    issues: changesIn({ received, ours: [AUTHOR] }).issues,
    save,
  };
}
async function inDocx(bytes: Uint8Array) {
  const host = await DocxHost.open(bytes, AUTHOR);
  return { ...(await begin({ host, markup: markupOf(host), save: () => host.save() })), host };
}
async function inWord(...given: Parameters<typeof openInWord>) {
  const opened = openInWord(...given);
  return { ...(await begin({ ...opened, markup: opened.host.markup })), word: opened.word };
}

const pendingIn = (bytes: Uint8Array) => [
  ...new Set(
    unitsOf(bytes).flatMap(({ insertedBy, deletedBy }) =>
      [insertedBy ?? [], deletedBy ?? []].flat(),
    ),
  ),
];
const NUMBERED = '<w:numPr><w:ilvl w:val="0"/><w:numId w:val="1"/></w:numPr>';
const RETURNED = docx(
  [
    p(
      item(0),
      commented(1, "Pay in ", del("Ann", "30"), ins("Ann", "90"), " days"),
      ins("Bob", " net"),
      ".",
    ),
    p(mark("del", "Ann", NUMBERED), del("Ann", "Seller indemnifies Buyer.")),
    p(item(0), "Seller ships."),
    p(mark("ins", "Ann", NUMBERED), ins("Ann", "Seller may audit.")),
    p(item(0), r("Law.", `<w:b/><w:rPrChange ${by("Ann")}><w:rPr/></w:rPrChange>`)),
  ],
  { comments: comment(1, "Ann", "We need longer.") },
);

describe.each([
  ["a file", inDocx] as const,
  ...PROFILES.map(
    (profile) => [`Word: ${profile.name}`, (bytes: Uint8Array) => inWord(bytes, profile)] as const,
  ),
])("in %s", (_, open) => {
  it("accepts one issue, and leaves another author's in the same paragraph pending", async () => {
    const { table, issues, save } = await open(RETURNED);
    for (const issue of issues.filter(({ author }) => author === "Ann"))
      expect(await accept(table, issue)).toBe("done");
    expect(accepted(await save())).toBe(accepted(RETURNED));
    expect(pendingIn(await save())).toEqual(["Bob"]);
    expect(partOf(await save())).not.toContain("rPrChange");
    expect(await accept(table, issues[0])).toBe("stale");
  });

  it("rejects on top of their changes, which keep their names", async () => {
    const { table, issues, save } = await open(RETURNED);
    for (const issue of issues.filter(({ kind }) => kind !== "format"))
      expect(await reject(table, issue, "")).toBe("done");
    expect(accepted(await save())).toBe(
      "Pay in 30 days.\nSeller indemnifies Buyer.\nSeller ships.\nLaw.",
    );
    expectOnlyTrackedChanges(RETURNED, await save());
  });

  it("undoes a rejected format, and tells them in a comment", async () => {
    const { table, issues, save } = await open(RETURNED);
    expect(await reject(table, issues.at(-1)!, "Not accepted.")).toBe("done");
    expect(unitsOf(await save()).at(-2)?.format).toBe("");
    expect((await markupIn(await save())).threads.at(-1)?.remarks).toMatchObject([
      { author: AUTHOR, text: "Not accepted." },
    ]);
  });
});

describe("a reply", () => {
  it.each([
    ["a file", inDocx] as const,
    ["Word", (bytes: Uint8Array) => inWord(bytes, PLATFORMS.mac)] as const,
  ])("joins the thread in %s", async (_, open) => {
    const { table, issues, save } = await open(RETURNED);
    for (const text of ["No <more> than 45.", "Final."])
      expect(await reply(table, issues[0], text, issues[0].threads[0])).toBe("done");
    expect((await markupIn(await save())).threads).toMatchObject([
      {
        remarks: [
          { author: "Ann" },
          { author: AUTHOR, text: "No <more> than 45." },
          { text: "Final." },
        ],
      },
    ]);
  });

  it("is left to the user where Word refuses it", async () => {
    const { table, issues } = await inWord(RETURNED, PLATFORMS.web);
    expect(await reply(table, issues[0], "No.", issues[0].threads[0])).toBe("by-hand");
  });
});

const STRUCK_ROW = docx([
  table(
    [p("Set-up"), p("£100")],
    [p(mark("del", "Ann"), del("Ann", "Support")), p(mark("del", "Ann"), del("Ann", "£50"))],
  ).replace(/<w:tr>(?!.*<w:tr>)/, `<w:tr><w:trPr><w:del ${by("Ann")}/></w:trPr>`),
  p("End."),
]);

describe("where Word cannot accept safely, it selects the place and changes nothing", () => {
  const moved = (end: string) => `<w:move${end} ${by("Ann")}>${r("Seller ships.")}</w:move${end}>`;
  it.each([
    ["before WordApi 1.6", RETURNED, PLATFORMS.windows, { apiVersion: 1.5 }, "Pay in"],
    [
      "on a Mac, with a move in the file",
      docx([p("One. ", moved("From")), p("Two. ", moved("To"))]),
      PLATFORMS.mac,
      {},
      "One.",
    ],
    ["for a table row", STRUCK_ROW, PLATFORMS.windows, {}, "£100"],
    [
      "in a protected document",
      RETURNED,
      PLATFORMS.windows,
      { protectedWith: "AccessDenied" },
      "Pay in",
    ],
  ])("%s", async (_, bytes, profile, faults, selected) => {
    const { table, issues, save, word } = await inWord(bytes, profile, faults);
    expect(await accept(table, issues[0])).toBe("by-hand");
    expect(partOf(await save())).toBe(partOf(bytes));
    expect(word.selection.Text).toContain(selected);
  });

  it("but says that the result is in doubt when Word stops half way", async () => {
    const { table, issues } = await inWord(RETURNED, PLATFORMS.windows, { writesLeft: 1 });
    expect(await accept(table, issues[0])).toBe("unconfirmed");
  });
});

describe("in a file", () => {
  it("a rejection brings back a row, a note and bold words, all tracked", async () => {
    const row = await inDocx(STRUCK_ROW);
    expect(await reject(row.table, row.issues[0], "")).toBe("done");
    expect(marked(await row.save())).toBe("Set-up\n£100\n{+Support\n£50\n+}End.");

    const struck = `<w:del ${by("Ann")}>${bold("Fees").replace(/w:t\b/g, "w:delText")}${noteMark(2)}</w:del>`;
    const { table, issues, save } = await inDocx(
      docx(p("Pay ", struck, " now."), { footnotes: footnote(2, "Net of tax.") }),
    );
    expect(await reject(table, issues[0], "")).toBe("done");
    expect(marked(await save())).toBe("Pay {+Fees†+} now.");
    expect(unitsOf(await save()).find(({ insertedBy }) => insertedBy === AUTHOR)?.format).toBe("b");
    expect((await markupIn(await save())).snapshot.blocks.at(-1)?.text).toBe("Net of tax.");
  });

  it("accepting clears away what earlier rounds struck beside it", async () => {
    const stacked = (inner: string, outer: string, text: string) => ins(outer, del(inner, text));
    const { table, issues, save } = await inDocx(
      docx(
        p(
          "Pay in ",
          del("Ann", "30"),
          stacked(AUTHOR, "Ann", "90"),
          stacked("Ann", AUTHOR, "45"),
          ins("Ann", "60"),
          " days.",
        ),
      ),
    );
    await accept(table, issues[0]);
    expect([accepted(await save()), pendingIn(await save())]).toEqual(["Pay in 60 days.", []]);
  });

  it("a decision that has been undone is open again", async () => {
    const { table, issues, host } = await inDocx(RETURNED);
    for (const [issue, decision] of [
      [issues[0], "accepted"],
      [issues[2], "rejected"],
      [issues[3], "rejected"],
    ] as const) {
      const round = {
        received: table.received,
        ours: [],
        insights: {},
        answers: { [issue.id]: { decision } },
      };
      await (decision === "accepted" ? accept(table, issue) : reject(table, issue, ""));
      expect(decisionOn(issue, round, await table.markup.read())).toBe(decision);
      host.undo();
      expect(decisionOn(issue, round, await table.markup.read())).toBeUndefined();
    }
  });
});

it("Word gives the file as often as it is asked, or says that it has none", async () => {
  const { table } = await inWord(RETURNED);
  for (let time = 0; time < 3; time++)
    expect(partOf((await table.markup.file())!)).toBe(partOf(RETURNED));
  expect(
    await (await inWord(RETURNED, undefined, { givesNoFile: true })).table.markup.file(),
  ).toBeUndefined();
});

describe.each(DOCS_PROFILES)("in Google Docs, with $name", (profile) => {
  async function inDocs() {
    const { host, google, original } = await openInDocs(RETURNED, profile);
    const received = await host.markup.read();
    const { issues } = changesIn({ received, ours: [] });
    return { table: { host, markup: host.markup, received }, issues, google, original };
  }

  it("accepts one author's issues and leaves another's pending", async () => {
    const { table, issues } = await inDocs();
    for (const issue of issues.filter(({ author }) => author === "Ann"))
      expect(await accept(table, issue)).toBe("done");
    expect(
      authorsOf(await table.markup.read()).flatMap(({ name, revisions }) =>
        revisions > 0 ? name : [],
      ),
    ).toEqual(["Bob"]);
  });

  it("rejects with suggestions of our own, and comments", async () => {
    const { table, issues, google, original } = await inDocs();
    for (const issue of issues) expect(await reject(table, issue, "")).toBe("done");
    expect(views.accepted(google.document)).toBe(
      "Pay in 30 days.\nSeller indemnifies Buyer.\nSeller ships.\nLaw.",
    );
    views.expectOnlySuggestions(original, google.document);
    expect(await reply(table, issues[0], "No.")).toBe("done");
    expect((await table.markup.read()).threads.at(-1)?.remarks).toMatchObject([{ text: "No." }]);
  });
});
