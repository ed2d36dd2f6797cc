// @vitest-environment jsdom
import { act, renderHook, waitFor } from "@testing-library/react";
import { expect, it } from "vitest";
import { hostOf, notice, openInPane } from "../../../tests/support/store.ts";
import type { Edit } from "../../core/edit/edit.ts";
import { verify } from "../../core/edit/verify.ts";
import { applyEach } from "../../core/proposal/apply.ts";
import { proposeEach } from "../../core/proposal/proposal.ts";
import { DocxHost } from "../../hosts/docx/docx-host.ts";
import { markupOf } from "../../hosts/docx/docx-markup.ts";
import { carryOn } from "../shell/open-document.ts";
import { usePane } from "../shell/store.ts";
import { worker } from "../worker/worker.ts";
import { wordingsOf, type SavedCard } from "./card.ts";
import { useDeck } from "./use-deck.ts";

const TEXT =
  "1. The Customer shall pay the fees within 10 days.\n2. The Supplier may end this at once.\n3. English law applies.";
const LONGER = { quote: "10 days", replacement: "45 days" };

async function deckOn(host: DocxHost, ...edits: Edit[]) {
  await openInPane(host);
  for (const saved of usePane.getState().candidates) await carryOn(saved);
  const { result } = renderHook(() => useDeck("edit.deck"));
  const verdicts = edits.map((edit) => verify(host.reading.snapshot, edit));
  if (edits.length > 0) await act(() => result.current.add(proposeEach(verdicts, "ai")));
  const settled = () => waitFor(() => expect(result.current.isCurrent).toBe(true));
  await settled();
  return {
    get deck() {
      return result.current;
    },
    async statuses() {
      await settled();
      return result.current.cards.map(({ status }) => status);
    },
    async apply(index: number) {
      act(() => result.current.apply([result.current.cards[index]]));
      await waitFor(() => expect(result.current.isWriting).toBe(false));
    },
  };
}

async function typeIn(host: DocxHost, edit: Edit) {
  await applyEach(host, [verify(host.reading.snapshot, edit)]);
  await notice(host);
}

it("keeps a reworded card, its comment and half-typed wording through a reload", async () => {
  const host = await hostOf(TEXT);
  const first = await deckOn(host, LONGER, { quote: "at once", replacement: "on notice" });
  const [one, other] = first.deck.cards;
  const reworded = (await worker.cards.reworded(one, ["60 days"], {})) as SavedCard;
  act(() => {
    first.deck.update({ ...reworded, comment: "Our usual." });
    first.deck.update({ ...other.saved, rewording: ["on a mon"] });
  });

  const { deck } = await deckOn(await hostOf(TEXT));

  expect(deck.cards.map(wordingsOf)).toEqual([["60 days"], ["on notice"]]);
  expect(deck.cards.map(({ saved }) => [saved.origin, saved.comment, saved.rewording])).toEqual([
    ["lawyer", "Our usual.", undefined],
    ["ai", "", ["on a mon"]],
  ]);
});

it.each<[string, Edit]>([
  ["a replacement", LONGER],
  ["words added to the quote", { quote: "the fees", replacement: "the fees and costs" }],
  ["a deletion", { quote: "end this at once", replacement: "end this" }],
  ["a deleted paragraph", { quote: "2. The Supplier may end this at once.", replacement: "" }],
  [
    "new paragraphs, one of which reads like the next",
    { quote: "10 days.", paragraphs: ["New.", "2. The Supplier may end this at once.", "Newer."] },
  ],
  ["a new paragraph", { quote: "English law applies.", paragraphs: ["4. Notices are written."] }],
])("shows %s as applied only while the document holds it", async (_, edit) => {
  const host = await hostOf(TEXT);
  const first = await deckOn(host, edit);

  await first.apply(0);
  expect(await first.statuses()).toEqual(["applied"]);
  expect(await (await deckOn(host)).statuses()).toEqual(["applied"]);
  // As when Word is closed without saving.
  expect(await (await deckOn(await hostOf(TEXT))).statuses()).toEqual(["open"]);
});

it("takes back a card and its comment after a reload under another name, and offers it again", async () => {
  const host = await hostOf(TEXT);
  const first = await deckOn(host, LONGER, { quote: "within", replacement: "no later than" });
  act(() => first.deck.update({ ...first.deck.cards[0].saved, comment: "Hi", sendsComment: true }));
  await first.apply(0);
  await first.apply(1);
  const reopened = await DocxHost.open(await host.save(), "Another Name");
  const second = await deckOn(reopened);

  act(() => second.deck.takeBack(second.deck.cards[0]));
  await waitFor(async () => expect(await second.statuses()).toEqual(["open", "applied"]));

  const { pieces, threads } = await markupOf(reopened).read();
  const revised = pieces.filter(({ inserted, deleted }) => inserted ?? deleted);
  expect([revised.map(({ text }) => text), threads]).toEqual([["within", "no later than"], []]);
});

it("does not offer again what is in the document, though it never saw it written", async () => {
  const [host, edit] = [
    await hostOf(TEXT),
    { quote: "the fees", replacement: "the fees and costs" },
  ];
  const { statuses } = await deckOn(host, edit);

  await typeIn(host, edit);

  expect(await statuses()).toEqual(["present"]);
});

it("says so when the lawyer has typed over an applied card", async () => {
  const host = await hostOf(TEXT);
  const { apply, statuses } = await deckOn(host, LONGER, {
    quote: "English law applies.",
    paragraphs: ["4. Notices are written."],
  });
  await apply(0);
  await apply(1);

  await typeIn(host, { quote: "45 days", replacement: "450 days" });
  await typeIn(host, { quote: "written", replacement: "posted" });

  expect(await statuses()).toEqual(["altered", "altered"]);
});

it("keeps two cards on one sentence apart, whichever is applied", async () => {
  const host = await hostOf(TEXT);
  const { apply, statuses } = await deckOn(host, LONGER, {
    quote: "within",
    replacement: "no later than",
  });

  await apply(1);
  expect(await statuses()).toEqual(["open", "applied"]);
  await apply(0);
  expect(await statuses()).toEqual(["applied", "applied"]);
  host.undo();
  await notice(host);
  expect(await statuses()).toEqual(["open", "applied"]);
});
