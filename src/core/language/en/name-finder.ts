import { escaped, matchesOf } from "../patterns.ts";
import { plain } from "../../text/plain.ts";
import type { IsTerm } from "./capitals.ts";
import type { IsInLongerName } from "./longer-names.ts";
import { articleFor, pluralOf, possessiveOf, singularOf } from "./noun-forms.ts";
import {
  inSource,
  textAfter,
  textBefore,
  type Doubt,
  type Finder,
  type Found,
} from "../rename/finder.ts";

/** How the name's plural is treated. A person's or a company's name has none. */
export type Plural = "same-term" | "other-term" | "none";

interface Form {
  readonly from: string;
  readonly to: string;
  readonly doubt?: Doubt;
}

const LONGEST_INITIALS = 3;
const ADDRESS_BEFORE = /(?:@|:\/\/|\bwww\.)\S*$/i;
const ADDRESS_AFTER = /^(?:[\w.-]*@\w|\.(?:com|net|org|io|co)\b)/i;
const TITLE_AFTER =
  /^(?: [A-Z][a-z]+){0,3} (?:Act\b|House\b|Street\b|Road\b|Avenue\b|Regulations \d{4})|^ (?:ACT|HOUSE|STREET|ROAD|AVENUE)\b/;
/** "Sub-Contractor" and "Long-Term" are other things, but "non-Customer" speaks of the Customer. */
const COMPOUND_BEFORE = /(?<!\p{L})(?!(?:non|pre|post|then)-$)\p{L}{2,}-$/iu;
const SET_PHRASE = /^terms (?:(?:and|&) conditions|of (?:use|service|sale|business))/i;
const ABBREVIATION = /\b(?:inc|corp|ltd|co)$/i;
const OPEN_SINGLE_QUOTE = /(?:^|[\s(])'[^']*$/;
const ARTICLE = /(?<![\p{L}\p{N}.'-])(an?)\s+["'[]?$/iu;
const LETTERED_THING =
  /\b(?:exhibit|schedule|class|series|part|annex|appendix|attachment|type|party)\s+$/i;

const isCapitals = (text: string): boolean => text === text.toUpperCase();
const capitalised = (text: string): string => text.charAt(0).toUpperCase() + text.slice(1);
const initialsOf = (text: string): string[] => text.match(/(?<!\p{L})\p{L}/gu) ?? [];

/** "Acme, Inc." is also typed "Acme Inc". */
const patternOf = (name: string): string =>
  plain(name)
    .split(/,?\s+/)
    .map((word) => escaped(word).replace(/\\\.$/, "\\.?"))
    .join(",?\\s+");

export function nameFinder(
  from: string,
  to: string,
  plural: Plural,
  isTerm: IsTerm,
  isInLongerName: IsInLongerName,
): Finder {
  const forms: Form[] = [{ from, to }];
  if (plural !== "none")
    forms.push(
      {
        from: pluralOf(from),
        to: pluralOf(to),
        doubt: plural === "other-term" ? "other-form" : undefined,
      },
      { from: singularOf(from), to: singularOf(to), doubt: "other-form" },
    );
  const pattern = new RegExp(
    `(?<![A-Za-z\\u00C0-\\u024F\\d])(?:${forms.map((form) => `(${patternOf(form.from)})`).join("|")})(?![A-Za-z\\u00C0-\\u024F\\d])`,
    "giu",
  );

  return (source, spelled) =>
    matchesOf(pattern, spelled.text).flatMap((match): Found | [] => {
      const [words, start] = [match[0], match.index];
      const form = forms[match.slice(1).findIndex(Boolean)];
      const cased = form && inCaseOf(words, form);
      if (!form || !cased) return [];
      const before = textBefore(spelled.text, start);
      const after = textAfter(spelled.text, start + words.length);
      const isShouted = isCapitals(words) && !isCapitals(form.from);
      const lead = withArticle(before, form.to, isShouted);
      const apostrophe = source.charAt(inSource(spelled, start + words.length));
      const tail = withEnding(words, cased.to, { before, after, apostrophe });
      const nameStart = inSource(spelled, start);
      const between = source.slice(inSource(spelled, start - lead.gap), nameStart);
      return {
        start: inSource(spelled, start - lead.length),
        end: inSource(spelled, start + words.length + tail.length),
        text: lead.text + between + (isShouted ? tail.text.toUpperCase() : tail.text),
        doubt:
          doubtAbout(words, before, after) ??
          (isInLongerName(before, after) ? "longer-name" : undefined) ??
          cased.doubt ??
          form.doubt ??
          (isShouted && !isTerm(before, after) ? "capitals" : undefined),
      };
    });
}

/** Undefined for an ordinary word that is spelled like the name. */
function inCaseOf(words: string, { from, to }: Form): Omit<Form, "from"> | undefined {
  const [found, wanted] = [initialsOf(words), initialsOf(from)];
  if (isCapitals(from) && !isCapitals(words) && from.length <= LONGEST_INITIALS) return undefined;
  const isLowered = wanted.map((letter, at) => isCapitals(letter) && !isCapitals(found[at] ?? ""));
  if (isLowered[0]) return undefined;
  if (isLowered.includes(true) && !isCapitals(from)) return { to, doubt: "other-form" };
  return { to: found[0] === wanted[0] ? to : capitalised(to) };
}

function doubtAbout(words: string, before: string, after: string): Doubt | undefined {
  if (ADDRESS_BEFORE.test(before) || ADDRESS_AFTER.test(after)) return "address";
  return TITLE_AFTER.test(after) || COMPOUND_BEFORE.test(before) || SET_PHRASE.test(words + after)
    ? "longer-name"
    : undefined;
}

/** The new article, how far before the name the old one starts, and how far before it ends. */
function withArticle(
  before: string,
  to: string,
  isShouted: boolean,
): { text: string; length: number; gap: number } {
  const [phrase = "", old = ""] = ARTICLE.exec(before) ?? [];
  const earlier = before.slice(0, before.length - phrase.length);
  // The "A" of "Class A Shares" is no article.
  const isLetter =
    old === "A" && (isShouted ? LETTERED_THING.test(earlier) : /\p{L}\s+$/u.test(earlier));
  const article = articleFor(to);
  if (old === "" || isLetter || old.toLowerCase() === article)
    return { text: "", length: 0, gap: 0 };
  const cased = isShouted ? article.toUpperCase() : capitalised(article);
  return {
    text: old.startsWith("A") ? cased : article,
    length: phrase.length,
    gap: phrase.length - old.length,
  };
}

/** The new name with its possessive or full stop, and how much after the old name that replaces. */
function withEnding(
  words: string,
  to: string,
  { before, after, apostrophe }: Record<"before" | "after" | "apostrophe", string>,
): { text: string; length: number } {
  if (/^'s(?!\p{L})/iu.test(after)) return { text: possessiveOf(to, apostrophe), length: 2 };
  if (/s$/i.test(words) && /^'\s/.test(after) && !OPEN_SINGLE_QUOTE.test(before))
    return { text: possessiveOf(to, apostrophe), length: 1 };
  if (to.endsWith(".")) return { text: to, length: after.startsWith(".") ? 1 : 0 };
  if (ABBREVIATION.test(words) && /^\.(?:[,;)]|\s+[a-z(])/.test(after))
    return { text: to, length: 1 };
  // The stop of "Inc." may also have ended the sentence.
  const endsSentence =
    words.endsWith(".") && /\b[a-z]+ $/.test(before) && /^\s*$|^\s+[A-Z]/.test(after);
  return { text: endsSentence ? `${to}.` : to, length: 0 };
}
