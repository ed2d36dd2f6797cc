import { pairsOf } from "../../../core/contract/bilingual.ts";
import type { Contract } from "../../../core/contract/contract.ts";
import { restate } from "../../../core/contract/deal/restate.ts";
import type { Line } from "../../../core/contract/lines.ts";
import { placeOf } from "../../../core/contract/mention.ts";
import { excerptOf } from "../../../core/contract/retrieval/excerpt.ts";
import { agree, type Quantity } from "../../../core/contract/values/quantities.ts";
import type { VerifiedEdit } from "../../../core/edit/verify.ts";
import { groupBy } from "../../../core/group-by.ts";
import { applyChanges, type Change } from "../../../core/text/change.ts";
import { paragraphEdit } from "../rename/paragraph-edit.ts";
import type { TwinEffect } from "./effect.ts";
import { isUnchanged, type Revision } from "./revision.ts";

/** One language's part of a pair, as the edits left it. */
interface Side {
  readonly lines: readonly Line[];
  readonly gone: readonly Line[];
  readonly come: readonly Line[];
}

/** The passages of a bilingual contract that changed in one language alone. */
export function twinEffects(revision: Revision): TwinEffect[] {
  const { old, fresh, linesFor } = revision;
  const pairs = pairsOf(old);
  if (pairs.length === 0) return [];
  const arrivals = arrivalsOf(revision);
  const sideOf = (lines: readonly Line[]): Side => ({
    lines: lines.flatMap((line) => linesFor(line).filter(({ text }) => text === line.text)),
    gone: lines.filter((line) => !isUnchanged(revision, line)),
    come: lines.flatMap((line) => arrivals.get(line) ?? []),
  });
  const isChanged = ({ gone, come }: Side): boolean => gone.length + come.length > 0;

  return pairs.flatMap((pair): TwinEffect | [] => {
    const sides = pair.map(sideOf);
    const [changed, twin] = [sides.find(isChanged), sides.find((side) => !isChanged(side))];
    if (!changed || !twin?.lines.length) return [];
    return {
      kind: "twin",
      places: [...new Set(twin.lines.map(({ index }) => index))],
      was: visibleWordsOf(old, changed.gone),
      now: visibleWordsOf(fresh, changed.come),
      mend: figureMend(revision, changed, twin),
    };
  });
}

/** Each new or reworded line, under the old line that it replaces or follows in its language. */
function arrivalsOf(revision: Revision): Map<Line | undefined, Line[]> {
  const origins = new Map<Line, Line>();
  for (const line of revision.old.lines) {
    const own = revision.linesFor(line).filter(({ language }) => language === line.language);
    const heir = own.find(({ text }) => text === line.text) ?? own.find((one) => !origins.has(one));
    if (heir) origins.set(heir, line);
  }
  const latest = new Map<string, Line | undefined>();
  const arrivals = revision.fresh.lines.flatMap((line) => {
    const origin = origins.get(line);
    if (origin) latest.set(line.language, origin);
    const isNew = line.block.part === "body" && origin?.text !== line.text;
    return isNew ? { line, under: latest.get(line.language) } : [];
  });
  return new Map(
    Array.from(
      groupBy(arrivals, ({ under }) => under),
      ([under, some]) => [under, some.map(({ line }) => line)],
    ),
  );
}

const visibleWordsOf = (contract: Contract, lines: readonly Line[]): string =>
  excerptOf(contract, lines)
    .map(({ text }) => text)
    .join("\n");

/** Undefined unless figures are all that changed, and the twin gives each old one just once. */
function figureMend(
  { old, fresh }: Revision,
  { gone, come }: Side,
  twin: Side,
): VerifiedEdit | undefined {
  const figuresIn = ({ quantities }: Contract, lines: readonly Line[]): Quantity[] =>
    quantities.filter(({ line }) => lines.includes(line));
  const [before, after] = [figuresIn(old, gone), figuresIn(fresh, come)];
  if (withoutFigures(gone, before) !== withoutFigures(come, after)) return undefined;

  const theirs = figuresIn(fresh, twin.lines);
  const changes: (Change & { index: number })[] = [];
  for (const [at, was] of before.entries()) {
    const now = after[at];
    if (now && now.unit === was.unit && agree(was, now)) continue;
    const [counterpart, another] = theirs.filter((one) => one.kind === was.kind && agree(one, was));
    const value = now?.readings[0];
    if (!counterpart || another || !now?.unit || value === undefined) return undefined;
    const mend = restate(counterpart, value, now.unit);
    if (!mend) return undefined;
    changes.push({ ...placeOf(mend.at), text: mend.text });
  }
  const index = changes[0]?.index;
  const isOneParagraph = changes.every((one) => one.index === index);
  const isDistinct = new Set(changes.map(({ start }) => start)).size === changes.length;
  if (index === undefined || !isOneParagraph || !isDistinct) return undefined;
  const inOrder = changes.sort((a, b) => a.start - b.start);
  const verdict = paragraphEdit(fresh.snapshot, index, inOrder);
  return verdict.status === "verified" ? verdict.edit : undefined;
}

const withoutFigures = (lines: readonly Line[], figures: readonly Quantity[]): string =>
  lines
    .map((line) =>
      applyChanges(
        line.text,
        figures.filter((one) => one.line === line).map((one) => ({ ...one, text: "#" })),
      ),
    )
    .join("\n");
