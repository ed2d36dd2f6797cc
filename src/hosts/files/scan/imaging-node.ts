import { fileURLToPath } from "node:url";
import { createCanvas, loadImage } from "@napi-rs/canvas";
import type * as Imaging from "./imaging-web.ts";

// `#imaging` in Node. Skia stands in for the browser's canvas, and the readers' files are in their packages.

/** With forward slashes, which pdf.js demands even on Windows. */
const inPackage = (name: string, folder: string): string =>
  fileURLToPath(new URL(folder, import.meta.resolve(`${name}/package.json`))).replaceAll("\\", "/");

export const canvasOf: typeof Imaging.canvasOf = (width, height) =>
  createCanvas(width, height) as unknown as HTMLCanvasElement;

export const decode: typeof Imaging.decode = async (bytes) =>
  (await loadImage(Buffer.from(bytes))) as unknown as ImageBitmap;

export const pdfWorker: typeof Imaging.pdfWorker = () => undefined;

export const pdfFolder: typeof Imaging.pdfFolder = (name) => inPackage("pdfjs-dist", `${name}/`);

export const ocrFiles: typeof Imaging.ocrFiles = (language) => ({
  langPath: inPackage(`@tesseract.js-data/${language}`, "4.0.0_best_int"),
});
