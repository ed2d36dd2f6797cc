import type { Asked, Script } from "./review.ts";
import { plays } from "./scripted-model.ts";

export type PlanScript = Script & Partial<Record<"plan" | "edit", (asked: Asked) => unknown>>;

/** A planner that chooses the paragraphs with these words. */
export const picks =
  (intent: string, words: string) =>
  ({ paragraphs }: Asked) => ({
    intent,
    blocks: paragraphs.filter(({ text }) => text.includes(words)).map(({ block }) => block),
  });

/** A drafter that makes one change in each paragraph that has the quote. */
export const replacing =
  (quote: string, replacement: string) =>
  ({ paragraphs }: Asked) => ({
    edits: paragraphs
      .filter(({ text }) => text.includes(quote))
      .map(({ block }) => ({ block, quote, replacement })),
  });

export const playsWhole = (script: PlanScript) => plays(script);
