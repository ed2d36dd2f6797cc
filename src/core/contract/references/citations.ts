import {
  endOf,
  matchAt,
  matchesOf,
  perLanguage,
  VOCABULARY,
  WORD_END,
  WORD_START,
} from "../../language/patterns.ts";
import { ALEF } from "../../text/characters.ts";
import {
  readClauseWord,
  WORD_KINDS,
  type ClauseWord,
  type WordKind,
} from "../clauses/clause-words.ts";
import { asNumber, readDesignator, withoutZero, type Designator } from "../clauses/designators.ts";
import { withPart } from "../clauses/markers.ts";
import type { Line } from "../lines.ts";
import { after, before, type Mention } from "../mention.ts";
import { readNumber } from "../values/numbers.ts";
import { unitAfter } from "../values/units.ts";

/** Which text the words around a citation say that it is in. */
export type Scope = "this-document" | "this-clause" | "another" | "unsaid";

/** One clause named in running text. "Sections 3 and 4 of Schedule 1" holds three. */
export interface Citation extends Mention {
  readonly kind: WordKind;
  /** The word that it shares with its list, in lower case. */
  readonly word: string;
  readonly number: Mention;
  readonly steps: readonly string[];
  readonly designator: Designator;
  /** "Fees", in "Section 4 (Fees)". */
  readonly caption?: Mention;
  readonly within?: Citation;
  readonly scope: Scope;
}

type Member = Omit<Citation, "within" | "scope">;

/** The lists of one phrase, the innermost first. */
interface Chain extends Mention {
  readonly links: readonly (readonly Member[])[];
}

const RANKS: Readonly<Record<WordKind, number>> = {
  schedule: 0,
  division: 1,
  article: 2,
  clause: 3,
  note: 3,
  subclause: 4,
};
const BRACKETED_STEP = new RegExp(
  ` ?\\(([a-z]{1,2}|[ivx]{3,5}|\\d\\d?|${ALEF.name}|[\\u0620-\\u06D3])\\)`,
  "y",
);
const CAPTION = /\s?\(((?:[A-Z]|[\u0620-\u06D3])[^()\n]{2,80})\)/y;

const patterns = perLanguage(({ any, whole, joinsWords, and, prefix, clauses, references }) => {
  const words = any(...WORD_KINDS.map((kind) => clauses[kind]));
  const joined = prefix && `${any(prefix)}??`;
  const joiner = `(?:\\s?[,،]\\s{0,2}(?:${any(references.listJoiner)}\\s)?|\\s{1,2}${any(references.listJoiner)}\\s{${joinsWords ? "0" : "1"},2})`;
  const tail = (...phrases: string[]): RegExp =>
    new RegExp(
      `^[\\s,،)"»]{0,4}(?:${any(references.andMore)}[\\s,،]{1,3}){0,2}${any(...phrases)}${WORD_END}`,
    );
  return {
    start: new RegExp(`${WORD_START}${joined}(?=${words}${WORD_END})`, "g"),
    joiner: new RegExp(`${joiner}|\\s?-\\s?`, "y"),
    onlyJoiner: new RegExp(`^(?:${joiner}|[\\s,،]*${any(references.andMore)}\\s*)(?:the )?$`),
    of: new RegExp(
      `,?\\s{0,2}(?:(${whole(references.of)})\\s{0,2}(?:this |the )?(?:\\w+(?:-\\w+)? (?=schedule))?)?(?=${words})`,
      "y",
    ),
    isWord: new RegExp(`^(?:[a-z]|${any(and)}$)`),
    isPronoun: /^I (?!(?:and|or|to|of|here\w*)\b)[a-z]/,
    thisClause: tail(references.thisClause),
    thisDocument: tail(references.thisDocument, references.nearby),
    another: tail(references.ofAnother, references.statute),
    afterStatute: new RegExp(`${whole(references.statute)}[\\d\\s.,،(]{0,8}$`),
  };
});

