import type { Change } from "./change.ts";
import { isInsideWord } from "./words.ts";

const cutsWord = (text: string, at: number): boolean =>
  isInsideWord(text, at) || /[\uDC00-\uDFFF\p{M}]/u.test(text.charAt(at));

/** How many characters, in whole words, two texts share at their starts and then at their ends. */
export function sharedEnds(old: string, fresh: string): [head: number, tail: number] {
  const most = Math.min(old.length, fresh.length);
  let [head, tail] = [0, 0];
  while (head < most && old[head] === fresh[head]) head++;
  while (head > 0 && (cutsWord(old, head) || cutsWord(fresh, head))) head--;
  while (tail < most - head && old.at(-1 - tail) === fresh.at(-1 - tail)) tail++;
  while (tail > 0 && [old, fresh].some((text) => cutsWord(text, text.length - tail))) tail--;
  return [head, tail];
}

/** The same change to `text`, less the words at its ends that it would only type again. */
export function trimChange(text: string, { start, end, text: fresh }: Change): Change {
  const [head, tail] = sharedEnds(text.slice(start, end), fresh);
  return { start: start + head, end: end - tail, text: fresh.slice(head, fresh.length - tail) };
}
