// @vitest-environment jsdom
import { readFileSync } from "node:fs";
import { act, renderHook, waitFor } from "@testing-library/react";
import { expect, it, vi } from "vitest";
import { hostOf, openInPane } from "../../../tests/support/store.ts";
import { passageOf } from "../../core/document/snapshot.ts";
import { reviewReport } from "../../features/review/report.ts";
import type { Review } from "../../features/review/review.ts";
import { useAmendments } from "../review/use-amendments.ts";
import { useReview } from "../review/use-review.ts";
import { useJob } from "./jobs.ts";
import { carryOn, startAfresh } from "./open-document.ts";
import { readDocuments, readWork, useSaved } from "./saved-work.ts";
import { readEntries, writeEntries } from "./storage.ts";
import { usePane } from "./store.ts";

const deal = (fee: number) =>
  hostOf(
    `Supply Agreement\nAlder Ltd supplies Birch Ltd.\n1. The fee is ${fee}.\n2. English law applies.`,
  );
const note = () => renderHook(() => useSaved("edit.note", "")).result;
const state = usePane.getState;

async function workOnFirstDeal(place = "a.docx") {
  await openInPane(await deal(100), place);
  const first = note();
  act(() => first.current[1]("for the first deal"));
  return first;
}

it("brings a document's work back unasked", async () => {
  await workOnFirstDeal();

  await openInPane(await deal(100), "a.docx");

  expect(note().current[0]).toBe("for the first deal");
});

it.each([
  ["another file on the same template", "b.docx"],
  ["another deal saved over the same file", "a.docx"],
  ["a document that has no address yet", ""],
])("asks about %s, and each then keeps its own work", async (_, place) => {
  await workOnFirstDeal();
  const first = state().document!.id;

  await openInPane(await deal(25_000), place);
  expect([state().document, state().candidates.map(({ id }) => id)]).toEqual([undefined, [first]]);
  startAfresh();
  const second = note();
  expect(second.current[0]).toBe("");
  act(() => second.current[1]("for the second"));

  expect([await readWork(first), await readWork(state().document!.id)]).toEqual([
    { "edit.note": "for the first deal" },
    { "edit.note": "for the second" },
  ]);
});

it("copies the work that the lawyer carries over, so that a wrong answer loses nothing", async () => {
  await workOnFirstDeal();
  await openInPane(await deal(25_000), "b.docx");
  const [first] = state().candidates;

  await carryOn(first);
  const second = note();
  act(() => second.current[1]((last) => `${last}, changed`));

  expect(second.current[0]).toBe("for the first deal, changed");
  expect(await readWork(first.id)).toEqual({ "edit.note": "for the first deal" });
});

it("lets no late result land in another document, and stops the first one's jobs", async () => {
  const [, save] = (await workOnFirstDeal()).current;
  let signal: AbortSignal | undefined;
  const job = renderHook(() => useJob("edit")).result;
  act(() => job.current.start((given) => new Promise<void>(() => (signal = given))));

  await openInPane(await hostOf("A lease of a shop."), "lease.docx");
  save("late");

  expect([state().work, signal?.aborted]).toEqual([{}, true]);
});

it("says so while the browser refuses to save, and keeps the work on screen", async () => {
  const first = await workOnFirstDeal();
  await readDocuments();
  vi.spyOn(console, "warn").mockImplementationOnce(() => undefined);
  vi.spyOn(IDBObjectStore.prototype, "put").mockImplementationOnce(() => {
    throw new DOMException("", "QuotaExceededError");
  });

  act(() => first.current[1]("more"));
  await vi.waitFor(() => expect(state().isUnsaved).toBe(true));
  expect(first.current[0]).toBe("more");
  act(() => first.current[1]("more again"));
  await vi.waitFor(() => expect(state().isUnsaved).toBe(false));
});

