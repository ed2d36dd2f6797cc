import { SEARCH_MODEL, type ModelFile } from "../../model/embedded/search-model.ts";
import { sendToServer } from "../shell/backend.ts";

const CACHE = "verbatim.search-model";

/** From the browser's own copy, or else the server. A blob reaches the worker without being copied here. */
export async function fetchModelFile(
  name: ModelFile,
  signal?: AbortSignal,
): Promise<Blob | undefined> {
  const url = `/v1/search-model/${name}?${SEARCH_MODEL.files[name]}`;
  // A browser may refuse to keep it, which costs only another download.
  const cache = await Promise.resolve()
    .then(() => caches.open(CACHE))
    .catch(console.warn);
  try {
    const kept = await cache?.match(url);
    if (kept) return await kept.blob();
    const response = await sendToServer(url, { signal, cache: "no-store" });
    if (!response.ok) return undefined;
    const file = await response.blob();
    await cache?.put(url, new Response(file)).catch(console.warn);
    return file;
  } catch (error) {
    console.warn(error);
    return undefined;
  }
}
