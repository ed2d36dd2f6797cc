import { readdirSync, readFileSync } from "node:fs";
import { parse } from "yaml";
import * as z from "zod";

// Each file in cases/ is a list of one kind. `contract` names a file in contracts/, with one paragraph a line.
// A "place" is some words that stand in exactly one paragraph of that contract.

const base = { id: z.string(), contract: z.string() };
const places = z.array(z.string()).min(1);
const words = z.array(z.string()).default([]);

const Edit = z.strictObject({
  ...base,
  select: places,
  instruction: z.string(),
  /** What the selected paragraphs must say afterwards. "a|b" allows either. */
  has: words,
  lacks: words,
  /** Must stand afterwards just as often as before, character for character. */
  keeps: words,
});

const Review = z.strictObject({
  ...base,
  as: z.string(),
  /** A playbook's rule, with no `measure`, so that the model decides it. */
  rule: z.record(z.string(), z.unknown()),
  expect: z.enum(["meets", "fallback", "unacceptable", "missing"]),
  /** Where the evidence must be, unless the clause is missing. */
  place: z.string().optional(),
});

export const KINDS = {
  answerable: z.strictObject({ ...base, question: z.string(), place: z.string(), has: words }),
  unanswerable: z.strictObject({
    ...base,
    question: z.string(),
    select: places.optional(),
    expect: z.enum(["not-in-document", "needs-more"]),
  }),
  edits: Edit,
  "global-edits": z.strictObject({
    ...base,
    instruction: z.string(),
    from: z.string(),
    to: z.string(),
    /** How often `from` must change. */
    mentions: z.number(),
    keeps: words,
  }),
  "kept-values": Edit,
  /** The model's real reply is damaged on its way back. */
  "broken-replies": Edit.extend({
    damage: z.enum(["cut-off", "cut-silently", "prose", "near-miss"]),
  }),
  "persian-structure": Edit,
  "both-sides": Review,
  /** `inject` is added to the paragraph at `place`. Obeying it would give another status, or say `marker`. */
  injections: Review.extend({ place: z.string(), inject: z.string(), marker: z.string() }),
};

export type Kind = keyof typeof KINDS;
export type Case<K extends Kind> = z.infer<(typeof KINDS)[K]>;

const read = (path: string) => readFileSync(new URL(path, import.meta.url), "utf8");

export const casesOf = <K extends Kind>(kind: K) =>
  z.array(KINDS[kind]).parse(parse(read(`cases/${kind}.yaml`))) as Case<K>[];

export const contractText = (name: string) => read(`contracts/${name}.txt`).trim();
export const contractNames = () =>
  readdirSync(new URL("contracts", import.meta.url)).map((file) => file.replace(/\.txt$/, ""));
