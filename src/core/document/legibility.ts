// What a reader can make out, whatever the host.

/** Red, green and blue, each from 0 to 255. */
export type Colour = readonly number[];

export const WHITE: Colour = [255, 255, 255];
export const BLACK: Colour = [0, 0, 0];

/** The palest grey that Word offers for text on white, F2F2F2, is inside this. The next, D9D9D9, is not. */
const FAINTEST = 32;
const TINIEST_POINTS = 3;

export const blendsIn = (ink: Colour, ground: Colour): boolean =>
  ink.every((value, channel) => Math.abs(value - (ground[channel] ?? 0)) <= FAINTEST);

export const isTiny = (points: number): boolean => points <= TINIEST_POINTS;
