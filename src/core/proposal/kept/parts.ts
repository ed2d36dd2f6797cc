import { markerOf, type Marker } from "../../contract/clauses/markers.ts";
import { lineOf, type Line } from "../../contract/lines.ts";
import type { LanguageCode } from "../../language/language.ts";

/** A paragraph of a clause that was taken from another contract. */
export interface Part {
  readonly line: Line;
  /** Where its words start: after its old number, if it is to have a new one. */
  readonly from: number;
  readonly marker?: Marker;
  /** Its old number, the main clause's first. Items such as "(a)" have none, and keep their letters. */
  readonly was?: readonly number[];
  /** Its number within the clause: none for the clause's head, and [2, 1] for "7.2.1". */
  readonly place?: readonly number[];
}

export interface Parts {
  readonly parts: readonly Part[];
  /** The number that the whole clause had, where its text shows it. */
  readonly was?: readonly number[];
}

export const startsWith = (path: readonly number[], head: readonly number[]): boolean =>
  head.every((step, at) => path[at] === step);

export function partsOf(text: string, language: LanguageCode): Parts {
  const lines = text.split("\n").flatMap((one) => (one.trim() ? lineOf(one.trim(), language) : []));
  const found = lines.map(markerOf);
  const markers = found.map((marker) => (marker && isNumber(marker, found) ? marker : undefined));
  const paths = pathsOf(markers);
  const numbered = paths.filter((path) => path !== undefined);
  const [first = []] = numbered;
  const hasHead =
    numbered.length > 0 &&
    paths[0] === first &&
    numbered.slice(1).every((path) => path.length > first.length && startsWith(path, first));
  const above = first.slice(0, -1);
  // "7.3" and "7.4" are not all of clause 7.
  const isWhole =
    first.at(-1) === 1 && above.length > 0 && numbered.every((one) => startsWith(one, above));

  const open: { was: readonly number[]; place: number[]; count: number }[] = [];
  let count = 0;
  const parts = lines.map((line, at): Part => {
    const [marker, was] = [markers[at], paths[at]];
    if (!marker || !was) return { line, from: 0, marker };
    if (hasHead && at === 0) return { line, from: marker.end, marker, was, place: [] };
    const parent = open.findLast((one) => one.was.length < was.length && startsWith(was, one.was));
    const place = parent ? [...parent.place, ++parent.count] : [++count];
    open.push({ was, place, count: 0 });
    return { line, from: marker.end, marker, was, place };
  });
  return { parts, was: hasHead ? first : isWhole ? above : undefined };
}

/** An old number is dropped, so words that only look like one must not be taken for it. */
function isNumber(marker: Marker, all: readonly (Marker | undefined)[]): boolean {
  const { line, word, typed, end, designator, isSure } = marker;
  const [main, sub] = designator?.steps ?? [];
  const hasFellow = all.some((other) => other !== marker && other?.designator?.steps[0] === main);
  // "Clause 4 (Fees) survives." opens with a reference.
  const isSentence =
    word !== "" &&
    /[.;؛]$/.test(line.text) &&
    /^ *$/.test(line.text.slice(typed?.end ?? end, end)) &&
    !/\p{Lu}/u.test(line.text.charAt(end));
  return !isSentence && (isSure || (sub !== undefined && hasFellow));
}

/** The numbers that tie paragraphs to their old contract. A list of its own, under an article, does not. */
function pathsOf(markers: readonly (Marker | undefined)[]): (number[] | undefined)[] {
  const [first] = markers;
  let last = 0;
  const typed = markers.map((marker) => {
    const { designator, kind, isBracketed } = marker ?? {};
    if (!designator || isBracketed || kind === "note") return undefined;
    if (designator.steps.length > 1) return designator.steps.map(Number);
    const place = designator.positions.find(({ series }) => kind !== "item" && series === "I");
    const value = (place ?? designator.positions[0])?.value;
    const isAlike =
      first?.designator?.steps.length === 1 &&
      kind === first.kind &&
      (kind !== "item" ||
        (designator.form !== "letters" && designator.form === first.designator.form));
    if (!isAlike || value === undefined) return undefined;
    // Numbers that start again are a list within the clause, however high they then go.
    last = value > last ? value : Infinity;
    return last === value ? [value] : undefined;
  });

  // «۲-۷» is a part of article 7 where 7 is what all the numbers have in common.
  const dotted = typed.filter((path) => path !== undefined).filter(({ length }) => length > 1);
  const isShared = (end: number): boolean =>
    dotted.every(
      (path) => path.at(end) === (typed[0]?.length === 1 ? typed[0] : dotted[0])?.at(end),
    );
  const isReversible = markers.some((marker) => marker?.designator?.isReversible);
  return isReversible && !isShared(0) && isShared(-1)
    ? typed.map((one) => one?.toReversed())
    : typed;
}
