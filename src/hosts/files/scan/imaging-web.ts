import type { WorkerOptions } from "tesseract.js";

// `#imaging` in a browser. The readers' files come from the server that served the pane.

const served = (name: string): string => new URL(`readers/${name}`, document.baseURI).href;

export function canvasOf(width: number, height: number): HTMLCanvasElement {
  return Object.assign(document.createElement("canvas"), { width, height });
}

/** The right way up, if it is a photo that says which way that is. */
export const decode = (bytes: Uint8Array): Promise<ImageBitmap> =>
  createImageBitmap(new Blob([bytes.slice()]));

export const pdfWorker = (): string | undefined => served("pdf.worker.min.mjs");

export const pdfFolder = (name: "wasm" | "standard_fonts"): string => served(`${name}/`);

export const ocrFiles: (language: string) => Partial<WorkerOptions> = () => ({
  workerPath: served("worker.min.js"),
  corePath: served("tesseract-core-simd-lstm.js"),
  langPath: served(""),
  // The content security policy allows no worker made from a blob.
  workerBlobURL: false,
});
