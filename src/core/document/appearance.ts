import type { Range } from "../text/characters.ts";

// All that a document shows besides its characters. Offsets count through the text of all its pieces.

/** Of words. */
export const TEXT_ASPECTS = [
  "hidden",
  /** Too pale or too small to see. */
  "faint",
  "link",
  /** A field's code, or the bookmark that a link leads to. */
  "field",
  "strike",
  "bold",
  "italic",
  "underline",
  "capitals",
  /** Raised or lowered. */
  "script",
  "colour",
  "highlight",
  "size",
  "font",
  /** Any other format of a run. */
  "effect",
] as const;

/** Of a paragraph, as `Measures`. */
export const MEASURED_ASPECTS = [
  /** Above it, below it and between its lines, and the height of its row if that is fixed. */
  "spacing",
  /** Of its near side, its first line and its far side. */
  "indent",
  /** Those of its section, and how many columns that has. */
  "margins",
  /** The lines around its cell. */
  "gridlines",
] as const;

/** Of a paragraph. Its mark carries them. */
export const PARAGRAPH_ASPECTS = [
  /** The form of its automatic number, whatever the count. */
  "number",
  "cell",
  "alignment",
  "shading",
  "border",
  ...MEASURED_ASPECTS,
] as const;

export type Aspect = (typeof TEXT_ASPECTS)[number] | (typeof PARAGRAPH_ASPECTS)[number];

/** Values are equal where a reader would see no difference. What is plain is left out or empty. */
export type Look = Readonly<Partial<Record<Aspect, string>>> & {
  /** Right-to-left text takes its weight, size and font from a second set of properties. */
  readonly isComplex?: boolean;
};

/** For `revised`, where the look is from before a change that may be accepted later. */
export const PENDING = "pending";

export interface Styled extends Range {
  readonly look: Look;
  /** The authors and dates of the tracked changes of format that bear on it. */
  readonly revised?: string;
}

/** Something that stands among the words and has no characters. */
export interface Inset {
  readonly at: number;
  readonly kind: "equation" | "box" | "choice" | "symbol" | "picture" | "note" | "page" | "object";
  readonly value: string;
  /** Its size and where it floats, as `Measures`. */
  readonly frame?: string;
  /** How it reads, where it can be written out. */
  readonly label?: string;
  /** Its value without the revisions inside it, if it has any. */
  readonly was?: string;
  readonly isInserted?: boolean;
  readonly isDeleted?: boolean;
}

/** The count behind an automatic number. */
export interface Ordinal {
  readonly block: number;
  /** Equal for paragraphs that count on from each other. */
  readonly series: string;
  readonly count: number;
}

export interface Appearance {
  /** Readers see different things, and spell them differently. */
  readonly reader: "ooxml" | "docs";
  /** In order, covering all the text. */
  readonly styled: readonly Styled[];
  readonly insets: readonly Inset[];
  readonly ordinals: readonly Ordinal[];
}

/** The same look over another range. */
export const styledAt = (
  start: number,
  end: number,
  { look, revised }: Omit<Styled, keyof Range>,
): Styled => (revised ? { start, end, look, revised } : { start, end, look });

/** Adds the next stretch, joining it to the last if they look alike. */
export function appendStyled(styled: Styled[], length: number, look: Look, revised?: string): void {
  const last = styled.at(-1);
  const start = last?.end ?? 0;
  const end = start + length;
  if (last?.look === look && last.revised === revised)
    styled[styled.length - 1] = styledAt(last.start, end, last);
  else if (length > 0) styled.push(styledAt(start, end, { look, revised }));
}

/** The appearance of the text with these ranges, which are in order, cut out. */
export function withoutRanges(appearance: Appearance, gaps: readonly Range[]): Appearance {
  /** Must be given its offsets in order. */
  function shifter(): (at: number) => number {
    let [index, cut] = [0, 0];
    return (at) => {
      for (let gap; (gap = gaps[index]) && gap.end <= at; index++) cut += gap.end - gap.start;
      return Math.min(at, gaps[index]?.start ?? at) - cut;
    };
  }
  const [inText, amongText] = [shifter(), shifter()];
  return {
    ...appearance,
    styled: appearance.styled
      .map((one) => ({ ...one, start: inText(one.start), end: inText(one.end) }))
      .filter(({ start, end }) => start < end),
    insets: appearance.insets.map((one) => ({ ...one, at: amongText(one.at) })),
  };
}

/** Programs differ on whether to escape a space, and to end a bare host with a slash. */
export const normalAddress = (address: string): string =>
  address.replaceAll(" ", "%20").replace(/^(\w+:\/\/[^/]+)\/$/, "$1");

/** An address that anyone can open, as against a path on the sender's machines. */
export const isPublic = (address: string): boolean =>
  /^(https?:|mailto:|tel:|www\.|#)/i.test(address);
