import { understand, type Contract } from "../../contract/contract.ts";
import { quoteOf, textOf } from "../../contract/mention.ts";
import { disagrees } from "../../contract/values/quantities.ts";
import { blocksAt, passageOf } from "../../document/snapshot.ts";
import type { VerifiedEdit } from "../../edit/verify.ts";
import type { LanguageCode } from "../../language/language.ts";
import { perLanguage } from "../../language/patterns.ts";
import { languageOf } from "../../language/script.ts";
import { applyChanges, shift } from "../../text/change.ts";
import { plain } from "../../text/plain.ts";
import { factsIn, isSameFact, type Fact } from "./facts.ts";
import { sourceTest } from "./sources.ts";

/** An amount, date, period, name or reference that neither the lawyer nor the document supplied. */
export interface UntracedValue {
  readonly text: string;
  readonly change: "added" | "dropped";
}

const asksToRemove = perLanguage(({ whole, editing }) => new RegExp(whole(editing.remove)));

/** The contract's own reading of the paragraph's language, since a short one can look like either of two. */
export function languageAt({ snapshot, place }: VerifiedEdit): LanguageCode {
  return understand(snapshot).lines.find(({ index }) => index >= place.index)?.language ?? "en";
}

/** Whole paragraphs are read, since a quote may hold only half of a value. */
function factsAround(edit: VerifiedEdit): { before: Fact[]; after: Fact[] } {
  const { snapshot, place, changes, added } = edit;
  const [contract, language] = [understand(snapshot), languageAt(edit)];
  const passage = passageOf(blocksAt(snapshot.blocks, place));
  const edited = [
    applyChanges(passage, shift(changes, place.start)),
    ...added.map(({ text }) => text),
  ].join("\n");
  return {
    before: factsIn(passage, language, contract),
    after: factsIn(edited, language, contract),
  };
}

/** True if the edit leaves an amount whose words and digits no longer agree. */
export function changesOnlyHalf(edit: VerifiedEdit): boolean {
  const { before, after } = factsAround(edit);
  return after.some(
    (fact) =>
      "figures" in fact && disagrees(fact) && !before.some((old) => textOf(old) === textOf(fact)),
  );
}

/** Unlike a source, which may give a bare number, the old text must have the same unit. */
const isKept = (a: Fact, b: Fact): boolean => a.kind === b.kind && isSameFact(a, b);

/** @param sources What the lawyer supplied: the instruction, and any playbook wording. */
export function untracedValues(edit: VerifiedEdit, sources: readonly string[]): UntracedValue[] {
  const contract = understand(edit.snapshot);
  const { before, after } = factsAround(edit);
  const languages = [languageAt(edit)];
  const isSupplied = sourceTest({ sources, contract, languages, takesBareNumbers: true });

  // Each is matched once: a second "30 days" that becomes "60 days" is a change, though both stood there before.
  const added = [...after];
  const dropped = before.filter((old) => {
    const kept = added.findIndex((fact) => isKept(old, fact));
    return kept < 0 || added.splice(kept, 1).length === 0;
  });

  // A value that was asked for accounts for the one that it replaces.
  const unexplained = dropped.filter((old) => !isSupplied(old));
  const askedFor = added.filter(isSupplied);
  for (const fact of askedFor.filter(
    (one) => !dropped.some((old) => old.kind === one.kind && isSupplied(old)),
  )) {
    unexplained.splice(
      Math.max(
        unexplained.findIndex(({ kind }) => kind === fact.kind),
        0,
      ),
      1,
    );
  }
  const isRemoval = sources.some((source) =>
    asksToRemove(languageOf(source)).test(plain(source).toLowerCase()),
  );
  const isReplaced = (old: Fact): boolean =>
    added.some((fact) => fact.kind === old.kind && !askedFor.includes(fact));
  const lost = unexplained.filter(
    (old) => isReplaced(old) || !(isRemoval || after.some((fact) => isKept(old, fact))),
  );
  // The document vouches for a new value, but not for putting it in another's place.
  const invented = added.filter(
    (fact) =>
      !askedFor.includes(fact) &&
      (!standsIn(contract, fact) || dropped.some(({ kind }) => kind === fact.kind)),
  );
  const values = [
    ...invented.map((fact): UntracedValue => ({ text: quoteOf(fact), change: "added" })),
    ...lost
      .filter((old) => !isReplaced(old))
      .map((fact): UntracedValue => ({ text: quoteOf(fact), change: "dropped" })),
  ];
  return values.filter(
    ({ text }, index) => values.findIndex((other) => other.text === text) === index,
  );
}

export function standsIn(
  { dates, quantities, clauses, references, lines }: Contract,
  fact: Fact,
): boolean {
  if (fact.kind === "name")
    return lines.some(({ lower }) => lower.includes(textOf(fact).toLowerCase()));
  if ("key" in fact)
    return [
      ...clauses.map(({ path, steps }) => (path.length > 0 ? path : steps)),
      ...references.map(({ steps }) => steps),
    ].some((steps) => steps.join(".") === fact.key);
  return [...dates, ...quantities].some((value) => isKept(fact, value));
}
