import type { PDFPageProxy } from "pdfjs-dist/legacy/build/pdf.mjs";
import { directionOf, hasRtlLetters } from "../../../core/language/script.ts";
import { isGarbled, isPicture } from "../pdf.ts";
import { drawingOf, type Glyph } from "./drawing.ts";
import { partsOf } from "./gaps.ts";
import { hullOf, quantile, widthOf, type PrintedLine, type PrintedPage } from "./printed.ts";
import { inLogicalOrder } from "./reading-order.ts";
import { stripsOn } from "./strips.ts";
import { isSpace, textIn, type Stretch } from "./words.ts";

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
  const lines = stripsOn(drawing.glyphs).flatMap((strip) => {
    const [parts, isReversed] = [partsOf(strip, rules), runsLeft(textIn(strip.glyphs), isRtl)];
    return (isReversed ? parts.reverse() : parts)
      .map((part) => lineOf(part, page.pageNumber, runsLeft(textIn(part), isRtl || isReversed)))
      .filter((line) => !isScrap(line));
  });
  return { width, height, lines, rules };
}

/** A tall letter from the next page may reach into this one's margin, and be cut off there. */
const isScrap = ({ text, stretches }: PrintedLine): boolean =>
  text.length < 3 && stretches.every(({ isHidden }) => isHidden);

/** Latin words may fill a line of a Persian paragraph, whose punctuation then stands at their left. */
const runsLeft = (shown: string, isAmongRtl: boolean): boolean =>
  isAmongRtl
    ? hasRtlLetters(shown) || !/\p{L}/u.test(shown) || /^[.,:)،؛]/.test(shown)
    : directionOf(shown) === "rtl";

function lineOf(shown: readonly Glyph[], page: number, isRtl: boolean): PrintedLine {
  const glyphs = inLogicalOrder<Glyph & Stretch>(
    shown.filter(({ text }) => text === "\t" || !/^\p{Cc}*$/u.test(text)),
    isRtl,
  );
  const size = quantile(glyphs, (one) => one.size, 0.6);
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
    ...{ ...hullOf(shown), page, base, size, stretches, isRtl },
    text: textIn(stretches),
    isBold:
      glyphs.every((one) => one.isBold || !/\p{L}/u.test(one.text)) &&
      glyphs.some((one) => one.isBold),
    firstWord: widthOf(hullOf(wordEnd < 0 ? glyphs : glyphs.slice(0, wordEnd))),
  };
}
