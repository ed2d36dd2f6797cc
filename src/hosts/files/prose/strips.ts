import type { Glyph } from "./drawing.ts";
import { gapBetween, hullOf, isBelow, isLevel, overlap, widthOf } from "./printed.ts";
import { isSpace } from "./words.ts";

/** Glyphs that were drawn one after another on one line. */
export interface Strip {
  readonly glyphs: Glyph[];
  left: number;
  right: number;
  base: number;
  size: number;
}

const MOST_FOOTERS = 3;

export const stripsOn = (glyphs: readonly Glyph[]): Strip[] =>
  inPlace(stripsOf(withMarksJoined(glyphs)));

function stripsOf(glyphs: readonly Glyph[]): Strip[] {
  const strips: Strip[] = [];
  for (const glyph of glyphs) {
    const { left, right, base, size } = glyph;
    const open = strips.at(-1);
    // Hidden words behind a line must not be shuffled into it.
    const isBehind =
      open?.glyphs.at(-1)?.isHidden !== glyph.isHidden &&
      !isSpace(glyph) &&
      open?.glyphs.some(
        (one) =>
          one.isHidden !== glyph.isHidden &&
          !isSpace(one) &&
          overlap(one, glyph) &&
          Math.abs(one.left - left) < widthOf(one) / 2,
      );
    // The next cell may start between two lines of this one.
    const isOnLine =
      open &&
      isLevel(open, glyph) &&
      (Math.abs(open.base - base) < 1 || gapBetween(open, glyph) < size);
    if (isOnLine && !isBehind) {
      open.glyphs.push(glyph);
      if (isSpace(glyph)) continue;
      [open.left, open.right] = [Math.min(open.left, left), Math.max(open.right, right)];
      if (size > open.size) [open.base, open.size] = [base, size];
    } else if (!isSpace(glyph)) strips.push({ glyphs: [glyph], left, right, base, size });
    else strips.push({ glyphs: [glyph], left: Infinity, right: -Infinity, base, size });
  }
  return strips.filter(({ left }) => left < Infinity);
}

/** A vowel sign is drawn just before its Arabic letter, and an accent just after its Latin one. */
function withMarksJoined(glyphs: readonly Glyph[]): Glyph[] {
  const joined: Glyph[] = [];
  let marks = "";
  for (const glyph of glyphs) {
    const last = joined.at(-1);
    if (/^ ?[\u064B-\u065F\u0670]+$/.test(glyph.text)) marks = glyph.text.trim() + marks;
    else if (last && /^\p{M}+$/u.test(glyph.text))
      joined[joined.length - 1] = { ...last, text: last.text + glyph.text };
    else {
      joined.push(marks ? { ...glyph, text: glyph.text + marks } : glyph);
      marks = "";
    }
  }
  return joined;
}

/**
 * The order of drawing tells columns and cells, and is kept. But a footer may be drawn first and a
 * form's values last, so no strip stays behind one that is under it.
 */
function inPlace(strips: readonly Strip[]): Strip[] {
  const placed: Strip[] = [];
  let next = 0;
  for (const strip of strips) {
    const isHidden = ({ glyphs }: Strip): boolean => glyphs.every((one) => one.isHidden);
    const host = placed.find(
      (one) =>
        isLevel(one, strip) && gapBetween(one, strip) < 0.5 && !isHidden(one) && !isHidden(strip),
    );
    if (host) {
      host.glyphs.push(...strip.glyphs);
      Object.assign(host, hullOf([host, strip]));
      continue;
    }
    const under = placed.findIndex((one) => isBelow(one, strip) && overlap(one, strip));
    const over = placed.findLastIndex((one) => isBelow(strip, one) && overlap(one, strip));
    next = Math.max(next, over + 1);
    if (placed.every(({ base }) => base - strip.base > strip.size * 2)) next = 0;
    else if (under >= 0 && under < next) {
      // Short lines may have slipped in behind a footer, and move ahead of it too.
      const passed = placed.slice(under, next);
      const lower = passed.filter((one) => isBelow(one, strip));
      const upper = lower.length > MOST_FOOTERS ? [] : passed.filter((one) => !lower.includes(one));
      if (upper.length > 0) placed.splice(under, passed.length, ...upper, ...lower);
      next = under + upper.length;
    }
    placed.splice(next++, 0, strip);
  }
  return placed;
}
