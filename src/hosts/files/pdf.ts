import { pdfFolder, pdfWorker } from "#imaging";
import {
  getDocument,
  GlobalWorkerOptions,
  OPS,
  Util,
  type PDFPageProxy,
} from "pdfjs-dist/legacy/build/pdf.mjs";
import { ATTACHMENT_LIMITS, UnreadableAttachment } from "../../core/document/tables/attachment.ts";
import type { Fragment } from "../../core/document/tables/lines.ts";
import { countMatches } from "../../core/language/script.ts";
import type { Pages } from "./pages.ts";
import { painted } from "./scan/canvas.ts";

/** A scanner's stamp or a page number is no text layer. */
const LEAST_TEXT = 80;
/** In pixels: half of A4 at 100 dpi. */
const PAGE_SIZED = 480_000;
/** With more drawing steps than this, a page with no text has letters drawn as outlines. */
const MOST_ON_BLANK_PAGE = 50;
/** ISO 32000-1, 9.3.6. */
export const INVISIBLE_TEXT = 3;

function unreadable(error: unknown): never {
  throw new UnreadableAttachment(
    error instanceof Error && error.name === "PasswordException" ? "encrypted" : "damaged",
  );
}

export type Operators = Awaited<ReturnType<PDFPageProxy["getOperatorList"]>>;

export async function openPdf<Text>(
  bytes: Uint8Array,
  textOf: (page: PDFPageProxy) => Promise<Text | undefined>,
): Promise<Pages<Text>> {
  GlobalWorkerOptions.workerSrc = pdfWorker() ?? GlobalWorkerOptions.workerSrc;
  const loading = getDocument({
    // It takes the buffer away, and refuses a Node Buffer.
    data: new Uint8Array(bytes),
    wasmUrl: pdfFolder("wasm"),
    standardFontDataUrl: pdfFolder("standard_fonts"),
    maxImageSize: ATTACHMENT_LIMITS.pixels,
    isEvalSupported: false,
    // Half a page would give sums that are wrong.
    stopAtErrors: true,
    verbosity: 0,
  });
  const pdf = await loading.promise.catch(async (error: unknown) => {
    await loading.destroy();
    return unreadable(error);
  });
  const on = <Result>(
    page: number,
    use: (page: PDFPageProxy) => Promise<Result>,
  ): Promise<Result> => pdf.getPage(page).then(use).catch(unreadable);
  return {
    count: pdf.numPages,
    textOn: (page) => on(page, textOf),
    pictureOf: (number) =>
      on(number, (page) =>
        painted(page.getViewport({ scale: 1 }), async ({ canvas }, scale) => {
          // For printing, since a hidden pane gets no animation frames.
          await page.render({ canvas, viewport: page.getViewport({ scale }), intent: "print" })
            .promise;
          page.cleanup();
        }),
      ),
    close: () => loading.destroy(),
  };
}

export async function textLayerOf(page: PDFPageProxy): Promise<Fragment[] | undefined> {
  const items = (await page.getTextContent()).items
    .filter((item) => "str" in item)
    .filter(({ str }) => str.trim() !== "");
  // A wide table may be printed on its side, and a watermark aslant.
  const [fragments = []] = [0, 90, 180, 270]
    .map((rotation) => {
      const { transform } = page.getViewport({ scale: 1, rotation });
      return items.flatMap(({ str, width, transform: own }): Fragment | [] => {
        const [across = 0, slope = 0, , size = 0, left = 0, base = 0] = Util.transform(
          transform,
          own,
        ) as number[];
        const top = base - Math.abs(size) * 0.8;
        return across > 0 && Math.abs(slope) < across * 0.02
          ? {
              text: inLetters(str),
              page: page.pageNumber,
              left,
              right: left + width,
              top,
              bottom: top + Math.abs(size),
            }
          : [];
      });
    })
    .sort((a, b) => b.length - a.length);
  const text = fragments.map((fragment) => fragment.text).join("");
  const operators = await page.getOperatorList();
  page.cleanup();
  return isGarbled(text) || isPicture(operators, text.length) ? undefined : fragments;
}

export const isGarbled = (text: string): boolean =>
  countMatches(text, /[\p{Co}\p{Cc}\uFFFD]/gu) > text.length * 0.2;

/** A scan's hidden text is some other program's OCR, and is trusted no more than ours. */
export function isPicture({ fnArray, argsArray }: Operators, textLength: number): boolean {
  const argumentsAt = (at: number): unknown[] => (argsArray[at] as unknown[] | null) ?? [];
  const picture = fnArray.findLastIndex(
    (op, at) =>
      op === OPS.paintImageMaskXObject ||
      (op === OPS.paintImageXObject &&
        Number(argumentsAt(at)[1]) * Number(argumentsAt(at)[2]) > PAGE_SIZED),
  );
  const isHidden = fnArray.some(
    (op, at) => op === OPS.setTextRenderingMode && argumentsAt(at)[0] === INVISIBLE_TEXT,
  );
  const isCovered =
    fnArray[picture] === OPS.paintImageXObject && picture > fnArray.lastIndexOf(OPS.showText);
  return (
    (textLength === 0 &&
      (fnArray.includes(OPS.paintImageXObject) || fnArray.length > MOST_ON_BLANK_PAGE)) ||
    (picture >= 0 && (textLength < LEAST_TEXT || isHidden || isCovered))
  );
}

/** Arabic comes as joined shapes, or with its lam-alef turned round, since pdf.js reverses it letter by letter. */
const inLetters = (text: string): string =>
  unshaped(text.replace(/(?<=(?:^|\s)[بوك]?)ا([اأإآ])ل/g, "ال$1"));

/** Ligatures and Arabic's joined shapes, as their letters. */
export const unshaped = (text: string): string =>
  text.replace(/[\uFB00-\uFDFF\uFE70-\uFEFC]/g, (shape) => shape.normalize("NFKC"));
