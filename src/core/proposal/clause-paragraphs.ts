import type { Clause } from "../contract/clauses/clauses.ts";
import { markerOf } from "../contract/clauses/markers.ts";
import type { Contract } from "../contract/contract.ts";
import { lineOf, type Line } from "../contract/lines.ts";
import { VOCABULARY } from "../language/patterns.ts";
import type { NewClause } from "./clause-site.ts";
import { headAfter, headBelow, isReversed, subheadAfter } from "./next-number.ts";

/** A paragraph's words, and the line whose style it takes. */
export type Draft = readonly [text: string, like: Line];

export interface Setting {
  /** How many numbers on from its sibling the clause is. */
  readonly steps: number;
  /** The paragraph that it follows. */
  readonly anchor: Line;
  readonly isOneParagraph: boolean;
  readonly keepsStyle: boolean;
}

export const SHORTEST_PROSE = 60;

export const withSpace = (head: string): string => head.replace(/(?<=\S)$/, " ");

export const runIn = (heading: string, { language }: Line): string =>
  heading && `${heading}${VOCABULARY[language].clauses.afterHeading} `;

/** A new clause's paragraphs, headed and numbered as its sibling's are. It takes one number, however many it has. */
export function modelledOn(
  contract: Contract,
  sibling: Clause,
  { heading, text }: NewClause,
  setting: Setting,
): Draft[] {
  const { steps, anchor, isOneParagraph } = setting;
  const { line: first, end } = sibling.marker;
  const [opening = "", ...rest] = text.split("\n").filter((one) => one.trim() !== "");
  const head = headAfter(sibling, steps);
  const spaced = withSpace(head);
  const isCapitals = /^[^a-z]*[A-Z]{3}[^a-z]*$/.test(sibling.heading);
  const title = sibling.heading && (isCapitals ? heading.toUpperCase() : heading);
  const below = standsAlone(sibling) ? sibling.lines[1] : undefined;

  const unnumbered = (drafts: readonly Draft[], words: string): Draft[] =>
    withUnnumbered(contract, drafts, words, setting);

  if (below && title !== "" && !isOneParagraph) {
    // Several paragraphs are numbered if any earlier clause's are.
    const model = (rest.length > 0 ? withParts(sibling) : undefined) ?? sibling;
    const [part = below, gap] = [model.lines[1], valueOf(sibling) - valueOf(model)];
    const child = model.children.find(({ marker }) => marker.line === part);
    const reversed = isReversed(contract.clauses);
    const subhead = child ? withSpace(subheadAfter(child, model, steps + gap, reversed)) : "";
    const hasParts =
      child !== undefined && (subhead === "" || child.marker.designator?.form === "digits");
    let drafts: Draft[] = [
      [spaced + title, first],
      [subhead + opening, part],
    ];
    let count = 0;
    for (const words of rest)
      drafts =
        hasParts && !markerOf(lineOf(words, anchor.language))
          ? [...drafts, [headBelow(subhead, ++count, reversed) + words, part]]
          : unnumbered(drafts, words);
    return drafts;
  }
  const words = runIn(title, anchor) + opening;
  return rest.reduce<Draft[]>(
    unnumbered,
    head !== "" && end === first.text.length
      ? [
          [head, first],
          [words, anchor],
        ]
      : // With no heading of its own, a clause must not be set in a heading's style.
        [[spaced + words, below ?? first]],
  );
}

const valueOf = ({ positions }: Clause): number => positions[0]?.value ?? 0;

/** This clause or the nearest before it whose heading is followed by a sub-clause numbered in digits. */
function withParts(clause: Clause | undefined): Clause | undefined {
  for (let one = clause; one; one = one.previous) {
    const { line, designator } = one.children[0]?.marker ?? {};
    if (standsAlone(one) && line === one.lines[1] && designator?.form === "digits") return one;
  }
  return undefined;
}

/** With no style that has no number, a paragraph can only run on from the one before. */
export function withUnnumbered(
  contract: Contract,
  drafts: readonly Draft[],
  words: string,
  { anchor, isOneParagraph }: Setting,
): Draft[] {
  const [before = "", like = anchor] = drafts.at(-1) ?? [];
  const plain = like.block.label === "" ? like : proseBefore(anchor, contract);
  return plain && !isOneParagraph
    ? [...drafts, [words, plain]]
    : drafts.with(-1, [`${before} ${words}`, like]);
}

/** The nearest running text that has no automatic number. */
const proseBefore = (anchor: Line, { lines }: Contract): Line | undefined =>
  lines.findLast(
    ({ order, text, language, block }) =>
      order <= anchor.order &&
      language === anchor.language &&
      text.length >= SHORTEST_PROSE &&
      block.part === "body" &&
      block.label === "" &&
      (block.cell === undefined) === (anchor.block.cell === undefined),
  );

/** True if the clause's first paragraph is its heading and no more. */
const standsAlone = ({ marker: { line, end }, heading }: Clause): boolean =>
  heading !== "" && line.text.length - end <= heading.length + 2;
