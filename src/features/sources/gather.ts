import { isContainer } from "../../core/contract/clauses/clauses.ts";
import { structureOf } from "../../core/contract/clauses/find-clauses.ts";
import type { Line } from "../../core/contract/lines.ts";
import { indexOf } from "../../core/contract/retrieval/search.ts";
import { visibleTextOf } from "../../core/contract/visible.ts";
import { articlesNumbered } from "../../core/source/articles.ts";
import { entriesIn, type Entry } from "../../core/source/entries.ts";
import { LONGEST_NAME } from "../../core/source/sent.ts";
import type { Source } from "../../core/source/source.ts";
import { plain } from "../../core/text/plain.ts";
import { MOST_IN_SOURCES } from "../../model/fields.ts";
import type { Ask } from "../../model/calls.ts";
import { LONGEST_CONTENTS, LONGEST_WORK, lookUpRole, type Search } from "./roles/look-up.ts";

/** In characters. A master agreement is read whole, and a civil code is not. */
const LONGEST_WHOLE = 120_000;
const LONGEST_EXCERPT = 30_000;
/** The share of the room that is kept for those that must be searched. */
const SEARCHED_SHARE = 0.25;
const HITS_A_SEARCH = 4;
const OPENING_ENTRIES = 3;
const MOST_OWN_SEARCHES = 60;

/** An entry's id and brackets count, or a sheet of short rows would be sent at thrice its length. */
const sizeOf = (entries: readonly Entry[]): number =>
  entries.reduce((sum, { text }) => sum + text.length + 30, 0);

/** Those that do not fit whole, each with the room that its excerpt has. The shortest are fitted first. */
function tooLong(sources: readonly Source[], room: number): Map<Source, number> {
  const sizes = new Map(sources.map((one) => [one, sizeOf(entriesIn(one.snapshot))]));
  const size = (source: Source): number => sizes.get(source) ?? 0;
  const fitsAll = [...sizes.values()].reduce((sum, one) => sum + one, 0) <= room;
  let left = room;
  const long = sources
    .toSorted((a, b) => size(a) - size(b))
    .filter((source) => {
      const fits =
        size(source) <= Math.min(LONGEST_WHOLE, left - (fitsAll ? 0 : room * SEARCHED_SHARE));
      if (fits) left -= size(source);
      return !fits;
    });
  return new Map(long.map((one) => [one, Math.min(LONGEST_EXCERPT, left / long.length)]));
}

function contentsOf({ snapshot }: Source): string {
  const headings = structureOf(snapshot)
    .clauses.filter((clause) => isContainer(clause) || (!clause.parent && clause.heading !== ""))
    .map(({ marker }) => visibleTextOf([marker.line]).slice(0, 80));
  const opening = entriesIn(snapshot)
    .slice(0, OPENING_ENTRIES)
    .map(({ text }) => text.slice(0, 300));
  return [...opening, ...headings].join("\n").slice(0, LONGEST_CONTENTS);
}

/** Every search gets its best hit before any gets its second. */
function excerptOf(
  source: Source,
  searches: readonly Omit<Search, "source">[],
  room: number,
): string[] {
  const entries = entriesIn(source.snapshot);
  const entryOf = new Map(entries.flatMap((entry) => entry.blocks.map((block) => [block, entry])));
  const entriesOf = (lines: readonly Line[]): Entry[] =>
    lines.flatMap(({ block }) => entryOf.get(block) ?? []);
  const index = indexOf(structureOf(source.snapshot));
  const named = searches.flatMap(({ articles }) =>
    articles.flatMap((number) => articlesNumbered(source, plain(number).trim())),
  );
  const hits = searches
    .flatMap(({ words }) =>
      index
        .search({ text: words })
        .slice(0, Math.max(HITS_A_SEARCH, 40 / searches.length))
        .map(({ passage }, rank) => ({ rank, lines: [...passage.leadIns, ...passage.lines] })),
    )
    .sort((a, b) => a.rank - b.rank);

  const taken = new Set<Entry>();
  let left = room;
  for (const found of [
    entries.slice(0, OPENING_ENTRIES),
    ...[...named, ...hits].map(({ lines }) => entriesOf(lines)),
  ]) {
    const fresh = [...new Set(found)].filter((entry) => !taken.has(entry));
    if (sizeOf(fresh) > left) continue;
    left -= sizeOf(fresh);
    for (const entry of fresh) taken.add(entry);
  }
  return [...taken].map(({ block }) => block.id);
}

/**
 * The sources as a role will read them: whole where they fit, and otherwise what a search finds for `work`.
 * A model says what to search for. If it fails, the work's own words are searched for.
 */
export async function gather(
  given: readonly Source[] = [],
  work: readonly string[],
  ask: Ask,
  room = MOST_IN_SOURCES,
): Promise<Source[]> {
  const sources = given.map((source): Source => ({ ...source, excerpt: undefined }));
  const long = tooLong(sources, room);
  if (long.size === 0) return sources;
  const nameOf = ({ name }: Source): string => name.slice(-LONGEST_NAME);
  const reply = await ask(lookUpRole, {
    work: work.join("\n").slice(0, LONGEST_WORK),
    sources: Array.from(long.keys(), (one) => ({ name: nameOf(one), contents: contentsOf(one) })),
  });
  return sources.map((source) => {
    const own =
      reply.kind === "value"
        ? reply.value.searches.filter((one) => one.source === nameOf(source))
        : [];
    const searches =
      own.length > 0
        ? own
        : work.slice(0, MOST_OWN_SEARCHES).map((words) => ({ words, articles: [] }));
    const share = long.get(source);
    return share === undefined
      ? source
      : { ...source, excerpt: excerptOf(source, searches, share) };
  });
}
