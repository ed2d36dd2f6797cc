import { groupBy } from "../../group-by.ts";
import { isContainer, type Clause } from "../clauses/clauses.ts";
import type { Structure } from "../clauses/find-clauses.ts";
import type { Line } from "../lines.ts";
import { quoteOf, wholeOf } from "../mention.ts";
import { visibleTextOf, withheldIn } from "../visible.ts";

/** What is read together: a short clause whole, or a part of a long one. */
export interface Passage {
  /** Its own heading and those above it. */
  readonly heading: string;
  readonly lines: readonly Line[];
  /** The opening lines of the clauses above it, without which it may make no sense. */
  readonly leadIns: readonly Line[];
}

const LONGEST_PASSAGE = 2000;
const LONGEST_HEADING = 70;

export const lengthOf = (lines: readonly Line[]): number =>
  lines.reduce((sum, { text }) => sum + text.length, 0);

function ancestryOf(clause: Clause | undefined): Clause[] {
  return clause ? [...ancestryOf(clause.parent), clause] : [];
}

export function passagesOf({ lines, clauses, clauseOf }: Structure): Passage[] {
  const short = new Set(
    clauses.filter((one) => !isContainer(one) && lengthOf(one.lines) <= LONGEST_PASSAGE),
  );
  const ownerOf = (line: Line): Clause | undefined =>
    ancestryOf(clauseOf.get(line)).find((clause) => short.has(clause)) ?? clauseOf.get(line);

  return [...groupBy(lines, ownerOf)].flatMap(([owner, own]) => {
    const ancestry = ancestryOf(owner);
    const runs = owner && short.has(owner) ? [own] : runsOf(own);
    return runs.map((run) => ({
      heading: [...ancestry.map(visibleHeadingOf), owner ? "" : headingOf(run)]
        .filter(Boolean)
        .join(": "),
      lines: run,
      leadIns: ancestry.map(({ marker }) => marker.line).filter((line) => !run.includes(line)),
    }));
  });
}

const isHeading = ({ text, block }: Line): boolean =>
  !block.cell && text.length <= LONGEST_HEADING && !/[.;؛,،]\s*$/.test(text);

const headingOf = ([first]: readonly Line[]): string =>
  first && isHeading(first) && withheldIn(first).length === 0 ? quoteOf(wholeOf(first)) : "";

/** A heading stands on its clause's first line or the next. It may be hidden, like any other text. */
const visibleHeadingOf = ({ heading, lines }: Clause): string =>
  lines.slice(0, 2).some((line) => visibleTextOf([line]).includes(heading)) ? heading : "";

/** Unnumbered text is cut at what looks like a heading, and otherwise by length. */
function runsOf(lines: readonly Line[]): Line[][] {
  const runs: Line[][] = [];
  for (const line of lines) {
    const run = runs.at(-1);
    const last = run?.at(-1);
    const goesOn =
      run &&
      last &&
      (isHeading(last) || !isHeading(line)) &&
      lengthOf(run) + (isHeading(last) ? 0 : line.text.length) <= LONGEST_PASSAGE;
    if (goesOn) run.push(line);
    else runs.push([line]);
  }
  return runs;
}
