import { snapshotOf, type Paper } from "../../src/core/document/paper.ts";

export const paperOf = (name: string, ...texts: string[]): Paper => ({
  name,
  snapshot: snapshotOf(texts.map((text) => ({ text }))),
  isScanned: false,
});

/** What the `memo` role was given. */
export interface AskedOfMemo {
  memo: { sentences: Record<string, string> }[];
  part?: { first: number; last: number };
  secondLook?: { overlooked: number[]; returned: { title: string; figures: string[] }[] };
}

export const cites = (text: string | null, ...from: number[]) => ({ text, from });

export const memoRule = (title: string, position: object | null, more: object = {}) => ({
  title: cites(title),
  position,
  ...more,
});

export const MEMO = [
  "Hello team.",
  "Ask for at least 45 days to pay. We can live with 30 days. Anything shorter goes to the CFO.",
  "Keep the mark-up short and polite.",
];

export const RULES_OF_MEMO = {
  name: "Our buying terms",
  for: ["Customer"],
  rules: [
    memoRule("Time to pay", cites("We have at least 45 days to pay.", 2), {
      fallbacks: [cites("At least 30 days.", 3)],
      escalateTo: cites("CFO", 4),
      escalateWhen: [cites("Less than 30 days goes to the CFO.", 3, 4)],
      measure: "payment-period",
      of: "us",
    }),
  ],
  guidance: [cites(null, 5)],
  background: [1],
};
