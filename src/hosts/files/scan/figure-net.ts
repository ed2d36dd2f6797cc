import { cutOut, WHITE, type Grey } from "./grey.ts";

// Tesseract's language data cannot read Persian or Arabic digits (tesseract-ocr/tesseract#1193 and
// #3653). They never join, so a small network can: it slides along a line and names what it is over.

export const BETWEEN = " ";
export const LETTER = "a";
/** Persian and Arabic digits of one value are one sign, whatever their shape. */
export const SIGNS = `${BETWEEN}${LETTER}0123456789٠١٢٣٤٥٦٧٨٩.,٫٬/-()%`;

export interface Layer {
  /** For each input, its weight in each output. */
  readonly weights: Float32Array;
  readonly biases: Float32Array;
}

export interface Net {
  /** How many pixels high it wants a digit. */
  readonly digitHeight: number;
  readonly layers: readonly Layer[];
}

/** As a file holds it: each weight is a signed byte times `step`. */
export interface StoredNet {
  readonly digitHeight: number;
  readonly layers: readonly { weights: string; step: number; biases: number[] }[];
}

/** Where a line of text runs, and the height of its digits. */
export interface Run {
  readonly left: number;
  readonly right: number;
  readonly middle: number;
  readonly size: number;
}

export interface Mark {
  readonly sign: string;
  /** On the page. */
  readonly x: number;
  readonly width: number;
  /** From 0 to 1. It may cast doubt on a reading, and never clears one. */
  readonly certainty: number;
}

export function restore({ digitHeight, layers }: StoredNet): Net {
  return {
    digitHeight,
    layers: layers.map(({ weights, step, biases }) => ({
      weights: Float32Array.from(
        atob(weights),
        (byte) => ((byte.charCodeAt(0) << 24) >> 24) * step,
      ),
      biases: Float32Array.from(biases),
    })),
  };
}

/** The side of the square that the network sees. */
export const sideOf = (digitHeight: number): number => 2 * Math.round(digitHeight * 0.9);

/** The square around each step along a run, as darkness from 0 to 1. */
export function windowsOf(page: Grey, run: Run, digitHeight: number): Float32Array[] {
  const [side, scale] = [sideOf(digitHeight), digitHeight / run.size];
  const top = run.middle - side / 2 / scale;
  const { width, data } = cutOut(page, { ...run, top, bottom: top + side / scale }, scale);
  // Stored column by column, so that each window is a view and not a copy.
  const strip = new Float32Array((width + side) * side);
  data.forEach((shade, at) => {
    const darkness = 1 - shade / WHITE;
    if (darkness > 0.12)
      strip[((at % width) + side / 2) * side + Math.floor(at / width)] = darkness;
  });
  return Array.from({ length: width }, (_, x) => strip.subarray(x * side, (x + side) * side));
}

/** What each layer makes of a window. The last is the chance of each sign. */
export function activations({ layers }: Net, window: Float32Array): Float32Array[] {
  let inputs = window;
  return layers.map(({ weights, biases }, depth) => {
    const outputs = biases.slice();
    const count = outputs.length;
    for (let from = 0; from < inputs.length; from++) {
      const input = inputs[from] ?? 0;
      // Most of a window is paper, and a negative input is cut to nothing.
      if (input <= 0) continue;
      for (let to = 0, at = from * count; to < count; to++, at++)
        outputs[to] = (outputs[to] ?? 0) + input * (weights[at] ?? 0);
    }
    return (inputs = depth < layers.length - 1 ? outputs : chancesOf(outputs));
  });
}

function chancesOf(scores: Float32Array): Float32Array {
  const best = Math.max(...scores);
  const odds = scores.map((score) => Math.exp(score - best));
  const total = odds.reduce((sum, one) => sum + one);
  return odds.map((one) => one / total);
}

const [SEPARATORS, NARROW] = [".,٫٬", "٠١"];
/** In digit heights: the least distance between the centres of two wide digits, and of any two signs. */
const [DIGIT_PITCH, SIGN_PITCH] = [0.42, 0.2];

/** The signs along a run, from left to right. A word is one or more `LETTER`s. */
export function marksIn(net: Net, page: Grey, run: Run): Mark[] {
  const stretches: { sign: string; from: number; chances: number[] }[] = [];
  windowsOf(page, run, net.digitHeight).forEach((window, step) => {
    const chances = activations(net, window).at(-1) ?? window;
    const sign = SIGNS.charAt(chances.indexOf(Math.max(...chances)));
    // Fonts draw separators so alike that what counts is that there is one.
    const alike = SEPARATORS.includes(sign) ? SEPARATORS : sign;
    const chance = Array.from(alike).reduce(
      (sum, one) => sum + (chances[SIGNS.indexOf(one)] ?? 0),
      0,
    );
    const last = stretches.at(-1);
    if (last && alike.includes(last.sign)) last.chances.push(chance);
    else stretches.push({ sign, from: step, chances: [chance] });
  });
  const step = run.size / net.digitHeight;
  const marks = stretches
    // Two narrow digits, as in «۱۱», leave no step between them.
    .flatMap((stretch) => {
      const { sign, from, chances } = stretch;
      const half = chances.length >> 1;
      return NARROW.includes(sign) && chances.length > net.digitHeight * 0.45 && chances.length > 5
        ? [
            { sign, from, chances: chances.slice(0, half) },
            { sign, from: from + half, chances: chances.slice(half) },
          ]
        : stretch;
    })
    .map(({ sign, from, chances }) => ({
      sign,
      x: run.left + (from + chances.length / 2) * step,
      width: chances.length * step,
      certainty: Math.max(...chances),
      strength: chances.reduce((sum, one) => sum + one),
    }))
    // A real sign is seen from several steps in a row.
    .filter(({ sign, strength }) => sign !== BETWEEN && strength > 0.9);
  // One half of a wide digit can look like another digit.
  const isCrowded = (a: Mark, b: Mark): boolean =>
    Math.abs(a.x - b.x) <
    run.size *
      ([a, b].every(({ sign }) => /\p{Nd}/u.test(sign) && !NARROW.includes(sign))
        ? DIGIT_PITCH
        : SIGN_PITCH);
  return marks.filter(
    (mark) => !marks.some((other) => other.strength > mark.strength && isCrowded(mark, other)),
  );
}
