import { understand } from "../../core/contract/contract.ts";
import type { Line } from "../../core/contract/lines.ts";
import { quoteOf, type Mention } from "../../core/contract/mention.ts";
import { paragraphsOf } from "../../core/contract/retrieval/excerpt.ts";
import { inParts } from "../../core/contract/retrieval/parts.ts";
import { isWithheld } from "../../core/contract/visible.ts";
import type { Selection } from "../../core/document/host.ts";
import { recording } from "../../model/calls.ts";
import { short } from "../../model/fields.ts";
import type { Outcome } from "../../model/outcome.ts";
import type { RunRole } from "../../model/role.ts";
import { tidied, usedIn, type Glossary, type LanguagePair } from "./glossary.ts";
import { MOST_ENTRIES } from "./roles/fields.ts";
import { glossaryRole } from "./roles/glossary.ts";
import type { Translating } from "./translate-paragraphs.ts";

/** Has the model propose a translation of each defined term and name in these blocks. One that is not there is left out. */
export async function draftGlossary(
  { snapshot, blocks }: Selection,
  { from, to }: LanguagePair,
  run: RunRole,
  signal?: AbortSignal,
): Promise<Outcome<Glossary>> {
  const [contract, chosen] = [understand(snapshot), new Set(blocks)];
  const mentions: Mention[] = [
    ...contract.terms.flatMap(({ definitions }) => definitions),
    ...contract.parties.flatMap(({ name }) => name ?? []),
  ].filter((one) => !isWithheld(one));
  const foundIn = (lines: ReadonlySet<Line>): string[] =>
    [...new Set(mentions.filter(({ line }) => lines.has(line)).map(quoteOf))]
      .filter((words) => short.safeParse(words).success)
      .slice(0, MOST_ENTRIES);

  let glossary: Glossary = [];
  for (const passages of inParts(contract)) {
    const lines = passages.flatMap((one) => one.lines).filter(({ block }) => chosen.has(block));
    if (lines.length === 0) continue;
    const reply = await recording(
      run,
      [],
      signal,
    )(glossaryRole, {
      paragraphs: paragraphsOf(contract, lines),
      found: foundIn(new Set(lines)),
      settled: glossary.length > 0 ? usedIn(glossary, lines, from) : undefined,
      ...{ from, to },
    });
    if (reply.kind !== "value") return reply;
    glossary = tidied(
      [...glossary, ...usedIn(tidied(reply.value.entries, from), lines, from)],
      from,
    );
  }
  return { kind: "value", value: glossary };
}

export interface TranslationRequest extends Omit<Translating, "glossary"> {
  /** Used as it stands. With none, the model drafts one first. */
  readonly glossary?: Glossary;
}

export const glossaryFor = async (
  selection: Selection,
  { glossary, from, to, run, signal }: TranslationRequest,
): Promise<Outcome<Glossary>> =>
  glossary
    ? { kind: "value", value: tidied(glossary, from) }
    : draftGlossary(selection, { from, to }, run, signal);
