import { useMemo } from "react";
import type { ReviewOptions } from "../../features/review/reviewing.ts";
import type { Snapshot } from "../../core/document/snapshot.ts";
import { stopped, type Retainer, type Review } from "../../features/review/review.ts";
import { countRefusals, runOnServer } from "../shell/backend.ts";
import { useJob, type Job } from "../shell/jobs.ts";
import { forget, useSaved } from "../shell/saved-work.ts";
import { useAi } from "../shell/store.ts";
import { worker } from "../worker/worker.ts";

/** Names all that is saved of the review in hand. */
export const REVIEW = "review.results";

export interface ReviewState {
  readonly review: Review | undefined;
  readonly job: Job;
  readonly start: (snapshot: Snapshot, retainer: Retainer) => void;
  /** Asks again for whatever is unfinished. */
  readonly finish: () => void;
}

/** Runs the document's review, and saves it as each result comes. */
export function useReview(): ReviewState {
  const [ai, job] = [useAi(), useJob(REVIEW)];
  const [saved, save] = useSaved<Review>(REVIEW);
  const review = useMemo(
    () => (saved && !job.isRunning ? stopped(saved) : saved),
    [saved, job.isRunning],
  );

  function follow(work: (options: ReviewOptions) => Promise<Review>, from?: Review): void {
    job.restart(async (signal, isWanted) => {
      const { points } = await work({
        concurrency: ai?.concurrency ?? 1,
        signal,
        onUpdate(now) {
          if (isWanted()) save(now);
        },
      });
      const earlier = new Set(from?.points.map((point) => JSON.stringify(point)));
      countRefusals(
        points.flatMap((point) => (earlier.has(JSON.stringify(point)) ? [] : point.setAside)),
      );
    });
  }

  return {
    review,
    job,
    start(snapshot, retainer) {
      forget(REVIEW);
      follow((options) =>
        worker.review.runReview(snapshot, retainer, ai ? runOnServer : undefined, options),
      );
    },
    finish() {
      if (review)
        follow((options) => worker.review.finishReview(review, runOnServer, options), review);
    },
  };
}
