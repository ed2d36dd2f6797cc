import type { Evidence } from "../../core/contract/evidence.ts";
import type { Whereabouts } from "../../core/contract/whereabouts.ts";
import type { LanguageCode } from "../../core/language/language.ts";
import type { Worked } from "../../core/proposal/gates/workings.ts";
import type { failureKey } from "../../model/outcome.ts";
import type { PlaybookRule } from "../playbook/index.ts";

// A table is plain data, and is stored as it is.

export const TABLE_LIMITS = {
  contracts: 5000,
  columns: 200,
  cells: 50_000,
  /** The characters of one question. */
  question: 2000,
} as const;

export type Column =
  | { readonly title: string; readonly question: string }
  | { readonly title: string; readonly rule: PlaybookRule };

/** What is asked of every contract. */
export interface Enquiry {
  readonly columns: readonly Column[];
  /** The playbook's, which holds for all its rules. */
  readonly guidance?: readonly string[];
  /** The party that we act for, by name or role. A rule needs one. */
  readonly client?: string;
  /** Of the answers. */
  readonly language: LanguageCode;
}

export type Quotation = Pick<Evidence, "block" | "start" | "quote"> & Whereabouts;

export const VERDICTS = ["meets", "fallback", "unacceptable", "missing", "not-applicable"] as const;
export type Verdict = (typeof VERDICTS)[number];

/** Why a cell was not checked. */
export type Gap = ReturnType<typeof failureKey> | "unreadable" | "no-text" | "unproven" | "party";

export interface Cell {
  readonly status: "answered" | "not-found" | "not-checked";
  /** A few words. A rule has a verdict in their place. */
  readonly answer?: string;
  readonly verdict?: Verdict;
  /** Which fallback is met, from 1. */
  readonly fallback?: number;
  /** The conditions and exceptions, or the reason for a verdict. */
  readonly note?: string;
  readonly quotes: readonly Quotation[];
  readonly workings?: readonly Worked[];
  /** The figures, names and statutes in the answer or the note that were not traced to the contract. */
  readonly unverified?: readonly string[];
  /** The model gave a further quote that is not in the contract. It is not shown. */
  readonly hasLostQuote?: boolean;
  /** The figure by which code made the model's verdict worse. */
  readonly overruledBy?: string;
  readonly gap?: Gap;
}

/** What a lawyer must know of how a contract was read. */
export interface Reading {
  /** The party that the model took for ours, or null if it found none. */
  readonly party?: string | null;
  readonly isScanned?: boolean;
  /** It has hidden text, or text addressed to an AI, which was not sent. */
  readonly hasWithheld?: boolean;
  /** It has tracked changes, and was read as if they were accepted. */
  readonly hasRevisions?: boolean;
  /** It holds another file, which was not read. */
  readonly hasEmbedded?: boolean;
  /** Set where it was too long for one call. */
  readonly parts?: number;
}

export interface Row extends Reading {
  /** Its path within the folder. */
  readonly file: string;
  /** Why the file could not be read, in words. */
  readonly problem?: string;
  /** One for each column. */
  readonly cells: readonly Cell[];
}

export interface Table extends Enquiry {
  readonly rows: readonly Row[];
}

export const notChecked = (gap: Gap): Cell => ({ status: "not-checked", gap, quotes: [] });

export const isComplete = ({ cells }: Row): boolean =>
  cells.every(({ status }) => status !== "not-checked");
export const askedIn = (column: Column): string =>
  "rule" in column ? column.rule.position : column.question;

/** Why cells were not checked, less the causes that lie in a file, which another run would not mend. */
export const passingGaps = (rows: readonly Row[]): Gap[] =>
  [...new Set(rows.flatMap(({ cells }) => cells.flatMap(({ gap }) => gap ?? [])))].filter(
    (gap) => !["unreadable", "no-text", "party"].includes(gap),
  );
