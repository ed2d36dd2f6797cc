import type { Fragment } from "../../core/document/tables/lines.ts";
import type { Grey } from "./scan/grey.ts";

/** A PDF or a picture, opened. Pages count from 1. */
export interface Pages<Text = Fragment[]> {
  readonly count: number;
  /** Undefined for a page that has to be read as a picture. */
  textOn(page: number): Promise<Text | undefined>;
  /** At 300 dpi. */
  pictureOf(page: number): Promise<Grey>;
  close(): Promise<void>;
}
