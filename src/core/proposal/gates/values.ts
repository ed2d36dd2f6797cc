import { understand, type Contract } from "../../contract/contract.ts";
import { quoteOf, textOf } from "../../contract/mention.ts";
import { disagrees } from "../../contract/values/quantities.ts";
import { blocksAt, passageOf } from "../../document/snapshot.ts";
import { wordingOf, type VerifiedEdit } from "../../edit/verify.ts";
import { shareScript, type LanguageCode } from "../../language/language.ts";
import { perLanguage } from "../../language/patterns.ts";
import { languageOf } from "../../language/script.ts";
import { applyChanges, shift } from "../../text/change.ts";
import { PARAGRAPH_BREAK } from "../../text/characters.ts";
import { plain, spellingKey } from "../../text/plain.ts";
import { wordsOf } from "../../text/words.ts";
import { factsIn, isSameFact, type Fact } from "./facts.ts";
import { sourceTest } from "./sources.ts";

/** An amount, date, period, name or reference that neither the lawyer nor the document supplied. */
export interface UntracedValue {
  readonly text: string;
  /**
   * "carried" for a reference or name that a kept clause brings from its old contract, "private" for words
   * that only a private source has, and "unmatched" for what stands in one language of two.
   */
  readonly change: "added" | "dropped" | "carried" | "private" | "unmatched";
}

/** Fewer words can look like either of two languages. */
const SURE_OF_LANGUAGE = 8;
/** With fewer words around it, a value is itself what was deleted. */
const LEAST_DELETED_WITH = 3;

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
  // A translation is in another language than the paragraph that it changes or follows.
  const read = (text: string): Fact[] =>
    text.split(new RegExp(`[\n${PARAGRAPH_BREAK}]`)).flatMap((paragraph) => {
      const seeming = languageOf(paragraph);
      const isOther =
        /\p{L}/u.test(paragraph) &&
        (!shareScript(seeming, language) ||
          (seeming !== languageOf(passage) && wordsOf(paragraph).length >= SURE_OF_LANGUAGE));
      return factsIn(paragraph, isOther ? seeming : language, contract);
    });
  return { before: factsIn(passage, language, contract), after: read(edited) };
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
  // The document vouches for a new value, but not for putting it in another's place, unless it names a clause.
  const invented = added.filter(
    (fact) =>
      !askedFor.includes(fact) &&
      !(fact.kind === "reference" && standsIn({ ...contract, references: [] }, fact)) &&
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

/**
 * True for a value that goes with the words around it, moves within its proposal, or is taken out on purpose.
 * @param removes As the model listed them.
 */
export function isMeantToGo(
  { text, change }: UntracedValue,
  { original, changes }: VerifiedEdit,
  together: readonly VerifiedEdit[],
  removes: readonly string[],
): boolean {
  if (change !== "dropped") return false;
  const key = spellingKey(text);
  const has = (words: string): boolean => spellingKey(words).includes(key);
  return (
    removes.some(
      (one) => has(one) || (spellingKey(one) !== "" && key.includes(spellingKey(one))),
    ) ||
    changes.some(({ start, end, text: put }) => {
      const struck = original.slice(start, end);
      return (
        wordsOf(put).length === 0 &&
        has(struck) &&
        wordsOf(struck).length >= wordsOf(text).length + LEAST_DELETED_WITH
      );
    }) ||
    together.some(
      (other) =>
        !has(other.original) && [wordingOf(other), ...other.added.map((one) => one.text)].some(has),
    )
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
