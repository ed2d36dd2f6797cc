import * as z from "zod";
import { addressAt } from "../../core/contract/clauses/find-clauses.ts";
import { forModel } from "../../core/contract/for-model.ts";
import type { ApplyResult } from "../../core/document/host.ts";
import { blockId, blockIndex, blocksAt, type Snapshot } from "../../core/document/snapshot.ts";
import type { ReplaceEdit } from "../../core/edit/edit.ts";
import { placesOf } from "../../core/edit/locate.ts";
import { nearestTo } from "../../core/edit/nearest.ts";
import { REFUSAL_REASONS, type RefusalReason } from "../../core/edit/outcome.ts";
import { textForModel, verifyAsSent } from "../../core/edit/withheld.ts";
import { isProposal, type Gated } from "../../core/proposal/gate.ts";
import type { Proposal } from "../../core/proposal/proposal.ts";
import type { Offer } from "../../features/edit/index.ts";
import { markedOf } from "../../features/edit/marked.ts";
import { messages } from "../../locales/en.ts";
import { cutTo } from "./paging.ts";

// What became of each change, in terms that an assistant can act on.

const MOST_NEAREST = 3;
const MOST_REPEATS = 6;
const AROUND = 60;
const LONGEST_QUOTE = 400;

const REMEDIES: Partial<Record<RefusalReason, string>> = {
  missing:
    "Copy the quote from the text, in whole words and without the paragraph's label, and give its block. If nearest is empty, use search_contract.",
  ambiguous:
    "Give the block of the place that you mean, and quote more words if it is there twice.",
  overlap: "Join the two into one edit, or quote fewer words so that they do not touch.",
  protected: "Quote only the words around it, or ask the lawyer to make this change in Word.",
  unchanged: "Change some words, or drop it. A comment is written only with a change.",
  invalid: "Take the control characters out of the wording.",
  "half-changed": "Change both the words and the digits, in one edit.",
  untraced:
    "Ask the lawyer about each of held, and put those that they confirm in confirmed. If a value has a source, give that in taken, workings or sources. For an unmatched one, edit the other language too.",
  unsupported: "Try smaller edits, each within one paragraph, or ask the lawyer to do it in Word.",
};
const LEAVE_IT = "Drop this change, and tell the lawyer what the message says.";

const Nearby = z.object({
  block: z.string(),
  clause: z.string(),
  quote: z.string().describe("The document's own words."),
  context: z.string().describe("The same, with the words on either side."),
});

export const Verdict = z.object({
  status: z.enum(["passed", "held", "refused"]),
  code: z.enum([...REFUSAL_REASONS, "unconfirmed"]).optional(),
  message: z.string().optional(),
  whatToDo: z.string().optional(),
  edit: z.int().optional().describe("Which of its edits was refused, from 0."),
  nearest: z.array(Nearby).optional().describe("For a missing or ambiguous quote."),
  held: z
    .array(
      z.object({
        text: z.string(),
        change: z
          .enum(["added", "dropped", "carried", "private", "unmatched"])
          .describe("Private is from a private paper, and unmatched is in one language of two."),
      }),
    )
    .optional(),
  edits: z
    .array(
      z.object({
        block: z.string(),
        clause: z.string(),
        quote: z.string(),
        replacement: z.string(),
        comment: z.string().optional(),
      }),
    )
    .optional()
    .describe("As they are written, with any renumbering."),
  cautions: z.array(z.string()).optional().describe("What the lawyer should be told."),
});
export type Verdict = z.input<typeof Verdict>;

/** The contract, and the same without what is withheld. */
interface Views {
  readonly snapshot: Snapshot;
  readonly seen: Snapshot;
}

export function verdictOn(offer: Offer, gated: Gated, result: ApplyResult, views: Views): Verdict {
  const drafted = isProposal(gated) ? draftOf(offer, gated, result, views) : undefined;
  if (result.status === "applied") return { status: "passed", ...drafted };
  if (result.status === "unconfirmed")
    return { status: "refused", code: "unconfirmed", message: UNPROVED, whatToDo: LEAVE_IT };
  const { reason: code } = result;
  const why = { code, message: messages.refusal[code], whatToDo: REMEDIES[code] ?? LEAVE_IT };
  if (code === "untraced") return { status: "held", ...why, ...drafted };
  return { status: "refused", ...why, ...(!isProposal(gated) && faultIn(offer, code, views)) };
}

