import { ILLEGIBLE } from "../../../core/document/tables/statement.ts";
import { withDigits } from "../../../core/language/language.ts";
import { ARABIC_INDIC_DIGITS } from "../../../core/text/characters.ts";
import { LETTER, marksIn, restore, type Mark, type Net, type Run } from "./figure-net.ts";
import first from "./first-reader.json";
import type { Area, Grey } from "./grey.ts";
import second from "./second-reader.json";

// `npm run train` makes these two from open fonts.
export const READERS = { first: restore(first), second: restore(second) } as const;

/** Below this a sign is illegible. Above it, it is still only a reading. */
const LEAST_CERTAINTY = 0.55;
const EASTERN = /[٠-٩]/g;
const LATIN = /\d/g;

export interface Glimpse {
  readonly marks: readonly Mark[];
  readonly text: string;
  /** What most of its signs are. */
  readonly kind: "eastern" | "latin" | "words";
}

export function glimpse(net: Net, page: Grey, run: Run): Glimpse {
  const margin = run.size * 0.3;
  const marks = marksIn(net, page, { ...run, left: run.left - margin, right: run.right + margin });
  const text = marks
    .map(({ sign, certainty }) => (certainty < LEAST_CERTAINTY ? ILLEGIBLE : sign))
    .join("");
  const signs = marks.map(({ sign }) => sign).join("");
  const [eastern = 0, latin = 0] = [EASTERN, LATIN].map((digit) => signs.match(digit)?.length ?? 0);
  const lettered = marks.reduce(
    (width, mark) => width + (mark.sign === LETTER ? mark.width : 0),
    0,
  );
  return {
    marks,
    text,
    kind:
      lettered > Math.min(run.size * 0.5, (run.right - run.left) * 0.3)
        ? "words"
        : latin > eastern
          ? "latin"
          : "eastern",
  };
}

/** Digits and separators alone, none of them in doubt. */
export const isPlain = ({ marks, text }: Glimpse): boolean =>
  /^[\p{Nd}\p{P}]+$/u.test(text) && marks.every(({ certainty }) => certainty > 0.9);

/** Digits never join, and none is much wider than it is high. */
export const isJoinedUp = (components: readonly Area[], size: number): boolean =>
  components.some(({ left, right }) => right - left > size * 1.3);

/** False if some ink lies where no sign was read. */
export const accountsFor = (
  { marks }: Glimpse,
  components: readonly Area[],
  size: number,
): boolean =>
  components.every(({ left, right }) =>
    marks.some(({ x }) => x > left - size * 0.1 && x < right + size * 0.1),
  );

/** In several fonts 1 and 9 are drawn alike in both scripts. Any other stray sign spoils the figure. */
export const asEastern = (text: string): string =>
  text
    .replace(/[19]/g, (digit) => withDigits(digit, ARABIC_INDIC_DIGITS))
    .replace(new RegExp(`[\\d${LETTER}]`, "g"), ILLEGIBLE);

/** The figures among words, as in «واحد ۱۲», and the runs of words between them, from left to right. */
export function partsOf(
  { marks }: Glimpse,
  run: Run,
  components: readonly Area[],
): (string | Run)[] {
  const gap = run.size * 0.42;
  const signs = marks.map(({ sign }) => sign).join("");
  const parts: (string | Run)[] = [];
  let left = run.left;
  for (const { 0: found, index } of signs.matchAll(/%?[٠-٩](?:[٠-٩.,٫٬/]*[٠-٩])?%?/g)) {
    const [before, from, to, next] = [
      index - 1,
      index,
      index + found.length - 1,
      index + found.length,
    ].map((at) => marks[at]);
    if (!from || !to) continue;
    const isApart = (a?: Mark, b?: Mark): boolean =>
      !a || !b || b.x - a.x - (a.width + b.width) / 2 > gap;
    const isSure = marks
      .slice(index, index + found.length)
      .every(({ certainty }) => certainty > 0.8);
    const own = components.filter((component) => component.right > from.x && component.left < to.x);
    // An alef or a heh looks like a one or a five, and the teeth of a seen like a three.
    if (
      !isSure ||
      isJoinedUp(own, run.size * 0.85) ||
      !isApart(before, from) ||
      !isApart(to, next) ||
      (found.length === 1 && before && next)
    )
      continue;
    if (before) parts.push({ ...run, left, right: from.x - gap });
    parts.push(found);
    left = next ? to.x + gap : run.right;
  }
  return left < run.right ? [...parts, { ...run, left }] : parts;
}
