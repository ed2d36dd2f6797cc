import { groupBy } from "../../../core/group-by.ts";
import { saysOnly } from "../../../core/language/audit/cues.ts";
import { plainOf } from "../../../core/text/plain.ts";
import { isLevel, quantile, type PrintedLine, type PrintedPage } from "./printed.ts";
import { markerIn } from "./wrapping.ts";

/** A line near the top or the foot of its page. */
interface Outer {
  readonly line: PrintedLine;
  /** From the top, or below zero from the foot. */
  readonly depth: number;
}

/** The share of a page's height, at its top and at its foot, in which a running line may stand. */
const MARGIN = 0.16;
/** In points. A scan's pages are never quite in register. */
const DRIFT = 6;
/** "7", "- iv -", "Page 7 of 20" and "7/20", with the word before the number. */
const PAGE_NUMBER =
  /^[-–—([ ]{0,3}(?:(\p{L}{4,8}):? ?)??(?:\p{Nd}{1,4}|[ivx]{1,6})(?: ?(?:\p{L}{2,3}|\/) ?\p{Nd}{1,4})?[-–—)\] ]{0,3}$/u;

function isPageNumber({ text }: PrintedLine): boolean {
  const [whole, word] = PAGE_NUMBER.exec(text) ?? [];
  return whole !== undefined && (word === undefined || saysOnly(word, "page"));
}

/** A running line reads the same on each page, but for one number that counts with the pages. */
function keysOf({ line: { text, page }, depth }: Outer): string[] {
  const plain = plainOf(text).text.replace(/\s/g, "");
  // "Article 3" and "Article 4" may head two pages.
  if (depth > 0 && (markerIn(text)?.kind ?? "item") !== "item") return [plain];
  const numbers = [...plain.matchAll(/\d+/g)].slice(-8);
  return [
    plain,
    ...numbers.map(({ 0: number, index }) =>
      [plain.slice(0, index), Number(number) - page, plain.slice(index + number.length)].join("\n"),
    ),
  ];
}

/** The lines that another page has in the same place, each with the key that they share. */
function repeatsAmong(outer: readonly Outer[]): Map<PrintedLine, string> {
  const keyed = outer.flatMap((one) => keysOf(one).map((key) => ({ ...one, key })));
  const repeats = new Map<PrintedLine, string>();
  for (const [key, same] of groupBy(keyed, (one) => `${String(one.depth > 0)} ${one.key}`)) {
    const usual = quantile(same, ({ depth }) => depth);
    const level = same.filter(({ depth }) => Math.abs(depth - usual) < DRIFT);
    if (new Set(level.map(({ line }) => line.page)).size > 1)
      for (const { line } of level) repeats.set(line, key);
  }
  return repeats;
}

/** The running headers and footers, each with a key that its repeats share. A page number's is empty. */
export function furnitureOf(pages: readonly PrintedPage[]): Map<PrintedLine, string> {
  const edges = pages.flatMap(({ lines, height }) =>
    [0, height].map((edge) =>
      lines
        .map((line): Outer => ({ line, depth: line.base - edge }))
        .filter(({ depth }) => Math.abs(depth) < height * MARGIN)
        .sort((a, b) => Math.abs(a.depth) - Math.abs(b.depth)),
    ),
  );
  const repeats = repeatsAmong(edges.flat());
  // A table's headings repeat too, but other pages have their text at that height.
  const bandOf = ({ depth }: Outer): number => Math.round(depth / DRIFT);
  const margins = new Set(
    Array.from(groupBy(edges.flat(), bandOf)).flatMap(([band, all]) =>
      all.filter(({ line }) => repeats.has(line)).length * 2 > all.length ? band : [],
    ),
  );

  const furniture = new Map<PrintedLine, string>();
  for (const edge of edges) {
    let body: PrintedLine | undefined;
    for (const outer of edge) {
      const { line } = outer;
      if (body && !isLevel(body, line)) break;
      const isRunning = repeats.has(line) && margins.has(bandOf(outer));
      // A figure that ends a paragraph, or a table, stands close to it.
      const isApart = (): boolean =>
        (pages[line.page - 1]?.lines ?? []).every(
          (other) =>
            other === line ||
            repeats.has(other) ||
            Math.abs(other.base - line.base) > line.size * 1.8,
        );
      if (isPageNumber(line) && (isRunning || isApart())) furniture.set(line, "");
      else if (isRunning) furniture.set(line, repeats.get(line) ?? "");
      else body = line;
    }
  }
  return furniture;
}