it("stores only the last of many quick changes, so that saving keeps up", async () => {
  const put = vi.spyOn(IDBObjectStore.prototype, "put");

  await Promise.all([1, 2, 3].map((count) => writeEntries("table", [["count", count]])));

  expect(put.mock.calls.filter(([, key]) => key === "count")).toEqual([[3, "count"]]);
  expect(await readEntries("table")).toEqual([["count", 3]]);
  put.mockRestore();
});

// As version 1 stored them. Every later release must open these files as they are.
const stored = (name: string) => JSON.parse(readFileSync(`tests/fixtures/${name}.json`, "utf8"));
const textOf = (snapshot) => passageOf(snapshot.blocks).replaceAll("\u2029", "\n");

async function deckOf(review: Review) {
  const { result } = renderHook(() => useAmendments(review));
  await waitFor(() => expect(result.current.deck.isCurrent).toBe(true), { timeout: 30_000 });
  return result.current.deck;
}

it("opens a review of version 1 whole, and knows what was applied since", async () => {
  const saved = stored("saved-review-1");
  await writeEntries("reviews", [[saved.key, saved]]);

  await openInPane(
    await hostOf(`A new title\n${textOf(saved.review.snapshot).replace("10 days", "45 days")}`),
  );
  await carryOn(state().candidates[0]);
  const review = renderHook(useReview).result.current.review!;
  const deck = await deckOf(review);

  expect(
    reviewReport(review, new Date(0))
      .sections.find(({ isWide }) => isWide)!
      .rows.map(({ cells }) => [cells[1], cells[7]]),
  ).toEqual([
    ["Unacceptable", "The Customer shall pay within 45 days."],
    ["Unacceptable", "The Customer shall indemnify the Supplier against losses that it causes."],
    ["Missing", "Insurance. The Supplier shall insure."],
  ]);
  expect(review.gaps.issues).toBe("cancelled");
  expect(deck.dismissed).toEqual(saved.dismissed);
  expect(deck.cards.slice(0, 2).map(({ status, edits }) => [status, edits[0].place.index])).toEqual(
    [
      ["present", 1],
      ["open", 3],
    ],
  );
});

it("does not offer it for another deal, and keeps it", async () => {
  const saved = stored("saved-review-1");
  await writeEntries("reviews", [[saved.key, saved]]);

  await openInPane(await hostOf(textOf(saved.review.snapshot).replace("Birch", "Cedar")));

  expect(state().candidates).toEqual([]);
  expect((await readDocuments()).map(({ flows }) => flows)).toEqual([["review"]]);
});

it("moves a round of version 1 with every field, and leaves a later release's where it is", async () => {
  const { version, key, ...round } = stored("saved-round-1");
  const later = [["later"], { version: 2, key: ["later"] }] as const;
  await writeEntries("rounds", [[key, { version, key, ...round }], later]);

  await openInPane(await hostOf(textOf(round.outgoing.markup.snapshot)));
  await carryOn(state().candidates[0]);

  expect(state().work["negotiate.round"]).toEqual(round);
  expect(await readEntries("rounds")).toEqual([later]);
});

it("opens saved work of version 1 whole", async () => {
  const entries = stored("saved-work-1");
  const saved = entries.find(([key]) => key.at(-1) === "review.results")[1];
  await writeEntries("work", entries);

  await openInPane(await hostOf(textOf(saved.snapshot)));
  await carryOn(state().candidates[0]);
  const review = renderHook(useReview).result.current.review!;
  const deck = await deckOf(review);

  expect(state().work["review.instructions"]).toContain("live by May");
  expect(deck.cards).toHaveLength(saved.points.flatMap(({ amendments }) => amendments).length);
  expect(deck.cards.filter(({ saved: { result } }) => result?.status === "applied")).toHaveLength(
    1,
  );
  expect(reviewReport(review, new Date(0)).sections[0].rows[0].cells[0]).toBe(
    saved.summary.points[0].heading,
  );
});
