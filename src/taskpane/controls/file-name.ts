import type { Snapshot } from "../../core/document/snapshot.ts";
import { titleOf } from "../shell/saved-document.ts";

export const fileNameFor = (snapshot: Snapshot): string =>
  titleOf(snapshot)
    .replace(/[^\p{L}\p{M}\p{N}\u200C]+/gu, " ")
    .trim() || "contract";
