import { OPS, Util, type PDFPageProxy } from "pdfjs-dist/legacy/build/pdf.mjs";
import { BLACK, blendsIn, isTiny, WHITE, type Colour } from "../../../core/document/legibility.ts";
import { hasRtlLetters } from "../../../core/language/script.ts";
import { INVISIBLE_TEXT, unshaped, type Operators } from "../pdf.ts";
import type { Area, Extent } from "./printed.ts";
import { boundsOf, isThin, shapesOf, within, type Matrix } from "./shapes.ts";

// pdf.js gives a page's text without its colour, its rules or what is off the page, and turns
// Arabic ligatures round. So the page is followed here as it is drawn (ISO 32000-1, 8.4 and 9.4).

export interface Glyph extends Extent {
  readonly text: string;
  readonly base: number;
  readonly size: number;
  readonly isBold: boolean;
  readonly isHidden: boolean;
  /** An Arabic font may not say what it is: pdf.js then gives its code as its text. */
  readonly isCode?: boolean;
}

export interface Drawing {
  /** Those that stand upright, in the order in which they are drawn. */
  readonly glyphs: readonly Glyph[];
  /** How many run down, upside down and up the page. */
  readonly turned: readonly number[];
  readonly rules: readonly Area[];
}

interface Font {
  readonly name?: string;
  readonly fontMatrix?: Matrix;
}

/** A painted area, and how many glyphs came before it. */
interface Patch extends Area {
  /** Undefined for a picture, a pattern, an odd shape or a tint, which hide nothing for certain. */
  readonly colour: Colour | undefined;
  readonly after: number;
}

const IDENTITY: Matrix = [1, 0, 0, 1, 0, 0];
const STROKED_TEXT = 1;
const FAINTEST_ALPHA = 0.1;
/** A chart may have a great many shapes, and each is held against each glyph. */
const MOST_PATCHES = 2000;
const FILLS = [OPS.fill, OPS.eoFill, OPS.fillStroke, OPS.eoFillStroke, OPS.closeFillStroke];
const STROKES = [OPS.stroke, OPS.closeStroke, OPS.fillStroke, OPS.eoFillStroke];

const times = (outer: Matrix, inner: Matrix): Matrix => Util.transform(outer, inner) as Matrix;
const colourOf = (hex: string): Colour =>
  [1, 3, 5].map((at) => Number.parseInt(hex.slice(at, at + 2), 16));

