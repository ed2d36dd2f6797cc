import type { LanguageCode } from "../../language/language.ts";
import { endOf, matchAt, perLanguage } from "../../language/patterns.ts";
import type { Range } from "../../text/characters.ts";

export interface ProperName extends Range {
  readonly hasLegalForm: boolean;
  readonly words: number;
  /** Where an "and" stands in it, which could as well part two names. */
  readonly and?: Range;
}

interface Word extends Range {
  readonly text: string;
  /** What stands before it. */
  readonly gap: string;
  readonly kind: "plain" | "form" | "link" | "and" | "bracket";
  /** A label or a description comes next. */
  readonly isIntroduced: boolean;
}

const WORD =
  /( {0,2},? {0,30})(\([A-Z][\w .]{1,24}\)|[&+-](?= )|[\p{L}\d@][\p{L}\d'&@!+_/®™-]*(?:\.[\p{L}\d][\p{L}\d'-]*)*\.?)/uy;
/** "S.r.l.", "N.A." and "A/S" are legal forms by their shape alone. */
const INITIALISM = /^(?:[a-z]{1,2}\.){1,3}[a-z]\.?$|^[a-z]\/[a-z]$/;
const MOST_WORDS = 14;
const WIDE_GAP = 3;

const patterns = perLanguage(({ any, and, parties }) => ({
  form: new RegExp(`^${any(parties.legalForm)}\\.?$`),
  link: new RegExp(`^(?:${any(parties.withinName)}|[&+-])$`),
  and: new RegExp(`^${any(and)}$`),
  shortened: new RegExp(`^(?:\\w|${any(parties.title, parties.shortened)})\\.$`),
  place: new RegExp(`^${any(parties.place)}$`),
  particulars: new RegExp(`${any(parties.particulars)}(?![\\w&'/-]|\\.\\w)`, "iy"),
}));

function wordsAt(text: string, at: number, language: LanguageCode): Word[] {
  const { form, link, and, shortened, place, particulars } = patterns(language);
  const words: Word[] = [];
  for (let next = at, match; words.length < MOST_WORDS && (match = matchAt(WORD, text, next));) {
    const [all, gap = "", written = ""] = match;
    const [lower, isFirst] = [written.toLowerCase(), words.length === 0];
    const isCapitalised = /^\p{Lu}/u.test(written);
    const isInitialism = isCapitalised && INITIALISM.test(lower) && !place.test(lower);
    // "The Limited Partners", "Any Company Product".
    const isAdjective =
      words.length === 1 &&
      lower.length > 6 &&
      /^ [A-Z][a-z]/.test(text.slice(next + all.length, next + all.length + 3));
    const isForm = !isFirst && !isAdjective && (form.test(lower) || isInitialism);
    const isInitial = /^[A-Z]\.$/.test(written) || (written === "A" && text[next + 2] === "&");
    // A Norwegian company's "AS".
    const isCapitalsAlone = written === "AS" && /[a-z]$/.test(words.at(-1)?.text ?? "");
    const isParticular = endOf(particulars, text, next + gap.length) !== undefined;
    if (isParticular && !isInitial && !isCapitalsAlone) break;
    // "a corporation" describes, and "plc" names.
    if (isForm && !isCapitalised && lower.length > 4) break;
    const kind = isForm
      ? "form"
      : written.startsWith("(")
        ? "bracket"
        : link.test(lower) && !(isFirst && isCapitalised && !/^(?:OF|FOR)$/i.test(written))
          ? "link"
          : and.test(lower)
            ? "and"
            : "plain";
    // "iBio", "3M" and "ebix.com" are names, though no capital opens them.
    const isCoined = /^\p{Ll}.*(?:[\p{Lu}\d]|\.\w\w)|^\p{Ll}-|^@|^\d+\p{Lu}/u.test(written);
    const isNumber = /^\d/.test(written) && !isCoined;
    if (kind === "plain" && !isCapitalised && !isCoined && !(isNumber && !gap.includes(","))) break;
    const isShort = shortened.test(lower) || INITIALISM.test(lower) || (isForm && lower.length < 6);
    const endsSentence = written.endsWith(".") && !isShort;
    next += all.length;
    const [start, end] = [next - written.length, next - Number(endsSentence)];
    const isIntroduced = /^(?: ?\((?:the |")|, an? )/.test(text.slice(next, next + 6));
    words.push({ text: written, gap, kind, start, end, isIntroduced });
    if (endsSentence) break;
  }
  return words;
}

const isCapitals = ({ text }: Word): boolean => /^\P{Ll}{3,}$/u.test(text);

/** Whether `words[index]` belongs to the name that the words before it have begun. */
function goesOn(words: readonly Word[], index: number): boolean {
  const [word, last, next] = [words[index], words[index - 1], words[index + 1]];
  if (!word || !last) return false;
  const [sofar, rest] = [words.slice(0, index), words.slice(index)];
  const form = rest.findIndex(({ kind }) => kind === "form");
  const toForm = form < 0 ? [] : rest.slice(0, form + 1);
  const isDirect =
    form >= 0 &&
    toForm.every(({ kind, gap }, at) => kind !== "and" && (at === form || !gap.includes(",")));
  if (word.kind === "form")
    return word.gap.length < WIDE_GAP * 2 && !/^\d{5},/.test(last.text + word.gap);
  if (word.kind === "bracket") return form >= 0 && toForm.every(({ kind }) => kind !== "and");
  // "Pell, Dorran & Voss, Inc."
  if (word.gap.includes(","))
    return (
      word.kind === "plain" &&
      sofar.every(({ kind }) => kind !== "form") &&
      form >= 0 &&
      (toForm.some(({ text }) => text === "&") ||
        (index === 1 && toForm.some(({ kind }) => kind === "and")))
    );
  // "Moelis & Company Holdings LP", "Insurance Corporation of America".
  if (last.kind === "form" && !(INITIALISM.test(last.text.toLowerCase()) && isDirect))
    return (
      word.gap.length < WIDE_GAP &&
      !last.text.endsWith(".") &&
      (isDirect ||
        (last.text.length > 6 &&
          (word.kind === "link"
            ? next?.kind === "plain"
            : word.isIntroduced || next?.isIntroduced === true) &&
          word.kind !== "and"))
    );
  if (word.kind !== "plain")
    return (
      next !== undefined &&
      !/^\d|^\(/.test(next.text) &&
      !(word.kind === "and" && (last.kind === "form" || /^the$/i.test(next.text))) &&
      // "JANE ROE of Dover".
      !(sofar.every(isCapitals) && next.kind === "plain" && !isCapitals(next) && form < 0)
    );
  return isDirect || (!/^\d/.test(word.text) && word.gap.length < WIDE_GAP && last.kind !== "form");
}

/** The name that starts at `at`, in a language whose capitals show names. It never passes a full stop. */
export function readName(text: string, at: number, language: LanguageCode): ProperName | undefined {
  const words = wordsAt(text, at, language);
  const [first] = words;
  if (first?.kind !== "plain" || first.gap !== "") return undefined;
  let count = 1;
  while (goesOn(words, count)) count++;
  const own = words.slice(0, count);
  const last = own.findLast(({ kind }) => kind === "plain" || kind === "form") ?? first;
  const hasLegalForm = own.some(({ kind }) => kind === "form");
  if (/^\d+\.?$/.test(first.text) && !hasLegalForm) return undefined;
  const and = own.findLast(({ kind, start }) => kind === "and" && start < last.start);
  return { start: at, end: last.end, hasLegalForm, words: own.indexOf(last) + 1, and };
}
