import { useMemo } from "react";
import type { Snapshot } from "../../core/document/snapshot.ts";
import type { Brief, Review } from "../../features/review/review.ts";
import { continueReview, runReview, type Reviewing } from "../../features/review/index.ts";
import { countRefusals, runOnServer } from "../shell/backend.ts";
import { useJob, type Job } from "../shell/jobs.ts";
import { forget, useSaved } from "../shell/saved-work.ts";
import { useAi } from "../shell/store.ts";

/** Names all that is saved of the review in hand. */
export const REVIEW = "review.results";

export interface ReviewState {
  readonly review: Review | undefined;
  readonly job: Job;
  readonly start: (snapshot: Snapshot, brief: Brief, scans: boolean) => void;
  /** One rule, by its place, or else all that is unfinished. */
  readonly retry: (only?: number) => void;
}

/** Runs the document's review, and saves it as each result comes. */
export function useReview(): ReviewState {
  const [ai, job] = [useAi(), useJob(REVIEW)];
  const [saved, save] = useSaved<Review>(REVIEW);
  const review = useMemo(
    () => (saved && !job.isRunning ? stopped(saved) : saved),
    [saved, job.isRunning],
  );

  function follow(work: (reviewing: Reviewing) => Promise<Review>, before?: Review): void {
    job.restart(async (signal, isWanted) => {
      const { results } = await work({
        concurrency: ai?.concurrency,
        signal,
        onUpdate(now) {
          if (isWanted()) save(now);
        },
      });
      const fresh = results.filter((result) => !before?.results.includes(result));
      countRefusals(fresh.flatMap(({ setAside }) => setAside));
    });
  }

  return {
    review,
    job,
    start(snapshot, brief, scans) {
      forget(REVIEW);
      follow((reviewing) =>
        runReview({ snapshot, brief, scans }, ai ? runOnServer : undefined, reviewing),
      );
    },
    retry(only) {
      if (!review || !ai) return;
      follow((reviewing) => {
        const from = waiting(review, only);
        save(from);
        return continueReview(from, runOnServer, { ...reviewing, only });
      }, review);
    },
  };
}

function waiting(review: Review, only: number | undefined): Review {
  return {
    ...review,
    results: review.results.map((result, index) =>
      result.gap && (only ?? index) === index ? { ...result, gap: "waiting" } : result,
    ),
    scans: review.scans.map((scan) =>
      scan.gap && only === undefined ? { ...scan, gap: "waiting" } : scan,
    ),
  };
}

/** Whatever was waiting when the pane closed is no longer on its way. */
export function stopped(review: Review): Review {
  const stop = <Part extends { readonly gap?: string }>(part: Part): Part =>
    part.gap === "waiting" ? { ...part, gap: "cancelled" } : part;
  return { ...review, results: review.results.map(stop), scans: review.scans.map(stop) };
}
