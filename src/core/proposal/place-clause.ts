import { isContainer, type Clause } from "../contract/clauses/clauses.ts";
import { understand, type Contract } from "../contract/contract.ts";
import type { Line } from "../contract/lines.ts";
import { placeOf, wholeOf } from "../contract/mention.ts";
import { passageOf, type Snapshot } from "../document/snapshot.ts";
import type { Edit } from "../edit/edit.ts";
import { verify, type VerifiedEdit } from "../edit/verify.ts";
import type { Topic } from "../language/deal/deal-words.ts";
import { perDealLanguage, topicCues } from "../language/deal/deal.ts";
import { shareScript } from "../language/language.ts";
import { VOCABULARY } from "../language/patterns.ts";
import { languageOf } from "../language/script.ts";
import { inHouseStyle } from "../text/house-style.ts";
import { plain } from "../text/plain.ts";
import { wordsOf } from "../text/words.ts";
import { headAfter, subheadAfter, typedHeadOf } from "./next-number.ts";

/** A clause that the contract lacks. Its place and number are worked out when it is written. */
export interface NewClause {
  readonly heading: string;
  readonly text: string;
  readonly topic?: Topic;
}

export interface Placing {
  /** New clauses that are written with this one and come before it. */
  readonly earlier?: readonly NewClause[];
  /** For a host that can give a new paragraph only its neighbour's style. */
  readonly keepsStyle?: boolean;
}

const SHORTEST_SENTENCE = 3;
const LONGEST_CAPTION = 12;
const SAMPLE_LINES = 60;

const patterns = perDealLanguage(({ any, cue, boilerplate, signOff }) => ({
  boilerplate: cue(boilerplate),
  signOff: new RegExp(`^[\\s[(]*${any(signOff)}|_{5}`),
}));

/** Puts a new clause after its fellows, with the next number. No typed number or reference has to change. */
export function placeClause(
  contract: Contract,
  clause: NewClause,
  { earlier = [], keepsStyle = false }: Placing = {},
): Edit | undefined {
  const sibling = siblingFor(contract, clause);
  const body = contract.lines.filter(({ block }) => block.part === "body");
  const anchor = lastLineOf(sibling?.lines ?? body, contract);
  if (!anchor) return undefined;

  const steps = 1 + earlier.filter((other) => siblingFor(contract, other) === sibling).length;
  // In its neighbour's style, a heading of its own would take a number too.
  const isOneParagraph = keepsStyle && anchor.block.label !== "";
  const drafts: Draft[] = sibling
    ? modelledOn(sibling, clause, steps, anchor, isOneParagraph)
    : [[runIn(clause.heading, anchor) + clause.text, anchor]];
  // The paragraph before may have no digits to show which kind the contract uses.
  const sample = passageOf(
    body
      .filter(({ language }) => language === anchor.language)
      .slice(-SAMPLE_LINES)
      .map(({ block }) => block),
  );
  const paragraphs = drafts.map(([text, like]) => ({
    text: inHouseStyle(text, { paragraph: sample, replaced: "", preceding: "" }),
    like: (keepsStyle ? anchor : like).block.id,
  }));
  const { start, end } = placeOf(wholeOf(anchor));
  return { block: anchor.block.id, quote: anchor.block.text.slice(start, end), paragraphs };
}

export function placed(
  snapshot: Snapshot,
  clause: NewClause,
  placing: Placing,
): VerifiedEdit | undefined {
  const edit = placeClause(understand(snapshot), clause, placing);
  const verdict = edit && verify(snapshot, edit);
  return verdict?.status === "verified" ? verdict.edit : undefined;
}

/** A paragraph's words, and the line whose style it takes. */
type Draft = readonly [text: string, like: Line];

const runIn = (heading: string, { language }: Line): string =>
  heading && `${heading}${VOCABULARY[language].clauses.afterHeading} `;

