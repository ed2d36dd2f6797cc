import { useMemo } from "react";
import type { ReviewOptions } from "../../features/review/reviewing.ts";
import type { Snapshot } from "../../core/document/snapshot.ts";
import { runReview } from "../../features/review/index.ts";
import { stopped, type Retainer, type Review } from "../../features/review/review.ts";
import { finishReview } from "../../features/review/run-review.ts";
import { countRefusals, runOnServer } from "../shell/backend.ts";
import { useJob, type Job } from "../shell/jobs.ts";
import { forget, useSaved } from "../shell/saved-work.ts";
import { useAi } from "../shell/store.ts";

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

  function follow(work: (options: ReviewOptions) => Promise<Review>): void {
    job.restart(async (signal, isWanted) => {
      const { points } = await work({
        concurrency: ai?.concurrency ?? 1,
        signal,
        onUpdate(now) {
          if (isWanted()) save(now);
        },
      });
      countRefusals(
        points.flatMap((point) => (review?.points.includes(point) ? [] : point.setAside)),
      );
    });
  }

  return {
    review,
    job,
    start(snapshot, retainer) {
      forget(REVIEW);
      follow((options) => runReview(snapshot, retainer, ai ? runOnServer : undefined, options));
    },
    finish() {
      if (review) follow((options) => finishReview(review, runOnServer, options));
    },
  };
}
