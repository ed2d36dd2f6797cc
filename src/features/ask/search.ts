import type { Contract } from "../../core/contract/contract.ts";
import { textOfExtract, type Extract } from "../../core/contract/retrieval/extracts.ts";
import { finderOf } from "../../core/contract/retrieval/find.ts";
import { LONGEST_TEXT, MOST_TEXTS, type Embed } from "../../model/embed.ts";
import type { Failure } from "../../model/outcome.ts";

export interface Search {
  /** The best first. */
  readonly extracts: readonly Extract[];
  /** Why the search by meaning was left out. */
  readonly failure?: Failure;
}

export interface Searching {
  readonly signal?: AbortSignal;
  /** The share of the texts that have been embedded, from 0 to 1. */
  readonly onProgress?: (share: number) => void;
}

/** Reciprocal rank fusion: small, so that first place in either list counts for much. */
const DAMPING = 3;
const MOST_BY_MEANING = 20;
const LONGEST_HEADING = 100;
/** In characters. A bare title such as "Schedule" is near to every question. */
const LONGEST_TITLE = 20;

/** By text, so that an edit costs only the paragraphs that it changed. */
const vectors = new WeakMap<Embed, Map<string, readonly number[]>>();

/** A sub-clause often leaves its subject to the heading. */
function underHeading(extract: Extract): string {
  const [{ heading }, text] = [extract.passage, textOfExtract(extract)];
  return text.includes(heading) ? text : `${heading.slice(-LONGEST_HEADING)}\n${text}`;
}

function cosine(a: readonly number[] = [], b: readonly number[] = []): number {
  const dot = (one: readonly number[], other: readonly number[]): number =>
    one.reduce((sum, value, index) => sum + value * (other[index] ?? 0), 0);
  return dot(a, b) / Math.sqrt(dot(a, a) * dot(b, b)) || 0;
}

/** @param embed Given only if the user asks for search by meaning, since it gets the whole contract. */
export async function search(
  contract: Contract,
  query: string,
  embed?: Embed,
  { signal, onProgress }: Searching = {},
): Promise<Search> {
  const finder = finderOf(contract);
  const byWords = finder.find(query);
  if (!embed) return { extracts: byWords };

  const known = vectors.get(embed) ?? new Map<string, readonly number[]>();
  vectors.set(embed, known);
  const extracts = finder.extracts.filter((one) => textOfExtract(one).length > LONGEST_TITLE);
  const [asked = "", ...texts] = [query, ...extracts.map(underHeading)].map((text) =>
    text.slice(0, LONGEST_TEXT).toWellFormed(),
  );
  const missing = [...new Set([asked, ...texts])].filter((text) => !known.has(text));
  for (let done = 0; done < missing.length; done += MOST_TEXTS) {
    onProgress?.(done / missing.length);
    const batch = missing.slice(done, done + MOST_TEXTS);
    const reply = await embed(batch, signal);
    if (reply.kind !== "value") return { extracts: byWords, failure: reply };
    batch.forEach((text, index) => known.set(text, reply.value[index] ?? []));
  }
  onProgress?.(1);

  const byMeaning = extracts
    .map((extract, index) => ({
      extract,
      likeness: cosine(known.get(asked), known.get(texts[index] ?? "")),
    }))
    .sort((a, b) => b.likeness - a.likeness)
    .slice(0, MOST_BY_MEANING)
    .map(({ extract }) => extract);
  const scores = new Map<Extract, number>();
  for (const ranking of [byMeaning, byWords])
    ranking.forEach((extract, rank) =>
      scores.set(extract, (scores.get(extract) ?? 0) + 1 / (DAMPING + rank)),
    );
  return { extracts: [...scores].sort((a, b) => b[1] - a[1]).map(([extract]) => extract) };
}
