/** Some text that is, or may be, part of the wanted text. */
export interface Fragment {
  readonly text: string;
  /** For one that is optional, only a first guess. */
  readonly isTaken: boolean;
  readonly isOptional: boolean;
}

/** Past this much work in one place, the first guesses stand. */
const MOST_CELLS = 100_000_000;
const MOST_KEPT = 20_000_000;
/**
 * A mismatch costs this and its length, and overturning a guess a little more than a short word. So
 * guesses give way to explain a mismatch wholly, and not to pick a stray "the" out of one.
 */
const OPENING = 60;
const OVERTURNING = 0.25;
const SHORT_WORD = 3;

/**
 * For each length of the wanted text, two states: reached by a match (even), or in a mismatch (odd).
 * Each has its least cost, and the state in which the present fragment began.
 */
interface Row {
  readonly costs: Float64Array;
  readonly origins: Int32Array;
}

/** Which fragments to take so that they come nearest to `wanted`. An optional one is taken only where it fits exactly. */
export function closestChoice(fragments: readonly Fragment[], wanted: string): boolean[] {
  const guessed = fragments.map(({ isTaken }) => isTaken);
  const joined = fragments.map(({ text, isTaken }) => (isTaken ? text : "")).join("");
  if (joined === wanted || !fragments.some(({ isOptional }) => isOptional)) return guessed;
  const size = 2 * (wanted.length + 1);
  if (joined.length * size > MOST_CELLS || fragments.length * size > MOST_KEPT) return guessed;

  const blank = (): Row => ({
    costs: new Float64Array(size).fill(Infinity),
    origins: new Int32Array(size),
  });
  let [row, spare] = [blank(), blank()];
  row.costs[0] = 0;
  passOver(row);
  const advance = (step: (from: Row, to: Row) => void): void => {
    spare.costs.fill(Infinity);
    step(row, spare);
    [row, spare] = [spare, row];
  };

  const steps = fragments.map(({ text, isTaken, isOptional }) => {
    row.origins.forEach((_, state) => (row.origins[state] = state));
    const overturning = Math.min(text.length, SHORT_WORD) + OVERTURNING;
    if (isOptional)
      advance((from, to) => {
        for (let state = 0; state < size; state++) {
          offer(from, state, to, state, isTaken ? overturning : 0);
          if (text !== "" && wanted.startsWith(text, state >> 1))
            offer(from, state, to, (state & ~1) + 2 * text.length, isTaken ? 0 : overturning);
        }
      });
    else if (isTaken)
      for (const character of text.split(""))
        advance((from, to) => {
          for (let state = 0; state < size; state++) {
            offer(from, state, to, state | 1, state & 1 ? 1 : OPENING + 1);
            if (wanted[state >> 1] === character) offer(from, state, to, (state & ~1) + 2, 0);
          }
          passOver(to);
        });
    // Told apart from what `passOver` adds, since a take is known by its length.
    const origins = row.origins.slice();
    row.origins.forEach((_, state) => (row.origins[state] = state));
    passOver(row);
    return { origins, passed: row.origins.slice() };
  });

  let state = (row.costs[size - 1] ?? 0) < (row.costs[size - 2] ?? 0) ? size - 1 : size - 2;
  for (const [index, { origins, passed }] of [...steps.entries()].reverse()) {
    const end = passed[state] ?? 0;
    state = origins[end] ?? 0;
    if (fragments[index]?.isOptional && fragments[index].text !== "")
      guessed[index] = end !== state;
  }
  return guessed;
}

function offer(from: Row, state: number, to: Row, next: number, price: number): void {
  const cost = (from.costs[state] ?? Infinity) + price;
  if (cost >= (to.costs[next] ?? 0)) return;
  to.costs[next] = cost;
  to.origins[next] = from.origins[state] ?? 0;
}

/** Lets wanted characters go unmatched. */
function passOver(row: Row): void {
  for (let state = 0; state < row.costs.length - 2; state++)
    offer(row, state, row, (state | 1) + 2, state & 1 ? 1 : OPENING + 1);
}
