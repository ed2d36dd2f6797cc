import { distance } from "fastest-levenshtein";
import { says, saysOnly } from "../../language/audit/cues.ts";
import { directionOf } from "../../language/script.ts";
import { withCentredRowsJoined } from "./centred-rows.ts";
import { alignment, bandsOf, overlapOf, parted, rowOf, unwrapped } from "./columns.ts";
import { around, heightOf, middleOf, textOf, type Line } from "./lines.ts";
import { isFigure, isWordy, namesFirst } from "./split.ts";
import { statementOf, type Printed, type Statement, type Table } from "./statement.ts";

export interface Page {
  readonly lines: readonly Line[];
  readonly isScanned: boolean;
}

/** The lines of one table on one page. */
interface Stretch {
  readonly headings: readonly Line[];
  readonly body: Line[];
  readonly caption: string;
  readonly isScanned: boolean;
  /** Set on a later page's first stretch that is headed, and on any before it. */
  readonly opensPage: boolean;
}

const MOST_HEADING_LINES = 5;
const CAPTION_LINES = 2;

const isData = (line: Line): boolean => line.length > 1 && !isWordy(line);
const isPageNumber = (line: Line): boolean =>
  saysOnly(textOf(line), "page") ||
  /^\p{L}+:? ?\p{Nd}{1,3} ?(?:\p{L}{2,3}|\/) ?\p{Nd}{1,3}$/u.test(textOf(line));

/** Finds the tables of a PDF or a scan by where its words stand, with or without ruled lines. */
export function statementOn(pages: readonly Page[]): Statement {
  const tables: Stretch[][] = [];
  for (const [index, page] of pages.entries()) {
    const stretches = stretchesOf(page, index > 0);
    const open = tables.findLast(([first]) => first?.headings.length) ?? tables.at(-1);
    const headed = stretches.find(({ opensPage, headings }) => opensPage && headings.length > 0);
    const next = [headed, stretches[0]].find((one) => one && open?.[0] && continues(open[0], one));
    if (next) open?.push(next);
    tables.push(...stretches.filter((one) => one !== next).map((one) => [one]));
  }
  const prose = pages.flatMap(({ lines, isScanned }) =>
    lines
      .filter((line) => line.length <= 2 || line.filter(isFigure).length <= 1)
      .flatMap((line): Printed[] => {
        const box = isScanned && line[0] ? around(line[0], line) : undefined;
        return [{ text: textOf(line), ...(box && { box }) }];
      }),
  );
  return statementOf(tables.map(tableOf), prose);
}

function stretchesOf({ lines: all, isScanned }: Page, isLater: boolean): Stretch[] {
  const lines = all
    .filter((line) => !isPageNumber(line))
    .map((line) => line.flatMap((phrase) => parted(phrase, line.length === 1)));
  const stretches: Stretch[] = [];
  let waiting: Line[] = [];
  for (const line of lines) {
    if (
      !isData(line) &&
      !(line.some(isFigure) && line.length === 1 && isUnder(line, stretches.at(-1)))
    ) {
      waiting.push(line);
      continue;
    }
    const open = stretches.at(-1);
    const [from, to] = headingsAmong(waiting, line, open);
    if (open && from === to) open.body.push(...waiting, line);
    else
      stretches.push({
        headings: waiting.slice(from, to),
        body: [...waiting.slice(to), line],
        caption: waiting
          .slice(Math.max(from - CAPTION_LINES, 0), from)
          .map(textOf)
          .join("\n"),
        isScanned,
        opensPage: isLater && stretches.every(({ headings }) => headings.length === 0),
      });
    waiting = [];
  }
  return stretches;
}

/** A figure alone on its line belongs to a table if it stands close under it. */
function isUnder([phrase]: Line, stretch: Stretch | undefined): boolean {
  const last = stretch?.body.at(-1)?.[0];
  return (
    phrase !== undefined && last !== undefined && phrase.top - last.bottom < heightOf(phrase) * 3
  );
}

