import { refuse, type Refusal } from "../../core/edit/outcome.ts";
import { canTrackChanges, isDenial, trySync } from "./office.ts";

export interface Tracking {
  /** Queues a reading of the mode. After the next sync, the function says whether it was on. */
  watch(context: Word.RequestContext): () => boolean;
  /** Queues switching it on again, in case someone has switched it off since it was read. */
  insist(context: Word.RequestContext): void;
}

/** Runs `write` only once Word itself says that tracking is on, and then puts the user's mode back. */
export async function withTracking<T>(
  context: Word.RequestContext,
  write: (tracking: Tracking) => Promise<T>,
): Promise<T | Refusal> {
  if (!canTrackChanges()) return refuse("tracking-unavailable");
  const watch: Tracking["watch"] = ({ document }) => {
    document.load("changeTrackingMode");
    return () => ["TrackAll", "TrackMineOnly"].includes(document.changeTrackingMode);
  };
  const wasOn = watch(context);
  if (await trySync(context)) return refuse("tracking-unavailable");
  // A mode that is on is left alone, since it may be locked.
  if (wasOn()) return write({ watch, insist: () => undefined });

  // "TrackMineOnly" silently does nothing on some builds (office-js #6450).
  const insist: Tracking["insist"] = ({ document }) => {
    document.changeTrackingMode = "TrackAll";
  };
  try {
    insist(context);
    const failure = await trySync(context);
    if (failure) return refuse(isDenial(failure) ? "protected" : "tracking-unavailable");
    const isOn = watch(context);
    if ((await trySync(context)) ?? !isOn()) return refuse("tracking-unavailable");
    return await write({ watch, insist });
  } finally {
    context.document.changeTrackingMode = "Off";
    // If this fails, tracking stays on, which harms nothing and must not hide the results.
    await trySync(context);
  }
}
