import { without, type Cue } from "../../../core/language/audit/cues.ts";

// Each meaning is itself a word that the rules know, so it can stand in for words that they do not.

export const COLUMN_MEANINGS = [
  "quantity",
  "hours",
  "minutes",
  "rate",
  "amount",
  "discount",
  "tax",
  "total",
  "paid",
  "balance",
  "share",
  "reference",
] as const;

export const ROW_MEANINGS = [
  "item",
  "subtotal",
  "total",
  "amount due",
  "tax",
  "discount",
  "paid",
  "memo",
] as const;

export type ColumnMeaning = (typeof COLUMN_MEANINGS)[number];
export type RowMeaning = (typeof ROW_MEANINGS)[number];

/** What a model says that a table's words mean. */
export interface Meanings {
  /** By their places in the table, from 0. */
  readonly columns: ReadonlyMap<number, ColumnMeaning>;
  readonly rows: ReadonlyMap<number, RowMeaning>;
}

const REPLACED: readonly Cue[] = [
  "total",
  "subtotal",
  "due",
  "tax",
  "discount",
  "deduction",
  "memo",
];

/** Words as the rules should take them. Their figures, and any allocation key, are kept. */
export const inSense = (words: string, meaning: ColumnMeaning | RowMeaning | undefined): string =>
  meaning === undefined
    ? words
    : `${meaning === "item" ? "" : meaning} ${without(words, ...REPLACED)}`;
