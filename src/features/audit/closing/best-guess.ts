import type { Decimal } from "decimal.js";
import { holds, type Equation } from "../equation.ts";
import type { Entry } from "../grid/entries.ts";
import {
  distanceOf,
  isOneKeyAway,
  looksMistyped,
  looksRoundedOff,
  looksWrittenDown,
} from "../slips.ts";
import { addendsOf, equationFor, valueOf, type Combination } from "./combinations.ts";
import type { Line } from "./lines.ts";

/** What a figure that nothing explains may have been meant to be. */
export interface Guess {
  readonly parts: Combination;
  /** Its words or its place say so. */
  readonly isMeant?: boolean;
  /** They say only that it is some such figure. */
  readonly isClaimed?: boolean;
  /** No other reading of the lines above is simpler. */
  readonly isPlainest?: boolean;
}

/** An equation that only a guess connects with its figure. */
export interface Guessed extends Equation {
  /** It is a digit away from holding, or is called a total and is very near. */
  readonly isLikely?: boolean;
}

const [NEAREST, NEAR, FAR] = [0.12, 0.2, 0.5];

const isInOneCurrency = (entries: readonly Entry[]): boolean =>
  new Set(entries.flatMap(({ figure }) => (figure?.isMoney ? figure.unit : []))).size < 2;

/** True if a later sum of the table would hold, were the figure what is guessed. */
const isBorneOut = ({ upset }: Line, entry: Entry, size: Decimal): boolean =>
  size.sd() > 2 &&
  upset.some((one) =>
    holds(one, (term) => (term === entry ? size.times(entry.value.s) : term.value)),
  );

/** The best of some guesses. It alleges an error only if the figure can hardly be innocent. */
export function bestGuess(
  line: Line,
  entry: Entry,
  guesses: readonly Guess[],
): Guessed | undefined {
  const size = entry.value.abs();
  const [best] = guesses
    .filter(
      ({ parts }) =>
        parts.length > 0 && isInOneCurrency([entry, ...addendsOf(parts).map((one) => one.entry)]),
    )
    .map(({ parts, isMeant = false, isClaimed = false, isPlainest = false }) => {
      const expected = valueOf(parts).abs();
      const distance = distanceOf(size, expected);
      const isMistyped =
        !entry.box &&
        (isMeant ? looksMistyped(size, expected) : distance < FAR && isOneKeyAway(size, expected));
      const isAlike = isMistyped || distance === 0;
      const isInnocent =
        looksRoundedOff(size, expected) || (!isAlike && looksWrittenDown(size, expected));
      const isProved = isBorneOut(line, entry, expected);
      const isCertain =
        isProved || (!isInnocent && (isAlike ? isMeant || isClaimed : isMeant && distance < NEAR));
      const isLikely =
        !isInnocent && (isMistyped || (isClaimed && isPlainest && distance < NEAREST));
      const merit =
        Number(isAlike) +
        (Number(isCertain) + Number(isProved)) * 2 +
        Number(isMeant || isLikely) * NEAR;
      return { parts, isCertain, isLikely, distance, cost: distance - merit };
    })
    .filter(({ distance, isCertain }) => distance > 0 || isCertain)
    .sort((a, b) => a.cost - b.cost);
  if (!best || best.cost > FAR) return undefined;
  const { parts, isCertain, isLikely } = best;
  return { ...equationFor(entry, parts, line.places), isCertain, isHint: !isCertain, isLikely };
}
