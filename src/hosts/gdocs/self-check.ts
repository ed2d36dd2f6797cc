import { runSelfCheck, type ConformanceResult } from "../conformance/run-conformance.ts";
import { selfCheckOf, type SelfCheck } from "../conformance/self-check.ts";
import type { Request } from "./add-on.ts";
import { isTrouble, type DocsApi } from "./docs-api.ts";
import type { DocsHost } from "./docs-host.ts";
import type { ParsedDocs } from "./read-docs.ts";
import { markupOf, revisionsIn, suggestionOf } from "./read-markup.ts";
import type { SuggestMode } from "./suggest-mode.ts";
import { testText } from "./test-text.ts";

/** Runs the conformance suite in the user's own Docs. Undefined, and nothing written, unless the document is empty. */
export async function checkTheseDocs(host: DocsHost): Promise<SelfCheck | undefined> {
  const preparation = await host.exclusively(prepare);
  if (!preparation) return undefined;
  const isReady = preparation.every(({ problem }) => !problem);
  return selfCheckOf("Google Docs, API v1", [
    ...preparation,
    ...(isReady ? await runSelfCheck({ host, markup: host.markup }) : []),
  ]);
}

/** One tab with one paragraph, and nothing in it, not even a suggestion. */
const isEmpty = ({ stretches }: ParsedDocs): boolean =>
  stretches.flatMap(({ runs }) => runs).length === 1;

/** Even the test text goes in as suggestions, which are then accepted. */
async function prepare(api: DocsApi, mode: SuggestMode): Promise<ConformanceResult[] | undefined> {
  let now = await api.mustRead();
  const segment = now.stretches[0]?.segment;
  if (!segment || !isEmpty(now)) return undefined;
  const { settled, pending } = testText(segment);

  async function write(requests: readonly Request[]): Promise<string> {
    const { revisionId } = now.document;
    if (!revisionId) return "no-access";
    const receipt = await api.update({ requests, revisionId });
    if (isTrouble(receipt)) return receipt;
    now = await api.mustRead();
    return receipt.commentUpdateState === "ALL_SAVED" ? "" : "not saved";
  }

  const steps: Record<string, () => Promise<string>> = {
    "suggesting in a scratch document": async () => (await mode.obstacle())?.reason ?? "",
    "suggesting the test text": () => write(settled),
    "accepting it": () => write(acceptAll(now)),
    "leaving suggestions pending": () => write(pending),
  };
  const results: ConformanceResult[] = [];
  for (const [name, step] of Object.entries(steps)) {
    const problem = await step();
    results.push({ name, problem });
    if (problem) break;
  }
  return results;
}

function acceptAll(reading: ParsedDocs): Request[] {
  const ids = new Set(revisionsIn(markupOf(reading)).map(suggestionOf));
  return [...ids].map((suggestionId) => ({ acceptSuggestion: { suggestionId } }));
}
