import { withDigits } from "../language/language.ts";
import {
  ALEF_MAKSURA,
  HALF_SPACE,
  INVISIBLE,
  KAF,
  LATIN_DIGITS,
  SPACE,
  YEH,
} from "./characters.ts";

/** The closed list of differences that do not count when a quote is matched. */
const FOLDS: readonly (readonly [pattern: string, folded: string])[] = [
  ["[‘’‚‛]", "'"],
  ["[“”„‟]", '"'],
  ["[\\u2010-\\u2015\\u2212]", "-"],
  // Tatweel and vowel marks. Hamza and madda make another letter, so they stay.
  ["\\u0640|[\\u064B-\\u0652]|\\u0670", ""],
  [`[${YEH.persian}${ALEF_MAKSURA}]`, YEH.arabic],
  [KAF.persian, KAF.arabic],
  // Persian heh with hamza decomposes to a letter that nobody types.
  ["\\u06D5(?=\\u0654)", "\u0647"],
];
const ANY_FOLD = new RegExp(FOLDS.map(([pattern]) => `(${pattern})`).join("|"), "g");
const GAPS = new RegExp(`[${SPACE}${INVISIBLE}${HALF_SPACE}]+`, "g");

const PRESENTATION_FORM = /[\uFB00-\uFB06\uFB50-\uFDFF\uFE70-\uFEFC]/g;
const CLUSTER = /\P{M}\p{M}*|\p{M}+/uy;
const FIRST_MARK = 0x300;
const ASCII = /^[\t\n -~]*$/;
const HAS_SPACE = new RegExp(`[${SPACE}]`);

/** Presentation forms as ordinary letters, and composed letters taken apart. */
export function decompose(text: string): string {
  return text.replace(PRESENTATION_FORM, (form) => form.normalize("NFKC")).normalize("NFD");
}

/** Given a plain "", V8 keeps the result as a chain of its words, many times its size. */
const withoutGaps = (text: string): string => text.replace(GAPS, () => "");

/** What is left of text after folding, with no spaces at all. Texts that match have equal keys. */
export function foldKey(text: string): string {
  if (ASCII.test(text)) return withoutGaps(text);
  const folded = decompose(text).replace(
    ANY_FOLD,
    (_, ...groups: unknown[]) => FOLDS[groups.findIndex(Boolean)]?.[1] ?? "",
  );
  return withDigits(withoutGaps(folded), LATIN_DIGITS);
}

/** One UTF-16 unit of a key, and where it came from. */
export interface FoldedUnit {
  /** The range of the letter, with its marks, that gave this unit. */
  readonly start: number;
  end: number;
  readonly gapBefore: "none" | "half" | "space";
  /** Set for the two Arabic letters that the Persian yeh stands for. */
  readonly yeh?: "dotted" | "dotless";
}

/** One entry for each unit of `foldKey(text)`. */
export function foldedUnits(text: string): FoldedUnit[] {
  const units: FoldedUnit[] = [];
  let gapBefore: FoldedUnit["gapBefore"] = "none";
  for (let start = 0, end; start < text.length; start = end) {
    const code = text.charCodeAt(start);
    end = start + 1;
    // Most of an English contract: printable ASCII with no mark on it.
    if (code >= 0x20 && code < 0x7f && !(text.charCodeAt(end) >= FIRST_MARK)) {
      if (code !== 0x20) units.push({ start, end, gapBefore, yeh: undefined });
      gapBefore = code === 0x20 ? "space" : "none";
      continue;
    }
    CLUSTER.lastIndex = start;
    const cluster = CLUSTER.exec(text)?.[0] ?? "";
    end = start + cluster.length;
    const { length } = foldKey(cluster);
    const last = units.at(-1);
    if (HAS_SPACE.test(cluster)) gapBefore = "space";
    else if (cluster.startsWith(HALF_SPACE)) gapBefore = gapBefore === "none" ? "half" : gapBefore;
    else if (length === 0 && last?.end === start && /\p{L}/u.test(cluster)) last.end = end;
    for (let unit = 0; unit < length; unit++) {
      units.push({ start, end, gapBefore, yeh: yehOf(cluster) });
      gapBefore = "none";
    }
  }
  return units;
}

function yehOf(cluster: string): FoldedUnit["yeh"] {
  // Presentation forms are left out: fonts draw the Persian yeh with either letter's.
  if (cluster.startsWith(YEH.arabic)) return "dotted";
  return cluster.startsWith(ALEF_MAKSURA) ? "dotless" : undefined;
}

/**
 * Settles what equal keys leave open. A half-space matches a space or nothing, but those two do
 * not match each other; likewise the Persian yeh matches ي and ى, but علي is not على.
 */
export function unitsAgree(a: readonly FoldedUnit[], b: readonly FoldedUnit[]): boolean {
  return a.every((unit, index) => {
    const other = b[index];
    if (!other || (unit.yeh && other.yeh && unit.yeh !== other.yeh)) return false;
    const gaps = [unit.gapBefore, other.gapBefore];
    return index === 0 || gaps[0] === gaps[1] || gaps.includes("half");
  });
}

export function sameAfterFolding(a: string, b: string): boolean {
  return a === b || (foldKey(a) === foldKey(b) && unitsAgree(foldedUnits(a), foldedUnits(b)));
}
