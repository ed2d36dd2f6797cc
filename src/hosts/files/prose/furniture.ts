import { groupBy } from "../../../core/group-by.ts";
import { saysOnly } from "../../../core/language/audit/cues.ts";
import { plainOf } from "../../../core/text/plain.ts";
import { isBelow, isLevel, quantile, type PrintedLine, type PrintedPage } from "./printed.ts";

/** The share of a page's height, at its top and at its foot, in which a running line may stand. */
const MARGIN = 0.16;
/** In points. A scan's pages are never quite in register. */
const DRIFT = 6;

export const isPageNumber = (text: string): boolean =>
  /^[-–—([\s]*(?:\p{L}{1,8}\.?:? ?)??(?:\p{Nd}{1,4}|[ivx]{1,6})(?: ?(?:\p{L}{2,3}|\/) ?\p{Nd}{1,4})?[-–—)\]\s]*$/u.test(
    text,
  ) &&
  (!/\p{L}{2}/u.test(text.replace(/\b[ivx]+\b/, "")) ||
    saysOnly(text.replace(/(?<=\p{Nd}) ?\p{L}+/u, ""), "page"));

/** A running line reads the same on each page, but for one number that counts with the pages. */
function keysOf({ text, page }: PrintedLine): string[] {
  const plain = plainOf(text).text.replace(/\s/g, "");
  return [
    plain,
    ...Array.from(plain.matchAll(/\d+/g), ({ 0: number, index }) =>
      [plain.slice(0, index), Number(number) - page, plain.slice(index + number.length)].join("\n"),
    ).slice(0, 8),
  ];
}

/** The running headers and footers, and the page numbers, each with a key that its repeats share. */
export function furnitureOf(pages: readonly PrintedPage[]): Map<PrintedLine, string> {
  const edges = pages.flatMap(({ lines, height }) =>
    [1, -1].map((down) => ({
      down,
      lines: lines
        .filter(({ base }) => (down > 0 ? base : height - base) < height * MARGIN)
        .map((line) => ({ line, depth: down > 0 ? line.base : height - line.base, down }))
        .sort((a, b) => a.depth - b.depth),
    })),
  );
  const all = edges.flatMap(({ lines }) => lines);
  const byKey = groupBy(
    all.flatMap((one) => keysOf(one.line).map((key) => ({ ...one, key }))),
    ({ key, down }) => `${String(down)} ${key}`,
  );
  const repeats = new Map<PrintedLine, string>();
  for (const [key, same] of byKey) {
    const depth =
      quantile(
        same.map((one) => one.depth),
        0.5,
      ) ?? 0;
    const level = same.filter((one) => Math.abs(one.depth - depth) < DRIFT);
    if (new Set(level.map(({ line }) => line.page)).size > 1)
      for (const { line } of level) repeats.set(line, key);
  }
  // "Article 3" and "Article 4" may head two pages, but other pages have their text at that height.
  const atDepth = groupBy(all, ({ depth, down }) => down * Math.round(depth / DRIFT));
  const isInMargin = ({ depth, down }: (typeof all)[number]): boolean => {
    const near = [-1, 0, 1]
      .flatMap((step) => atDepth.get(down * (Math.round(depth / DRIFT) + step)) ?? [])
      .filter((one) => Math.abs(one.depth - depth) < DRIFT);
    return (
      near.filter(({ line }) => repeats.has(line) || isPageNumber(line.text)).length * 2 >
      near.length
    );
  };
  const verdicts = new Map<number, boolean>();
  const furniture = new Map<PrintedLine, string>();
  for (const { lines } of edges) {
    let body: PrintedLine | undefined;
    for (const one of lines) {
      const { line, depth, down } = one;
      if (body && !isLevel(body, line)) break;
      const place = down * Math.round(depth);
      if (!verdicts.has(place)) verdicts.set(place, isInMargin(one));
      const isAlone = lines.every(
        (other) => other === one || isBelow(line, other.line) || isBelow(other.line, line),
      );
      const key =
        isPageNumber(line.text) && (isAlone || repeats.has(line))
          ? ""
          : verdicts.get(place)
            ? repeats.get(line)
            : undefined;
      if (key === undefined) body = line;
      else furniture.set(line, key);
    }
  }
  return furniture;
}

/** The small print at the foot of a page, from a line that starts with a mark which the text above has. */
export function footnotesOf(lines: readonly PrintedLine[]): { from: number; marks: string[] } {
  const raised = lines.flatMap(({ stretches }) =>
    stretches.flatMap(({ text, isRaised }, at) => (isRaised && at > 0 ? text : [])),
  );
  const marks: string[] = [];
  let from = lines.length;
  const largest =
    quantile(
      lines.map(({ size }) => size),
      0.95,
    ) ?? 0;
  for (let at = lines.length - 1; at > 0 && (lines[at]?.size ?? 0) < largest - 0.4; at--) {
    const mark = noteMarkOf(lines[at]?.text ?? "");
    if (!mark || !raised.includes(mark)) continue;
    marks.push(mark);
    from = at;
  }
  return { from, marks };
}

export const noteMarkOf = (text: string): string | undefined =>
  /^(?:\p{Nd}{1,3}|[*†‡]+)/u.exec(text)?.[0];
