import { says } from "../../language/audit/cues.ts";
import { directionOf, hasRtlLetters } from "../../language/script.ts";
import { rowIn } from "./labelled-line.ts";
import { around, heightOf, type Fragment, type Line } from "./lines.ts";
import { isFigure, isWordy } from "./split.ts";
import { isBlank, type Printed } from "./statement.ts";

/** The stretch of a page's width that a column takes. */
export interface Band {
  left: number;
  right: number;
}

export const overlapOf = (a: Band, b: Band): number =>
  Math.min(a.right, b.right) - Math.max(a.left, b.left);

/** Narrow columns run together: two figures, or "Subtotal" and its amount. */
export function parted(phrase: Fragment, isAlone = false): Fragment[] {
  const { text, left, right } = phrase;
  const isAmount = (words: string): boolean =>
    /\p{Nd}[.,٫٬]\p{Nd}/u.test(words) && isFigure({ text: words });
  if (isFigure(phrase)) return [phrase];
  const [label, amount] = rowIn(phrase, isAlone) ?? [];
  if (label && amount) {
    const width = ((right - left) * amount.text.length) / text.length;
    const isRtl = directionOf(text) === "rtl";
    const cut = isRtl ? left + width : right - width;
    const [first, second] = isRtl ? [amount, label] : [label, amount];
    return [
      { ...phrase, text: first.text, right: cut },
      { ...phrase, text: second.text, left: cut },
    ];
  }
  if (hasRtlLetters(text)) return [phrase];
  for (const { index } of text.matchAll(/ /g)) {
    const [lead, tail] = [text.slice(0, index), text.slice(index + 1)];
    const at = (offset: number): number => left + ((right - left) * offset) / text.length;
    const rest = { ...phrase, text: tail, left: at(index + 1) };
    const isLabelled =
      says(lead, "total", "subtotal") &&
      !/\p{Nd}/u.test(lead) &&
      isAmount(tail) &&
      !/[%\p{L}]/u.test(tail);
    const others = isLabelled ? [rest] : isAmount(lead) ? parted(rest) : [];
    if (others.length > 0 && others.every((other) => isAmount(other.text)))
      return [{ ...phrase, text: lead, right: at(index) }, ...others];
  }
  return [phrase];
}

/** Joins a row's last figure to it, where a wrapped cell has pushed that onto a line of its own. */
export function unwrapped(rows: readonly Printed[][]): Printed[][] {
  const joined: Printed[][] = [];
  for (const row of rows) {
    const above = joined.at(-1) ?? [];
    const isRest =
      above.filter(isFigure).length > 1 &&
      above.slice(-1).every(isBlank) &&
      row.slice(-1).every(isFigure) &&
      row.every(
        (cell, at) =>
          !/\p{L}/u.test(cell.text) && (isBlank(cell) || !above.slice(at, at + 1).some(isFigure)),
      );
    if (isRest) above.splice(-1, 1, ...row.slice(-1));
    else joined.push([...row]);
  }
  return joined;
}

/** The columns that the fullest lines show. What spans two of them widens neither. */
export function bandsOf(lines: readonly Line[]): Band[] {
  const bands: (Band & { isOfFigures: boolean })[] = [];
  const count = (line: Line): number => line.filter(isFigure).length;
  // The label of a total stands wherever there is room.
  const isLabel = (phrase: Fragment, line: Line): boolean =>
    line.length === 2 &&
    !isFigure(phrase) &&
    bands.some(({ right }) => right < phrase.left) &&
    bands.some(({ left }) => left > phrase.right);
  for (const line of lines.filter((one) => !isWordy(one)).sort((a, b) => count(b) - count(a)))
    for (const phrase of line) {
      const [band, another] = bands.filter((one) => overlapOf(one, phrase) > 0);
      const isOfFigures = isFigure(phrase);
      if (!band && !isLabel(phrase, line))
        bands.push({ left: phrase.left, right: phrase.right, isOfFigures });
      else if (band && !another && (isOfFigures || !band.isOfFigures)) {
        band.left = Math.min(band.left, phrase.left);
        band.right = Math.max(band.right, phrase.right);
      }
    }
  return bands.sort((a, b) => a.left - b.left);
}

/** In a scan's pixels, at 300 dpi. */
const [MOST_SHIFT, SHIFT_STEP] = [120, 6];

/** No two sheets lie alike in a scanner. Gives the move that puts the most figures in a column each, and their share. */
export function alignment(
  earlier: readonly Line[],
  later: readonly Line[],
  canMove: boolean,
): { shift: number; fit: number } {
  const [bands, figures] = [bandsOf(earlier), later.flat().filter(isFigure)];
  const count = canMove ? MOST_SHIFT / SHIFT_STEP : 0;
  const tried = Array.from({ length: count * 2 + 1 }, (_, at) => {
    const shift = (at - count) * SHIFT_STEP;
    const shares = figures.map(({ left, right }) =>
      Math.max(
        0,
        ...bands.map(
          (band) => overlapOf(band, { left: left + shift, right: right + shift }) / (right - left),
        ),
      ),
    );
    const placed = shares.filter((share) => share > 0.3).length;
    return {
      shift,
      fit: placed / figures.length,
      score: shares.reduce((sum, share) => sum + share, 0),
    };
  });
  return tried.reduce((best, one) => (one.score > best.score ? one : best));
}

/** The column of each phrase. A heading set to one side of its column may stand nearer to the next. */
function placesOf(line: Line, bands: readonly Band[]): number[] {
  if (line.length === bands.length && isWordy(line)) return line.map((_, at) => at);
  const nearest = line.map((phrase) => {
    const overlaps = bands.map((band) => overlapOf(band, phrase));
    return { place: overlaps.indexOf(Math.max(...overlaps)), isClear: Math.max(...overlaps) <= 0 };
  });
  return nearest.map(({ place, isClear }, at) => {
    const side = [-1, 1].find((step) => nearest[at - step]?.place === place) ?? 0;
    const isFree =
      bands[place + side] !== undefined && nearest.every((one) => one.place !== place + side);
    const isLabel = line.slice(at - side, at - side + 1).some(isFigure) && line.length === 2;
    return (isClear || isLabel) && isFree && !line.slice(at, at + 1).some(isFigure)
      ? place + side
      : place;
  });
}

/**
 * A line as a row, from left to right.
 * @param shift How far the line was moved to lie under those of an earlier page.
 */
export function rowOf(
  line: Line,
  bands: readonly Band[],
  isScanned: boolean,
  shift = 0,
): Printed[] {
  const places = placesOf(line, bands);
  const whole = line[0] && around(line[0], line);
  return bands.map((band, at): Printed => {
    const own = line.filter((_, index) => places[index] === at);
    // Two figures in one cell must never read as one with a space between its thousands.
    const text = own
      .map((phrase) => phrase.text)
      .join(own.filter(isFigure).length > 1 ? "\n" : " ");
    if (!isScanned || !whole) return { text };
    // As wide as its column, so that a second reading sees a digit or a sign that the first missed.
    const { top, bottom } = own[0] ? around(own[0], own) : whole;
    const { page, left, right } = around({ ...whole, ...band }, own);
    const reach = heightOf(whole) * 0.3;
    return {
      text,
      box: { page, top, bottom, left: left - shift - reach, right: right - shift + reach },
    };
  });
}
