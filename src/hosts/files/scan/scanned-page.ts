import type { Line } from "../../../core/document/tables/lines.ts";
import { unruled, whitened } from "./clean.ts";
import { glimpse, READERS } from "./figures.ts";
import { blank, cutOut, paste, softened, type Area, type Grey } from "./grey.ts";
import { phrasesOn, type Phrase } from "./phrases.ts";
import { straightened, turned } from "./straighten.ts";

/** A page made clean and level, with its phrases found and none yet read. */
export interface ScannedPage {
  readonly image: Grey;
  readonly lines: readonly Line<Phrase>[];
  /** The script of most of its figures. */
  readonly digits: "eastern" | "latin";
  /** The share of its phrases that are plainly figures. */
  readonly figures: number;
}

const SAMPLE = 60;
const FEW_FIGURES = 0.1;

export function sampleOf<Item>(items: readonly Item[], count: number): Item[] {
  const step = Math.max(items.length / count, 1);
  return Array.from(
    { length: Math.min(items.length, count) },
    (_, at) => items[Math.floor(at * step)],
  ).filter((item) => item !== undefined);
}

export function prepare(picture: Grey, page: number): ScannedPage {
  const soft = softened(picture);
  const upright = layOut(soft, page);
  if (upright.figures >= FEW_FIGURES) return upright;
  // A wide table is often scanned on its side.
  return [90, 270]
    .map((degrees) => layOut(turned(soft, degrees), page))
    .reduce(
      (best, one) => (one.figures > Math.max(best.figures, FEW_FIGURES * 2) ? one : best),
      upright,
    );
}

function layOut(picture: Grey, page: number): ScannedPage {
  const { page: image, walls } = unruled(straightened(whitened(picture)));
  const lines = phrasesOn(image, walls, page);
  const sample = sampleOf(lines.flat(), SAMPLE);
  const figures = sample
    .filter(({ left, right, size }) => right - left < size * 16)
    .map((phrase) => glimpse(READERS.first, image, phrase))
    .filter(
      ({ text }) =>
        /\p{Nd}[.,٫٬/]?\p{Nd}{2}/u.test(text) && text.replace(/[\p{Nd}\p{P}]/gu, "").length < 3,
    );
  const eastern = figures.filter(({ text }) => /[٠-٩]{2}/.test(text)).length;
  return {
    image,
    lines,
    digits: eastern * 2 > figures.length ? "eastern" : "latin",
    figures: figures.length / (sample.length || 1),
  };
}

const MARGIN = 10;

/** An area on white, with the margin that readers need. */
export function cropOf(image: Grey, { left, top, right, bottom }: Area, scale = 1): Grey {
  const piece = cutOut(
    image,
    { left: left - 3, top: top - 4, right: right + 3, bottom: bottom + 4 },
    scale,
  );
  const crop = blank(piece.width + 2 * MARGIN, piece.height + 2 * MARGIN);
  paste(crop, piece, MARGIN, MARGIN);
  return crop;
}
