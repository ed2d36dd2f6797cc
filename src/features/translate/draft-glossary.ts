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
import { tidied, usedIn, type Glossary } from "./glossary.ts";
import { MOST_ENTRIES } from "./roles/fields.ts";
import { glossaryRole } from "./roles/glossary.ts";
import type { Translating } from "./translate-paragraphs.ts";

export interface TranslationRequest extends Omit<Translating, "glossary"> {
  /** With none, the model drafts one first. */
  readonly glossary?: Glossary;
  /** True to have the model add what the glossary lacks. Otherwise it is used as it stands. */
  readonly isPartial?: boolean;
}

/** Has the model propose a translation of each defined term and name in these blocks. One that is not there is left out, and those given stand. */
export async function draftGlossary(
  { snapshot, blocks }: Selection,
  { from, to, run, signal, glossary: given = [] }: TranslationRequest,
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

  let glossary = tidied(given, from);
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

export const glossaryFor = async (
  selection: Selection,
  request: TranslationRequest,
): Promise<Outcome<Glossary>> =>
  request.glossary && !request.isPartial
    ? { kind: "value", value: tidied(request.glossary, request.from) }
    : draftGlossary(selection, request);
