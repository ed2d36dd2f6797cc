import { twinOfClause } from "../contract/bilingual.ts";
import { isContainer, type Clause } from "../contract/clauses/clauses.ts";
import { understand, type Contract } from "../contract/contract.ts";
import type { Line } from "../contract/lines.ts";
import { placeOf, wholeOf } from "../contract/mention.ts";
import { passageOf, type Snapshot } from "../document/snapshot.ts";
import type { Edit } from "../edit/edit.ts";
import { refuseOverlaps } from "../edit/overlap.ts";
import { allVerified, verify, type VerifiedEdit } from "../edit/verify.ts";
import { groupBy } from "../group-by.ts";
import { perDealLanguage } from "../language/deal/deal.ts";
import { languageOf } from "../language/script.ts";
import { inHouseStyle } from "../text/house-style.ts";
import { wordsOf } from "../text/words.ts";
import { siteFor, type NewClause } from "./clause-site.ts";
import { modelledOn, runIn, type Draft, type Setting } from "./clause-paragraphs.ts";
import { fitClause, type FittedClause } from "./kept/fit-clause.ts";
import { makeRoom } from "./make-room.ts";

export interface Placing {
  /** New clauses that are written with this one and come before it. */
  readonly earlier?: readonly NewClause[];
  /** Those that come after it in the list, and may yet stand before it in the contract. */
  readonly later?: readonly NewClause[];
  /** For a host that can give a new paragraph only its neighbour's style. */
  readonly keepsStyle?: boolean;
}

const SHORTEST_SENTENCE = 3;
const LONGEST_CAPTION = 12;
const SAMPLE_LINES = 60;

const patterns = perDealLanguage(({ any, signOff }) => ({
  signOff: new RegExp(`^[\\s[(]*${any(signOff)}|_{5}`),
}));

/** Puts a new clause after its sibling, with the next free number. */
export function placeClause(
  contract: Contract,
  clause: NewClause,
  placing: Placing = {},
): Edit | undefined {
  const [{ sibling }, setting] = [siteFor(contract, clause), settingOf(contract, clause, placing)];
  if (!setting) return undefined;
  const { anchor, keepsStyle } = setting;
  const body = contract.lines.filter(({ block }) => block.part === "body");
  const drafts: readonly Draft[] = sibling
    ? (fittingOf(contract, clause, placing)?.drafts ??
      modelledOn(contract, sibling, clause, setting))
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

/** What placing makes of a clause from another contract. */
export function fittingOf(
  contract: Contract,
  clause: NewClause,
  placing: Placing,
): FittedClause | undefined {
  const sibling = clause.kept && siteFor(contract, clause).sibling;
  const setting = sibling && settingOf(contract, clause, placing);
  return setting && fitClause(contract, sibling, clause, setting);
}

function settingOf(
  contract: Contract,
  clause: NewClause,
  { earlier = [], later = [], keepsStyle = false }: Placing,
): Setting | undefined {
  const { sibling } = siteFor(contract, clause);
  const language = contract.sides.find((side) => side === languageOf(clause.text));
  const body = contract.lines.filter(
    (line) => line.block.part === "body" && (!language || line.language === language),
  );
  const isFollowed = contract.clauses.some(({ previous }) => sibling && previous === sibling);
  const last = sibling?.lines.findLast(({ text }) => text.trim() !== "");
  const anchor =
    isFollowed && last && (!last.block.cell || sibling?.marker.line.block.cell)
      ? last
      : lastLineOf(sibling?.lines ?? body, contract);
  if (!anchor) return undefined;

  const steps =
    1 +
    (sibling ? runInAfter(sibling, contract) : 0) +
    earlier.filter((other) => siteFor(contract, other).sibling === sibling).length +
    [...earlier, ...later].filter(
      (other) => sibling && siteFor(contract, other).pushed.includes(sibling),
    ).length;
  // In its neighbour's style, a heading of its own would take a number too.
  const isOneParagraph = keepsStyle && anchor.block.label !== "";
  return { steps, anchor, isOneParagraph, keepsStyle };
}

/** The edits for each of some clauses that are written together, with those for its twin after its own. */
export function placeClauses(
  snapshot: Snapshot,
  clauses: readonly NewClause[],
  placing: Placing = {},
): (VerifiedEdit[] | undefined)[] {
  const contract = understand(snapshot);
  const both = clauses.map((clause) => [clause, ...twinOf(contract, clause)]);
  // Each language makes its own room.
  const byLanguage = groupBy(both.flat(), (one) =>
    contract.sides.length > 0 ? siteFor(contract, one).sibling?.marker.line.language : undefined,
  );
  const placed = new Map(
    [...byLanguage.values()].flatMap((some) =>
      placeTogether(contract, some, placing).map((edits, at) => [some[at], edits] as const),
    ),
  );
  return both.map((halves) => {
    const edits = halves.map((one) => placed.get(one));
    return edits.every((some) => some !== undefined) ? edits.flat() : undefined;
  });
}

function twinOf(contract: Contract, clause: NewClause): NewClause[] {
  if (!clause.twin) return [];
  const { sibling } = siteFor(contract, clause);
  const after = sibling && twinOfClause(contract, sibling)?.marker.line.block.id;
  return [{ ...clause.twin, kept: clause.kept, after, isFixed: true }];
}

/** The last main clause brings the edits that make room for all. */
function placeTogether(
  contract: Contract,
  clauses: readonly NewClause[],
  { keepsStyle }: Placing,
): (VerifiedEdit[] | undefined)[] {
  const { snapshot } = contract;
  const sites = clauses.map((clause) => siteFor(contract, clause));
  const last = Math.max(
    sites.findLastIndex(
      ({ sibling }) => sibling && (!sibling.parent || isContainer(sibling.parent)),
    ),
    0,
  );
  return clauses.map((clause, index) => {
    const edit = placeClause(contract, clause, {
      earlier: clauses.slice(0, index),
      later: clauses.slice(index + 1),
      keepsStyle,
    });
    const room = index === last ? makeRoom(contract, sites) : [];
    const edits =
      edit &&
      room &&
      allVerified(refuseOverlaps([edit, ...room].map((one) => verify(snapshot, one))));
    return edits && !("reason" in edits) ? edits : undefined;
  });
}

/** How many of its fellows have run into its last paragraphs, as in text copied from a PDF, and hold numbers. */
const runInAfter = ({ lines, steps }: Clause, { runInHeads }: Contract): number =>
  runInHeads.filter((head) => lines.includes(head.line) && head.steps.length === steps.length)
    .length;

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
