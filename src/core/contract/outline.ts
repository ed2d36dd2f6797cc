import type { Block, Snapshot } from "../document/snapshot.ts";
import { LANGUAGES } from "../language/language.ts";
import { foldKey } from "../text/fold.ts";

/** A numbered paragraph and all that stands under it. A guess for display and choice: no edit depends on it. */
export interface Clause {
  /** Such as "7.1(a)" or «ماده ۷». */
  readonly address: string;
  readonly first: number;
  readonly last: number;
}

const WORDS = Object.values(LANGUAGES)
  .flatMap((language) => language.clauseWords)
  .join("|");
const NUMBER = "\\p{Nd}{1,4}(?:[.\\-/]\\p{Nd}{1,3})*";
const TYPED_NUMBER = new RegExp(
  [
    `^(?:${WORDS})\\s*\\(?(?:${NUMBER}|[IVXL]+\\b|ال\\p{L}+(?: عشرة?)?)\\)?`,
    `^\\p{Nd}{1,2}(?:[.\\-]\\p{Nd}{1,2})+(?=[\\s.)\\-–])`,
    `^\\p{Nd}{1,2}(?=\\s?[.)\\-–](?!\\p{Nd}))`,
    `^\\((?:\\p{Nd}{1,2}|\\p{L}|[ivx]+)\\)`,
  ].join("|"),
  "iu",
);
const LEADING_WORD = new RegExp(
  `^(?:${Object.values(LANGUAGES)
    .flatMap((language) => language.clauseWords.map(foldKey))
    .join("|")})`,
  "i",
);

const outlines = new WeakMap<Snapshot, readonly Clause[]>();

/** A number of a shape already open closes that clause; one of a new shape opens a clause within. */
export function clausesOf(snapshot: Snapshot): readonly Clause[] {
  const known = outlines.get(snapshot);
  if (known) return known;
  const clauses: { address: string; first: number; last: number }[] = [];
  const open: { shape: string; number: string; clause: (typeof clauses)[number] }[] = [];

  snapshot.blocks.forEach((block, index) => {
    if (block.part !== "body") return;
    const number = numberOf(block);
    if (number) {
      const shape = shapeOf(
        number,
        open.map((level) => level.number),
      );
      const depth = open.findIndex((level) => level.shape === shape);
      if (depth >= 0) open.length = depth;
      const parent = number.startsWith("(") ? (open.at(-1)?.clause.address ?? "") : "";
      const clause = { address: parent + number, first: index, last: index };
      clauses.push(clause);
      open.push({ shape, number, clause });
    }
    for (const { clause } of open) clause.last = index;
  });
  outlines.set(snapshot, clauses);
  return clauses;
}

export function addressOf(snapshot: Snapshot, index: number): string {
  return (
    clausesOf(snapshot).findLast(({ first, last }) => first <= index && index <= last)?.address ??
    ""
  );
}

/** "Section 7.1", "7.1." and "۷.۱" all name the same clause. */
export function findClauses(snapshot: Snapshot, address: string): Clause[] {
  const key = (text: string): string => foldKey(text).replace(/\.$/, "");
  const bare = (text: string): string =>
    key(text)
      .replace(LEADING_WORD, "")
      .replace(/^\((.*)\)$/, "$1");
  const exact = clausesOf(snapshot).filter((clause) => key(clause.address) === key(address));
  return exact.length > 0
    ? exact
    : clausesOf(snapshot).filter((clause) => bare(clause.address) === bare(address));
}

function numberOf({ label, text }: Block): string | undefined {
  if (/[\p{L}\p{N}]/u.test(label)) {
    const number = label.trim().replace(/[.:\-–]$/, "");
    return /^[a-z]+\)?$/.test(number) ? `(${number.replace(")", "")})` : number;
  }
  return TYPED_NUMBER.exec(
    text
      .slice(0, 60)
      .normalize("NFKC")
      .replace(/^[\s\p{Cf}]+/u, ""),
  )?.[0];
}

function shapeOf(number: string, openNumbers: readonly string[]): string {
  const letters = /^\(([a-z]+)\)$/.exec(number)?.[1];
  if (letters) {
    // "(i)" after "(h)" is a letter.
    const previous = `(${String.fromCharCode(letters.charCodeAt(0) - 1)})`;
    const isLetter =
      !/^[ivx]+$/.test(letters) || (letters.length === 1 && openNumbers.includes(previous));
    return isLetter ? "(a)" : "(i)";
  }
  return number
    .replace(/\p{Nd}+|\b[IVXL]+$|(?<= )ال.*/gu, "1")
    .replace(/\b[A-Z]\b|(?<=^\(?)\p{L}(?=\)?$)/gu, "A")
    .replace(/\s/g, "")
    .toLowerCase();
}
