import type { PDFPageProxy } from "pdfjs-dist/legacy/build/pdf.mjs";
import { directionOf, hasRtlLetters } from "../../../core/language/script.ts";
import { isGarbled, isPicture } from "../pdf.ts";
import { drawingOf, type Glyph } from "./drawing.ts";
import {
  hullOf,
  isBelow,
  isLevel,
  overlap,
  quantile,
  wallsAt,
  widthOf,
  type Area,
  type PrintedLine,
  type PrintedPage,
} from "./printed.ts";
import { inLogicalOrder } from "./reading-order.ts";
import { textIn, type Stretch } from "./words.ts";

/** Glyphs that were drawn one after another on one line. */
interface Strip {
  readonly glyphs: Glyph[];
  left: number;
  right: number;
  base: number;
  size: number;
}

/** In parts of the text's size. */
const [WORD_GAP, TAB_GAP, CELL_GAP] = [0.15, 0.4, 1.2];

const isSpace = ({ text }: Stretch): boolean => text.trim() === "";

/** Undefined for a page that has to be read as a picture. */
export async function printedPageOf(page: PDFPageProxy): Promise<PrintedPage | undefined> {
  const operators = await page.getOperatorList();
  let rotation = page.rotate;
  let drawing = drawingOf(page, operators, rotation);
  const most = Math.max(...drawing.turned);
  if (most > drawing.glyphs.length) {
    rotation = (rotation + 270 - drawing.turned.indexOf(most) * 90) % 360;
    drawing = drawingOf(page, operators, rotation);
  }
  page.cleanup();
  const text = textIn(drawing.glyphs).replace(/\s/g, "");
  if (isGarbled(text) || isPicture(operators, text.length)) return undefined;

  const { rules } = drawing;
  const isRtl = directionOf(text) === "rtl";
  const { width, height } = page.getViewport({ scale: 1, rotation });
  const lines = inPlace(stripsOf(drawing.glyphs)).flatMap((strip) => {
    const parts = partsOf(strip, rules);
    const around = directionOf(textIn(strip.glyphs));
    const isReversed = around
      ? around === "rtl" || (isRtl && hasRtlLetters(textIn(strip.glyphs)))
      : isRtl;
    return (isReversed ? parts.reverse() : parts).map((part) =>
      lineOf(part, page.pageNumber, isReversed),
    );
  });
  return { width, height, lines, rules };
}

function stripsOf(glyphs: readonly Glyph[]): Strip[] {
  const strips: Strip[] = [];
  for (const glyph of withMarksJoined(glyphs)) {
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
    if (open && isLevel(open, glyph) && !isBehind) {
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
    if (/^\p{Cc}*$/u.test(glyph.text) && glyph.text !== "\t") continue;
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
      (one) => isLevel(one, strip) && overlap(one, strip) && !isHidden(one) && !isHidden(strip),
    );
    if (host) {
      host.glyphs.push(...strip.glyphs);
      Object.assign(host, hullOf([host, strip]));
      continue;
    }
    const under = placed.findIndex((one) => isBelow(one, strip) && overlap(one, strip));
    const over = placed.findLastIndex((one) => isBelow(strip, one) && overlap(one, strip));
    next = Math.min(Math.max(next, over + 1), under < 0 ? Infinity : under);
    placed.splice(next++, 0, strip);
  }
  return placed;
}