/** Which of the lines above a row of figures are headings, from and to. */
function headingsAmong(lines: readonly Line[], data: Line, open?: Stretch): [number, number] {
  const figures = data.filter(isFigure);
  const reach = (data[0] ? heightOf(data[0]) : 0) * 2;
  const over = (line: Line): number =>
    line.filter((phrase) => figures.some((figure) => overlapOf(phrase, figure) > -reach)).length;
  // Inside a table, a line of two phrases is more often a wrapped description or a row with no price.
  const least = open?.headings.length ? 2 : 1;
  const last = lines.findLastIndex(
    (line) => line.length > 1 && over(line) >= least && !isRowOf(line, open),
  );
  if (last < 0 || lines.length - last > MOST_HEADING_LINES) return [lines.length, lines.length];
  const isClose = (upper: Line | undefined, lower: Line | undefined): boolean => {
    const [a, b] = [upper?.[0], lower?.[0]];
    return (
      a !== undefined &&
      b !== undefined &&
      middleOf(b) - middleOf(a) < Math.max(heightOf(a), heightOf(b)) * 2.6
    );
  };
  const isPart = (line: Line | undefined): boolean =>
    line !== undefined &&
    (line.length > 1 || line.every(({ left, right }) => right - left < reach * 5)) &&
    (line.length > 3 || !textOf(line).includes(":"));
  let [from, to] = [last, last + 1];
  while (
    last - from < MOST_HEADING_LINES &&
    isPart(lines[from - 1]) &&
    isClose(lines[from - 1], lines[from])
  )
    from--;
  while (isPart(lines[to]) && over(lines[to] ?? []) > 0 && isClose(lines[to - 1], lines[to])) to++;
  return [from, to];
}

/** A row such as "Training, included, included" has no figure and yet heads nothing. */
function isRowOf(line: Line, open: Stretch | undefined): boolean {
  const texts = line.map(({ text }) => text);
  return (
    open !== undefined &&
    (texts.some((text) => says(text, "nil")) || !texts.slice(1).some((text) => /\p{L}/u.test(text)))
  );
}

/** True if a later page's figures stand in the same columns, under the same headings or none. */
function continues(first: Stretch, later: Stretch): boolean {
  const [one = "", other = ""] = [first, later].map(({ headings }) =>
    headings
      .flat()
      .map(({ text }) => text)
      .sort()
      .join(),
  );
  // OCR never reads two pages' headings quite alike.
  const isHeadedAlike =
    other === "" || distance(one, other) <= one.length * (later.isScanned ? 0.7 : 0.1);
  return isHeadedAlike && alignment(first.body, later.body, later.isScanned).fit > 0.7;
}

function tableOf(stretches: readonly Stretch[]): Table<Printed> {
  const [first] = stretches;
  const parts = stretches.map((stretch) => {
    const shift =
      first && stretch !== first ? alignment(first.body, stretch.body, stretch.isScanned).shift : 0;
    const lines = [...(stretch === first ? stretch.headings : []), ...stretch.body].map((line) =>
      line.map((phrase) => ({ ...phrase, left: phrase.left + shift, right: phrase.right + shift })),
    );
    return { ...stretch, shift, lines };
  });
  const lines = parts.flatMap((part) => part.lines);
  const bands = bandsOf(lines);
  const rows = parts.flatMap((part) => {
    const own = part.lines.map((line) => rowOf(line, bands, part.isScanned, part.shift));
    // A scanned cell is read again by its place on one line.
    return part.isScanned ? own : withCentredRowsJoined(part.lines, own);
  });
  const isRightToLeft = directionOf(lines.map(textOf).join()) === "rtl";
  return {
    rows: namesFirst(unwrapped(isRightToLeft ? rows.map((row) => row.toReversed()) : rows)),
    caption: first?.caption ?? "",
    mayContinue: first?.opensPage,
  };
}
