import { once } from "node:events";
import { MessageChannel } from "node:worker_threads";
import { expect, it, onTestFinished, vi } from "vitest";
import type { Block, Snapshot } from "../../core/document/snapshot.ts";
import { snapshotOf } from "../../core/document/paper.ts";
import { UnreadableDocument } from "../../hosts/ooxml/unreadable.ts";
import { openLine, type Port } from "./line.ts";

const contract = () => snapshotOf([{ text: "1. Pay in 10 days." }, { text: "2. Law." }], false);

function lineTo<Far extends object>(own: Far) {
  const { port1, port2 } = new MessageChannel();
  onTestFinished(() => port1.close());
  const [posted, onBreak] = [vi.spyOn(port1, "postMessage"), vi.fn()];
  const other = openLine(port2 as Port, -1, own, {}, onBreak);
  return { ...openLine<Far>(port1 as Port, 1, {}, {}, onBreak), other, posted, onBreak };
}

it("sends a snapshot once, and keeps it and its blocks the same objects on each side", async () => {
  const seen = new Set<Snapshot>();
  const { far, posted } = lineTo({
    select(snapshot: Snapshot, block: Block) {
      seen.add(snapshot);
      return { blocks: [block], snapshot, index: snapshot.blocks.indexOf(block) };
    },
  });
  const snapshot = contract();

  await far.select(snapshot, snapshot.blocks[0]);
  const second = await far.select(snapshot, snapshot.blocks[1]);

  expect([...seen]).toEqual([snapshot]);
  expect(second.index).toBe(1);
  expect(second.snapshot).toBe(snapshot);
  expect(second.blocks[0]).toBe(snapshot.blocks[1]);
  expect(posted.mock.calls.map((call) => JSON.stringify(call).includes("Law"))).toEqual([
    true,
    false,
  ]);
});

it("sends only the blocks that an edit has changed, in either direction", async () => {
  const amend = (snapshot: Snapshot, text: string) => ({
    ...snapshot,
    blocks: [{ ...snapshot.blocks[0], text }, snapshot.blocks[1]],
  });
  const { far, posted } = lineTo({ amend });
  const first = contract();

  const second = await far.amend(first, "1. Pay in 20 days.");
  const third = await far.amend(amend(second, "1. Pay now."), "1. Never pay.");

  expect(second).toEqual(amend(first, "1. Pay in 20 days."));
  expect(third).toEqual(amend(first, "1. Never pay."));
  expect(third.blocks[1]).toBe(first.blocks[1]);
  expect(JSON.stringify(posted.mock.calls[1])).toContain("Pay now");
  expect(JSON.stringify(posted.mock.calls[1])).not.toContain("Law");
});

it("keeps a block one object though an edit to it was made and undone", async () => {
  const { far } = lineTo({
    share: (a: Snapshot, b: Snapshot) => a.blocks.map((block, at) => block === b.blocks[at]),
  });
  const first = contract();
  const undone = { ...first, blocks: [first.blocks[0], { ...first.blocks[1], text: "2. Venue." }] };
  const later = { ...first };

  expect(await far.share(first, undone)).toEqual([true, false]);
  expect(await far.share(later, first)).toEqual([true, true]);
});

it("sends a snapshot again once both sides have let it go", async () => {
  const { far, crossing, other } = lineTo({ count: ({ blocks }: Snapshot) => blocks.length });
  const snapshot = contract();
  await far.count(snapshot);

  for (const side of [crossing, other.crossing]) side.release(side.held());

  expect(await far.count({ ...snapshot })).toBe(2);
  expect(await far.count(snapshot)).toBe(2);
});

it("calls back across the line, and carries a stop", async () => {
  const { far } = lineTo({
    async work(signal: AbortSignal, onProgress: (done: number) => void) {
      onProgress(1);
      await once(signal, "abort");
      return "stopped";
    },
  });
  const controller = new AbortController();
  const onProgress = vi.fn(() => controller.abort());

  expect(await far.work(controller.signal, onProgress)).toBe("stopped");
  expect(onProgress.mock.calls).toEqual([[1]]);
});

it("keeps the class and the cause of a file's fault", async () => {
  const { far } = lineTo({
    open() {
      throw new UnreadableDocument("too-large");
    },
  });

  const error: unknown = await far.open().catch((thrown: unknown) => thrown);

  expect(error).toBeInstanceOf(UnreadableDocument);
  expect(error).toMatchObject({ why: "too-large" });
});

it("says so when an answer cannot be sent", async () => {
  const { far, onBreak } = lineTo({ give: () => new WeakMap() });

  void far.give();

  await vi.waitFor(() => expect(onBreak).toHaveBeenCalledOnce());
});
