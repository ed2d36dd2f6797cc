import * as z from "zod";
import { addressAt } from "../../core/contract/clauses/find-clauses.ts";
import { forModel } from "../../core/contract/for-model.ts";
import { blockId, type Snapshot } from "../../core/document/snapshot.ts";
import type { Effects } from "../../features/negotiate/changes/effects.ts";
import type { Place } from "../../features/negotiate/changes/place.ts";
import { rewordingOf, type Issue, type Rewording } from "../../features/negotiate/index.ts";
import { cutTo } from "./paging.ts";

const LONGEST_SIDE = 6000;
const LEAD = 200;
const MOST_VALUES = 30;

export const Difference = z.object({
  kind: z.string().describe("Such as changed, added, removed, moved, format or comment."),
  block: z.string(),
  clause: z.string().describe("For text that is gone, the clause that it stood after."),
  before: z.string(),
  after: z.string(),
  isCut: z.literal(true).optional().describe("Too long to give whole. Read it in the files."),
  values: z
    .array(z.object({ before: z.string().optional(), after: z.string().optional() }))
    .describe("The amounts, dates, periods and names that it moves."),
  flips: z
    .array(z.enum(["negation", "modality"]))
    .readonly()
    .describe("A “not”, or a “shall” or “may”, that comes or goes."),
  details: z.array(z.string()).optional().describe("What changed besides the words."),
  author: z.string().optional(),
  comments: z.array(z.object({ author: z.string(), text: z.string() })).optional(),
});
export type Difference = z.input<typeof Difference>;

/** Long sides start shortly before they first differ. */
function sidesOf({ before, after }: Rewording): Pick<Difference, "before" | "after" | "isCut"> {
  if (Math.max(before.length, after.length) <= LONGEST_SIDE) return { before, after };
  let same = 0;
  while (same < before.length && before[same] === after[same]) same++;
  const part = (text: string): string =>
    cutTo(same > LEAD ? `…${text.slice(same - LEAD).toWellFormed()}` : text, LONGEST_SIDE);
  return { before: part(before), after: part(after), isCut: true };
}

/** @param wording With nothing hidden in it. A value that it does not show is left out. */
export const differenceOf = (
  { kind, place, values, flips }: Effects & { readonly kind: string; readonly place: Place },
  wording: Rewording,
  seen: Snapshot,
): Difference => ({
  ...{ kind, flips, ...sidesOf(wording) },
  block: blockId(place.block),
  clause: addressAt(seen, place.block),
  values: values
    .filter(
      ({ before = "", after = "" }) =>
        wording.before.includes(before) && wording.after.includes(after),
    )
    .slice(0, MOST_VALUES),
});

export const issueAsSeen = (issue: Issue, snapshot: Snapshot, seen: Snapshot): Difference => ({
  ...differenceOf(issue, rewordingOf(issue, snapshot), seen),
  details: [...issue.alterations],
  author: forModel(issue.author),
  comments: issue.threads
    .flatMap(({ remarks }) => remarks)
    .map(({ author, text, hiddenWords }) => ({
      author: forModel(author),
      text: cutTo(forModel(text, hiddenWords), LONGEST_SIDE),
    })),
});
