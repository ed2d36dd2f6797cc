import { passageOf, type Snapshot } from "../../core/document/snapshot.ts";

// Nothing in a document marks it as ours, since it goes to the other side. So it is known by its place and its words.

export const SAVED_WORK_VERSION = 1;

/** Where a document was opened from. */
export interface Address {
  readonly name: string;
  /** Its URL or its id in Google Docs; for a file, its name and hash. Empty where the host cannot say. */
  readonly place: string;
  /** Of the file, in the browser app. */
  readonly hash?: string;
  readonly isSample?: boolean;
}

/** The document that some saved work belongs to. */
export interface SavedDocument extends Address {
  readonly version: typeof SAVED_WORK_VERSION;
  readonly id: string;
  readonly changedAt: string;
  readonly parties: readonly string[];
  /** A sample of its paragraphs, as they last stood. */
  readonly sketch: readonly string[];
  /** The flows that have work in it. */
  readonly flows: readonly string[];
  /** The hash of the browser app's working copy, once that has been changed. */
  readonly changedHash?: string;
}

const MOST_SKETCHED = 200;
const OPENING_LENGTH = 60;
/** A hard round can touch most paragraphs of a short contract. */
const LEAST_LIKENESS = 0.3;
const MOST_CANDIDATES = 3;

const openingsOf = ({ blocks }: Snapshot): string[] =>
  blocks.flatMap(({ text }) =>
    text.trim() === "" ? [] : `${String(text.length)} ${text.slice(0, OPENING_LENGTH)}`,
  );

const sketches = new WeakMap<Snapshot, string[]>();

/** It is saved at each keystroke, so it is made once for each state of the document. */
export function sketchOf(snapshot: Snapshot): string[] {
  const known = sketches.get(snapshot);
  if (known) return known;
  const openings = openingsOf(snapshot);
  const step = Math.ceil(openings.length / MOST_SKETCHED);
  const sketch = openings.filter((_, index) => index % step === 0);
  sketches.set(snapshot, sketch);
  return sketch;
}

export const holdsWork = ({ flows, changedHash }: SavedDocument): boolean =>
  flows.length > 0 || changedHash !== undefined;

export interface Match {
  readonly certain?: SavedDocument;
  /** The likeliest first. */
  readonly candidates: readonly SavedDocument[];
}

/** Two deals on one template can differ in a figure alone, so likeness is never proof. */
export function matchDocument(
  all: readonly SavedDocument[],
  { place, hash, isSample }: Address,
  snapshot: Snapshot,
): Match {
  const [openings, text] = [new Set(openingsOf(snapshot)), passageOf(snapshot.blocks)];
  const likenessOf = ({ sketch }: SavedDocument): number =>
    sketch.length === 0
      ? Number(openings.size === 0)
      : sketch.filter((opening) => openings.has(opening)).length / sketch.length;
  const isAlike = (one: SavedDocument): boolean =>
    likenessOf(one) >= LEAST_LIKENESS && one.parties.every((name) => text.includes(name));
  const isHere = (one: SavedDocument): boolean => place !== "" && one.place === place;
  const isCertain = (one: SavedDocument): boolean =>
    hash === undefined
      ? // Another deal's file may have been saved over this one.
        isHere(one) && isAlike(one) && (one.parties.length > 0 || likenessOf(one) === 1)
      : one.changedHash === hash || (isHere(one) && one.changedHash === undefined);

  const latestFirst = all.toSorted((a, b) => b.changedAt.localeCompare(a.changedAt));
  return {
    certain: latestFirst.find(isCertain),
    candidates: latestFirst
      .filter(
        (one) => holdsWork(one) && (isHere(one) || (!one.isSample && !isSample && isAlike(one))),
      )
      .sort((a, b) => Number(isHere(b)) - Number(isHere(a)) || likenessOf(b) - likenessOf(a))
      .slice(0, MOST_CANDIDATES),
  };
}

/** A contract's first line is nearly always its title. */
export const titleOf = ({ blocks }: Snapshot): string =>
  (blocks.find(({ text }) => text.trim() !== "")?.text ?? "")
    .trim()
    .replace(/^(.{1,60})\s.{10,}/s, "$1…");
