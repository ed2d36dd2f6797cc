import { linesOf } from "../../core/contract/lines.ts";
import { visibleTextOf } from "../../core/contract/visible.ts";
import type { Block, Snapshot } from "../../core/document/snapshot.ts";
import { groupBy } from "../../core/group-by.ts";
import { askingPatterns } from "../../core/language/asking/asking.ts";
import { LANGUAGE_CODES } from "../../core/language/language.ts";
import { plain } from "../../core/text/plain.ts";
import { hasWords } from "../../core/text/words.ts";

export interface Question {
  readonly title: string;
  readonly question: string;
}

export interface Questions {
  readonly questions: readonly Question[];
  /** Titles, headings and remarks. The lawyer is told of them, in case one was meant as a question. */
  readonly passedOver: readonly string[];
}

interface Item {
  text: string;
  /** It had a number or a bullet, or stood in a table. */
  readonly isListed: boolean;
  readonly title?: string;
}

const LONGEST_TITLE = 60;
const MARKERS = [
  /[•◦▪●·☐\uF0B7]\s*|[-*+–—]\s+(?:\[[ x]?\]\s+)?/u,
  // "1.", "Q3:" and «۴-», but not "30-day" or "1.5 times".
  /(?:\p{L} ?)?\p{Nd}{1,3}(?:[.-]\p{Nd}{1,3})*(?:\s?[.):–\u0640](?!\p{Nd})|\s?-(?=[\s\p{Lo}\p{Lu}])|\t)\s*/u,
  /\p{Nd}+(?:\.\p{Nd}+)+\s+(?=[\p{Lo}\p{Lu}])/u,
  // "(a)", "iv." and a letter that is spelt out.
  /\(?(?:\p{Nd}+|\p{L}|[ivx]+|\p{Lo}{3})\)\s*|(?:\p{L}|[ivx]+)\.\s+/u,
];
/** A bullet, a box to tick, or a number. */
const MARKER = new RegExp(`^(?:${MARKERS.map(({ source }) => source).join("|")})`, "u");
const REMARK = /^(?:#(?!\p{Nd})|\/\/)/u;

const asks = (text: string): boolean => /[?؟]/.test(text);
const tidy = (text: string): string => text.replace(/^[\s\p{Cf}]+/u, "").trimEnd();
const namesTheList = (text: string): boolean =>
  LANGUAGE_CODES.some((code) => askingPatterns(code).listHeading.test(plain(text).toLowerCase()));

/** Reads a list of questions, a paragraph each, or a table that has them in one column or one row. */
export function readQuestions(snapshot: Snapshot): Questions {
  const shown = groupBy(
    linesOf(snapshot).filter(({ block }) => block.part === "body"),
    ({ block }) => block,
  );
  const blocks = [...shown].map(([block, lines]) => ({
    ...block,
    text: visibleTextOf(lines).replaceAll("[…]", ""),
  }));
  const passedOver: string[] = [];
  const sheets = groupBy(
    blocks.filter(({ cell }) => cell),
    ({ sheet }) => sheet,
  );
  const listed = itemsOf(blocks.filter(({ cell }) => !cell));
  const tabled = [...sheets.values()].map((cells) => itemsOfTable(cells, passedOver));
  // Beside the questions there may be a cover sheet, or a table that says whose matter it is.
  const groups = [listed, ...tabled];
  const isAsked = groups.some((items) => items.some(({ text }) => asks(text)));
  const longest = groups.reduce((most, one) => (one.length > most.length ? one : most));
  const items = groups.flatMap((group) => {
    const counts = isAsked ? group.some(({ text }) => asks(text)) : group === longest;
    const kept = new Set(counts ? group.filter((_, at) => !isHeading(group, at)) : []);
    passedOver.push(...group.filter((one) => !kept.has(one)).map(({ text }) => text));
    return [...kept];
  });
  const questions = new Map(items.map(questionOf).map((one) => [one.question, one]));
  return { questions: [...questions.values()], passedOver };
}

function itemsOf(blocks: readonly Block[]): Item[] {
  const items: Item[] = [];
  for (const { text: paragraph, label } of blocks)
    paragraph.split(/[\n\v\u2028]/).forEach((line, at) => {
      const [typed, last] = [tidy(line), items.at(-1)];
      const text = typed.replace(MARKER, "").replaceAll("**", "");
      const isListed = MARKER.test(typed) || (at === 0 && label !== "");
      // An email or an editor wraps a long question over several lines.
      const goesOn =
        last &&
        !isListed &&
        !REMARK.test(last.text) &&
        !/[?؟.:]$/.test(last.text) &&
        ((last.isListed && /^\s/.test(line)) ||
          (/^\P{Ll}/u.test(last.text) && last.text.length > 40 && /^\p{Ll}/u.test(text)));
      if (goesOn) last.text += ` ${text}`;
      else if (hasWords(text)) items.push({ text, isListed });
    });
  return items;
}

/** A bare subject such as "Governing law" is a question too, unless its place shows it to be a heading. */
function isHeading(items: readonly Item[], at: number): boolean {
  const [{ text = "", isListed = false } = {}, next] = [items[at], items[at + 1]];
  if (REMARK.test(text)) return true;
  if (asks(text) || !next) return false;
  if (at === 0 && !isListed && namesTheList(text)) return true;
  if (isListed) return false;
  const leadsList = items.slice(at).find((one) => one.isListed || asks(one.text))?.isListed;
  return leadsList === true || (text.endsWith(":") && asks(next.text));
}

function itemsOfTable(cells: readonly Block[], passedOver: string[]): Item[] {
  const width = cells.reduce((most, { cell }) => Math.max(most, (cell?.column ?? 0) + 1), 0);
  const rows = [...groupBy(cells, ({ cell }) => cell?.row).values()].map((row) =>
    Array.from({ length: width }, (_, column) =>
      tidy(row.flatMap(({ cell, text }) => (cell?.column === column ? text : [])).join(" ")),
    ),
  );
  const columns = Array.from({ length: width }, (_, at) => rows.map((row) => row[at] ?? ""));
  const asked = (texts: readonly string[]): number => texts.filter(asks).length;
  const best = (all: string[][], merit: (texts: string[]) => number): string[] =>
    all.reduce((most, one) => (merit(one) > merit(most) ? one : most), all[0] ?? []);
  const item = (text: string, title?: string): Item => ({
    text: text.replace(MARKER, ""),
    isListed: true,
    title,
  });

  const isHead = (text: string): boolean => !asks(text) && namesTheList(text);
  const isOneRow = rows.length === 1 && !rows[0]?.some(isHead);

  // An empty grid, with the questions across its top.
  const across = best(rows, asked);
  if (asked(across) > Math.max(1, asked(best(columns, asked))) || isOneRow) {
    const first = Math.max(across.findIndex(asks), 0);
    passedOver.push(...across.slice(0, first).filter(hasWords));
    return across.slice(first).flatMap((text) => (hasWords(text) ? item(text) : []));
  }
  const column = best(
    columns,
    (texts) =>
      asked(texts) * 1e6 +
      (texts.some(isHead) && texts.filter(hasWords).length > 2 ? 1e5 : 0) +
      texts.join("").length,
  );
  const firstAsked = column.findIndex(asks);
  const head = rows
    .slice(0, firstAsked < 0 ? 5 : firstAsked)
    .findLastIndex((row) => row.some(isHead));
  // With no such heading, a first row is one if every other is a question.
  const areAllAsked = column.slice(firstAsked).filter(hasWords).every(asks);
  const start = head >= 0 ? head + 1 : firstAsked > 0 && areAllAsked ? firstAsked : 0;
  passedOver.push(...column.slice(0, start).filter((text) => hasWords(text) && !isHead(text)));
  // Each of several tables repeats the heading.
  const body = column.flatMap((text, at) =>
    at >= start && hasWords(text) && text !== column[head] ? at : [],
  );
  const titles = columns.slice(0, columns.indexOf(column)).findLast((texts) => {
    const own = body.map((at) => texts[at] ?? "");
    const areTitles = own.every((text) => hasWords(text) && text.length <= LONGEST_TITLE);
    return areTitles && new Set(own).size === own.length;
  });
  return body.map((at) => item(column[at] ?? "", titles?.[at]));
}

/** "Term: when does it end?" is headed "Term". The model is given all of it. */
export function questionOf({ text, title }: Omit<Item, "isListed">): Question {
  const question = [title, text]
    .filter(Boolean)
    .join(": ")
    .replace(/^([^?؟:\t]+)\t/, (_, lead: string) => `${lead.trim()}: `)
    .replace(/\s+/g, " ");
  const [, lead = "", rest = ""] = /^([^:?؟]+): (.+)$/.exec(question) ?? [];
  const isTitled = lead.length <= LONGEST_TITLE && lead.split(" ").length <= 5 && hasWords(rest);
  return { title: title ?? (isTitled ? lead : question), question };
}
