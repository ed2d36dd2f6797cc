import { groupBy } from "../../group-by.ts";
import { LANGUAGES, type LanguageCode } from "../../language/language.ts";
import { VOCABULARY } from "../../language/patterns.ts";
import { countMatches } from "../../language/script.ts";
import type { Line } from "../lines.ts";
import { quoteOf, trimmed } from "../mention.ts";
import type { Position } from "./designators.ts";
import { markerOf, type Marker } from "./markers.ts";
import { nest, type Node } from "./nest.ts";

/** A numbered paragraph and all that stands under it. It is a guess, so no edit depends on it. */
export interface Clause {
  readonly marker: Marker;
  /** As a lawyer would say it: "Section 7.1(a)", «تبصره ۲ ماده ۷». */
  readonly address: string;
  readonly heading: string;
  /** Its number and those above it, within its schedule: ["7", "1", "a"]. */
  readonly path: readonly string[];
  readonly steps: readonly string[];
  readonly positions: readonly Position[];
  readonly parent?: Clause;
  /** The one before it in its series. */
  readonly previous?: Clause;
  readonly schedule?: Clause;
  readonly children: readonly Clause[];
  /** Goes up each time that the top-level numbers start again. */
  readonly run: number;
  /** Its own and its sub-clauses', in its language. */
  readonly lines: readonly Line[];
}

export interface Outline {
  readonly clauses: readonly Clause[];
  /** Every marker, with those of schedules that are only listed. */
  readonly markers: readonly Marker[];
  /** The innermost clause of each line. */
  readonly clauseOf: ReadonlyMap<Line, Clause>;
  /** The two languages of a bilingual contract, the first to appear first. */
  readonly sides: readonly LanguageCode[];
}

type Draft = Clause & { readonly children: Clause[]; readonly lines: Line[] };

const PROSE_LENGTH = 40;
const LEAST_SHARE = 0.25;
const LONGEST_HEADING = 80;

export function outlineOf(lines: readonly Line[]): Outline {
  const body = lines.filter(({ block }) => block.part === "body");
  const sides = sidesOf(body);
  const clauseOf = new Map<Line, Clause>();
  // Each language of a bilingual contract has its own numbers.
  const streams =
    sides.length === 2 ? [...groupBy(body, (line) => line.language).values()] : [body];
  const markers = streams.map((stream) =>
    withoutPageNumbers(stream.map(markerOf).filter((marker) => marker !== undefined)),
  );
  const clauses = streams.flatMap((stream, index) =>
    build(stream, nest(markers[index] ?? []), clauseOf),
  );
  clauses.sort((a, b) => a.marker.line.order - b.marker.line.order);
  return { clauses, markers: markers.flat(), clauseOf, sides };
}

/** A figure alone on its line, just above a clause that has a number of its own, heads nothing. */
function withoutPageNumbers(markers: readonly Marker[]): Marker[] {
  return markers.filter(({ line, end, kind, designator, typed }, index) => {
    const next = markers[index + 1];
    const isAlone =
      kind === "item" && typed && !line.block.cell && line.text.slice(end).trim() === "";
    const isAbove = next?.line.order === line.order + 1 && designator?.form === "digits";
    const steps = next?.designator?.steps ?? [];
    const opens =
      steps.length > 1 ? steps.slice(0, -1).join() === designator?.steps.join() : next?.isBracketed;
    return !(isAlone && isAbove && !opens);
  });
}

function sidesOf(body: readonly Line[]): LanguageCode[] {
  const prose = groupBy(
    body.filter(({ text }) => text.length > PROSE_LENGTH),
    (line) => line.language,
  );
  const lengthOf = (lines: Line[]): number => lines.reduce((sum, { text }) => sum + text.length, 0);
  const total = lengthOf([...prose.values()].flat());
  const sides = [...prose]
    .filter(([, lines]) => lengthOf(lines) >= total * LEAST_SHARE)
    .map(([code]) => code);
  return sides.length === 2 ? sides : [];
}

