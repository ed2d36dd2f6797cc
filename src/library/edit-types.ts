import type { Warning } from "../core/document/snapshot.ts";
import type { Edit, EditResult, Model, SourceFile } from "./types.ts";

/** What `ask` and `edit` tell the model besides the request. */
export interface Briefing {
  readonly model: Model;
  /** The party that you act for. */
  readonly as?: string | undefined;
  /** Only these clauses, such as "7.1", each with its sub-clauses. */
  readonly clauses?: readonly string[] | undefined;
  /** True lets the model read the whole contract. */
  readonly withContext?: boolean | undefined;
  readonly sources?: readonly SourceFile[] | undefined;
}

/** A sum that code did. */
export interface Working {
  readonly operation: string;
  readonly values: readonly string[];
  readonly result: string;
}

export interface Citation {
  readonly block: string;
  readonly clause: string;
  /** Set, with `quote`, where it is to another paper than the contract. */
  readonly source?: { readonly name: string; readonly page?: number };
  readonly quote?: string;
}

export interface Answer {
  readonly status: "answered" | "not-in-document" | "needs-more" | "declined" | "failed";
  readonly sentences: readonly {
    readonly text: string;
    /** With none, it reports what the contract says. */
    readonly kind?: "contract" | "judgement" | "law";
    readonly citations: readonly Citation[];
    /** The statutes, cases, figures and names in it that no paper holds. */
    readonly unverified?: readonly string[];
  }[];
  /** The search's best, whatever the model said. */
  readonly clauses: readonly {
    readonly block: string;
    readonly label: string;
    readonly text: string;
  }[];
  readonly workings?: readonly Working[];
  /** True if the model says that `withContext` could change its answer. */
  readonly needsContract?: boolean;
  /** Set where the answer stops at a sentence that failed a check. */
  readonly cutShort?: string;
  /** Why the model gave no answer, such as "timeout". */
  readonly failure?: string;
}

/** With no `clauses` and no `blocks`, the model first plans which clauses to change. */
export interface EditOptions extends Briefing {
  readonly blocks?: readonly string[] | undefined;
  /** Values that an edit may add or drop although they have no source. */
  readonly confirm?: readonly string[] | undefined;
  /** True gives the plan, and drafts nothing. */
  readonly planOnly?: boolean | undefined;
}

/** A value that holds an edit back until it is confirmed. */
export interface Untraced {
  readonly text: string;
  readonly change: "added" | "dropped" | "carried" | "private" | "unmatched";
}

/** A "not" or a "shall" that comes or goes. */
export type Flip = "negation" | "modality";

/** Wording is given only where its quote was found. */
export type DraftedEdit = EditResult & {
  /** The same for edits that stand or fall together. */
  readonly change: number;
  readonly block?: string;
  readonly quote?: string;
  readonly replacement?: string;
  readonly comment?: string;
  /** For our side. It is not in the document. */
  readonly explanation?: string;
  readonly untraced: readonly Untraced[];
  readonly flips: readonly Flip[];
  readonly workings?: readonly Working[] | undefined;
};

/** What written edits do to other places. Its blocks and edits are for the contract as it now stands. */
export interface Consequence {
  readonly kind:
    | "definition-changed"
    | "definition-removed"
    | "reference-broken"
    | "reference-shifted"
    | "reference-field"
    | "twin";
  readonly message: string;
  readonly blocks: readonly string[];
  readonly edits: readonly Edit[];
}

export interface PlannedClause {
  readonly label: string;
  readonly blocks: readonly string[];
}

export interface Plan {
  /** Such as "rename", "new-clause" or "question". */
  readonly kind: string;
  readonly summary?: string;
  readonly clauses?: readonly PlannedClause[];
  /** For a rename. */
  readonly from?: string;
  readonly to?: string;
}

export interface Editing {
  /** False if the model failed, or found nothing to edit. Nothing is then written, and `error` says why. */
  readonly complete: boolean;
  readonly error?: string;
  readonly results: readonly DraftedEdit[];
  readonly affects: readonly Consequence[];
  /** The model's, for the lawyer. */
  readonly note?: string;
  /** True if the model says that it needs `withContext`. */
  readonly needsContract?: boolean | undefined;
  readonly plan?: Plan;
  /** The clauses of the plan that the model left as they were. */
  readonly untouched?: readonly PlannedClause[];
  /** Where the instruction was a plain rename, which code does by itself. */
  readonly renaming?: Renamed;
}

export interface RenameOptions {
  /** True also changes the words that may be something else. */
  readonly lookAlikes?: boolean | undefined;
}

export interface Renamed {
  /** One for each paragraph that has the name. */
  readonly results: readonly (EditResult & {
    readonly block: string;
    readonly mentions: number;
    readonly quote: string;
  })[];
  /** How many mentions were changed. */
  readonly renamed: number;
  /** Those that were left. */
  readonly lookAlikes: readonly { readonly block: string; readonly quote: string }[];
  /** Where the old name stays, since no tracked change can reach it. */
  readonly leftIn: readonly ("comments" | "properties" | "pictures")[];
  /** What to read for, such as "name-taken". */
  readonly cautions: readonly string[];
  readonly warnings: readonly Warning[];
}

export interface DraftOptions {
  /** With none, the templates are filled in and nothing is contacted. */
  readonly model?: Model | undefined;
  readonly sources?: readonly SourceFile[] | undefined;
}

export interface Draft {
  readonly bytes: Uint8Array;
  /** False if a clause or a note needed a model, and got none or a failure. */
  readonly complete: boolean;
  readonly aiDrafted: boolean;
  readonly title: string;
  readonly clauses: readonly {
    readonly heading: string;
    readonly paragraphs: readonly string[];
    readonly origin: "template" | "model" | "own";
  }[];
  /** What is still to be filled in. */
  readonly blanks: readonly string[];
  readonly warnings: readonly string[];
  /** The parts of your notes that were drafted from, and those that were kept from the drafter. */
  readonly notes: { readonly used: readonly string[]; readonly withheld: readonly string[] };
}
