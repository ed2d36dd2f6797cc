import { cutAfter } from "../../../../core/document/pieces.ts";
import { commonSubsequence } from "../../../../core/text/common-subsequence.ts";
import { pairUp, type Pairable } from "../../../../core/text/pair-up.ts";
import { wordsOf } from "../../../../core/text/words.ts";

/** Items that are versions of each other. A split or a join has several on one side. */
export interface Passage<Item> {
  readonly old: readonly Item[];
  readonly fresh: readonly Item[];
}

/** Fewer words in a row than this are the same by chance. */
const SHORTEST_RUN = 3;
const LEAST_KEPT = 0.5;

const paired = <Item extends Pairable>(
  old: readonly Item[],
  fresh: readonly Item[],
): Passage<Item>[] =>
  pairUp(old, fresh).map((step) => ({
    old: step.old ? [step.old] : [],
    fresh: step.fresh ? [step.fresh] : [],
  }));

const countWorded = (items: readonly Pairable[]): number =>
  items.filter(({ text }) => text !== "").length;

/** Like `pairUp`, but paragraphs that were split or joined stay together. */
export function passagesOf<Item extends Pairable>(
  old: readonly Item[],
  fresh: readonly Item[],
  canJoin: (item: Item) => boolean,
): Passage<Item>[] {
  const isOpen = (step: Passage<Item>): boolean =>
    (step.old[0]?.text !== step.fresh[0]?.text || step.old[0]?.text === "") &&
    step.old.every(canJoin) &&
    step.fresh.every(canJoin);
  return cutAfter(paired(old, fresh), (a, b) => !isOpen(a) || !isOpen(b)).flatMap((gap) => {
    if (gap.length === 1) return gap;
    const [was, now] = [gap.flatMap((step) => step.old), gap.flatMap((step) => step.fresh)];
    const spans = countWorded(was) * countWorded(now) > 1 ? splitsAndJoins(was, now) : [];
    if (spans.length === 0) return gap;
    const between = (last: Span | undefined, next?: Span): Passage<Item>[] =>
      paired(was.slice(last?.oldEnd, next?.oldStart), now.slice(last?.freshEnd, next?.freshStart));
    return [
      ...spans.flatMap((span, at) => [
        ...between(spans[at - 1], span),
        {
          old: was.slice(span.oldStart, span.oldEnd),
          fresh: now.slice(span.freshStart, span.freshEnd),
        },
      ]),
      ...between(spans.at(-1)),
    ];
  });
}

interface Span {
  readonly oldStart: number;
  readonly freshStart: number;
  readonly oldEnd: number;
  readonly freshEnd: number;
}

/** Follows the words that both sides keep, and finds where they run on across a paragraph's end. */
function splitsAndJoins(old: readonly Pairable[], fresh: readonly Pairable[]): Span[] {
  const [a = [], b = []] = [old, fresh].map((items) =>
    items.map(({ text }) => wordsOf(text.toLowerCase())),
  );
  const [inOld = [], inFresh = []] = [a, b].map((items) =>
    items.flatMap((words, at) => words.map(() => at)),
  );
  const shortest = Math.min(SHORTEST_RUN, inOld.length, inFresh.length);
  const kept = cutAfter(
    commonSubsequence(a.flat(), b.flat()),
    ([i, j], [p, q]) => p !== i + 1 || q !== j + 1,
  )
    .filter((run) => run.length >= shortest)
    .flat()
    .map(([i, j]) => ({ i: inOld[i] ?? 0, j: inFresh[j] ?? 0 }));
  const links = cutAfter(kept, (x, y) => x.i !== y.i || x.j !== y.j).flatMap((words) => {
    const { i = 0, j = 0 } = words[0] ?? {};
    const isStrong = words.length >= LEAST_KEPT * Math.min(a[i]?.length ?? 0, b[j]?.length ?? 0);
    return isStrong ? { i, j } : [];
  });
  return cutAfter(links, (x, y) => x.i !== y.i && x.j !== y.j).flatMap(([first, ...rest]) => {
    const last = rest.at(-1);
    return first && last
      ? { oldStart: first.i, freshStart: first.j, oldEnd: last.i + 1, freshEnd: last.j + 1 }
      : [];
  });
}
