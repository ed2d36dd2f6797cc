import type { Stated } from "../stated.ts";
import type { Line } from "./lines.ts";
import type { Source } from "./sources.ts";

/** What a closing line can see of the rest of the statement. */
export interface Surroundings {
  /** The figures above it that no total has taken in yet, from the top. */
  readonly open: readonly Source[];
  /** The last figures above it, taken in or not. */
  readonly recent: readonly Source[];
  readonly lines: readonly Line[];
  /** The totals and the sums of columns, near it and in the other tables. */
  readonly sums: readonly Source[];
  readonly stated: Stated;
  readonly decimalMark: string;
}