/** Cuts a strip at ruled lines and wide gaps. Each part is from left to right, with its spaces. */
function partsOf(strip: Strip, rules: readonly Area[]): Glyph[][] {
  const middle = ({ left, right }: Glyph): number => (left + right) / 2;
  const sorted = strip.glyphs.toSorted((a, b) => middle(a) - middle(b));
  const inked: { glyph: Glyph; gap: number; spaces: number; spaceWidth: number }[] = [];
  let [spaces, spaceWidth] = [0, 0];
  for (const glyph of sorted) {
    const last = inked.at(-1)?.glyph;
    if (isSpace(glyph)) [spaces, spaceWidth] = [spaces + 1, spaceWidth + widthOf(glyph)];
    // Bold is sometimes faked by printing twice.
    else if (last?.text !== glyph.text || Math.abs(glyph.left - last.left) > widthOf(last) * 0.3) {
      inked.push({ glyph, gap: last ? glyph.left - last.right : 0, spaces, spaceWidth });
      [spaces, spaceWidth] = [0, 0];
    }
  }
  const gaps = inked.filter(({ gap }) => gap > strip.size * WORD_GAP);
  // Justified text has wide gaps, but all alike.
  const usual =
    gaps.length > 1
      ? (quantile(
          gaps.map(({ gap }) => gap),
          0.5,
        ) ?? 0)
      : 0;
  const hasSpaces = gaps.some((one) => one.spaces > 0);
  const isJustified =
    usual < strip.size * 4 && gaps.every((one) => Math.abs(one.gap - usual) < 1) && gaps.length > 1;
  const tracking = Math.max(
    quantile(
      inked.map(({ gap }) => gap),
      0.3,
    ) ?? 0,
    0,
  );
  const walls = wallsAt(rules, strip);
  const parts: Glyph[][] = [];
  for (const { glyph, gap, spaces: count, spaceWidth: typed } of inked) {
    const size = Math.max(glyph.size, parts.at(-1)?.at(-1)?.size ?? 0);
    const isWide =
      gap - typed > size * CELL_GAP &&
      !isJustified &&
      (count === 0 || gap > Math.min(usual, size * 2) * 2);
    const isWalled = walls.some(({ left }) => left > glyph.left - gap - 1 && left < glyph.left + 1);
    const open = parts.at(-1);
    const isSpaced =
      count > 0
        ? gap > size * 0.05
        : gap > size * WORD_GAP + (tracking < size * 0.4 ? tracking : 0);
    if (!open || isWide || (isWalled && gap > 1)) parts.push([]);
    else if (isSpaced) {
      const isTab = hasSpaces && count === 0 && gap > size * TAB_GAP;
      open.push({
        ...glyph,
        text: isTab ? "\t" : " ",
        left: glyph.left - gap,
        right: glyph.left,
        isHidden: false,
      });
    }
    parts.at(-1)?.push(glyph);
  }
  return parts;
}

function lineOf(shown: readonly Glyph[], page: number, isInRtl: boolean): PrintedLine {
  const text = textIn(shown);
  const direction = directionOf(text);
  const isRtl = direction ? direction === "rtl" || (isInRtl && hasRtlLetters(text)) : isInRtl;
  const glyphs = inLogicalOrder<Glyph & Stretch>(shown, isRtl);
  const size =
    quantile(
      glyphs.map((one) => one.size),
      0.6,
    ) ?? 0;
  const base = glyphs.find((one) => one.size === size)?.base ?? 0;
  const stretches: Stretch[] = [];
  for (const glyph of glyphs) {
    const { isHidden, isMirrored } = glyph;
    const isRaised = glyph.size < size * 0.85 && base - glyph.base > size * 0.15 && !isSpace(glyph);
    const last = stretches.at(-1);
    if (
      last?.isHidden === isHidden &&
      last.isRaised === isRaised &&
      !isMirrored &&
      !last.isMirrored
    )
      stretches[stretches.length - 1] = { ...last, text: last.text + glyph.text };
    else stretches.push({ text: glyph.text, isHidden, isRaised, isMirrored });
  }
  const wordEnd = glyphs.findIndex(isSpace);
  return {
    ...{ ...hullOf(glyphs), page, base, size, stretches, isRtl },
    text: textIn(stretches),
    isBold:
      glyphs.every((one) => one.isBold || !/\p{L}/u.test(one.text)) &&
      glyphs.some((one) => one.isBold),
    firstWord: widthOf(hullOf(wordEnd < 0 ? glyphs : glyphs.slice(0, wordEnd))),
  };
}
