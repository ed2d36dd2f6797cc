import { describe, expect, it } from "vitest";
import { openInDocs } from "../../../tests/gdocs-host/open-in-docs.ts";
import { USER } from "../../../tests/gdocs-host/model.ts";
import { marked as suggested } from "../../../tests/gdocs-host/views.ts";
import * as build from "../../../tests/support/build.ts";
import { edited } from "../../../tests/support/negotiation.ts";
import {
  AUTHOR,
  marked,
  openInDocx,
  openInWord,
  partOf,
  unitsOf,
} from "../../../tests/support/redline.ts";
import { PLATFORMS } from "../../../tests/word-host/profiles.ts";
import { revisionsIn } from "../../core/document/pieces.ts";
import type { Edit } from "../../core/edit/edit.ts";
import { takeBack, type Hosts } from "../../core/edit/take-back/take-back.ts";
import { allVerified, verify } from "../../core/edit/verify.ts";

const { bold, del, docx, field, footnote, ins, noteMark, p, r, rtl } = build;
const swap = (quote: string, replacement: string, comment?: string): Edit => ({
  quote,
  replacement,
  comment,
});

/** Applies some edits as one card. */
async function card({ host }: Hosts, ...edits: Edit[]) {
  const snapshot = await host.read();
  const group = allVerified(edits.map((edit) => verify(snapshot, edit)));
  if ("reason" in group) throw new Error(group.reason);
  expect(await host.apply([group])).toMatchObject([{ status: "applied" }]);
  return group;
}

const inFile = <Opened extends Hosts & { save: () => Promise<Uint8Array> }>(opened: Opened) => ({
  ...opened,
  redline: async () => marked(await opened.save()),
});
const inDocx = async (bytes: Uint8Array) => inFile(await openInDocx(bytes));
const HOSTS = {
  "a .docx": inDocx,
  "Word on Windows": (bytes: Uint8Array) => Promise.resolve(inFile(openInWord(bytes))),
  "Word on the web": (bytes: Uint8Array) =>
    Promise.resolve(inFile(openInWord(bytes, PLATFORMS.web))),
  "Google Docs": async (bytes: Uint8Array) => {
    const { host, google } = await openInDocs(bytes);
    const redline = () => Promise.resolve(suggested(google.document));
    return { host, markup: host.markup, redline };
  },
};

describe.each(Object.entries(HOSTS))("in %s", (_, open) => {
  it("takes back one card of three in a sentence, and only its comment", async () => {
    const doc = await open(docx([p("Pay 30 pounds in 30 days by post."), p("End.")]));
    const first = await card(doc, swap("30 pounds", "60 pounds", "Too low."));
    const second = await card(doc, swap("30 days", "60 days"), swap("End.", "The End."));
    await card(doc, { quote: "by post.", paragraphs: ["Keep 60 receipts."] });

    expect(await takeBack(doc, second)).toBe("done");
    expect((await doc.redline()).replace(/\s+/g, " ")).toMatch(
      /^Pay \[-30-\]\{\+60\+\} pounds in 30 days by post\. ?\{\+ ?Keep 60 receipts\. ?\+\} ?End\.$/,
    );
    expect((await doc.markup.read()).threads).toHaveLength(1);
    expect(await takeBack(doc, first)).toBe("done");
    expect((await doc.markup.read()).threads).toEqual([]);
  });

  it("changes nothing once a part of the card has been accepted or retyped", async () => {
    const doc = await open(docx([p("Pay 30 pounds."), p("Ship by sea."), p("Insure it.")]));
    const both = await card(doc, swap("30", "60"), swap("sea", "air"));
    const other = await card(doc, swap("Insure", "Store"));
    const now = await doc.markup.read();
    const second = now.pieces.flatMap((one) =>
      one.block === 1 ? (one.inserted ?? one.deleted ?? []) : [],
    );
    expect(await doc.markup.resolve(now, second, "accept")).toBe("done");
    await card(doc, swap("Store", "Guard"));
    const before = await doc.redline();

    expect([await takeBack(doc, both), await takeBack(doc, other)]).toEqual(["settled", "changed"]);
    expect(await doc.redline()).toBe(before);
  });

  it("leaves the same change alone where it stands under another's name", async () => {
    const ours = await card(await inDocx(docx(p("Pay 30 pounds."))), swap("30", "60"));
    const doc = await open(docx(p("Pay ", del("Bob", "30"), ins("Bob", "60"), " pounds.")));
    expect(await takeBack(doc, ours, AUTHOR)).toBe("settled");
  });

  it("does not reverse a counter to their change once it has been accepted", async () => {
    const doc = await open(docx(p("Pay ", ins("Bob", "30 pounds"), " now.")));
    const counter = await card(doc, swap("30", "60"));
    const now = await doc.markup.read();
    expect(await doc.markup.resolve(now, now.pieces.flatMap(revisionsIn), "accept")).toBe("done");
    expect(await takeBack(doc, counter, doc.markup.author() ?? USER)).toBe("settled");
  });

  it("gives back our earlier wording when a card that changed it is taken back", async () => {
    const doc = await open(docx(p("Cure within ten hours.")));
    const first = await card(doc, swap("ten", "six working"));
    const shorter = await card(doc, swap("six working", "six"));
    expect(await takeBack(doc, shorter)).toBe("done");
    expect(await doc.redline()).toBe("Cure within [-ten-]{+six working+} hours.");
    expect(await takeBack(doc, first)).toBe("done");
    expect(await doc.redline()).toBe("Cure within ten hours.");
  });

  it.each([
    [p("Cure within ten hours."), "ten", "six"],
    [p("Give prompt notice."), "Give prompt notice", "Give notice"],
    [rtl("ظرف ده روز بپردازد."), "ده", "بیست"],
  ])("leaves no mark when our old words are typed again: %#", async (body, old, fresh) => {
    const doc = await open(docx(body));
    const before = await doc.redline();
    await card(doc, swap(old, fresh));
    await card(doc, swap(fresh, old));
    expect(await doc.redline()).toBe(before);
  });

  it("does not undo their deletion when we type their old word again", async () => {
    const doc = await open(
      docx(p("Cure within ", del("Bob", "ten"), ins("Bob", "six"), " hours.")),
    );
    await card(doc, swap("six", "ten"));
    expect(await doc.redline()).toBe("Cure within [-six-]{+ten+} hours.");
  });
});

