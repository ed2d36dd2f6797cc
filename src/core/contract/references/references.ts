import { groupBy } from "../../group-by.ts";
import { LANGUAGES } from "../../language/language.ts";
import { escaped, VOCABULARY } from "../../language/patterns.ts";
import { ALEF, overlaps } from "../../text/characters.ts";
import { isContainer, type Clause } from "../clauses/clauses.ts";
import { isLettered } from "../clauses/designators.ts";
import type { Structure } from "../clauses/find-clauses.ts";
import {
  findPossibleHeads,
  findRunInHeads,
  isRunTogether,
  type RunInHead,
} from "../clauses/run-in-heads.ts";
import { before, mentionsOf, textOf } from "../mention.ts";
import { findCitations, type Citation } from "./citations.ts";

export interface Reference extends Citation {
  /** "unknown" where the document does not number what is cited, or may not be the text meant. */
  readonly status: "found" | "missing" | "external" | "unknown";
  /** The clause meant; or, if that is missing or runs in with others, the nearest above it. */
  readonly target?: Clause;
}

type Resolution = Pick<Reference, "status" | "target">;

const keyOf = (steps: readonly string[]): string => steps.join(".");

export interface References {
  readonly references: readonly Reference[];
  readonly runInHeads: readonly RunInHead[];
  /** Wider than `runInHeads`: all that could be one. */
  readonly possibleHeads: readonly RunInHead[];
}

/** No contract has so many clauses, and most codes do. */
const LEAST_STATUTE_NUMBER = 100;

export function findReferences(structure: Structure): References {
  const heads = new Map(structure.markers.map(({ line, end }) => [line, end]));
  const [runInHeads, possibleHeads]: [RunInHead[], RunInHead[]] = [[], []];
  const citations = structure.lines.flatMap((line) => {
    const from = heads.get(line) ?? 0;
    const cited = findCitations(line, from);
    runInHeads.push(...findRunInHeads(line, from, cited));
    possibleHeads.push(...findPossibleHeads(line, from, cited));
    return cited;
  });
  const keysOf = (some: readonly RunInHead[]): string[] =>
    some.flatMap(({ steps, isSchedule }) => keysUnder(steps, isSchedule));
  const runIn = new Set(keysOf(runInHeads));
  // A clause 7.1 shows that there is a clause 7, even if its heading was not recognised.
  const unplaced = new Set([
    ...runIn,
    ...keysOf(possibleHeads),
    ...structure.markers.flatMap(({ line, kind, designator, isBracketed }) =>
      designator &&
      (designator.steps.length > 1 ||
        (kind === "item" && !isBracketed && !isLettered(designator))) &&
      !structure.clauseOf.get(line)?.schedule
        ? keysUnder(designator.steps, kind === "schedule")
        : [],
    ),
  ]);
  const nameOf = ({ kind, steps }: Citation): string => `${kind} ${steps[0] ?? ""}`;
  const elsewhere = new Set(citations.filter(({ scope }) => scope === "another").map(nameOf));
  const highest = structure.clauses.reduce(
    (most, { path }) => Math.max(most, Number(path[0]) || 0),
    0,
  );

  function statusOfMissing(citation: Citation, target: Clause | undefined): Reference["status"] {
    const { kind, scope, line, designator, within: outer } = citation;
    const key = keysUnder(designator.steps, kind === "schedule").at(-1) ?? "";
    const isLimb = outer !== undefined || target?.steps.join() === designator.steps.join();
    // Where paragraphs have run together, a limb cannot be told from the clause around it.
    if (isLimb ? runIn.has(key) || isRunTogether(runInHeads) : unplaced.has(key)) return "unknown";
    // A paper that calls itself "this Exhibit 1" is that exhibit.
    if (kind === "schedule" && before(citation, 5) === "this ") return "unknown";
    // Left-to-right contracts do not number their own clauses "17-402".
    const isForeign =
      LANGUAGES[line.language].direction === "ltr" && /[-/]/.test(textOf(citation.number));
    // Once "Section 83 of the Code" has been cited, "Section 83" alone is that one.
    const isStatute =
      !target &&
      scope === "unsaid" &&
      (elsewhere.has(nameOf(citation)) ||
        (kind !== "schedule" &&
          Number(designator.steps[0]) >= Math.max(LEAST_STATUTE_NUMBER, highest * 2)));
    return isForeign || isStatute ? "external" : "missing";
  }

  const resolve = resolver(structure);
  const references = citations.map((citation): Reference => {
    if (citation.scope === "another") return { ...citation, status: "external" };
    const { status, target } = resolve(citation);
    return {
      ...citation,
      target,
      status: status === "missing" ? statusOfMissing(citation, target) : status,
    };
  });
  return { references, runInHeads, possibleHeads };
}

