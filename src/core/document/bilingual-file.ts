import type { VerifiedEdit } from "../edit/verify.ts";
import type { LanguageCode } from "../language/language.ts";
import type { Range } from "../text/characters.ts";
import type { Snapshot } from "./snapshot.ts";

/** Some words of a translated paragraph. */
export interface TranslatedPiece {
  readonly text: string;
  /** The set-off stretch of the original that they stand for, and look like. */
  readonly like?: Range;
}

export interface TranslatedText {
  readonly from: LanguageCode;
  readonly to: LanguageCode;
  /** By the index of the block. */
  readonly paragraphs: ReadonlyMap<number, readonly TranslatedPiece[]>;
  /** The words of automatic numbers, such as "Article". */
  readonly labelWords: ReadonlyMap<string, string>;
}

/** A copy of a contract, with every revision accepted, from which a two-column file can be made. */
export interface BilingualFile {
  readonly snapshot: Snapshot;
  readonly hadRevisions: boolean;
  /** The stretches of a block that look unlike most of it, or that Word computes. They are in order. */
  setOffIn(index: number): Range[];
  /** The copy with these edits made, or undefined if they could not be. */
  amended(edits: readonly VerifiedEdit[]): Promise<BilingualFile | undefined>;
  inTwoColumns(translated: TranslatedText): Promise<Uint8Array<ArrayBuffer>>;
}
