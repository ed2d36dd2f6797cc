import type { Warning } from "../core/document/snapshot.ts";
import type {
  Answer,
  Briefing,
  Editing,
  EditOptions,
  Renamed,
  RenameOptions,
} from "./edit-types.ts";
import type { Changes, ChangesOptions, Rehearsal, RehearseOptions } from "./negotiation-types.ts";
import type {
  BilingualContract,
  BilingualOptions,
  Block,
  Edit,
  EditResult,
  Finding,
  FoundClause,
  Outline,
  Proofreading,
  ProofreadOptions,
  Review,
  ReviewOptions,
  TranslateOptions,
  Translation,
  Verdict,
} from "./types.ts";

/** A .docx or a PDF held in memory. For a PDF, whatever writes or needs tracked changes rejects with an `InputError`. */
export interface Contract {
  /** The warnings say what was not read. */
  read(): { readonly blocks: readonly Block[]; readonly warnings: readonly Warning[] };
  /** Whether the edit would be written. It changes nothing. */
  verify(edit: Edit): Verdict;
  /** Verifies each edit and writes those that pass as tracked changes. The results are in order. */
  apply(edits: readonly Edit[]): Promise<EditResult[]>;
  save(): Promise<Uint8Array>;
  /** Proofreads, with no model. */
  check(): Finding[];
  /** Its parties, clauses and dates, with no model. */
  outline(): Outline;
  /** Has a model read all of it for slips of meaning. It proposes fixes, and writes none. */
  proofread(options: ProofreadOptions): Promise<Proofreading>;
  /** Proposes that the translation of each of these blocks take its place, and writes nothing. */
  translate(blocks: readonly string[], options: TranslateOptions): Promise<Translation>;
  /** Makes a new .docx with the contract and its translation side by side. */
  bilingual(options: BilingualOptions): Promise<BilingualContract>;
  /** By words, the best first. */
  search(query: string): FoundClause[];
  /** Proposes edits, and writes none. */
  review(options: ReviewOptions): Promise<Review>;
  /** Answers from the contract, citing its clauses. */
  ask(question: string, options: Briefing): Promise<Answer>;
  /** Has a model carry out an instruction, and writes the edits that pass as tracked changes. */
  edit(instruction: string, options: EditOptions): Promise<Editing>;
  /** Renames a party or a term everywhere, as tracked changes, with no model. */
  rename(from: string, to: string, options?: RenameOptions): Promise<Renamed>;
  /** Lists the other side's revisions and comments. A model drafts answers, and none is written. */
  changes(options?: ChangesOptions): Promise<Changes>;
  /** Simulates how the other side may answer your tracked changes. */
  rehearse(options: RehearseOptions): Promise<Rehearsal>;
}
