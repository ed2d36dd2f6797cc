import type { Comparison } from "../core/document/comparison.ts";
import type { Removal } from "../core/document/removal.ts";
import type { Part } from "../core/document/snapshot.ts";
import type { Caution, Refusal } from "../core/edit/outcome.ts";
import type { LanguageCode } from "../core/language/language.ts";

// These are narrower than the engine's own types, which stay free to change. They must not reach
// another package's declarations, since an installed copy has none of them.

/** A paragraph, as it would read with every pending revision accepted. */
export interface Block {
  /** Its position, such as "b12". An edit that adds or removes a paragraph shifts later ids. */
  readonly id: string;
  readonly part: Part;
  /** The automatic number, such as "7.1". It is not part of `text` and cannot be quoted. */
  readonly label: string;
  readonly text: string;
  /** Where it starts in a PDF, from 1. */
  readonly page?: number;
}

interface Anchor {
  /** With none, the quote must occur once in the whole document. */
  readonly block?: string | null | undefined;
  readonly quote: string;
  /** A margin comment, which the other side will read. */
  readonly comment?: string | null | undefined;
}

/** New wording for the quote, or new paragraphs after it, in its style or that of block `like`. */
export type Edit =
  | (Anchor & { readonly replacement: string })
  | (Anchor & {
      readonly paragraphs: readonly (
        string | { readonly text: string; readonly like?: string | null | undefined }
      )[];
    });

/** A verified edit is given back as it would be written, with the document's own characters. */
export type Verdict = { readonly status: "verified"; readonly edit: Edit } | Refusal;

export type EditResult =
  | { readonly status: "applied"; readonly cautions: readonly Caution[] }
  | Refusal
  /** Something was written, but not provably what was asked for. A person must look. */
  | { readonly status: "unconfirmed" };

export interface Finding {
  readonly rule: string;
  readonly severity: "error" | "warning" | "info";
  readonly message: string;
  readonly evidence: readonly {
    readonly block?: string;
    readonly quote: string;
    /** Set where the quote is from another paper than the contract. */
    readonly source?: { readonly name: string; readonly page?: number };
  }[];
  /** Proposed, and not yet written. */
  readonly edits: readonly Edit[];
}

export interface FoundClause {
  readonly block: string;
  /** Empty where the text is not numbered. */
  readonly label: string;
  readonly text: string;
}

export interface OutlineClause {
  readonly block: string;
  readonly clause: string;
  readonly heading: string;
  readonly children: readonly OutlineClause[];
}

export interface Outline {
  readonly parties: readonly {
    readonly name: string;
    readonly role: string;
    /** True where nothing in the contract says outright that this is a party. */
    readonly isUnsure: boolean;
  }[];
  readonly outline: readonly OutlineClause[];
  readonly timeline: readonly {
    /** As YYYY-MM-DD in the Gregorian calendar; null where it cannot be computed. */
    readonly date: string | null;
    readonly block: string;
    readonly clause: string;
    readonly quote: string;
  }[];
}

export interface WriterOptions {
  /** The name on the tracked changes. The default is "Verbatim". */
  readonly author?: string | undefined;
}

/** A model behind an OpenAI-compatible server. */
export interface Model {
  /** Such as "http://127.0.0.1:8080/v1". */
  readonly baseUrl: string;
  readonly name: string;
  readonly apiKey?: string | undefined;
}

export interface ProofreadOptions {
  readonly model: Model;
  /** Of the messages, not of the contract. The default is "en". */
  readonly language?: LanguageCode | undefined;
}

export interface Proofreading {
  /** False if some of the contract was not read. */
  readonly complete: boolean;
  /** The quotes are the contract's, and the judgement is the model's. */
  readonly findings: readonly (Finding & { readonly by: "model" } & Pick<ReviewFinding, "held">)[];
  /** In words, what the findings leave out. */
  readonly notes: readonly string[];
}

export interface NamedFile {
  /** Its ending says how it is read. */
  readonly name: string;
  readonly bytes: Uint8Array;
}

export interface MakePlaybookOptions {
  readonly model: Model;
  /** With it, the files are deals that were signed on it, and `as` is your side. */
  readonly template?: NamedFile | undefined;
  readonly as?: string | undefined;
}

/** One that is complete can be given to `review` as its playbook. */
export type MadePlaybook =
  | {
      readonly complete: true;
      readonly yaml: string;
      /** What became no rule and no guidance. */
      readonly unused: readonly { readonly file: string; readonly quote: string }[];
    }
  | { readonly complete: false; readonly error: string };
export interface GlossaryEntry {
  readonly kind: "term" | "name";
  readonly original: string;
  readonly translation: string;
}

export interface TranslateOptions {
  readonly to: LanguageCode;
  readonly model: Model;
  /** Used as it stands. With none, the model drafts one, which comes back with the result. */
  readonly glossary?: readonly GlossaryEntry[] | undefined;
}

