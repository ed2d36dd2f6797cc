import { createStore, del, getMany, keys, set } from "idb-keyval";
import type { Snapshot } from "../../core/document/snapshot.ts";
import { bestMatch, keysFor, SAVED_REVIEW_VERSION, type SavedReview } from "./saved-review.ts";

export interface ReviewStore {
  find(snapshot: Snapshot): Promise<SavedReview | undefined>;
  save(saved: SavedReview): Promise<void>;
  remove(saved: SavedReview): Promise<void>;
}

/** Each call rejects where the browser blocks storage or has no room. */
export function openReviews(partition: string): ReviewStore {
  const store = createStore(`${partition}verbatim.reviews`, "reviews");
  return {
    async find(snapshot) {
      const candidates = keysFor(await keys<string[]>(store), snapshot).map((key) => [...key]);
      const stored = await getMany<{ version: number } | undefined>(candidates, store);
      // A later release's review is left as it is.
      return bestMatch(
        stored.filter((one): one is SavedReview => one?.version === SAVED_REVIEW_VERSION),
        snapshot,
      );
    },
    async save(saved) {
      await set([...saved.key], saved, store);
    },
    async remove({ key }) {
      await del([...key], store);
    },
  };
}
