import { addressAt } from "../../core/contract/clauses/find-clauses.ts";
import { understand } from "../../core/contract/contract.ts";
import type { BilingualFile, TranslatedPiece } from "../../core/document/bilingual-file.ts";
import type { Part, Snapshot } from "../../core/document/snapshot.ts";
import { romanValue } from "../../core/contract/clauses/designators.ts";
import { inUsualDigits, type LanguageCode } from "../../core/language/language.ts";
import { spellingKey } from "../../core/text/plain.ts";
import { translator } from "../../locales/translator.ts";
import type { Failure, Outcome } from "../../model/outcome.ts";
import { glossaryFor, type TranslationRequest } from "./draft-glossary.ts";
import { tidied, type Glossary } from "./glossary.ts";
import { allOf } from "./languages.ts";
import { originalsOf, type Original } from "./originals.ts";
import { languageEntries, withPrevailingClause } from "./prevailing.ts";
import type { Mismatch } from "./proof/mismatch.ts";
import { piecesOf, withoutTags } from "./tags.ts";
import { translateParagraphs } from "./translate-paragraphs.ts";

export interface BilingualRequest extends TranslationRequest {
  /** With none, no clause on language is added. */
  readonly prevails?: LanguageCode;
}

/** A paragraph as it stands in both columns. */
export interface Row {
  /** The clause that holds it; empty if none does. */
  readonly clause: string;
  readonly part: Part;
  readonly original: string;
  /** Undefined where the model gave none. The file says so in its place. */
  readonly translation?: string;
  readonly mismatches: readonly Mismatch[];
}

/** What the lawyer must know of the new file. */
export type Remark =
  | { readonly code: "accepted" | "contents" | "objects" | "clause-not-added" }
  | { readonly code: "clause-added" | "other-clause" | "withheld"; readonly clause: string };

export interface Bilingual {
  readonly bytes: Uint8Array<ArrayBuffer>;
  readonly glossary: Glossary;
  /** Each paragraph that the model was given. */
  readonly rows: readonly Row[];
  readonly sentBack: number;
  readonly remarks: readonly Remark[];
  /** Why some rows have no translation, if a call failed. */
  readonly failure?: Failure;
}

export const isUnproved = ({ translation, mismatches }: Row): boolean =>
  translation === undefined || mismatches.length > 0;

const hasWords = ({ text }: Original): boolean => /\p{L}/u.test(withoutTags(text));

/** Bare figures need no model. Latin digits can be read in every language. */
const figuresIn = (text: string, to: LanguageCode): string =>
  /[0-9]/.test(text)
    ? text
    : inUsualDigits(text.replaceAll("٪", "%").replaceAll("٬", ",").replaceAll("٫", "."), to);

/** Letters and Roman numerals count, and are no words. */
const labelWordsOf = ({ blocks }: Snapshot): string[] =>
  [...new Set(blocks.flatMap(({ label }) => label.match(/[\p{L}\p{M}]{3,}/gu) ?? []))].filter(
    (word) => romanValue(word.toLowerCase()) === undefined,
  );

/** Makes a new file with the contract and its translation side by side. */
export async function makeBilingual(
  given: BilingualFile,
  { prevails, ...request }: BilingualRequest,
): Promise<Outcome<Bilingual>> {
  const { from, to } = request;
  const glossary = await glossaryFor(allOf(given.snapshot), request);
  if (glossary.kind !== "value") return glossary;
  const added = prevails && (await withPrevailingClause(given, request, prevails));
  const file = added?.file ?? given;
  const { snapshot } = file;
  const originals = originalsOf(understand(snapshot), file);
  const [worded, words] = [originals.filter(hasWords), labelWordsOf(snapshot)];
  const idOfWord = (at: number): string => `word${String(at + 1)}`;

  const { byBlock, sentBack, failure } = await translateParagraphs(
    [
      ...worded.map(({ block: { id, label }, text }) => ({
        block: id,
        label: label || undefined,
        text,
      })),
      ...words.map((text, at) => ({ block: idOfWord(at), text })),
    ],
    { ...request, glossary: tidied([...glossary.value, ...languageEntries(request)], from) },
  );
  if (failure && (byBlock.size === 0 || request.signal?.aborted)) return failure;

  const missing = translator(to)("translate.placeholder");
  const piecesFor = (one: Original): TranslatedPiece[] =>
    hasWords(one)
      ? piecesOf(byBlock.get(one.block.id)?.text ?? missing, one.setOff)
      : piecesOf(one.text, one.setOff).map((piece) => ({
          ...piece,
          text: figuresIn(piece.text, to),
        }));
  const bytes = await file.inTwoColumns({
    ...{ from, to },
    paragraphs: new Map(originals.map((one) => [one.index, piecesFor(one)])),
    labelWords: new Map(words.map((word, at) => [word, byBlock.get(idOfWord(at))?.text ?? word])),
  });

  const rows = worded.map(({ index, block, text }): Row => {
    const rendering = byBlock.get(block.id);
    return {
      clause: addressAt(snapshot, index),
      part: block.part,
      original: withoutTags(text),
      translation: rendering && withoutTags(rendering.text),
      mismatches: rendering?.mismatches ?? [],
    };
  });
  const isOurs = ({ block }: Original): boolean =>
    added !== undefined && spellingKey(block.text).includes(spellingKey(added.text));
  const clausesOf = (test: (one: Original) => boolean): string[] => [
    ...new Set(originals.filter(test).map(({ index }) => addressAt(snapshot, index))),
  ];
  const ours = clausesOf(isOurs);
  const others = clausesOf(({ block }) => byBlock.get(block.id)?.isOnLanguage ?? false);
  const remarks: Remark[] = [
    ...ours.map((clause) => ({ code: "clause-added" as const, clause })),
    ...(prevails && !added ? [{ code: "clause-not-added" as const }] : []),
    ...others.flatMap((clause) =>
      ours.includes(clause) ? [] : { code: "other-clause" as const, clause },
    ),
    ...clausesOf((one) => one.isWithheld).map((clause) => ({ code: "withheld" as const, clause })),
    ...leftAlone(file, originals),
  ];
  return {
    kind: "value",
    value: { bytes, glossary: glossary.value, rows, sentBack, remarks, failure },
  };
}

function leftAlone({ snapshot, hadRevisions }: BilingualFile, originals: Original[]): Remark[] {
  const { blocks, warnings } = snapshot;
  const given = new Set(originals.map(({ block }) => block));
  const applies = {
    accepted: hadRevisions,
    contents: blocks.some((one) => one.text.trim() !== "" && !one.isOffPage && !given.has(one)),
    objects:
      warnings.some(({ code }) => code === "embedded-content") ||
      blocks.some(({ spans }) => spans.some(({ kind }) => kind === "object")),
  };
  return (["accepted", "contents", "objects"] as const).flatMap((code) =>
    applies[code] ? { code } : [],
  );
}
