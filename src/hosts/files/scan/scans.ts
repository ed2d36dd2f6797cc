import type { Glance, ReaderOptions } from "../../../core/document/tables/attachment.ts";
import type { Line } from "../../../core/document/tables/lines.ts";
import type { Box } from "../../../core/document/tables/statement.ts";
import { pictureOf } from "./canvas.ts";
import { cutOut, type Grey } from "./grey.ts";
import { localReader, type Reader } from "./local-reader.ts";
import { cropOf, prepare, type ScannedPage } from "./scanned-page.ts";
import { openTesseract } from "./tesseract.ts";
import { visionReader } from "./vision-reader.ts";

/** The scanned pages of one file. */
export interface Scans {
  glance(page: number): Promise<Glance>;
  read(page: number, options: ReaderOptions): Promise<Line[]>;
  reread(box: Box, options: ReaderOptions): Promise<string>;
  /** Of a page that has been read. */
  picture(box: Box): string;
  /** Frees a page that will not be looked at again. */
  forget(page: number): void;
  close(): Promise<void>;
}

/** 100 dpi. */
const GLANCE_SCALE = 1 / 3;

export function openScans(render: (page: number) => Promise<Grey>): Scans {
  const prepared = new Map<number, ScannedPage>();
  const tesseract = openTesseract();
  const readerOf = ({ transcribe, signal }: ReaderOptions): Reader =>
    transcribe ? visionReader(transcribe) : localReader(tesseract, signal);
  async function pageAt(number: number): Promise<ScannedPage> {
    const page = prepared.get(number) ?? prepare(await render(number), number);
    prepared.set(number, page);
    return page;
  }
  return {
    async glance(number) {
      const { image, figures } = await pageAt(number);
      const whole = { left: 0, top: 0, right: image.width, bottom: image.height };
      return {
        hasFigures: figures > 0,
        picture: () => pictureOf(cutOut(image, whole, GLANCE_SCALE)),
      };
    },
    async read(number, options) {
      const page = await pageAt(number);
      const texts = (await readerOf(options).first(page)).values();
      return page.lines.map((line) =>
        line.map(({ left, top, right, bottom }) => ({
          page: number,
          left,
          top,
          right,
          bottom,
          text: texts.next().value ?? "",
        })),
      );
    },
    reread: async (box, options) => readerOf(options).second(await pageAt(box.page), box),
    picture(box) {
      const page = prepared.get(box.page);
      if (!page) throw new RangeError("That page has not been read.");
      return pictureOf(cropOf(page.image, box));
    },
    forget: (number) => void prepared.delete(number),
    close: () => tesseract.close(),
  };
}
