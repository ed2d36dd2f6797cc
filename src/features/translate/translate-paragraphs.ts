import pLimit from "p-limit";
import { lineOf } from "../../core/contract/lines.ts";
import { isWritable } from "../../core/edit/wording.ts";
import { groupBy } from "../../core/group-by.ts";
import { languageOf } from "../../core/language/script.ts";
import { recording } from "../../model/calls.ts";
import type { Failure } from "../../model/outcome.ts";
import type { RunRole } from "../../model/role.ts";
import { usedIn, type Glossary, type LanguagePair } from "./glossary.ts";
import { withoutMergeFields } from "./proof/merge-fields.ts";
import { faultOf, type Mismatch } from "./proof/mismatch.ts";
import { proverOf } from "./proof/prove.ts";
import { translateRole, type TranslateInput } from "./roles/translate.ts";
import { withoutTags } from "./tags.ts";

type Paragraph = TranslateInput["paragraphs"][number];

export interface Translating extends LanguagePair {
  readonly glossary: Glossary;
  readonly run: RunRole;
  readonly signal?: AbortSignal;
  /** How many calls at once. */
  readonly concurrency?: number;
  /** Gets the share of the paragraphs that are finished, from 0 to 1. */
  readonly onProgress?: (share: number) => void;
}

export interface Rendering {
  /** With its tags. */
  readonly text: string;
  /** What is still unproved. */
  readonly mismatches: readonly Mismatch[];
  /** True if it says in which language the contract is made. */
  readonly isOnLanguage: boolean;
}

export interface Renderings {
  /** By block. One that the model would not translate is absent. */
  readonly byBlock: ReadonlyMap<string, Rendering>;
  /** How many paragraphs were asked for a second time. */
  readonly sentBack: number;
  /** Why some are absent, if a call failed. */
  readonly failure?: Failure;
}

/** In characters. Its translation fits one reply. */
const BATCH_LENGTH = 12_000;
const CONTEXT_PARAGRAPHS = 4;
/** With fewer words, a paragraph may be a name that stays as it is, or look like either of two languages. */
const LEAST_PROSE = 12;

function batchesOf(paragraphs: readonly Paragraph[]): Paragraph[][] {
  const batches: Paragraph[][] = [];
  let room = 0;
  for (const paragraph of paragraphs) {
    if (paragraph.text.length > room) {
      batches.push([]);
      room = BATCH_LENGTH;
    }
    batches.at(-1)?.push(paragraph);
    room -= paragraph.text.length;
  }
  return batches;
}

/** Translates and proves each paragraph. One that fails is sent back once, and the better draft stands. */
export async function translateParagraphs(
  paragraphs: readonly Paragraph[],
  { from, to, glossary, run, signal, concurrency = 1, onProgress }: Translating,
): Promise<Renderings> {
  const [ask, prove] = [recording(run, [], signal), proverOf(glossary, { from, to })];
  // The same words are translated once, and so alike.
  const alike = groupBy(paragraphs, ({ text }) => text);
  const distinct = [...alike.values()].flatMap((same) => same.slice(0, 1));
  const done = new Map<Paragraph, Rendering>();
  let [sentBack, finished, failure]: [number, number, Failure?] = [0, 0];

  const isTranslation = (text: string): boolean =>
    text.trim() !== "" &&
    isWritable(text) &&
    (languageOf(text) === to || (text.match(/\p{L}{2,}/gu) ?? []).length < LEAST_PROSE);

  async function translate(batch: Paragraph[], more: Partial<TranslateInput>): Promise<boolean> {
    const lines = batch.map(({ text }) => lineOf(withoutTags(text), from));
    const input = { paragraphs: batch, glossary: usedIn(glossary, lines, from), from, to, ...more };
    const reply = await ask(translateRole, input);
    if (reply.kind !== "value") {
      failure ??= reply;
      return reply.kind !== "unavailable";
    }
    for (const paragraph of batch) {
      const text =
        reply.value.paragraphs.find(({ block }) => block === paragraph.block)?.text ?? "";
      if (!isTranslation(withoutMergeFields(withoutTags(text)))) continue;
      const mismatches = prove(withoutTags(paragraph.text), withoutTags(text));
      const isOnLanguage = reply.value.onLanguage?.includes(paragraph.block) ?? false;
      if (mismatches.length < (done.get(paragraph)?.mismatches.length ?? Infinity))
        done.set(paragraph, { text, mismatches, isOnLanguage });
    }
    return true;
  }

  await pLimit(concurrency).map(batchesOf(distinct), async (batch, at) => {
    const first = distinct.findIndex((one) => one === batch[0]);
    const context = at > 0 ? distinct.slice(0, first).slice(-CONTEXT_PARAGRAPHS) : undefined;
    const isAvailable = await translate(batch, { context });
    const failing = batch.filter((one) => done.get(one)?.mismatches.length !== 0);
    if (isAvailable && failing.length > 0) {
      sentBack += failing.length;
      await translate(failing, {
        returned: failing.map((one) => ({
          block: one.block,
          draft: done.get(one)?.text ?? "",
          faults: done.get(one)?.mismatches.map(faultOf) ?? ["It was not translated."],
        })),
      });
    }
    onProgress?.((finished += batch.length) / distinct.length);
  });

  const byBlock = new Map(
    [...done].flatMap(([{ text }, rendering]) =>
      (alike.get(text) ?? []).map(({ block }) => [block, rendering] as const),
    ),
  );
  return { byBlock, sentBack, failure: done.size < distinct.length ? failure : undefined };
}
