import type { Range } from "../../core/text/characters.ts";
import { isObject, NOTE_REFERENCES } from "../ooxml/spans.ts";
import { isFieldText, needleAfter, needleBefore, needlesIn, offsetOf, type Line } from "./lines.ts";
import type { Needle } from "./needles.ts";
import { strikeStep, type Step } from "./steps.ts";

/** For a range that is exactly some whole paragraphs, with the mark after them or the one before. */
export function strikeParagraphs(
  { start, end }: Range,
  lines: readonly Line[],
): Step[] | undefined {
  const inside = lines.filter(
    (line) => start <= line.start && line.end <= end && (line.hasLiveMark || line.end > line.start),
  );
  const taken = inside.filter((line) => line.end < end);
  if (taken[0]?.start === start && taken.at(-1)?.end === end - 1 && taken.at(-1)?.hasLiveMark) {
    return taken.map((line) =>
      strikeStep(line.start, [], ({ paragraph }) => paragraph(line).getRange("Whole")),
    );
  }
  const above = lines.find((line) => line.hasLiveMark && line.end === start);
  const last = inside.at(-1);
  if (!above || last?.end !== end || last === above) return undefined;
  return [
    strikeStep(start, [], ({ paragraph }) =>
      paragraph(above).getRange("End").expandTo(paragraph(last).getRange("End")),
    ),
  ];
}

export interface Strike {
  readonly step: Step;
  /** Set when the step strikes just this needle, which new text could therefore replace. */
  readonly needle?: Needle;
}

/** Piece by piece, so that others' deletions, note marks and comments in between are left alone. */
export function strikeText(range: Range, lines: readonly Line[]): Strike[] | undefined {
  const strikes: Strike[] = [];
  for (const line of lines) {
    const needles = needlesIn(line, range);
    for (const [index, needle] of needles.entries()) {
      const at = offsetOf(line, needle.from);
      const previous = needles[index - 1];
      if (!isFieldText(needle))
        strikes.push({ needle, step: strikeStep(at, [needle], (reach) => reach.range(needle)) });
      else if (!previous || !isFieldText(previous)) {
        const next = needles.slice(index).find((one) => !isFieldText(one));
        const step = strikeField(line, {
          start: at,
          end: next ? offsetOf(line, next.from) : Math.min(range.end, line.end),
        });
        if (!step) return undefined;
        strikes.push({ step });
      }
    }
    if (line.hasLiveMark && range.start <= line.end && line.end < range.end) {
      const step = strikeStep(line.end, [], ({ paragraph }) =>
        paragraph(line).getRange("End").expandTo(paragraph(line).getRange("After")),
      );
      strikes.push({ step });
    }
  }
  return strikes;
}

/** A search finds only a field's result. The field itself is the gap between its neighbours. */
function strikeField(line: Line, { start, end }: Range): Step | undefined {
  const [left, right] = [needleBefore(line, start), needleAfter(line, end)];
  const from = left ? line.atoms.findIndex((atom) => atom === line.letters[left.to - 1]?.atom) : 0;
  const to = right
    ? line.atoms.findIndex((atom) => atom === line.letters[right.from]?.atom)
    : undefined;
  const holdsMore = line.atoms
    .slice(from, to)
    .some((atom) => isObject(atom) || NOTE_REFERENCES.includes(atom.node.name));
  const neighbours = [left, right].filter((needle) => needle !== undefined);
  if (holdsMore || neighbours.some(isFieldText)) return undefined;
  // Runs just before the text after it is struck, while that text can still be found.
  return strikeStep(end + 0.25, neighbours, ({ range, paragraph }) =>
    (left ? range(left).getRange("End") : paragraph(line).getRange("Start")).expandTo(
      right ? range(right).getRange("Start") : paragraph(line).getRange("End"),
    ),
  );
}
