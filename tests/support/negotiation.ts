import { strFromU8, strToU8, unzipSync, zipSync } from "fflate";
import type { Edit } from "../../src/core/edit/edit.ts";
import { textAfter, textBefore, type Segment } from "../../src/core/text/segments.ts";
import { changesIn } from "../../src/features/negotiate/changes/changes.ts";
import type { Round } from "../../src/features/negotiate/round.ts";
import { DocxHost } from "../../src/hosts/docx/docx-host.ts";
import { markupOf } from "../../src/hosts/docx/docx-markup.ts";
import { evened, randomEdits } from "./random-edits.ts";
import { applyEdits } from "./redline.ts";

export const markupIn = async (bytes: Uint8Array) => markupOf(await DocxHost.open(bytes)).read();

export async function changesOf(received: Uint8Array, sent?: Uint8Array, ours = ["Us"]) {
  return changesIn({
    received: await markupIn(received),
    sent: sent && (await markupIn(sent)),
    ours,
  });
}

/** A round just begun, with the file open before us under the name "Us". */
export async function begin(bytes: Uint8Array, sent?: Uint8Array, ours = ["Us"]) {
  const host = await DocxHost.open(bytes, "Us");
  const markup = markupOf(host);
  const received = await markup.read();
  const round: Round = {
    received,
    sent: sent && (await markupIn(sent)),
    ours,
    answers: {},
    insights: {},
  };
  return {
    host,
    round,
    changes: changesIn(round),
    returned: { host, markup, received },
    now: () => markup.read(),
  };
}

/** As if it were typed with tracking off. */
export const slipped = async (bytes: Uint8Array, edits: Edit[]) =>
  resolved(await edited(bytes, "Ghost", edits), "Ghost", "accept");

export const redlineOf = (segments: readonly Segment[]) =>
  segments
    .map(
      ({ kind, text }) => ({ kept: text, deleted: `[-${text}-]`, inserted: `{+${text}+}` })[kind],
    )
    .join("")
    .replaceAll("\u2029", "¶");

export async function edited(bytes: Uint8Array, author: string, edits: Edit[]) {
  const host = await DocxHost.open(bytes, author);
  await applyEdits(host, edits);
  return host.save();
}

/** Resolves one author's revisions, or those of them that `isChosen` picks by their order. */
export async function resolved(
  bytes: Uint8Array,
  author: string,
  verdict: "accept" | "reject",
  isChosen: (index: number) => boolean = () => true,
) {
  const host = await DocxHost.open(bytes);
  const markup = await markupOf(host).read();
  const all = [
    ...markup.pieces.flatMap(({ inserted, deleted }) => [inserted ?? [], deleted ?? []].flat()),
    ...markup.alterations.map(({ revision }) => revision),
  ];
  const own = [...new Set(all)].filter((one) => one.author === author);
  await markupOf(host).resolve(
    markup,
    own.filter((_, index) => isChosen(index)),
    verdict,
  );
  return host.save();
}

/** As Word saves a file when told to remove personal information. Neighbouring revisions become one. */
export function anonymised(bytes: Uint8Array) {
  const parts = Object.entries(unzipSync(bytes)).map(([name, content]) => {
    if (!name.endsWith(".xml")) return [name, content] as const;
    const xml = strFromU8(content)
      .replace(/ w:author="[^"]*"/g, ' w:author="Author"')
      .replace(/ w:date="[^"]*"/g, "")
      .replace(/<\/w:(ins|del)><w:\1 [^>]*[^/]>/g, "");
    return [name, strToU8(xml)] as const;
  });
  return zipSync(Object.fromEntries(parts), { level: 1 });
}

export async function editedAtRandom(
  bytes: Uint8Array,
  author: string,
  seed: number,
  count: number,
) {
  const { blocks } = (await markupIn(bytes)).snapshot;
  const edits = randomEdits(blocks, seed, count).map(({ edit }) => ({
    ...edit,
    comment: undefined,
  }));
  return edited(bytes, author, edits);
}

const less = (texts: string[], others: string[]) => {
  const left = [...texts];
  for (const other of others) if (left.includes(other)) left.splice(left.indexOf(other), 1);
  return left;
};
const difference = (before: string[], after: string[]) => {
  const [old, fresh] = [evened(before), evened(after)];
  return { gone: less(old, fresh).sort(), come: less(fresh, old).sort() };
};

/**
 * We send a redline. They accept every third of our revisions, make `planted` changes with tracking
 * off, and then others with it on. Gives the paragraphs that were planted and those reported.
 */
export async function plantUntracked(
  original: Uint8Array,
  seed: number,
  planted: number,
  isAnonymous: boolean,
) {
  const sent = await editedAtRandom(original, "Us", seed, 12);
  const settled = await resolved(sent, "Us", "accept", (index) => index % 3 === 0);
  const tampered = await resolved(
    await editedAtRandom(settled, "Ghost", seed + 1, planted),
    "Ghost",
    "accept",
  );
  const returned = await editedAtRandom(tampered, "Them", seed + 2, 20);

  const textsOf = async (bytes: Uint8Array) =>
    (await markupIn(bytes)).snapshot.blocks.map(({ text }) => text);
  const { untracked } = await changesOf(isAnonymous ? anonymised(returned) : returned, sent);
  const segments = untracked.map((one) => one.segments);
  return {
    planted: difference(await textsOf(sent), await textsOf(tampered)),
    reported: difference(segments.map(textBefore), segments.map(textAfter)),
  };
}