describe("in a .docx", () => {
  it("brings back fields, notes, formats and white words, after saving and their edits", async () => {
    const original = docx(
      [
        p("The ", bold("Fee"), " in clause ", field("REF a", "4"), " is due soon."),
        p("Tax is extra.", r(" Secret.", '<w:color w:val="FFFFFF"/>'), noteMark(1)),
        p("Law is English."),
      ],
      { footnotes: footnote(1, "At cost.") },
    );
    const first = await inDocx(original);
    const edits = await card(
      first,
      swap("The Fee in clause 4 is", "Rent is"),
      swap("Tax is extra. Secret.", ""),
      { quote: "English.", paragraphs: ["Courts are English."], comment: "Added." },
    );
    const theirs = [swap("soon", "now")];
    const doc = await inDocx(await edited(await first.save(), "Bob", theirs));

    expect(await takeBack(doc, edits)).toBe("done");
    const saved = await doc.save();
    expect(unitsOf(saved)).toEqual(unitsOf(await edited(original, "Bob", theirs)));
    expect(partOf(saved) + partOf(saved, "word/comments.xml")).not.toContain(AUTHOR);
  });

  it("tells apart the changes and comments of paragraphs that read alike", async () => {
    const doc = await inDocx(docx(Array<string>(4).fill(p("Pay now."))));
    const bare = await card(doc, { ...swap("now", "now", "Why?"), block: "b3" });
    const first = await card(doc, { ...swap("now", "later"), block: "b1" });
    await card(doc, { ...swap("now", "later"), block: "b2" });

    expect([await takeBack(doc, bare), await takeBack(doc, first)]).toEqual(["done", "done"]);
    expect(await doc.redline()).toBe("Pay now.\nPay [-now-]{+later+}.\nPay now.\nPay now.");
    expect((await doc.markup.read()).threads).toEqual([]);
  });

  it("keeps a change whose comment has been answered", async () => {
    const doc = await inDocx(docx(p("Venue is Paris.")));
    const edits = await card(doc, swap("Paris", "Geneva", "Neutral."));
    const now = await doc.markup.read();
    await doc.markup.reply(now, now.threads[0], "Why?");
    expect(await takeBack(doc, edits)).toBe("answered");
  });

  it.each([
    ["the written consent of Acme", "the written consent of [-the Bank-]{+Acme+}"],
    ["an order from the Bank", "[-the written consent of-]{+an order from+} the Bank"],
    ["consent", "[-the written -]consent[- of the Bank-]"],
  ])("unstrikes the part of a phrase that is typed again: %s", async (wording, redline) => {
    const doc = await inDocx(docx(p("Get the written consent of the Bank first.")));
    await card(doc, swap("the written consent of the Bank", "leave"));
    await card(doc, swap("leave", wording));
    expect(await doc.redline()).toBe(`Get ${redline} first.`);
  });
});

it("leaves it to the lawyer, comment and all, before WordApi 1.6", async () => {
  const doc = inFile(openInWord(docx(p("Venue is Paris.")), undefined, { apiVersion: 1.5 }));
  const edits = await card(doc, swap("Paris", "Geneva", "Neutral."));
  expect(await takeBack(doc, edits)).toBe("by-hand");
  expect(await doc.redline()).toBe("Venue is [-Paris-]{+Geneva+}.");
  expect((await doc.markup.read()).threads).toHaveLength(1);
});

it("says so when Word stops part way", async () => {
  const doc = openInWord(docx([p("Pay 30 pounds."), p("Ship by sea.")]));
  const edits = await card(doc, swap("30", "60"), swap("sea", "air"));
  doc.word.faults.writesLeft = 1;
  expect(await takeBack(doc, edits)).toBe("unconfirmed");
});