/** "7.1" stands under "7". */
function keysUnder(steps: readonly string[], isSchedule: boolean): string[] {
  return steps.map((_, last) => `${String(isSchedule)} ${keyOf(steps.slice(0, last + 1))}`);
}

function resolver({
  clauses,
  clauseOf,
  markers,
  sides,
}: Structure): (citation: Citation) => Resolution {
  const numbered = clauses.filter((clause) => !isContainer(clause));
  const byPath = groupBy(numbered, ({ path }) => keyOf(path));
  // "Section 5" may stand under "Article III", and an article after a numbered preamble.
  const byOwnNumber = groupBy(
    numbered.filter(({ marker }) => marker.kind !== "item" && marker.kind !== "note"),
    ({ steps }) => keyOf(steps),
  );
  const containers = groupBy(
    clauses.filter(isContainer),
    ({ marker, steps }) => `${marker.kind} ${keyOf(steps)}`,
  );
  const listed = new Set(
    markers.map(({ kind, designator }) => `${kind} ${keyOf(designator?.steps ?? [])}`),
  );
  const hasArticles = numbered.some(({ marker }) => marker.kind === "article");

  function best(
    found: readonly Clause[] | undefined,
    { line, kind }: Citation,
  ): Clause | undefined {
    const here = clauseOf.get(line);
    const home = here?.marker.kind === "schedule" ? here : here?.schedule;
    const merit = (clause: Clause): number =>
      Number(sides.length === 0 || clause.marker.line.language === line.language) * 16 +
      (clause.schedule === home ? (kind === "subclause" ? 8 : 4) : clause.schedule ? 0 : 4) +
      Number(clause.marker.kind === kind) * 2 +
      Number(clause.run === here?.run) +
      Number(!clause.marker.isBracketed) / 2 +
      Number(clause.heading !== "") / 4;
    return found?.toSorted((a, b) => merit(b) - merit(a))[0];
  }

  function atTop(citation: Citation): Resolution {
    const lookUp = (steps: readonly string[]): Clause | undefined =>
      best(byPath.get(keyOf(steps)) ?? byOwnNumber.get(keyOf(steps)), citation);
    const readings = readingsOf(citation);
    const whole = readings.map(lookUp).find(Boolean);
    if (whole) return { status: "found", target: whole };
    const partial = readings.flatMap((steps) => {
      const depth = steps.findLastIndex(
        (_, length) => length > 0 && lookUp(steps.slice(0, length)),
      );
      const above = depth > 0 ? lookUp(steps.slice(0, depth)) : undefined;
      return above ? within(above, citation, steps.slice(depth)) : [];
    });
    const isUnplaced = listed.has(`${citation.kind} ${keyOf(citation.steps)}`);
    return (
      partial.find(({ status }) => status === "found") ??
      partial[0] ?? { status: numbered.length > 1 && !isUnplaced ? "missing" : "unknown" }
    );
  }

  function resolve(citation: Citation): Resolution {
    const { kind, steps, scope, line, within: outer } = citation;
    if (outer) {
      const { status, target } = resolve(outer);
      if (status !== "found" || !target) return { status: "unknown" };
      const inner = readingsOf(citation).map((reading) => within(target, citation, reading));
      return inner.find((one) => one.status === "found") ?? inner[0] ?? { status: "unknown" };
    }
    if (kind === "schedule" || kind === "division") {
      const name = `${kind} ${keyOf(citation.designator.steps)}`;
      const target = best(containers.get(name), citation);
      return {
        status: target ? "found" : kind === "division" || listed.has(name) ? "unknown" : "missing",
        target,
      };
    }

    const { bracketsItems } = VOCABULARY[line.language].clauses;
    const isRelative =
      scope === "this-clause" ||
      kind === "note" ||
      kind === "subclause" ||
      isLettered(citation.designator) ||
      (bracketsItems
        ? line.text[citation.number.start - 1] === "("
        : kind === "clause" && hasArticles && steps.length === 1);
    if (!isRelative || (citation.designator.steps.length > 1 && scope !== "this-clause"))
      return atTop(citation);
    let nearby: Resolution = { status: "unknown" };
    for (
      let clause = clauseOf.get(line);
      clause && nearby.status !== "found";
      clause = clause.parent
    )
      nearby = within(clause, citation, steps);
    if (nearby.status === "found") return nearby;
    const anywhere = kind === "note" ? undefined : atTop(citation);
    if (scope === "this-clause" && citation.designator.steps.length === 1) return nearby;
    if (anywhere?.status === "found" || citation.designator.steps.length > 1)
      return anywhere ?? nearby;
    // With no word on where it is, it is missing only if no clause at all has that number.
    const isKnown = clauses.some(
      (clause) =>
        keyOf(clause.steps.slice(-1)) === keyOf(steps.slice(0, 1)) &&
        (clause.marker.kind === "note") === (kind === "note"),
    );
    return {
      status:
        isKnown || isLettered(citation.designator) || numbered.length < 2 || bracketsItems
          ? "unknown"
          : "missing",
    };
  }
  return resolve;
}

