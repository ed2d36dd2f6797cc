import { isContainer, type Clause } from "../contract/clauses/clauses.ts";
import type { Contract } from "../contract/contract.ts";
import { statedCountsIn } from "../contract/stated-counts.ts";
import type { Topic } from "../language/deal/deal-words.ts";
import { perDealLanguage, topicCues } from "../language/deal/deal.ts";
import { shareScript, type LanguageCode } from "../language/language.ts";
import { languageOf } from "../language/script.ts";
import { plain } from "../text/plain.ts";
import { typedHeadOf } from "./next-number.ts";

// Where a new clause may go: inside the operative terms, and before the closing clauses and the signatures.

/** A clause that the contract lacks. Its place and number are worked out when it is written. */
export interface NewClause {
  readonly heading: string;
  readonly text: string;
  /** The id of the first paragraph of the clause that it should follow, at the same level. */
  readonly after?: string;
  /** True where the lawyer chose that place, so that later clauses are renumbered to make room. */
  readonly isFixed?: boolean;
  /** Finds it a place where none was chosen. */
  readonly topic?: Topic;
  /** The same clause in the other language of a bilingual contract. It goes in beside this one. */
  readonly twin?: { readonly heading: string; readonly text: string };
  /** Set where `text` still has another contract's numbers, with the headings that its references had there. */
  readonly kept?: { readonly headings: Readonly<Record<string, string>> };
}

export interface Site {
  /** The clause that the new one follows and looks like. Undefined in a contract with no numbers. */
  readonly sibling?: Clause;
  /** The clauses after it, whose numbers it pushes on. */
  readonly pushed: readonly Clause[];
}

const OPENING_LENGTH = 120;

const patterns = perDealLanguage(({ cue, boilerplate, closing }) => ({
  boilerplate: cue(boilerplate),
  closing: cue(closing),
}));

const headingOf = (clause: Clause): string => plain(clause.heading).toLowerCase();

/** The main clauses of the operative terms, and those that only close the contract. */
function termsOf(
  contract: Contract,
  language?: LanguageCode,
): { operative: Clause[]; closing: Clause[] } {
  // Standard terms may follow a cover page's annexes, and so seem a part of the last.
  const hasBody = contract.clauses.some((clause) => !clause.schedule && !isContainer(clause));
  const own = contract.clauses.filter(
    (clause) =>
      !(hasBody && clause.schedule) &&
      !isContainer(clause) &&
      (!clause.parent || isContainer(clause.parent)) &&
      (contract.sides.length === 0 ||
        !language ||
        (contract.sides.includes(language)
          ? clause.marker.line.language === language
          : shareScript(clause.marker.line.language, language))),
  );
  // Parties and recitals are numbered too, so the terms are the longest run.
  const sizeOf = (run: number): number =>
    own.reduce((sum, one) => sum + (one.run === run ? one.lines.length : 0), 0);
  const [run] = [...new Set(own.map((one) => one.run))].sort((a, b) => sizeOf(b) - sizeOf(a));
  const top = own.filter((one) => one.run === run);
  const counts = statedCountsIn(contract);
  const closes = (clause: Clause): boolean => {
    const { line } = clause.marker;
    // Its number may stand on a line of its own.
    const opening = (
      clause.marker.end < line.text.trimEnd().length ? line : (clause.lines[1] ?? line)
    ).lower;
    const isShort = clause.children.length === 0;
    return (
      patterns(line.language).closing.test(headingOf(clause) || opening.slice(0, OPENING_LENGTH)) ||
      (isShort && counts.some(({ words }) => clause.lines.slice(0, 2).includes(words.line)))
    );
  };
  const end =
    Math.max(
      top.findLastIndex((clause) => !closes(clause)),
      0,
    ) + 1;
  return { operative: top.slice(0, end), closing: top.slice(end) };
}

const subClausesOf = ({ children }: Clause): Clause[] =>
  children.filter(({ steps, marker }) => steps.length > 1 && marker.kind !== "note");

/** The `after` for a model's choice of any paragraph. Undefined where that is outside the operative terms. */
export function fellowAt(
  contract: Contract,
  block: string,
  isSubClause: boolean,
): string | undefined {
  const holds = ({ lines }: Clause): boolean => lines.some((line) => line.block.id === block);
  const main = termsOf(
    contract,
    contract.lines.find((line) => line.block.id === block)?.language,
  ).operative.find(holds);
  const subClauses = main && isSubClause ? subClausesOf(main) : [];
  return (subClauses.find(holds) ?? subClauses.at(-1) ?? main)?.marker.line.block.id;
}

/** Unless its place is fixed, it goes last among its fellows sooner than change a number or a reference. */
export function siteFor(contract: Contract, { text, topic, after, isFixed }: NewClause): Site {
  const { operative, closing } = termsOf(contract, languageOf(text));
  const isChosen = ({ marker }: Clause): boolean => marker.line.block.id === after;
  const related = operative.find(
    (clause) => topic && topicCues(clause.marker.line.language)[topic].test(headingOf(clause)),
  );
  const parent =
    operative.find((clause) => subClausesOf(clause).some(isChosen)) ??
    (operative.some(isChosen) ? undefined : related);
  const subClauses = parent ? subClausesOf(parent) : [];
  const fellows = subClauses.length > 0 ? subClauses : operative;
  const wanted =
    fellows.find(isChosen) ??
    (fellows === operative
      ? operative.findLast(
          (clause) => !patterns(clause.marker.line.language).boilerplate.test(headingOf(clause)),
        )
      : undefined);

  const [later, closers] = [
    wanted ? fellows.slice(fellows.indexOf(wanted) + 1) : [],
    fellows === operative ? closing : [],
  ];
  if (isFixed && wanted && isChosen(wanted))
    return { sibling: wanted, pushed: [...later, ...closers] };
  const moved = new Set(later.flatMap(({ lines }) => lines));
  const wouldRenumber =
    fellows.some((clause) => typedHeadOf(clause) !== "") ||
    contract.references.some(({ target }) => target && moved.has(target.marker.line));
  return { sibling: wanted && !wouldRenumber ? wanted : fellows.at(-1), pushed: closers };
}

/** Each clause that a new one can be put straight after, for the lawyer to choose from. */
export const sitesFor = (contract: Contract, { text }: NewClause): Clause[] =>
  termsOf(contract, languageOf(text)).operative.flatMap((main) => [...subClausesOf(main), main]);
