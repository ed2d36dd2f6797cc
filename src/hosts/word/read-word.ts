import { align } from "../../core/document/align.ts";
import { createSnapshot, type Block, type Snapshot } from "../../core/document/snapshot.ts";
import { isMostlyRtl } from "../../core/language/script.ts";
import { atomsOf } from "../ooxml/atoms.ts";
import type { Parts } from "../ooxml/parts.ts";
import {
  readDocument,
  type Address,
  type AddressedStory,
  type ParsedDocument,
} from "../ooxml/read-document.ts";
import { parseFlatPackage } from "./flat-package.ts";
import { supportsWordApi, trySync } from "./office.ts";
import { listsOf, type Lists } from "./recount.ts";
import { plainText, possibleKeys, textKey } from "./word-text.ts";

export interface WordStory {
  readonly address: Address;
  /** For each of Word's paragraphs, the keys that its `.text` may have. */
  readonly keys: (readonly string[])[];
}

/** Where a block stands among Word's own paragraphs. */
export interface Spot {
  readonly story: WordStory;
  first: number;
  readonly count: number;
}

export interface WordState {
  readonly snapshot: Snapshot;
  /** One for each block; none for a block that the API cannot reach. */
  readonly spots: readonly (Spot | undefined)[];
  readonly lists: Lists;
  /** Some of it is from plain text, as it was typed. No edit is written from it. */
  readonly isProvisional?: boolean;
  /** What its markup is read from, with each XML block's index in `snapshot`. A state that a write has patched has none. */
  readonly source?: {
    readonly parts: Parts;
    readonly reading: ParsedDocument;
    readonly indexes: readonly (number | undefined)[];
  };
}

/** One sync whatever the length, or two when `getOoxml` fails (office-js #6059). */
export async function readWord(context: Word.RequestContext): Promise<WordState> {
  const { body } = context.document;
  const paragraphs = body.paragraphs.load("text");
  const ooxml = body.getOoxml();
  if (await trySync(context)) return readPlainText(context);
  const keys = paragraphs.items.map(({ text }) => textKey(text));
  return stateOf(await parseFlatPackage(ooxml.value), keys);
}

function stateOf(parts: Parts, bodyKeys: readonly string[]): WordState {
  const reading = readDocument(parts);
  const { snapshot, entries, stories } = reading;
  const places = new Map(
    stories.filter(isReachable).flatMap((source) => {
      const isBody = source.address.part === "body";
      const keys = isBody
        ? bodyKeys.map((key) => [key])
        : source.paragraphs.map((paragraph) => possibleKeys(atomsOf([paragraph])));
      const story = { address: source.address, keys };
      const indexes = isBody
        ? alignWithWord(source, bodyKeys)
        : source.paragraphs.map((_, index) => index);
      return source.paragraphs.map(
        (paragraph, at) => [paragraph, { story, index: indexes[at] }] as const,
      );
    }),
  );

  const blocks: Block[] = [];
  const spots: (Spot | undefined)[] = [];
  const indexes: (number | undefined)[] = [];
  snapshot.blocks.forEach((block, at) => {
    const found = (entries[at]?.paragraphs ?? []).flatMap(
      (paragraph) => places.get(paragraph) ?? [],
    );
    const [first, last] = [found[0], found.at(-1)?.index];
    const spot =
      first?.index !== undefined && last !== undefined
        ? { story: first.story, first: first.index, count: last - first.index + 1 }
        : undefined;
    if (spot || block.part !== "body" || block.text !== "") {
      indexes[at] = blocks.length;
      blocks.push(spot ? block : { ...block, readOnly: true });
      spots.push(spot);
    } else {
      // `getOoxml` adds an empty paragraph that the document does not have.
      blocks.push(...blocks.splice(-1).map((previous) => ({ ...previous, joinsNext: false })));
    }
  });
  const own = createSnapshot(
    blocks,
    snapshot.warnings.filter(({ block }) => !block),
  );
  return {
    snapshot: own,
    spots,
    lists: listsOf(reading),
    source: { parts, reading, indexes },
  };
}

function isReachable({ address: { part } }: AddressedStory): boolean {
  return part === "footnote" || part === "endnote" ? supportsWordApi("1.5") : part !== "textbox";
}

/** Each XML paragraph's index in `body.paragraphs`. A wrong guess is caught before any write. */
function alignWithWord(
  { paragraphs }: AddressedStory,
  wordKeys: readonly string[],
): (number | undefined)[] {
  const known = new Set(wordKeys);
  const keys = paragraphs.map(
    (paragraph) => possibleKeys(atomsOf([paragraph])).find((key) => known.has(key)) ?? "\0",
  );
  const indexes = align(keys, wordKeys);

  // Word spells symbols and some fields its own way. Those paragraphs are placed by their neighbours.
  const taken = new Set(indexes);
  return keys.reduce<(number | undefined)[]>((placed, _, at) => {
    const next = at === 0 ? 0 : (placed[at - 1] ?? Infinity) + 1;
    placed.push(indexes[at] ?? (next < wordKeys.length && !taken.has(next) ? next : undefined));
    return placed;
  }, []);
}

async function readPlainText(context: Word.RequestContext): Promise<WordState> {
  const paragraphs = context.document.body.paragraphs.load("text, tableNestingLevel");
  await context.sync();
  const { items } = paragraphs;
  const story: WordStory = {
    address: { part: "body" },
    keys: items.map(({ text }) => [textKey(text)]),
  };
  const blocks = items.map(({ text, tableNestingLevel }, index): Block => ({
    id: "",
    part: "body",
    label: "",
    text: plainText(text),
    direction: isMostlyRtl(text) ? "rtl" : "ltr",
    style: "",
    joinsNext: tableNestingLevel === 0 && items[index + 1]?.tableNestingLevel === 0,
    readOnly: false,
    spans: [],
  }));
  return {
    snapshot: createSnapshot(blocks, [{ code: "plain-text-only" }]),
    spots: blocks.map((_, first) => ({ story, first, count: 1 })),
    lists: new Map(),
  };
}
