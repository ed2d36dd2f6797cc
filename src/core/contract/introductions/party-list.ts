import { endOf, matchAt, matchesOf, perLanguage, WORD_END } from "../../language/patterns.ts";
import type { Range } from "../../text/characters.ts";
import type { Definition } from "../terms/definitions.ts";
import { labelsIn } from "./labels.ts";
import type { Party } from "./party.ts";
import type { Passage } from "./passage.ts";
import { readName, type ProperName } from "./proper-name.ts";

/** One party's place in the list: its name, or the blank or description that stands for it. */
interface Entry extends Range {
  readonly name?: ProperName;
  readonly isNumbered: boolean;
}

export interface PartyList extends Range {
  readonly parties: readonly Party[];
  /** True if one of the names has. */
  readonly hasLegalForm: boolean;
}

const LONGEST_ENTRY = 900;
const MOST_ENTRIES = 40;
const NUMBER = /\(?(?:\d\d?|[a-hA-H]|[iv]{1,3})\)\s*|\d\d?\.\s+/y;
const BLANK = /\[[^\]\n]{0,90}\]|<[^>\n]{0,60}>|\{+[^}\n]{0,60}\}+|[_….*]{2,}|_|[xX]{4,}/y;
const STOP = /[)"\d]\.\s+[A-Z]|[A-Za-z]{5}\.\s+[A-Z]|\.\s*\n/y;

const patterns = perLanguage(({ any, whole, and, parties }) => ({
  lead: new RegExp(`[\\s:,_-]{0,400}(?:${any(parties.beforeList)}[\\s:,]*)?`, "y"),
  separator: new RegExp(`[()]|[,;\\n]|${whole(and)}|.\\.(?=\\s)|${whole(parties.afterList)}`, "g"),
  joiner: new RegExp(
    `[\\s,;-]*(?:(${any(and)})${WORD_END}[\\s:,-]*)?(?:${any(parties.kin)},?\\s+)?`,
    "y",
  ),
  afterList: new RegExp(any(parties.afterList) + WORD_END, "y"),
  kind: /,?\s+an?\s/y,
  described: new RegExp(`[.,]{0,2}\\s*(?:\\(|${any(parties.particulars)}${WORD_END}|of\\s)`, "y"),
  unnamed: new RegExp(any(parties.unnamed) + WORD_END, "y"),
  role: new RegExp(`\\s+${any(parties.roles)}`, "y"),
  side: new RegExp(`${any(parties.side)}[\\s,;]*$`),
}));

