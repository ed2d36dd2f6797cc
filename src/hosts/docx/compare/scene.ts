import type { Compared } from "../../../core/document/comparison.ts";
import type { Part } from "../../../core/document/snapshot.ts";
import type { XmlElement } from "../../ooxml/xml.ts";
import type { Signer } from "../revisions.ts";
import type { Bookmarks } from "./plan/bookmarks.ts";
import type { Script } from "./plan/script.ts";
import type { Reader, Source } from "./read/version.ts";
import type { Adopter } from "./write/adopt.ts";
import type { Draft } from "./write/draft.ts";
import type { Formats } from "./write/formats.ts";

/** A story is planned whole before any of it is written, since moves and bookmarks reach across it. */
export type Writing<Made> = () => Made;

/** What the comparison of one story works with. */
export interface Scene {
  readonly old: Reader;
  readonly fresh: Reader;
  readonly signer: Signer;
  readonly draft: Draft;
  readonly adopter: Adopter;
  readonly formats: Formats;
  /** In reading order, as they are planned. */
  readonly scripts: Script[];
  /** These two are known once the body is planned. */
  readonly body: {
    bookmarks?: Bookmarks;
    sections?: ReadonlyMap<XmlElement | undefined, XmlElement>;
  };
  readonly tell: (kind: Compared["kind"], before: string, after: string) => void;
  /** `old` with what differs in `fresh` tracked. The changes to a text box's second copy are not told again. */
  readonly trackStory: (
    part: Part,
    old: Source,
    fresh: Source | undefined,
    isCopy?: boolean,
  ) => XmlElement;
}
