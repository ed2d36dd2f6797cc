import { matchAt, matchesOf } from "../../language/patterns.ts";
import type { Line } from "../lines.ts";
import { before, mentionsOf, overlapFinder, textOf, type Mention } from "../mention.ts";
import { overlaps } from "../../text/characters.ts";
import type { Citation } from "../references/citations.ts";

/** A clause's number in the middle of a paragraph, as text copied from a PDF has it. */
export interface RunInHead extends Mention {
  readonly steps: readonly string[];
  readonly isSchedule: boolean;
}

const NUMBER =
  /(?<=\s)(?:\d\d?(?:\.\d\d?)+\.?|\d\d?\.|\d\d?(?=\s+[A-Z]{4}))(?=\s+(?:["[]?[A-Z]|\(a\)))/g;
/** A sentence's end or a wide gap, and perhaps a page's number after it. */
const BREAK = /(?:[.:;؛][")\]]?\s|\s\s)\s*(?:-?\d{1,3}-?\s+)?$/;
const TITLE = /\.?\s*[-:]\s|\.?\s+["[]?[A-Z]|\s*$/y;

/** @param from Where the line's own words start, after its number. */
export function findRunInHeads(line: Line, from: number, cited: readonly Citation[]): RunInHead[] {
  const followsBreak = (mention: Mention): boolean => BREAK.test(before(mention, 16));
  const worded = cited.filter(
    (one) =>
      one.start > from &&
      one.number.start > one.start &&
      !one.within &&
      matchAt(TITLE, line.text, one.number.end) !== null &&
      (followsBreak(one) || (/^[A-Z]{4}/.test(textOf(one)) && /[a-z] [a-z]/.test(line.text))),
  );
  const bare = matchesOf(NUMBER, line.text)
    .map(({ 0: number, index }) => ({
      line,
      start: index,
      end: index + number.length,
      steps: stepsIn(number),
      isSchedule: false,
    }))
    .filter(
      (one) =>
        one.start >= from &&
        !cited.some((citation) => overlaps(citation, one)) &&
        // Only a heading in capitals needs no full stop before the first clause under it.
        (followsBreak(one) ||
          (one.steps.length > 1 &&
            /\b[A-Z][A-Za-z]+\s$/.test(line.text.slice(Math.max(one.start - 30, 0), one.start)) &&
            one.steps.at(-1) === "1")),
    );
  return [
    ...worded.map(({ start, end, steps, kind }) => ({
      line,
      start,
      end,
      steps,
      isSchedule: kind === "schedule",
    })),
    ...bare,
  ];
}

const ANY_NUMBER =
  /(?<![\w.,$§/-])(?:\d\d?(?:\.\d\d?)+(?=\.?(?:\s|[A-Z("]))|\d\d?(?=[.)]\s*["[]?[A-Z]|\s+[A-Z]{4}))/g;
const IN_SENTENCE = /(?:\b[a-z]+|\b(?:[Ss]ee|OF|IN|TO|UNDER|THIS|AND|OR))\s{1,2}$|[,(]\s?$/;
const GOES_ON = /\s?(?:[,;)]|\.\s*$|\.?\s*[a-z])/y;

/** Whatever in a line could be the head of a clause that has lost its paragraph. It proves nothing but doubt. */
export function findPossibleHeads(
  line: Line,
  from: number,
  cited: readonly Citation[],
): RunInHead[] {
  const citedAt = overlapFinder(cited);
  const worded = cited.filter((one) => {
    const isInSentence = IN_SENTENCE.test(line.text.slice(Math.max(one.start - 20, 0), one.start));
    const isTitled = /^(?:\s*[-:]\s*|\s+)[A-Z]/.test(
      line.text.slice(one.number.end, one.number.end + 12),
    );
    return (
      /^[A-Z]/.test(textOf(one)) &&
      one.number.start > one.start &&
      matchAt(GOES_ON, line.text, one.end) === null &&
      (isTitled || !isInSentence)
    );
  });
  const bare = mentionsOf(line, ANY_NUMBER, line.text).filter(
    (one) => one.start >= from && citedAt(one).length === 0,
  );
  return [
    ...worded.map(({ start, end, designator: { steps }, kind }) => ({
      line,
      start,
      end,
      steps,
      isSchedule: kind === "schedule",
    })),
    ...bare.map((one) => ({ ...one, steps: stepsIn(textOf(one)), isSchedule: false })),
  ];
}

const stepsIn = (number: string): string[] =>
  (number.match(/\d+/g) ?? []).map((step) => String(Number(step))).filter((step) => step !== "0");

const MOST_IN_SOUND_TEXT = 3;

/** True if so many clauses have lost their paragraphs that the outline proves nothing. */
export const isRunTogether = (heads: readonly RunInHead[]): boolean =>
  heads.length > MOST_IN_SOUND_TEXT;
