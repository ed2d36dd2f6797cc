import type { Finder } from "./finder.ts";

/** How the contract uses the name that is to be changed. */
export interface NameInUse {
  readonly texts: readonly string[];
  /** All that the contract defines. */
  readonly terms: readonly string[];
  /** Set if it is a party's role. */
  readonly role?: { readonly isNamed: boolean };
  readonly isPartyName: boolean;
  /** Set if it is a defined term. Gives the places among `texts` that define one of its forms. */
  readonly definedAt?: (form: string) => number[];
}

/** The words around a new name may have to change, in a way that code cannot settle. */
export type GrammarCaution = "agreement" | "number" | "ezafe";

export interface RenameWords {
  readonly finder: (from: string, to: string, use: NameInUse) => Finder;
  readonly caution: (from: string, to: string, isTerm: boolean) => GrammarCaution | undefined;
  /** Roles that are also a word of many companies' names, as in: Ford Motor Company (the "Company"). */
  readonly kindOfBody: string;
  /** Patterns for the words of a request to rename. */
  readonly request: {
    readonly rename: string;
    readonly verb: string;
    readonly everywhere: string;
    readonly naming: string;
    readonly filler: string;
    /** Between the old name and the new. */
    readonly link: string;
    readonly joinedLink: string;
    /** Beside a verb or `everywhere`, what may come first after the new name. */
    readonly opensTail: string;
    /** Matches a word that starts more of the sentence, and is no part of a name. */
    readonly goesOn: string;
    readonly company: string;
  };
}