/** «۴-۱» may be typed either way round. */
function readingsOf({ steps, designator }: Citation): (readonly string[])[] {
  const tail = steps.slice(designator.steps.length);
  return designator.isReversible ? [steps, [...designator.steps.toReversed(), ...tail]] : [steps];
}

function descendantsOf(clause: Clause): Clause[] {
  return clause.children.flatMap((child) => [child, ...descendantsOf(child)]);
}

/** Looks under `above` for the sub-clause with these last steps. */
function within(above: Clause, citation: Citation, steps: readonly string[]): Resolution {
  const isNote = citation.kind === "note";
  const inside = descendantsOf(above).filter(({ marker }) => (marker.kind === "note") === isNote);
  const wanted = [keyOf(steps), keyOf([...above.path, ...steps])];
  const target =
    inside.find(({ path }) => keyOf(path) === wanted[1]) ??
    inside.find(({ path, steps: own, positions }) =>
      isNote
        ? (own[0] ?? "1") === steps[0]
        : keyOf(path.slice(-steps.length)) === wanted[0] ||
          keyOf(own) === wanted[0] ||
          (citation.designator.form === "words" && String(positions[0]?.value) === wanted[0]),
    );
  if (target) return { status: "found", target };
  if (runsIn(above, steps.at(-1) ?? "", citation)) return { status: "found", target: above };
  // "The second paragraph of Article 5" may count paragraphs that have no numbers.
  const isCounted =
    inside.length === 0 &&
    !isNote &&
    (citation.within !== undefined ||
      citation.scope === "this-clause" ||
      citation.kind === "division") &&
    (isContainer(above) || !(Number(steps[0]) > above.lines.length));
  return { status: isCounted ? "unknown" : "missing", target: above };
}

/** True if a paragraph numbers one of its own limbs so: "… either (a) … or (b) …". */
function runsIn({ lines }: Clause, step: string, citation: Citation): boolean {
  const name = step === ALEF.letter ? `(?:${step}|${ALEF.name})` : escaped(step);
  const limb = new RegExp(
    `(?<![^\\s:;؛])\\(${name}\\)|(?<=^|[.:;؛]\\s+)(?:\\d+[.-])*${name}\\s?[.)-]?\\s`,
    "g",
  );
  return lines.some(
    (line) =>
      line.lower.includes(step) &&
      mentionsOf(line, limb).some(
        (found) => found.start > 0 && (line !== citation.line || !overlaps(found, citation)),
      ),
  );
}