export interface Translation {
  /** False if a block has no edit, because the model failed or its edit was refused. */
  readonly complete: boolean;
  readonly glossary: readonly GlossaryEntry[];
  readonly edits: readonly Edit[];
  /** Edits that need the lawyer first, with what stands in one language alone. */
  readonly held: readonly { readonly edit: Edit; readonly unmatched: readonly string[] }[];
}

export interface BilingualOptions extends TranslateOptions {
  /** The text that prevails. The default is the original, and "none" adds no clause. */
  readonly prevails?: LanguageCode | "none" | undefined;
}

export interface BilingualContract {
  /** False if a paragraph was not translated. */
  readonly complete: boolean;
  /** Absent if none was. */
  readonly bytes?: Uint8Array;
  readonly glossary: readonly GlossaryEntry[];
  /** The paragraphs whose two languages code could not match, with a sentence for each fault. */
  readonly unproved: readonly {
    readonly clause: string;
    readonly original: string;
    readonly translation?: string | undefined;
    readonly faults: readonly string[];
  }[];
  /** In words, what was added, accepted or left untranslated. */
  readonly notes: readonly string[];
}

/** A paper to read beside the contract. */
export interface SourceFile extends NamedFile {
  /** True if the other side has it. Otherwise it is private. */
  readonly known?: boolean | undefined;
}

export interface ReviewOptions {
  /** The party that you act for, by its role or name. */
  readonly as: string;
  /** A built-in playbook's name, "none", or the text of your own. The default is the best fit. */
  readonly playbook?: string | { readonly yaml: string } | undefined;
  /** Whose rules apply. The default is the country that the contract shows, or else "other". */
  readonly country?: "ir" | "eg" | "sa" | "ae" | "other" | undefined;
  /** With none, nothing is contacted, and only the rules that code can decide are checked. */
  readonly model?: Model | undefined;
  /** The client's instructions. */
  readonly instructions?: string | undefined;
  readonly sources?: readonly SourceFile[] | undefined;
  /** Of the messages, not of the contract. The default is "en". */
  readonly language?: LanguageCode | undefined;
  /** False sends only each rule's clauses, and finds no issue outside the playbook. */
  readonly scan?: boolean | undefined;
}

export interface ReviewFinding extends Finding {
  /** "flagged" is an issue outside the playbook, and "agreed" a shortfall that the instructions accept. */
  readonly status:
    | "unacceptable"
    | "missing"
    | "fallback"
    | "not-checked"
    | "meets"
    | "flagged"
    | "agreed"
    | "not-applicable";
  /** Edits that need the lawyer first: one has a value with no source, or has a rival. */
  readonly held: readonly { readonly reason: "untraced" | "overlap"; readonly edit: Edit }[];
}

export interface Review {
  /** False if anything was not checked. */
  readonly complete: boolean;
  /** The client's page. It has no recommendation where too little was checked to give one. */
  readonly summary: {
    readonly recommendation?: "sign" | "sign-with-changes" | "do-not-sign" | undefined;
    readonly overview: string;
    readonly points: readonly {
      readonly heading: string;
      readonly priority: "high" | "medium" | "low";
      readonly advice: string;
      readonly fallback?: string;
    }[];
    readonly escalations: readonly { readonly to: string; readonly text: string }[];
    readonly questions: readonly string[];

    readonly notes: readonly { readonly heading: string; readonly text: string }[];
    /** What the mark-up does not change, and why. */
    readonly leftAlone?: string | undefined;
    /** Figures, names and quotations in the advice that are not in the papers. */
    readonly unverified: readonly string[];
  };
  /** For the other side. */
  readonly coverNote?: string | undefined;
  /** The name in the playbook that was used. */
  readonly playbook: string;
  /** The gravest first. Their messages are for our side alone. */
  readonly findings: readonly ReviewFinding[];
  /** The client's report. */
  report(type: "docx" | "xlsx"): Promise<Uint8Array>;
}

export interface Redline extends Comparison {
  readonly bytes: Uint8Array;
}

export interface CleanCopy {
  readonly bytes: Uint8Array;
  readonly removed: readonly Removal[];
  /** What stays in the copy although no page shows it: a sentence each, with what and where. */
  readonly left: readonly string[];
}

export interface AuditOptions {
  /** The file's name, whose ending tells a .docx or a CSV from a PDF or a picture. */
  readonly name: string;
  /** The .docx whose prices, rates and caps the statement must keep to. */
  readonly contract?: Uint8Array | undefined;
}

export interface AuditFinding extends Finding {
  /** The printed figure less the expected one, as an exact decimal such as "-360.00". */
  readonly difference: string;
  /** By its headings, where that very cell is what is wrong. */
  readonly cell?: { readonly row: string; readonly column: string } | undefined;
}

export interface Audit {
  /** False if anything is in `unchecked`. */
  readonly complete: boolean;
  /** How many sums were done. With none, there was nothing to audit. */
  readonly checked: number;
  readonly findings: readonly AuditFinding[];
  /** In words, each cell that could not be read, each open question and each line that was not checked. */
  readonly unchecked: readonly string[];
}
