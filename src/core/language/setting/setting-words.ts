import type { LocalKind, Place } from "../countries.ts";
import type { Words } from "../vocabulary/vocabulary.ts";

export interface KindWords {
  /** The parties and acts of the deal. */
  readonly deal: Words;
  /** What it must be about, such as land and not goods. With none, the deal is enough. */
  readonly subject?: { readonly is: Words; readonly isNot: Words };
}

/** What shows a contract's country and kind. */
export interface SettingWords {
  /** Opens a mention of a law or a court. */
  readonly forum: Words;
  /** Whole words. A name counts anywhere; an adjective, which may be a nationality, only after `forum`. */
  readonly places: Readonly<Record<Place, { readonly names: Words; readonly adjectives: Words }>>;
  /** These match the starts of words. */
  readonly kinds: Readonly<Partial<Record<LocalKind, KindWords>>>;
  /** The parties and acts of deals that are none of `kinds`. */
  readonly otherDeals: Words;
}
