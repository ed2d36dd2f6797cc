import pLimit from "p-limit";
import type { Transcribe } from "../../../core/document/tables/attachment.ts";
import { pictureOf } from "./canvas.ts";
import { blank, paste, type Grey } from "./grey.ts";
import type { Reader } from "./local-reader.ts";
import { cropOf } from "./scanned-page.ts";

const STRIPS_A_SHEET = 24;
const CALLS_AT_ONCE = 4;
const [WIDEST, BAR] = [1500, 6];
/** 200 dpi. */
const FIRST_SCALE = 2 / 3;

/** The model sees phrases one under another and never the table, so it cannot take a figure from the wrong row. */
export function visionReader(transcribe: Transcribe): Reader {
  return {
    async first({ image, lines }) {
      const strips = lines
        .flat()
        .map((phrase) =>
          cropOf(image, phrase, Math.min(FIRST_SCALE, WIDEST / (phrase.right - phrase.left))),
        );
      const sheets = Array.from({ length: Math.ceil(strips.length / STRIPS_A_SHEET) }, (_, at) =>
        strips.slice(at * STRIPS_A_SHEET, (at + 1) * STRIPS_A_SHEET),
      );
      const limit = pLimit(CALLS_AT_ONCE);
      try {
        return (
          await limit.map(sheets, (sheet) => transcribe(pictureOf(stacked(sheet)), sheet.length))
        ).flat();
      } finally {
        limit.clearQueue();
      }
    },
    second: async ({ image }, box) => (await transcribe(pictureOf(cropOf(image, box)), 1)).join(),
  };
}

/** With a black bar between each strip and the next. */
function stacked(strips: readonly Grey[]): Grey {
  const sheet = blank(
    Math.max(...strips.map(({ width }) => width)),
    strips.reduce((sum, { height }) => sum + height + BAR, -BAR),
  );
  let top = 0;
  for (const strip of strips) {
    paste(sheet, strip, 0, top);
    top += strip.height + BAR;
    sheet.data.fill(0, (top - BAR) * sheet.width, top * sheet.width);
  }
  return sheet;
}
