import type { Block } from "../../core/document/snapshot.ts";
import { spotKey, type Selected, type Spot } from "./add-on.ts";
import { leadingLook } from "./blocks.ts";
import type { ParsedDocs } from "./read-docs.ts";
import type { Stretch } from "./read-story.ts";
import { isLive, splitAfter, type Run } from "./runs.ts";

interface Candidate {
  /** The index of its block. */
  readonly index: number;
  readonly spot: Spot;
}

/** No source says how Apps Script reads pending suggestions or chips, so each way is allowed for. */
function spotOf({ segment, part }: Stretch, paragraph: readonly Run[]): Spot {
  const views = [paragraph, paragraph.filter(isLive), paragraph.filter(isSettled)];
  const keys = views
    .flatMap((runs) => [runs.filter(({ kind }) => kind !== "chip"), runs])
    .map((runs) => spotKey(runs.map(({ text }) => text).join("")));
  const path = paragraph[0]?.look.path ?? [];
  return { tabId: segment.tabId, part, path, keys: [...new Set(keys)] };
}

const isSettled = (run: Run): boolean => run.insertions.length === 0;

/** The paragraph that Apps Script should select to show a block. */
export function spotOfBlock({ sources }: ParsedDocs, index: number): Spot | undefined {
  const source = sources[index];
  if (!source) return undefined;
  const look = leadingLook(source.runs);
  return spotOf(
    source,
    source.runs.filter((run) => run.look === look),
  );
}

const candidates = new WeakMap<ParsedDocs, readonly Candidate[]>();

function candidatesIn(reading: ParsedDocs): readonly Candidate[] {
  const known =
    candidates.get(reading) ??
    reading.sources.flatMap((source, index) =>
      splitAfter(source.runs, ({ kind }) => kind === "mark").map((paragraph) => ({
        index,
        spot: spotOf(source, paragraph),
      })),
    );
  candidates.set(reading, known);
  return known;
}

/**
 * A paragraph is found by its text, and among copies by its path. A reading that is not `isFresh`
 * may be from before paragraphs moved, so there a copy must stand exactly where it is said to.
 */
function find(reading: ParsedDocs, wanted: Spot, isFresh: boolean): number | undefined {
  const tail = ({ path }: Spot): string => path.slice(1).join();
  const distance = ({ spot }: Candidate): number =>
    Math.abs((spot.path[0] ?? 0) - (wanted.path[0] ?? 0));
  const [nearest, rival] = candidatesIn(reading)
    .filter(
      ({ spot }) =>
        spot.tabId === wanted.tabId &&
        spot.part === wanted.part &&
        tail(spot) === tail(wanted) &&
        spot.keys.some((key) => wanted.keys.includes(key)),
    )
    .sort((a, b) => distance(a) - distance(b));
  if (!nearest || !rival) return nearest?.index;
  const isSure = distance(nearest) < distance(rival) && (isFresh || distance(nearest) === 0);
  return isSure ? nearest.index : undefined;
}

/** The selected blocks that are not blank, or undefined if the reading does not have them. */
export function selectedBlocks(
  reading: ParsedDocs,
  selected: Selected | null,
  isFresh: boolean,
): Block[] | undefined {
  if (!selected) return [];
  const [first, last] = [selected.first, selected.last].map((spot) => find(reading, spot, isFresh));
  if (first === undefined || last === undefined) return undefined;
  return reading.snapshot.blocks.slice(first, last + 1).filter(({ text }) => text.trim() !== "");
}
