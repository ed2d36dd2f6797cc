import { addressAt } from "../../../core/contract/clauses/find-clauses.ts";
import { understand } from "../../../core/contract/contract.ts";
import { paragraphsOf } from "../../../core/contract/retrieval/excerpt.ts";
import type { VerifiedEdit } from "../../../core/edit/verify.ts";
import { editForModel } from "../../../core/edit/withheld.ts";
import { partiesFor } from "../../../model/calls.ts";
import type { Failure } from "../../../model/outcome.ts";
import { reviewCriticRole } from "../../review/index.ts";
import { papersFor, type Advising } from "./advising.ts";
import { withAnswers, type Gated } from "./gated.ts";
import { bearingsOn, limitText } from "./limits.ts";

/** Edits as a role may read them, with no hidden text. */
export const editsForModel = (
  edits: readonly VerifiedEdit[],
): { clause: string; quote: string; replacement: string }[] =>
  edits.map((edit) => ({
    clause: addressAt(edit.snapshot, edit.place.index).slice(0, 200),
    ...editForModel(edit),
  }));

/** Has Review's critic read the contract with our answers in it, and hold each counter to its limit as if that were the rule. */
export async function criticise(
  work: Advising,
  gated: readonly Gated[],
  isLast: boolean,
): Promise<readonly Gated[] | Failure> {
  const counters = gated.filter(({ counter }) => counter);
  if (counters.length === 0) return gated;
  const { excerpt } = papersFor(
    work,
    counters.map(({ point }) => point),
  );
  const [given, old] = [excerpt.paragraphs, paragraphsOf(work.contract)].map(
    (paragraphs) => new Set(paragraphs.map(({ text }) => text)),
  );
  const reply = await work.ask(reviewCriticRole, {
    paragraphs: paragraphsOf(understand(withAnswers(work, gated))).filter(
      ({ text }) => given?.has(text) === true || !old?.has(text),
    ),
    parties: partiesFor(work.sides),
    instructions: work.retainer.instructions,
    rules: counters.flatMap(({ point }) =>
      bearingsOn(work, point).map((bearing) => ({
        id: point.change.id,
        title: work.playbook.rules[bearing.rule]?.title ?? "",
        position: limitText(work, bearing),
        fallbacks: [],
        mayBeAbsent: false,
      })),
    ),
    changes: counters.map(({ point, counter }) => ({
      id: point.change.id,
      edits: editsForModel(counter?.edits ?? []),
    })),
    looksForMore: false,
    language: work.retainer.language,
  });
  if (reply.kind !== "value") return reply;

  return gated.map((one) => {
    if (!counters.includes(one)) return one;
    const { verdict, reason } =
      reply.value.verdicts.find(({ id }) => id === one.point.change.id) ?? {};
    // An answer may ask for more than the limit, and must be safe though they refuse the one that it repeats.
    // With no rule, a compromise leaves some of their ask.
    const stands =
      verdict === "pass" ||
      verdict === "unsupported" ||
      verdict === "repeats" ||
      (isLast && verdict === "falls-short" && bearingsOn(work, one.point).length === 0);
    return stands ? one : { ...one, objection: `${verdict ?? "unread"}: ${reason ?? ""}` };
  });
}