/** @param from Where the line's own words start, after its number. */
export function findCitations(line: Line, from: number): Citation[] {
  const chains: Chain[] = [];
  for (const { 0: prefix, index } of matchesOf(patterns(line.language).start, line.lower)) {
    const chain =
      index >= (chains.at(-1)?.end ?? from) ? readChain(line, index + prefix.length) : undefined;
    if (chain) chains.push(chain);
  }

  let next: { start: number; scope: Scope } | undefined;
  return chains
    .toReversed()
    .flatMap((chain) => {
      // "Section 3 and Section 4 of the Act" are both in the Act.
      const isListed =
        next && patterns(line.language).onlyJoiner.test(line.lower.slice(chain.end, next.start));
      const scope = isListed && next ? next.scope : scopeOf(chain);
      next = { start: chain.start, scope };
      return chain.links.reduceRight<Citation[]>(
        (outer, link) => [
          ...link.map((member) => ({ ...member, scope, within: outer[0] })),
          ...outer,
        ],
        [],
      );
    })
    .sort((a, b) => a.start - b.start);
}

function scopeOf(chain: Chain): Scope {
  const { thisClause, thisDocument, another, afterStatute } = patterns(chain.line.language);
  const [lead, tail] = [before(chain, 40), after(chain, 60)];
  if (thisClause.test(tail)) return "this-clause";
  if (thisDocument.test(tail) || lead.endsWith("this ")) return "this-document";
  // "Joint Schedule 3" and "Treasury Regulations Section 1.7" name their own text.
  const isNamed = /[a-z,] (?:[A-Z][\w.-]* )+$/.test(
    chain.line.text.slice(chain.start - lead.length, chain.start),
  );
  const isAttached = chain.links.at(-1)?.[0]?.kind === "schedule" && /^ (?:under|in) /.test(tail);
  return (another.test(tail) && !isAttached) || afterStatute.test(lead) || isNamed
    ? "another"
    : "unsaid";
}

function readChain(line: Line, start: number): Chain | undefined {
  const links: Member[][] = [];
  let end = start;
  for (let at: number | undefined = start, isOuter = true; at !== undefined;) {
    const link = readList(line, at);
    const [first, inner] = [link[0], links.at(-1)?.[0]];
    // "Section 2.1 to Section 2.3" is a range, and "Annex 1 to Schedule 2" is not.
    const isRange =
      inner &&
      first?.kind === inner.kind &&
      inner.kind !== "schedule" &&
      patterns(line.language).onlyJoiner.test(line.lower.slice(end, at));
    if (!first || isRange) break;
    // «ماده ۴ بند ۲» and "Schedule 1, paragraph 3" name the outer one first.
    if (
      !inner ||
      (RANKS[first.kind] <= RANKS[inner.kind] &&
        (isOuter || (VOCABULARY[line.language].references.impliesOf && first.kind !== inner.kind)))
    )
      links.push(link);
    else if (
      !isOuter &&
      RANKS[first.kind] > RANKS[inner.kind] &&
      links.length === 1 &&
      // "Article 10, Section 16.1" is a list.
      (inner.kind === "schedule" ||
        first.designator.steps.length === 1 ||
        first.designator.steps.includes(inner.steps[0] ?? ""))
    )
      links.unshift(link);
    else break;
    end = link.at(-1)?.end ?? end;
    const of = matchAt(patterns(line.language).of, line.lower, end);
    [at, isOuter] = [of ? end + of[0].length : undefined, Boolean(of?.[1])];
  }
  return links.length > 0 ? { line, start, end, links } : undefined;
}

