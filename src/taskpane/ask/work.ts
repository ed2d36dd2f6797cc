import { ask } from "../../features/ask/index.ts";
import { embedHere } from "../../model/embedded/embed-here.ts";
import type { ModelFile } from "../../model/embedded/search-model.ts";
import type { RunRole } from "../../model/role.ts";
import { runLocally } from "../../model/run-locally.ts";

type FetchFile = (name: ModelFile, signal?: AbortSignal) => Promise<Blob | undefined>;

/** The model outlasts a call, but a function from the pane does not. */
let latestFetch: FetchFile | undefined;
const embed = embedHere(async (name, signal) => {
  const file = await latestFetch?.(name, signal);
  return file && new Uint8Array(await file.arrayBuffer());
});

/**
 * With no model, it gives the closest clauses.
 * @param fetchModelFile Given to search by meaning on this thread.
 */
export function answer(
  request: Parameters<typeof ask>[0],
  run: RunRole | undefined,
  options: Parameters<typeof ask>[2],
  fetchModelFile?: FetchFile,
): ReturnType<typeof ask> {
  latestFetch = fetchModelFile ?? latestFetch;
  return ask(
    fetchModelFile ? { ...request, embed } : request,
    run ?? runLocally(undefined),
    options,
  );
}
