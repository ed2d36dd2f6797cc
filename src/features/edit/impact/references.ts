import type { Clause } from "../../../core/contract/clauses/clauses.ts";
import { structureOf } from "../../../core/contract/clauses/find-clauses.ts";
import { placeOf, quoteOf, textOf } from "../../../core/contract/mention.ts";
import { overlaps } from "../../../core/text/characters.ts";
import { findReferences, type Reference } from "../../../core/contract/references/references.ts";
import type { Snapshot } from "../../../core/document/snapshot.ts";
import { groupBy } from "../../../core/group-by.ts";
import { applyChanges, type Change } from "../../../core/text/change.ts";
import { paragraphEdit } from "../rename/paragraph-edit.ts";
import type { ReferenceEffect } from "./effect.ts";
import { mayCiteAnother } from "./other-texts.ts";
import { renumbered } from "./renumber.ts";
import type { Revision } from "./revision.ts";

interface Stray {
  readonly kind: ReferenceEffect["kind"];
  readonly reference: Reference;
  /** The clause that it meant. */
  readonly meant?: Clause;
  readonly change?: Change;
}

const byBlock = (references: readonly Reference[]): Map<number | undefined, Reference[]> =>
  groupBy<Reference, number | undefined>(references, ({ line }) => line.index);

export function referenceEffects(revision: Revision): ReferenceEffect[] {
  const { snapshot } = revision.fresh;
  const strays = readBack(snapshot, straysIn(revision));
  const groups = groupBy(strays, ({ kind, reference }) => kind + reference.line.block.id);
  return [...groups.values()].flatMap((group): ReferenceEffect | [] => {
    const [first] = group;
    if (!first) return [];
    const { index } = first.reference.line;
    const verdict = paragraphEdit(snapshot, index, changesOf(group));
    return {
      kind: first.kind,
      cited: [...new Set(group.map(({ reference }) => quoteOf(reference)))],
      places: [index],
      mend: verdict.status === "verified" ? verdict.edit : undefined,
    };
  });
}

const changesOf = (strays: readonly Stray[]): Change[] =>
  strays.flatMap(({ change }) => change ?? []).sort((a, b) => a.start - b.start);

/** References that still read as they did, but no longer lead to the same clause. */
function straysIn({ old, fresh, indexes, linesFor }: Revision): Stray[] {
  const present = byBlock(fresh.references);
  const isInDoubt = mayCiteAnother(old);
  const starting = new Map(fresh.clauses.map((clause) => [clause.marker.line, clause]));
  const successorOf = ({ marker: { line } }: Clause): Clause | undefined => {
    const lines = linesFor(line);
    const same = lines.find(({ text }) => text === line.text);
    return (same ? [same] : lines.filter(({ language }) => language === line.language))
      .map((one) => starting.get(one))
      .find(Boolean);
  };

  return [...byBlock(old.references)].flatMap(([index = -1, earlier]) => {
    const later = present.get(indexes[index]) ?? [];
    const unclaimed = new Set(later);
    return earlier.flatMap((was, at): Stray | [] => {
      const reference = (later.length === earlier.length ? later.slice(at, at + 1) : later).find(
        (one) => unclaimed.has(one) && textOf(one.number) === textOf(was.number),
      );
      if (!reference || was.status !== "found" || !was.target) return [];
      unclaimed.delete(reference);
      const meant = successorOf(was.target);
      if (!meant) return { kind: "reference-broken", reference };
      if (reference.target === meant)
        return reference.status === "missing" ? { kind: "reference-broken", reference } : [];
      if (meant.address === was.target.address) return [];
      const place = placeOf(reference.number);
      if (reference.line.block.spans.some((span) => span.kind === "field" && overlaps(span, place)))
        return { kind: "reference-field", reference };
      const text = renumbered(reference, was.target, meant);
      // "Paragraph 2 of Article 5" is mended in its outer part.
      if (reference.within && text === quoteOf(reference.number)) return [];
      const change = text === undefined || isInDoubt(was) ? undefined : { ...place, text };
      return { kind: "reference-shifted", reference, meant, change };
    });
  });
}

/** Keeps a new number only if, with all of them written, it leads to the clause that was meant. */
function readBack(snapshot: Snapshot, strays: readonly Stray[]): readonly Stray[] {
  if (!strays.some(({ change }) => change)) return strays;
  const inBlock = groupBy(strays, ({ reference }) => reference.line.index);
  const blocks = snapshot.blocks.map((block, index) => {
    const some = inBlock.get(index);
    return some ? { ...block, text: applyChanges(block.text, changesOf(some)) } : block;
  });
  const mended = byBlock(findReferences(structureOf({ ...snapshot, blocks })).references);
  return strays.map((stray) => {
    const leadsThere = mended
      .get(stray.reference.line.index)
      ?.some(
        ({ number, target }) =>
          quoteOf(number) === stray.change?.text &&
          target?.marker.line.order === stray.meant?.marker.line.order,
      );
    return leadsThere ? stray : { ...stray, change: undefined };
  });
}
