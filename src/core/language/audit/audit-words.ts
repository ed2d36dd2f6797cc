import type { Words } from "../vocabulary/vocabulary.ts";

/** What a cost can be shared by. */
export const KEYS = ["unit", "area", "person", "share", "use"] as const;
export type Key = (typeof KEYS)[number];

/** The words of statements, as patterns like those of `Vocabulary`. They match whole words. */
export interface AuditWords extends Readonly<Record<Key, Words>> {
  readonly total: Words;
  readonly subtotal: Words;
  /** May name a total, or only the last instalment. */
  readonly due: Words;
  /** May stand beside "total" without changing what is totalled. */
  readonly plain: Words;
  /** "Total including tax" is a total, and "total tax" is a line above one. */
  readonly including: Words;
  readonly excluding: Words;
  readonly tax: Words;
  readonly discount: Words;
  readonly deduction: Words;
  /** A line that a total may leave out. */
  readonly memo: Words;
  /** A line that need not follow the formula of the others. */
  readonly special: Words;
  /** A meter's readings need not give its use. */
  readonly reset: Words;
  /** A whole cell that means zero. */
  readonly nil: Words;
  readonly rounding: Words;
  /** Its digits name something, and are no amount. */
  readonly identifier: Words;
  readonly page: Words;
  readonly date: Words;
  readonly quantity: Words;
  readonly rate: Words;
  /** Heads a column of money. */
  readonly amount: Words;
  /** Heads a column that each row carries on from the row before. */
  readonly balance: Words;
  /** Beside a figure, the side of an account that it is on. */
  readonly debit: Words;
  readonly credit: Words;
  readonly time: Words;
  readonly hours: Words;
  readonly minutes: Words;
  /** A charge that depends on time, so that its percentage alone does not give it. */
  readonly interest: Words;
  /** A column that is not meant to be added up. */
  readonly running: Words;
  readonly previous: Words;
  readonly current: Words;
  readonly percent: Words;
  /** Percentages that are no parts of a whole. */
  readonly level: Words;
  /** Stands before an allocation key. */
  readonly by: Words;
  readonly premises: Words;
  readonly count: Words;
  readonly instalment: Words;
  readonly remainder: Words;
  readonly price: Words;
  readonly periodic: Words;
  readonly penalty: Words;
  readonly cap: Words;
  readonly floor: Words;
  readonly objection: Words;
  readonly statement: Words;
  /** These are no cues, and match within words too. */
  readonly fragments: {
    /** Whether the vocabulary's `prefix` may be joined to a cue. */
    readonly takesPrefix: boolean;
    /** May be joined to the back of a cue. */
    readonly ending: Words;
    readonly and: Words;
    /** Between `count` and `premises`. */
    readonly all: Words;
    readonly percent: Words;
    /** Signs of money that the contract's own units do not cover. */
    readonly currency: Words;
    /** In a heading, scales every figure under it. */
    readonly scale: Words;
    /** Stand around a cap, where the verb of "shall not exceed" comes last. */
    readonly beforeCap: Words;
    readonly afterCap: Words;
    /** Shows a period to be for what follows an objection. */
    readonly afterObjection: Words;
    /** Shows a date not to be the statement's own. */
    readonly otherDate: Words;
  };
}