function modelledOn(
  sibling: Clause,
  { heading, text }: NewClause,
  steps: number,
  anchor: Line,
  isOneParagraph: boolean,
): Draft[] {
  const { line: first, end } = sibling.marker;
  const head = headAfter(sibling, steps);
  const spaced = head.replace(/(?<=\S)$/, " ");
  const isCapitals = /^[^a-z]*[A-Z]{3}[^a-z]*$/.test(sibling.heading);
  const title = sibling.heading && (isCapitals ? heading.toUpperCase() : heading);
  const below = standsAlone(sibling) ? sibling.lines[1] : undefined;

  if (below && title !== "" && !isOneParagraph) {
    const child = sibling.children.find(({ marker }) => marker.line === below);
    return [
      [spaced + title, first],
      [(child ? subheadAfter(child, steps) : "") + text, below],
    ];
  }
  const words = runIn(title, anchor) + text;
  if (head !== "" && end === first.text.length)
    return [
      [head, first],
      [words, anchor],
    ];
  // With no heading of its own, a clause must not be set in a heading's style.
  return [[spaced + words, below ?? first]];
}

/** True if the clause's first paragraph is its heading and no more. */
const standsAlone = ({ marker: { line, end }, heading }: Clause): boolean =>
  heading !== "" && line.text.length - end <= heading.length + 2;

/** The clause that the new one follows and looks like. */
function siblingFor(contract: Contract, { text, topic }: NewClause): Clause | undefined {
  const language = languageOf(text);
  const own = contract.clauses.filter(
    (clause) =>
      !clause.schedule &&
      !isContainer(clause) &&
      (!clause.parent || isContainer(clause.parent)) &&
      (contract.sides.length === 0 || shareScript(clause.marker.line.language, language)),
  );
  // Parties and recitals are numbered too, so the terms are the longest run.
  const sizeOf = (run: number): number =>
    own.reduce((sum, one) => sum + (one.run === run ? one.lines.length : 0), 0);
  const [run] = [...new Set(own.map((one) => one.run))].sort((a, b) => sizeOf(b) - sizeOf(a));
  const top = own.filter((one) => one.run === run);
  const headingOf = (clause: Clause): string => plain(clause.heading).toLowerCase();

  const related = top.find(
    (clause) => topic && topicCues(clause.marker.line.language)[topic].test(headingOf(clause)),
  );
  const last = related?.children.findLast(
    ({ steps, marker }) => steps.length > 1 && marker.kind !== "note",
  );
  if (last) return last;

  const closing = top.findLastIndex(
    (clause) => !patterns(clause.marker.line.language).boilerplate.test(headingOf(clause)),
  );
  const after = new Set(top.slice(closing + 1).flatMap(({ lines }) => lines));
  const wouldRenumber =
    top.some((clause) => typedHeadOf(clause) !== "") ||
    contract.references.some(({ target }) => target && after.has(target.marker.line));
  return wouldRenumber || closing < 0 ? top.at(-1) : top[closing];
}

/** The last clause runs on into the signatures, which nothing may follow. */
function lastLineOf(lines: readonly Line[], { clauseOf }: Contract): Line | undefined {
  const isInTable = lines[0]?.block.cell !== undefined;
  const numbered = lines.findLastIndex((line) => clauseOf.get(line)?.marker.line === line);
  const from = numbered < 0 ? Math.floor(lines.length / 2) : numbered;
  const end = lines.findIndex(
    (line, index) =>
      index > from &&
      (patterns(line.language).signOff.test(line.lower) || (!isInTable && line.block.cell)),
  );
  const terms = (end < 0 ? lines : lines.slice(0, end)).filter(({ text }) => text.trim() !== "");
  // Names, dates and "[Signature page follows]" are not sentences.
  const isTerm = (line: Line): boolean =>
    line === lines[numbered] ||
    line.block.label !== "" ||
    wordsOf(line.text).length > (/[.;؛]\s*$/.test(line.text) ? SHORTEST_SENTENCE : LONGEST_CAPTION);
  return terms.findLast(isTerm) ?? terms.at(-1);
}