function readEntry({ text, lower, language }: Passage, from: number): Entry | undefined {
  const numbered = endOf(NUMBER, text, from);
  const start = numbered ?? from;
  const isNumbered = numbered !== undefined;
  const blank = endOf(BLANK, text, start);
  if (blank !== undefined) return { start, end: blank, isNumbered };
  const name = readName(text, endOf(/the\s+|"(?=[^"]{3,60}" \()/y, text, start) ?? start, language);
  const { unnamed, role } = patterns(language);
  // "The Agent named on the signature page".
  const isUnnamed = [start, ...(name && !name.hasLegalForm ? [name.end] : [])].some(
    (at) => endOf(unnamed, lower, endOf(/[\s,]*/y, lower, at) ?? at) !== undefined,
  );
  if (isUnnamed) return { start, end: start + 1, isNumbered };
  // "Oak and Reseller".
  if (name?.and && endOf(role, lower, name.and.end) === name.end) {
    const end = text.slice(0, name.and.start).trimEnd().length;
    return { start: name.start, end, name: { ...name, end, and: undefined }, isNumbered };
  }
  if (name) return { ...name, name, isNumbered };
  return isNumbered ? { start, end: start, isNumbered } : undefined;
}

/** An address and a place of incorporation have commas and "and"s too. */
function isNextParty(
  { text, lower, language }: Passage,
  last: Entry,
  next: Entry,
  separator: Range & { readonly hasAnd: boolean },
): boolean {
  const { kind, described, side } = patterns(language);
  const [tail, joiner] = [
    text.slice(last.end, separator.start),
    text.slice(separator.start, separator.end),
  ];
  const isAdjacent = /^[\s.]*$/.test(tail);
  const isLabelled = /["']/.test(tail) && /\)|hereinafter/i.test(tail);
  const isClosed = /["')][\s.,-]*$/.test(tail) || side.test(tail.toLowerCase().slice(-40));
  // The list of parties ends where the numbers start again with the clauses.
  if (next.isNumbered)
    return last.isNumbered && !/^\(?[1aAi][.)]/.test(text.slice(separator.end, separator.end + 3));
  const { name } = next;
  if (!name)
    return (
      (separator.hasAnd || (isClosed && joiner.includes(";"))) &&
      (isAdjacent ||
        isLabelled ||
        isClosed ||
        /[,;\n]/.test(joiner) ||
        /^[[_]/.test(text.charAt(next.start)))
    );
  const hasKind = endOf(kind, lower, name.end) !== undefined;
  const isDescribed = hasKind || endOf(described, lower, name.end) !== undefined;
  if (separator.hasAnd)
    return (
      name.hasLegalForm ||
      hasKind ||
      isAdjacent ||
      isClosed ||
      /[;\n]/.test(joiner) ||
      (isDescribed &&
        (name.words > 1 ||
          /,/.test(joiner) ||
          (isLabelled && /^,?\s*\(/.test(text.slice(name.end, name.end + 4)))))
    );
  const isSetOff = isClosed || joiner.includes(";");
  const hasLabel = /^,?\s*\((?:the )?"/.test(text.slice(name.end, name.end + 9));
  return name.hasLegalForm
    ? isSetOff || (isAdjacent && joiner.includes(",")) || (hasKind && isLabelled)
    : isSetOff && (hasKind || (hasLabel && name.words > 1));
}

/** The next party after `last`, or else where the list ends. */
function following(passage: Passage, last: Entry, count: number): Entry | number {
  const { text, lower, language } = passage;
  const { separator, joiner, afterList } = patterns(language);
  let [depth, opened] = [0, 0];
  for (const match of matchesOf(separator, lower.slice(last.end, last.end + LONGEST_ENTRY))) {
    const at = last.end + match.index;
    // A bracket that is never closed must not hide the rest.
    if (at - opened > 250) depth = 0;
    if (match[0] === "(") [depth, opened] = [depth + 1, at];
    else if (match[0] === ")") depth = Math.max(depth - 1, 0);
    if (depth > 0) continue;
    if (endOf(afterList, lower, at) !== undefined) return at;
    const isStop = [at, at - 4].some((from) => endOf(STOP, text, Math.max(from, 0)) !== undefined);
    const link = matchAt(joiner, lower, match[0] === ")" ? at + 1 : at);
    const end = (link?.index ?? at) + (link?.[0].length ?? 0);
    const next = link?.[0] ? readEntry(passage, end) : undefined;
    const hasAnd = link?.[1] !== undefined;
    if (next && isNextParty(passage, last, next, { start: link?.index ?? at, end, hasAnd }))
      return next;
    const goesOn = /^\W*(?:and\b|\(?\d[.)]|\(|hereinafter|represented)/.test(
      lower.slice(at + 2, at + 24),
    );
    if (isStop && count > 1 && !goesOn) return at + 1;
  }
  return last.end + LONGEST_ENTRY;
}

/** The parties that are listed from `from`, as after "by and between". */
export function readPartyList(
  passage: Passage,
  from: number,
  definitions: readonly Definition[],
): PartyList {
  const start = endOf(patterns(passage.language).lead, passage.lower, from) ?? from;
  const { described } = patterns(passage.language);
  // The first name may be a line to write on, or a mere gap before its description.
  const isGap =
    !/^[A-Z]/.test(passage.text.charAt(start)) &&
    (passage.text.slice(from, start).includes("_") ||
      /^and\b/.test(passage.lower.slice(start, start + 4)) ||
      endOf(described, passage.lower, start) !== undefined);
  const entries: Entry[] = [];
  let next: Entry | number =
    readEntry(passage, start) ?? (isGap ? { start: from, end: start, isNumbered: false } : start);
  while (typeof next !== "number" && entries.push(next) < MOST_ENTRIES)
    next = following(passage, next, entries.length);
  const end = typeof next === "number" ? next : next.end;

  // With no one else in the list, "Oak and Elm Tools" are two.
  const [only] = entries;
  const and = entries.length === 1 ? only?.name?.and : undefined;
  const other = and && readEntry(passage, endOf(/\s*/y, passage.text, and.end) ?? and.end);
  if (only?.name && and && other) {
    const own = passage.text.slice(0, and.start).trimEnd().length;
    entries.splice(0, 1, { ...only, end: own, name: { ...only.name, end: own } }, other);
  }
  const parties = entries.map((entry, index): Party => ({
    name: entry.name && passage.mentionAt(entry.name),
    ...labelsIn(passage, { start: entry.end, end: entries[index + 1]?.start ?? end }, definitions),
  }));
  return { start, end, parties, hasLegalForm: entries.some(({ name }) => name?.hasLegalForm) };
}