export function drawingOf(page: PDFPageProxy, operators: Operators, rotation: number): Drawing {
  const { transform, width, height } = page.getViewport({ scale: 1, rotation });
  const start = {
    ...{ matrix: transform as Matrix, clip: { left: 0, top: 0, right: width, bottom: height } },
    ...{ fill: BLACK as Colour | undefined, alpha: 1, isBlended: false, font: {} as Font },
    ...{ size: 0, mode: 0, charSpacing: 0, wordSpacing: 0, stretch: 1, leading: 0, rise: 0 },
  };
  let state = { ...start };
  const saved: (typeof state)[] = [];
  let [line, pen, isClipping] = [IDENTITY, 0, false];
  const glyphs: (Glyph & { ink: Colour | undefined; codedIn?: Font })[] = [];
  const arabicFonts = new Set<Font | undefined>();
  const [turned, rules, patches] = [[0, 0, 0], [] as Area[], [] as Patch[]];

  const setLine = (matrix: Matrix): void => void ([line, pen] = [matrix, 0]);
  const move = (x: number, y: number): void => {
    setLine(times(line, [1, 0, 0, 1, x, y]));
  };
  const apply = (matrix?: Matrix | null): void =>
    void (state.matrix = times(state.matrix, matrix ?? IDENTITY));
  const setFont = (name: string, size: number): void =>
    void Object.assign(state, { size, font: page.commonObjs.get(name) as Font });
  const paint = (area: Area, colour?: Colour): void =>
    void patches.push({ ...within(area, state.clip), colour, after: glyphs.length });
  const paintPicture = (): void => {
    paint(boundsOf([0, 0, 1, 1], state.matrix));
  };

  function show(
    shown: (
      number | { unicode: string; originalCharCode: number; width: number; isSpace: boolean }
    )[],
  ): void {
    const { font, size: points, stretch, rise, mode } = state;
    const [a, b, c, d, e, f] = times(state.matrix, line);
    const turn = Math.atan2(b * points, a * points) / (Math.PI / 2);
    // A watermark stands aslant.
    const quarter = Math.abs(turn - Math.round(turn)) < 0.04 ? (Math.round(turn) + 4) % 4 : -1;
    const size = Math.abs(points * d);
    const isUnseen = mode % 4 === INVISIBLE_TEXT || state.alpha < FAINTEST_ALPHA || isTiny(size);
    const isBold = /bold|black|heavy/i.test(font.name ?? "");
    for (const glyph of shown) {
      if (typeof glyph === "number") {
        pen -= (glyph * points * stretch) / 1000;
        continue;
      }
      const advance = glyph.width * points * (font.fontMatrix?.[0] ?? 0.001) * stretch;
      const [left, base] = [a * pen + c * rise + e, b * pen + d * rise + f];
      pen += advance + (state.charSpacing + (glyph.isSpace ? state.wordSpacing : 0)) * stretch;
      if (quarter > 0) turned[quarter - 1] = (turned[quarter - 1] ?? 0) + 1;
      if (quarter !== 0) continue;
      if (hasRtlLetters(glyph.unicode)) arabicFonts.add(font);
      const placed = { left, right: left + advance * a, base, size };
      glyphs.push({
        ...placed,
        text: unshaped(glyph.unicode),
        isBold,
        ...(glyph.unicode.codePointAt(0) === glyph.originalCharCode && { codedIn: font }),
        isHidden:
          isUnseen || isTiny(size * Math.abs((a * stretch * 2) / d)) || !covers(state.clip, placed),
        ink: mode === STROKED_TEXT ? undefined : state.fill,
      });
    }
  }

  function draw(op: number, [path]: [ArrayLike<number> | null], bounds: number[] | null): void {
    if (isClipping && bounds) state.clip = within(boundsOf(bounds, state.matrix), state.clip);
    isClipping = false;
    const [isFilled, isStroked] = [FILLS.includes(op), STROKES.includes(op)];
    if (!path || !(isFilled || isStroked)) return;
    const shapes = shapesOf(path, state.matrix);
    const isSolid = shapes.length === 1 && state.alpha === 1 && !state.isBlended;
    for (const { area, sides, isRectangle } of shapes) {
      if (isThin(area)) rules.push(area);
      else if (isStroked) rules.push(...sides.filter(isThin));
      if (isFilled && !isThin(area)) paint(area, isSolid && isRectangle ? state.fill : undefined);
    }
  }

  const steps: Record<number, ((...args: never[]) => unknown) | undefined> = {
    [OPS.save]: () => saved.push({ ...state }),
    [OPS.restore]: () => (state = saved.pop() ?? state),
    [OPS.transform]: (...matrix: Matrix) => {
      apply(matrix);
    },
    [OPS.paintFormXObjectBegin]: (matrix: Matrix | null) => {
      saved.push({ ...state });
      apply(matrix);
    },
    [OPS.paintFormXObjectEnd]: () => (state = saved.pop() ?? state),
    // The values in a form's fields are annotations.
    [OPS.beginAnnotation]: (_id: string, _box: unknown, outer: Matrix, inner: Matrix) =>
      (state = { ...start, matrix: times(times(start.matrix, outer), inner) }),
    [OPS.setGState]: (entries: [string, unknown][]) => {
      for (const [key, value] of entries) {
        if (key === "ca") state.alpha = Number(value);
        if (key === "BM") state.isBlended = value !== "source-over";
        if (key === "SMask" && value) state.isBlended = true;
        if (key === "Font") setFont(...(value as [string, number]));
      }
    },
    // What is solid inside a group may be a tint once the group is laid on the page.
    [OPS.beginGroup]: () => (state.isBlended ||= state.alpha < 1),
    [OPS.setFillRGBColor]: (hex: string) => (state.fill = colourOf(hex)),
    [OPS.setFillColorN]: () => (state.fill = undefined),
    [OPS.clip]: () => (isClipping = true),
    [OPS.eoClip]: () => (isClipping = true),
    [OPS.constructPath]: draw,
    [OPS.shadingFill]: () => {
      paint(state.clip);
    },
    [OPS.paintImageXObject]: paintPicture,
    [OPS.paintInlineImageXObject]: paintPicture,
    [OPS.beginText]: () => {
      setLine(IDENTITY);
    },
    [OPS.setTextMatrix]: setLine,
    [OPS.moveText]: move,
    [OPS.setLeadingMoveText]: (x: number, y: number) => {
      state.leading = -y;
      move(x, y);
    },
    [OPS.nextLine]: () => {
      move(0, -state.leading);
    },
    [OPS.setLeading]: (leading: number) => (state.leading = leading),
    [OPS.setFont]: setFont,
    [OPS.setCharSpacing]: (spacing: number) => (state.charSpacing = spacing),
    [OPS.setWordSpacing]: (spacing: number) => (state.wordSpacing = spacing),
    [OPS.setHScale]: (percent: number) => (state.stretch = percent / 100),
    [OPS.setTextRise]: (rise: number) => (state.rise = rise),
    [OPS.setTextRenderingMode]: (mode: number) => (state.mode = mode),
    [OPS.showText]: show,
  };
  operators.fnArray.forEach((op, at) =>
    steps[op]?.(...((operators.argsArray[at] ?? []) as never[])),
  );

  const large =
    patches.length > MOST_PATCHES ? [{ ...start.clip, colour: undefined, after: 0 }] : patches;
  return {
    glyphs: glyphs.map((glyph, at) => ({
      ...glyph,
      isHidden: glyph.isHidden || isLost(glyph, at, large),
      isCode: arabicFonts.has(glyph.codedIn) && !hasRtlLetters(glyph.text),
    })),
    turned,
    rules: rules.slice(0, MOST_PATCHES),
  };
}

function covers(area: Area, glyph: Omit<Glyph, "text" | "isBold" | "isHidden">): boolean {
  const [x, y] = [(glyph.left + glyph.right) / 2, glyph.base - glyph.size * 0.3];
  return x >= area.left && x <= area.right && y >= area.top && y <= area.bottom;
}

/** In the colour of what is under it, or painted over. */
function isLost(
  glyph: Glyph & { ink: Colour | undefined },
  at: number,
  patches: readonly Patch[],
): boolean {
  let ground: Colour | undefined = WHITE;
  for (const patch of patches) {
    if (!covers(patch, glyph)) continue;
    if (patch.after <= at) ground = patch.colour;
    else if (patch.colour) return true;
  }
  return glyph.ink !== undefined && ground !== undefined && blendsIn(glyph.ink, ground);
}
