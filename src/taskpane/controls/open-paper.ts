import { isPdf } from "../../hosts/files/kinds.ts";
import { openPaper } from "../../hosts/files/open-paper.ts";
import { worker } from "../worker/worker.ts";

/** A PDF is drawn on the page's canvas, and its readers have workers of their own. */
export const openAnyPaper: typeof openPaper = (name, bytes, options) =>
  isPdf(bytes) ? openPaper(name, bytes, options) : worker.paper.openPaper(name, bytes, options);