function build(
  lines: readonly Line[],
  nodes: readonly Node[],
  clauseOf: Map<Line, Clause>,
): Clause[] {
  const starting = new Map(nodes.map((node) => [node.marker.line, node]));
  const drafts = new Map<Node | undefined, Draft>();
  const word = usualWord(lines);
  let open: Draft[] = [];

  lines.forEach((line, index) => {
    const node = starting.get(line);
    if (node) {
      const parent = drafts.get(node.parent);
      const following = lines[index + 1];
      const clause: Draft = {
        marker: node.marker,
        steps: node.steps,
        positions: node.positions,
        run: node.run,
        parent,
        previous: drafts.get(node.previous),
        schedule: parent?.marker.kind === "schedule" ? parent : parent?.schedule,
        path: pathOf(node, parent),
        address: addressOf(node.marker, parent, word),
        heading: headingOf(
          node.marker,
          following && (starting.has(following) || (following.block.cell && !line.block.cell))
            ? undefined
            : following,
        ),
        children: [],
        lines: [],
      };
      parent?.children.push(clause);
      drafts.set(node, clause);
      open = [...open.slice(0, parent ? open.indexOf(parent) + 1 : 0), clause];
      // A list may go on after a note, under a clause that the note had closed.
      for (let above = open[0]?.parent; above; above = above.parent) open.unshift(above as Draft);
    }
    for (const clause of open) clause.lines.push(line);
    const innermost = open.at(-1);
    if (innermost) clauseOf.set(line, innermost);
  });
  return [...drafts.values()];
}

/** English contracts call their clauses by one of two words. */
function usualWord(lines: readonly Line[]): string | undefined {
  const uses = (word: string, pattern: RegExp): number =>
    lines.reduce(
      (sum, { lower }) => (lower.includes(word) ? sum + countMatches(lower, pattern) : sum),
      0,
    );
  return uses("clause", /clauses? \d/g) > uses("section", /sections? \d/g) ? "Clause" : undefined;
}

export const isContainer = ({ marker: { kind } }: Clause): boolean =>
  kind === "schedule" || kind === "division";

function pathOf({ marker, steps, positions }: Node, parent: Clause | undefined): string[] {
  const above = !parent || isContainer(parent) || steps.length > 1 ? [] : parent.path;
  if (marker.kind === "note") return [...above, `note ${steps[0] ?? ""}`];
  const [{ series, value } = { series: "", value: 0 }] = positions;
  return [
    ...above,
    ...(series === "I" && above.length === 0 && marker.kind === "item" ? [String(value)] : steps),
  ];
}

const tidy = (text: string): string =>
  /^[\w.]*$/.test(text)
    ? text
    : text
        .normalize("NFKC")
        .replace(/[\p{Cf}\u0640]/gu, (mark) => (mark === "\u200C" ? " " : ""))
        .replace(/\s+/g, " ")
        .trim();

function addressOf(marker: Marker, parent: Clause | undefined, usual: string | undefined): string {
  const { line, kind, designator } = marker;
  const { address: words, bracketsItems, articlesHoldClauses } = VOCABULARY[line.language].clauses;
  const number = tidy(marker.number);
  const above = parent?.marker.kind === "division" && !parent.schedule ? undefined : parent;
  const isDotted = (designator?.steps.length ?? 0) > 1;
  const isTop = !above || isContainer(above);
  const within = isDotted && !isTop ? above.schedule : above;

  if (bracketsItems && kind === "item" && !isTop && !isDotted) {
    const [own = "", ...rest] = above.address.split(words.of);
    return [`${own}(${number})`, ...rest].join(words.of);
  }
  const given = tidy(marker.word).replace(
    /[A-Z]+/g,
    (capitals) => capitals.charAt(0) + capitals.slice(1).toLowerCase(),
  );
  const isSubclause = bracketsItems
    ? within !== undefined
    : !isTop && !isDotted && !(articlesHoldClauses && above.marker.kind === "article");
  const word =
    given ||
    (isSubclause ? words.subclause : bracketsItems ? (usual ?? words.clause) : words.clause);
  const own = `${word} ${marker.isBracketed && bracketsItems ? `(${number})` : number}`.trim();
  const standsAlone = kind === "schedule" || (kind === "clause" && bracketsItems);
  const outer = standsAlone
    ? (within?.schedule ?? (within?.marker.kind === "schedule" ? within : undefined))
    : within;
  return outer ? own + words.of + outer.address : own;
}

function headingOf({ line, end }: Marker, following: Line | undefined): string {
  const isAlone = line.text.slice(end).trim() === "";
  const [source, start] = isAlone && following ? [following, 0] : [line, end];
  const text = source.text.slice(start);
  // A run-in heading ends at its full stop; otherwise the heading is a paragraph with none.
  const stop = text.search(/[.:](?:\s|$)|\n./);
  const title = stop < 0 ? text : text.slice(0, stop);
  const isLast = text.slice(title.length + 1).trim() === "";
  const isSentence = LANGUAGES[source.language].hasCapitals
    ? /^[a-z]|\s(?:shall|will|may|must|is|are|has|have|means)\b|[;,]\s*(?:and|or)?\s*$/.test(title)
    : (stop >= 0 && text[stop] === ".") ||
      /[؛،]\s*$/.test(title) ||
      (isLast && stop >= 0 && title.length > 30);
  return title.length > LONGEST_HEADING || isSentence
    ? ""
    : quoteOf(trimmed({ line: source, start, end: start + title.length }));
}
