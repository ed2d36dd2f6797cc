import type { LanguageCode } from "../core/language/language.ts";
import type { Model } from "./types.ts";

export interface TableFile {
  /** Its ending says what kind of file it is. */
  readonly name: string;
  /** Called when its turn comes. If it throws, the row says why. */
  readonly read: () => Uint8Array | Promise<Uint8Array>;
}

export interface TableOptions {
  readonly model: Model;
  /** "Term: when does it end?" is headed "Term". */
  readonly questions?: readonly string[] | undefined;
  /** A built-in playbook's name, or the text of your own. Each rule is a column. */
  readonly playbook?: string | { readonly yaml: string } | undefined;
  /** The party that you act for, by its role or name. A playbook needs it. */
  readonly as?: string | undefined;
  /** Of the answers. The default is that of the questions. */
  readonly language?: LanguageCode | undefined;
  /** Keeps what has been answered, as JSON that quotes the contracts. A `Map` will do. */
  readonly progress?:
    | {
        get(key: string): string | undefined | Promise<string | undefined>;
        set(key: string, json: string): unknown;
      }
    | undefined;
  /** Stops the calls. The table still has every row. */
  readonly signal?: AbortSignal | undefined;
  readonly onRow?: ((row: TableRow) => void) | undefined;
}

export interface TableCell {
  readonly status: "answered" | "not-found" | "not-checked";
  readonly answer?: string;
  /** For a rule, in place of an answer. */
  readonly verdict?: "meets" | "fallback" | "unacceptable" | "missing" | "not-applicable";
  readonly fallback?: number;
  readonly note?: string;
  readonly quotes: readonly {
    readonly quote: string;
    readonly block: string;
    readonly clause?: string;
    readonly page?: number;
    readonly sheet?: string;
    readonly row?: number;
  }[];
  /** The figures and names in the answer or the note that were not traced to the contract. */
  readonly unverified?: readonly string[];
  /** The model also relied on words that are not in the contract. */
  readonly hasLostQuote?: boolean;
  /** Why it was not checked, as a code. */
  readonly gap?: string;
}

export interface TableRow {
  readonly file: string;
  /** Why the file could not be read. */
  readonly problem?: string;
  /** One for each column. */
  readonly cells: readonly TableCell[];
}

export interface Table {
  /** False if any cell was not checked. */
  readonly complete: boolean;
  readonly columns: readonly { readonly title: string; readonly asked: string }[];
  readonly rows: readonly TableRow[];
  /** The table as an .xlsx file. */
  workbook(): Promise<Uint8Array>;
}
