import { endOf, perLanguage, WORD_END, WORD_START } from "../../language/patterns.ts";
import { spellingKey } from "../../text/plain.ts";
import type { Line } from "../lines.ts";
import { after, before, mentionsOf, textOf, type Mention } from "../mention.ts";
import { overlaps } from "../../text/characters.ts";
import type { Definition } from "../terms/definitions.ts";
import { termKey } from "../terms/uses.ts";
import { readOrdinal } from "../values/numbers.ts";
import { isOrdinalRole, isRole, namesNoParty } from "./labels.ts";
import type { Party } from "./party.ts";
import { titledNamesIn, untitledNameAt } from "./titled-names.ts";

/** One party's labels, side by side: «طرف أول - مؤجر». */
interface Label extends Mention {
  readonly parts: readonly Definition[];
  /** It heads its party's particulars, and does not close them. */
  readonly leads: boolean;
}

interface Draft {
  name?: Mention;
  labels: Definition[];
  isClosed: boolean;
}

/** A clause's number or a bullet. */
const OPENS_LINE = /^[^\u0620-\u06D3]*(?:\S+\s?[-.:)]\s*)?["«(]?$/;
const MOST_IN_LINE = 100;
const BETWEEN_LABELS = /^[\s"«»()/-]{0,7}$/;

const patterns = perLanguage(({ any, whole, and, or, suffix, parties, terms }) => ({
  role: new RegExp(
    `${WORD_START}(?:${any(parties.ordinalRole)}|${any(parties.roles)}${any(suffix)}?)${WORD_END}`,
    "g",
  ),
  heading: new RegExp(`${any(parties.nameField)}\\s*$`),
  or: new RegExp(`^["»)\\s]*${any(or)}[\\s"«(]*$`),
  and: new RegExp(`^["»)\\s]*${any(and)}[\\s"«(]*$`),
  representative: new RegExp(WORD_START + any(parties.representedBy)),
  called: new RegExp(`${WORD_START}${any(terms.called)}\\s*$`),
  identity: new RegExp(`[\\s،,]+${any(parties.identity)}${WORD_END}`, "y"),
  beforeName: new RegExp(
    `^[^\\u0620-\\u06D3]*(?:\\S+\\s?[-.:)]\\s*)?|(?:${whole(parties.between)}|\\s${any(and)})[\\s:]+`,
    "g",
  ),
  side: new RegExp(whole(parties.side)),
  introduced: new RegExp(
    `(?:[:؛/]\\s*|${whole(parties.between)}\\s*|(?:^|[\\s،)])${any(and)}\\s*)["«]?$`,
  ),
}));

/** A role is a label where it is set off from the sentence, whatever verb goes with it. */
function labelsIn(line: Line, definitions: readonly Definition[]): Label[] {
  const { role, heading, or, called } = patterns(line.language);
  const defined = definitions.filter((one) => one.line === line && !namesNoParty(one));
  const parts = [
    ...defined,
    ...mentionsOf(line, role)
      .slice(0, MOST_IN_LINE)
      .filter((one) => !defined.some((other) => overlaps(one, other)))
      .map((one): Definition => ({ ...one, form: "role" })),
  ]
    .sort((a, b) => a.start - b.start)
    .slice(0, MOST_IN_LINE);
  const runs: Definition[][] = [];
  for (const part of parts) {
    const gap = line.lower.slice(runs.at(-1)?.at(-1)?.end, part.start);
    const isRival = isOrdinalRole(part) && runs.at(-1)?.some(isOrdinalRole);
    if (runs.length > 0 && !isRival && (BETWEEN_LABELS.test(gap) || or.test(gap)))
      runs.at(-1)?.push(part);
    else runs.push([part]);
  }
  return runs.flatMap((run): Label | [] => {
    const label = { line, start: run[0]?.start ?? 0, end: run.at(-1)?.end ?? 0 };
    const [lead, tail] = [before(label), after(label)];
    const isFirst = OPENS_LINE.test(lead.replace(heading, ""));
    const isLast = /^[\s"»).]*$/.test(tail);
    const leads =
      isFirst &&
      (/^["»)]?\s*(?:[:/\t_[{…]|\.\.|\(\.\.|- )/.test(tail) || (isLast && heading.test(lead)));
    const isSetOff =
      run.some(({ form }) => form === "naming") ||
      called.test(lead) ||
      (/["«(]\s?$/.test(lead) && (/^\s?["»)]/.test(tail) || isLast)) ||
      (isLast && (isFirst || /(?:[.،)-]|\s\s)\s*$/.test(lead)));
    const isBeside = isFirst && isLast && line.block.cell?.column === 0;
    return leads || isSetOff ? { ...label, parts: run, leads: leads || isBeside } : [];
  });
}

/** «طرف ثان» and «الطرف الثاني» are one label. */
function keyOf(label: Mention): string {
  const { lower, language } = label.line;
  const number = isOrdinalRole(label)
    ? readOrdinal(lower, lower.lastIndexOf(" ", label.end - 1) + 1, language)?.readings[0]
    : undefined;
  return number === undefined ? termKey(textOf(label), language) : String(number);
}

/** Not someone who signs for a party, nor a company that a sentence only mentions. */
function namesIn(line: Line, labels: readonly Label[], isAwaited: boolean): Mention[] {
  const { representative, side, introduced, beforeName, identity } = patterns(line.language);
  const titled = titledNamesIn(line).slice(0, MOST_IN_LINE);
  const starts = [
    ...labels.flatMap((label) =>
      label.leads ? (endOf(/["»)]?\s*[:\t/-]\s*/y, line.text, label.end) ?? []) : [],
    ),
    ...(isAwaited && labels.length === 0 ? [0] : []),
  ];
  const identified = mentionsOf(line, beforeName)
    .slice(0, MOST_IN_LINE)
    .flatMap(({ end }) => untitledNameAt(line, end) ?? [])
    .filter(
      ({ start, end }) => !starts.includes(start) && endOf(identity, line.lower, end) !== undefined,
    );
  const untitled = [
    ...starts.flatMap((start) => untitledNameAt(line, start) ?? []),
    ...identified,
  ].filter((name) => ![...titled, ...labels].some((other) => overlaps(name, other)));
  return [...titled, ...untitled].filter((name, index) => {
    const since = labels.findLast(({ end }) => end <= name.start)?.end ?? 0;
    const lead = line.lower.slice(since, name.start).split(side).at(-1) ?? "";
    // «… به نمایندگی آقای الف و شرکت ب»: a company signs for no one.
    const isCompany = isCompanyName(name) && introduced.test(lead);
    if ((representative.test(lead) && !isCompany) || /\[[^\]]*$/.test(lead)) return false;
    const isLabelled = index === 0 && labels.some(({ start, leads }) => !leads && start > name.end);
    return (
      untitled.includes(name) ||
      OPENS_LINE.test(before(name)) ||
      introduced.test(lead) ||
      isLabelled
    );
  });
}

const company = perLanguage(({ any, parties }) => new RegExp(`^\\S{0,2}${any(parties.company)}`));
const isCompanyName = (name: Mention): boolean => company(name.line.language).test(textOf(name));

/** For languages with no capitals, whose contracts set a label before or after each party. */
export function labelledParties(
  lines: readonly Line[],
  definitions: readonly Definition[],
): Party[] {
  const drafts: Draft[] = [];
  const open = (draft: Partial<Draft>): void => {
    drafts.push({ labels: [], isClosed: false, ...draft });
  };
  function addName(name: Mention): void {
    const last = drafts.at(-1);
    if (
      drafts.some((one) => one.name && spellingKey(textOf(one.name)) === spellingKey(textOf(name)))
    )
      return;
    if (last && !last.name && !last.isClosed) last.name = name;
    else open({ name });
  }
  function addLabel({ parts, leads }: Label, isOneOfTwo: boolean): void {
    const keys = parts.map(keyOf);
    const known = drafts.find(({ labels }) => labels.some((one) => keys.includes(keyOf(one))));
    // «… به ترتیب «الف» و «ب» نامیده می‌شوند».
    const last = (isOneOfTwo && drafts.find(({ labels }) => labels.length === 0)) || drafts.at(-1);
    const isSecondName =
      last && !last.isClosed && last.labels.some(isOrdinalRole) !== parts.some(isOrdinalRole);
    const owner =
      known ?? (!leads && (last?.labels.length === 0 || isSecondName) ? last : undefined);
    if (owner) {
      owner.labels.push(
        ...parts.filter((part) => !owner.labels.some((one) => keyOf(one) === keyOf(part))),
      );
      owner.isClosed = !leads;
    } else if (parts.some(isRole)) open({ labels: [...parts], isClosed: !leads });
  }

  for (const line of lines) {
    const labels = labelsIn(line, definitions);
    const last = drafts.at(-1);
    const isAwaited = last && !last.name && !last.isClosed && (line.block.cell?.column ?? 0) > 0;
    const { and } = patterns(line.language);
    const found = [...labels, ...namesIn(line, labels, isAwaited === true)].sort(
      (a, b) => a.start - b.start,
    );
    found.forEach((one, index) => {
      const label = labels.find((other) => other === one);
      if (label)
        addLabel(label, and.test(line.lower.slice(one.end, found[index + 1]?.start ?? one.end)));
      else addName(one);
    });
  }
  return drafts.map(({ name, labels: [role, ...aliases] }) => ({ name, role, aliases }));
}
