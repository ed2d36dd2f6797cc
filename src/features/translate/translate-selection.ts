import type { Selection } from "../../core/document/host.ts";
import { refuse } from "../../core/edit/outcome.ts";
import { textForModel, verifyAsSent } from "../../core/edit/withheld.ts";
import type { Gated } from "../../core/proposal/gate.ts";
import { proposalOf, type Proposed } from "../../core/proposal/proposal.ts";
import type { Outcome } from "../../model/outcome.ts";
import { glossaryFor, type TranslationRequest } from "./draft-glossary.ts";
import type { Glossary } from "./glossary.ts";
import { asUntraced } from "./proof/mismatch.ts";
import { translateParagraphs } from "./translate-paragraphs.ts";

/** A proposal for each selected paragraph, that its translation take its place. */
export async function translateSelection(
  selection: Selection,
  request: TranslationRequest,
): Promise<Outcome<Proposed & { readonly glossary: Glossary }>> {
  const { snapshot, blocks } = selection;
  const paragraphs = blocks
    .map((block) => ({ block: block.id, text: textForModel(snapshot, block).trim() }))
    .filter(({ text }) => /\p{L}/u.test(text));
  const glossary = await glossaryFor(selection, request);
  if (glossary.kind !== "value") return glossary;
  const { byBlock, failure } = await translateParagraphs(paragraphs, {
    ...request,
    glossary: glossary.value,
  });
  if (failure && byBlock.size === 0) return failure;

  const proposals = paragraphs.flatMap(({ block, text: quote }): Gated | [] => {
    const rendering = byBlock.get(block);
    if (!rendering) return refuse("invalid");
    // A name may be the same in both languages.
    if (rendering.text === quote) return [];
    const verdict = verifyAsSent(snapshot, blocks, { block, quote, replacement: rendering.text });
    return verdict.status === "verified"
      ? { ...proposalOf([verdict.edit], "ai"), untraced: asUntraced(rendering.mismatches) }
      : verdict;
  });
  return { kind: "value", value: { proposals, note: "", glossary: glossary.value } };
}