const UNPROVED = "The file did not read back as the edit should have left it.";

function draftOf(
  offer: Offer,
  { edits, untraced, flips, dropped = [], workings = [], taken = [] }: Proposal,
  result: ApplyResult,
  { snapshot, seen }: Views,
): Pick<Verdict, "edits" | "held" | "cautions"> {
  const marked = edits.map((edit) => ({ ...markedOf(edit), edit }));
  // The gates read whole paragraphs, so a value that they name may be a hidden one.
  const visible = marked
    .flatMap(({ edit, replacement }) => [
      replacement,
      ...blocksAt(snapshot.blocks, edit.place).map((block) => textForModel(snapshot, block)),
    ])
    .join("\n");
  const isAllVisible = edits.every(({ place }) =>
    blocksAt(snapshot.blocks, place).every((block) => seen.blocks[blockIndex(block.id)] === block),
  );
  const shown = (text: string): string => (isAllVisible || visible.includes(text) ? text : "[…]");
  const commentsIn = (some: readonly Pick<ReplaceEdit, "comment">[]): number =>
    some.filter(({ comment }) => comment?.trim()).length;
  return {
    edits: marked.map(({ edit: { place, comment }, quote, replacement }) => ({
      block: blockId(place.index),
      clause: addressAt(seen, place.index),
      quote: cutTo(quote, LONGEST_QUOTE),
      replacement: cutTo(replacement, LONGEST_QUOTE),
      comment: comment || undefined,
    })),
    held:
      untraced.length > 0
        ? untraced.map(({ text, change }) => ({ text: shown(text), change }))
        : undefined,
    cautions: [
      ...(result.status === "applied" ? result.cautions.map((one) => messages.caution[one]) : []),
      ...flips.map((flip) => messages.flip[flip]),
      ...dropped.map((text) => `This value goes: ${shown(text)}`),
      ...workings.map(
        ({ operation, values, result: sum }) =>
          `Code worked out ${sum}: ${operation} ${values.join("; ")}`,
      ),
      ...taken.map(({ source, clause }) =>
        source
          ? `A value comes from ${source.name}, which the other side ${source.isKnown ? "has" : "does not have"}.`
          : `A value comes from ${forModel(clause) || "another paragraph"}.`,
      ),
      ...(commentsIn(edits) < commentsIn(offer.edits)
        ? ["A comment was left out: it repeats the instruction, or a private paper was given."]
        : []),
    ],
  };
}

/** The edit that was refused, and where its quote might have been meant. */
function faultIn(
  { edits }: Offer,
  code: RefusalReason,
  { snapshot, seen }: Views,
): Pick<Verdict, "edit" | "nearest"> {
  const at = edits.findIndex((one) => {
    const verdict = verifyAsSent(snapshot, snapshot.blocks, one);
    return verdict.status === "refused" && verdict.reason === code;
  });
  const edit = edits[at];
  if (!edit) return {};
  const isUnplaced = code === "missing" || code === "ambiguous";
  return { edit: at, nearest: isUnplaced ? placesNear(seen, edit, code) : undefined };
}

function placesNear(
  seen: Snapshot,
  { block, quote }: ReplaceEdit,
  code: "missing" | "ambiguous",
): z.input<typeof Nearby>[] {
  const words = quote.replaceAll("[…]", "");
  // A missing quote may stand in another block than the one named.
  const exact = [];
  for (const place of placesOf(seen, words))
    if (code === "missing" || block == null || blockId(place.index) === block)
      if (exact.push(place) === MOST_REPEATS) break;
  const places = exact.length > 0 ? exact : nearestTo(seen, words, MOST_NEAREST);
  return places.map(({ index, start, end }) => {
    const text = seen.blocks[index]?.text ?? "";
    const [found, lead, tail] = [
      cutTo(text.slice(start, end), LONGEST_QUOTE),
      text.slice(Math.max(start - AROUND, 0), start),
      text.slice(end, end + AROUND),
    ];
    return {
      block: blockId(index),
      clause: addressAt(seen, index),
      quote: found,
      context: (
        (start > AROUND ? lead.replace(/^\S*\s/, "") : lead) +
        found +
        (end + AROUND < text.length ? tail.replace(/\s\S*$/, "") : tail)
      ).toWellFormed(),
    };
  });
}
