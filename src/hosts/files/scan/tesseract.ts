import { ocrFiles } from "#imaging";
import type { Page, Worker } from "tesseract.js";
import type { Grey } from "./grey.ts";

export const OCR_LANGUAGES = ["eng", "fas", "ara"] as const;
export type OcrLanguage = (typeof OCR_LANGUAGES)[number];

export interface Tesseract {
  /** One line of text. Its confidence serves only to choose a language. */
  read(line: Grey, language: OcrLanguage): Promise<{ text: string; confidence: number }>;
  close(): Promise<void>;
}

const RAW_LINE = { tessedit_pageseg_mode: "13" };

/** Each language's worker starts when it is first needed. */
export function openTesseract(): Tesseract {
  const workers = new Map<OcrLanguage, Promise<Worker>>();
  return {
    async read({ width, height, data }, language) {
      const worker = workers.get(language) ?? start(language);
      workers.set(language, worker);
      // A portable grey map, which needs no encoder.
      const header = new TextEncoder().encode(`P5\n${String(width)} ${String(height)}\n255\n`);
      const file = new Uint8Array(header.length + data.length);
      file.set(header);
      file.set(data, header.length);
      const recognise = async (options: object): Promise<Page> =>
        (await (await worker).recognize(file as Buffer, options)).data;
      const asLine = await recognise({});
      // Its search for a line often finds none in a single Arabic word.
      const { text, confidence } =
        asLine.text.trim() === "" && language !== "eng" ? await recognise(RAW_LINE) : asLine;
      return { text: text.replace(/[\u200E\u200F]/g, "").trim(), confidence };
    },
    async close() {
      const started = [...workers.values()];
      workers.clear();
      await Promise.allSettled(started.map(async (worker) => (await worker).terminate()));
    },
  };
}

async function start(language: OcrLanguage): Promise<Worker> {
  const { createWorker, OEM, PSM } = (await import("tesseract.js")).default;
  // If its language data cannot be fetched, `createWorker` tells only this handler, and never settles.
  const worker = await new Promise<Worker>((resolve, errorHandler) => {
    const options = { ...ocrFiles(language), cacheMethod: "none", errorHandler };
    createWorker(language, OEM.LSTM_ONLY, options).then(resolve, errorHandler);
  });
  await worker.setParameters({
    tessedit_pageseg_mode: PSM.SINGLE_LINE,
    tessedit_do_invert: "0",
    user_defined_dpi: "300",
    debug_file: "/dev/null",
  });
  return worker;
}
