import type { Asked } from "./review.ts";

const WORDS = { English: "word", Persian: "واژه", Arabic: "كلمة" };

/** A translator that puts one word of the other language for each word, and keeps figures, tags and these words. */
export const wordForWord =
  (known: Record<string, string> = {}) =>
  ({ paragraphs, to }: Asked & { to?: keyof typeof WORDS }) => ({
    paragraphs: paragraphs.map(({ block, text }) => ({
      block,
      text: text.replace(/<\/?m\d+>|[\p{L}\p{M}\u200C]{2,}/gu, (word) =>
        word.startsWith("<") ? word : (known[word] ?? WORDS[to ?? "English"]),
      ),
    })),
  });
