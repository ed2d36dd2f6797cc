import type { Contract } from "../contract.ts";
import type { Line } from "../lines.ts";
import { quoteOf, sentencesOf, type Mention } from "../mention.ts";
import { isWithheld } from "../visible.ts";
import { passagesOf, type Passage } from "./passages.ts";

/** What a search returns: a paragraph, or some sentences of a long one. */
export interface Extract {
  readonly sentences: readonly Mention[];
  readonly passage: Passage;
  /** The words that open the list which it belongs to. */
  readonly leadIn?: Line;
}

const LONGEST_EXTRACT = 450;
const LONGEST_HEADING = 70;

const lengthOf = (sentences: readonly Mention[]): number =>
  sentences.reduce((sum, { start, end }) => sum + end - start, 0);

export const textOfExtract = ({ sentences }: Extract): string =>
  sentences
    .map(
      (one, index) =>
        (index === 0 ? "" : sentences[index - 1]?.line === one.line ? " " : "\n") + quoteOf(one),
    )
    .join("");

/** A heading goes with what follows it, a row stays whole, and so does a sentence that was broken into lines. */
function runsOn(last: Line, next: Line, length: number): boolean {
  if (last.block.cell ?? next.block.cell)
    return last.block.cell?.row === next.block.cell?.row && last.language === next.language;
  return (
    !/[.;؛:]["')\]]?(?: and| or)?\s*$/.test(last.text) &&
    (length <= LONGEST_HEADING || /^[a-z]{2}/.test(next.text))
  );
}

export function extractsOf(contract: Contract): Extract[] {
  return passagesOf(contract).flatMap((passage) => {
    const extracts: (Extract & { sentences: Mention[] })[] = [];
    let leadIn = passage.leadIns.findLast(({ text }) => /:\s*$/.test(text));
    for (const line of passage.lines) {
      for (const sentence of sentencesOf(line).filter(
        (one) => one.end > one.start && !isWithheld(one),
      )) {
        const open = extracts.at(-1)?.sentences ?? [];
        const [last, length] = [open.at(-1)?.line, lengthOf(open)];
        const fits = length <= LONGEST_HEADING || length + lengthOf([sentence]) <= LONGEST_EXTRACT;
        if (last && fits && (last === line || runsOn(last, line, length))) open.push(sentence);
        else extracts.push({ sentences: [sentence], passage, leadIn });
      }
      if (/:\s*$/.test(line.text)) leadIn = line;
      else if (/\.\s*$/.test(line.text)) leadIn = undefined;
    }
    return extracts;
  });
}
