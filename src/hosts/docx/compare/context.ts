import type { Compared, Unshown } from "../../../core/document/comparison.ts";
import type { Part } from "../../../core/document/snapshot.ts";
import type { Formatting } from "../../ooxml/formatting.ts";
import type { Parts } from "../../ooxml/parts.ts";
import type { ParsedDocument } from "../../ooxml/read-document.ts";
import type { XmlElement } from "../../ooxml/xml.ts";
import type { DocxFile } from "../docx-file.ts";
import type { Signer } from "../revisions.ts";

export interface Opened {
  readonly file: DocxFile;
  readonly reading: ParsedDocument;
}

export interface Version {
  readonly parts: Parts;
  readonly formatting: Formatting;
  /** A footnote or endnote, by its mark. */
  noteAt(reference: XmlElement): XmlElement | undefined;
  /** Where a link in the body leads. */
  targetOf(link: XmlElement): string;
  hasBookmark(name: string): boolean;
}

/** Two stories to compare. With one of them missing, the other is struck out or added whole. */
export interface StoryPair {
  readonly part: Part;
  readonly old?: XmlElement;
  readonly fresh?: XmlElement;
  /** For a new note, its id in the old file. */
  readonly id?: string;
  /** For the second copy of a text box, whose changes are not listed again. */
  readonly isCopy?: boolean;
}

/** Makes a list of properties from the new file fit to stand in the old one. */
export type Adopt = (properties: XmlElement) => XmlElement;

/** What one comparison works with, and gathers. */
export interface CompareContext {
  readonly old: Version;
  readonly fresh: Version;
  readonly signer: Signer;
  readonly adopt: Adopt;
  readonly replacements: Map<XmlElement, readonly XmlElement[]>;
  readonly changes: Compared[];
  readonly unshown: Unshown[];
  /** Notes and text boxes join this list as they are met. */
  readonly stories: StoryPair[];
  nextNoteId(): string;
}