function readList(line: Line, start: number): Member[] {
  const word = readClauseWord(line.lower, start, line.language);
  // «در ۹ ماده و ۲ تبصره» counts them.
  const first =
    word && readMember(line, word, word.isBracketed ? word.numberAt - 1 : word.numberAt);
  if (!word || !first) return [];
  const members = [{ ...first, start, word: line.lower.slice(start, word.end) }];
  for (
    let last = members[0], at;
    last && (at = endOf(patterns(line.language).joiner, line.lower, last.end));
  ) {
    const next = readMember(line, word, at);
    if (
      !next ||
      unitAfter(line.lower, next.end, line.language) ||
      readClauseWord(line.lower, next.end + 1, line.language)?.kind === word.kind
    )
      break;
    // In "Section 3(a) or (b)" the second leans on the first; after "Section 3" it starts a list of the sentence's own.
    const leans =
      line.text[at] === "(" &&
      last.steps.length > last.designator.steps.length &&
      comesSoonAfter(last.steps.at(-1) ?? "", next.designator, line);
    const isAlike =
      next.designator.form === last.designator.form && (line.text[at] === "(") === word.isBracketed;
    if (!leans && !isAlike) break;
    // In "Exhibit A, I own nothing" the second is the one who signs.
    if (
      patterns(line.language).isPronoun.test(line.text.slice(at, at + 8)) &&
      last.steps[0] !== "h"
    )
      break;
    const isRange = line.lower.slice(last.end, at).includes("-");
    if (
      isRange &&
      (word.kind === "schedule" || next.designator.steps.length !== last.designator.steps.length)
    )
      break;
    last = leans
      ? {
          ...next,
          word: last.word,
          designator: last.designator,
          steps: [...last.steps.slice(0, -1), ...next.steps],
        }
      : { ...next, word: last.word };
    members.push(last);
  }
  return members;
}

const LONGEST_STRIDE = 12;

/** In "Section 8.2(e) or (v) a claim", the "(v)" is of another series, and so the sentence's own. */
function comesSoonAfter(step: string, { positions }: Designator, { language }: Line): boolean {
  const earlier = readDesignator(step, step, 0, language)?.positions ?? [];
  return positions.some(({ series, value }) =>
    earlier.some(
      (one) =>
        one.series === series.toLowerCase() &&
        value > one.value &&
        value - one.value <= LONGEST_STRIDE,
    ),
  );
}

function readMember(
  line: Line,
  { kind }: ClauseWord,
  start: number,
): Omit<Member, "word"> | undefined {
  const { text, lower, language } = line;
  const opened = endOf(/[("«]\s?/y, text, start);
  const at = opened ?? start;
  const found = readDesignator(text, lower, at, language);
  if (!found) return undefined;
  const designator =
    kind === "schedule" ? withPart(found, lower) : opened ? found : withoutZero(asNumber(found));
  let end = opened ? endOf(/\s?[)"»]/y, text, designator.end) : designator.end;
  if (end === undefined) return undefined;
  // "a" and «و» are words, and "one" counts.
  if (!opened && found.form !== "digits" && patterns(language).isWord.test(text.slice(at, end)))
    return undefined;
  if (/^\.?\d/.test(lower.slice(end, end + 2))) return undefined;
  // In a table of contents, "Appendices 60" ends with its page.
  if (
    kind === "schedule" &&
    found.form === "digits" &&
    /\s\s$/.test(text.slice(start - 2, start)) &&
    !/^\s?[a-z,.;)]/.test(text.slice(end, end + 2))
  )
    return undefined;
  if (
    found.form === "digits" &&
    (/[a-z%]/.test(lower.charAt(end)) ||
      // In «هر فصل ۸۵ میلیون تومان» the word is a season, and the number an amount.
      unitAfter(lower, Math.max(end, readNumber(lower, at, language)?.end ?? 0), language))
  )
    return undefined;

  const steps = [...designator.steps];
  for (let step; (step = matchAt(BRACKETED_STEP, lower, end)); end += step[0].length)
    steps.push(step[1] === ALEF.name ? ALEF.letter : (step[1] ?? ""));
  const number = {
    line,
    start: at,
    end: steps.length > designator.steps.length ? end : designator.end,
  };
  const [written = "", title] = matchAt(CAPTION, text, end) ?? [];
  end += written.length;
  const caption =
    title === undefined ? undefined : { line, start: end - 1 - title.length, end: end - 1 };
  return { line, start, end, kind, number, steps, designator, caption };
}
