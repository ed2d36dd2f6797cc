import { HALF_SPACE, INVISIBLE } from "./characters.ts";

/**
 * Text spelled one way, for recognising words and numbers. It folds more than a quote may (hamza,
 * teh marbuta), so nothing is ever edited on a match in it alone.
 */
export interface Plain {
  readonly text: string;
  /** Where each character came from, and lastly the source's length. Absent when none moved. */
  readonly offsets?: readonly number[];
}

const RESPELT = new Map(
  Object.entries({
    '"': "“”„‟",
    "'": "‘’‚‛",
    "-": "\u2010\u2011\u2012\u2013\u2014\u2015\u2212",
    " ": "\u00A0\u2002\u2003\u2007\u2009\u202F\u3000",
    "%": "٪",
    ا: "أإآٱ",
    "\u064A": "\u06CC\u0649\u0626\u06D2",
    "\u0643": "\u06A9",
    "\u0647": "\u0629\u06C0\u06D5\u06BE",
    و: "ؤ",
  }).flatMap(([plain, variants]) => Array.from(variants, (variant) => [variant, plain] as const)),
);
const RESPELLABLE = new RegExp(`[${[...RESPELT.keys()].join("")}٠-٩۰-۹]`, "g");
const TATWEEL = "\u0640";
const LONGEST_DASH = 5;
const MARKS = "\\u064B-\\u065F\\u0670";
const PRESENTATION_FORMS = "\\uFB00-\\uFB06\\uFB50-\\uFDFF\\uFE70-\\uFEFC";
const RESIZED = new RegExp(
  `${TATWEEL}+|${HALF_SPACE}+|[${MARKS}]|[${INVISIBLE}${PRESENTATION_FORMS}]`,
  "g",
);
const DROPPED = new RegExp(`[${MARKS}]|[${INVISIBLE}]`, "g");
const IS_LETTER = /\p{L}/u;

const respell = (text: string): string =>
  text.replace(RESPELLABLE, (char) => RESPELT.get(char) ?? String(char.charCodeAt(0) % 16));

export function plainOf(source: string): Plain {
  if (source.search(RESIZED) < 0) return { text: respell(source) };
  const offsets: number[] = [];
  let [text, done, last] = ["", 0, ""];
  const keepUpTo = (end: number): void => {
    text += source.slice(done, end);
    if (end > done) last = source.charAt(end - 1);
    while (done < end) offsets.push(done++);
  };
  for (const { 0: found, index } of source.matchAll(RESIZED)) {
    keepUpTo(index);
    done += found.length;
    for (last of resize(found, last, source.charAt(done))) {
      text += last;
      offsets.push(index);
    }
  }
  keepUpTo(source.length);
  offsets.push(source.length);
  return { text: respell(text), offsets };
}

function resize(found: string, before: string, after: string): string {
  // Away from a letter, typists use the tatweel as a dash, and a long run of it as a blank.
  if (found.startsWith(TATWEEL))
    return IS_LETTER.test(before)
      ? ""
      : found.length > LONGEST_DASH
        ? "_".repeat(found.length)
        : "-";
  if (found.startsWith(HALF_SPACE))
    return IS_LETTER.test(before) && IS_LETTER.test(after) ? " " : "";
  return found.replace(DROPPED, "").normalize("NFKC").replace(DROPPED, "");
}

export const plain = (text: string): string => plainOf(text).text;

/** Equal for two spellings of a word or phrase, whatever their case and spacing. */
export const spellingKey = (text: string): string =>
  plain(text)
    .toLowerCase()
    .replace(/[\s-]+/g, "");

/** It errs towards yes. A name's first letter is not looked for, since «للمورد» has lost that of «المورد». */
export const seemsToName = (text: string, name: string): boolean =>
  spellingKey(text).includes(spellingKey(name).slice(1));
