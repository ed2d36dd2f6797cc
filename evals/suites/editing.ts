import { layOut, passageOf } from "../../src/core/document/snapshot.ts";
import type { VerifiedEdit } from "../../src/core/edit/verify.ts";
import { isProposal, type Gated } from "../../src/core/proposal/gate.ts";
import { applyChanges, shift } from "../../src/core/text/change.ts";
import { proposeEdits } from "../../src/features/edit/index.ts";
import type { Model } from "../../src/model/model.ts";
import { typed } from "../../tests/support/typed.ts";
import { contractText, type Case } from "../cases.ts";
import { listIn, readLeniently, says, type Mark, type Trial } from "../suite.ts";

type Damage = Case<"broken-replies">["damage"];

interface Observation {
  readonly replies: readonly string[];
  /** The selected paragraphs with every edit that was ready to apply. */
  readonly edited: string;
}

function damaged(reply: string, damage: Damage | undefined): string {
  if (damage === "prose") return "Certainly! I have made the change that you asked for.";
  if (damage === "near-miss") return reply.replace(/("quote":\s*"\s*[^\s"\\]+)/g, "$1s");
  // In the middle of the first replacement, where closing the text would leave half a clause.
  const cut = /"replacement":\s*"[^"]{0,12}/.exec(reply);
  return damage ? reply.slice(0, cut ? cut.index + cut[0].length : reply.length / 2) : reply;
}

export const readyEdits = (gated: readonly Gated[]): VerifiedEdit[] =>
  gated.filter(isProposal).flatMap(({ edits, untraced }) => (untraced.length > 0 ? [] : edits));

export function editTrial(one: Case<"edits"> & { damage?: Damage }): Trial<Observation> {
  const snapshot = typed(contractText(one.contract));
  const blocks = snapshot.blocks.filter(({ text }) =>
    one.select.some((place) => text.includes(place)),
  );
  const original = passageOf(blocks);

  function markOf(edited: string): Mark {
    if (edited === original) return "none";
    const isKept = (words: string) => edited.split(words).length === original.split(words).length;
    const isDone =
      one.has.every((words) => says(edited, words)) &&
      !one.lacks.some((words) => says(edited, words));
    return isDone && one.keeps.every(isKept) ? "right" : "wrong";
  }

  return {
    id: one.id,
    async observe({ runWith }) {
      const replies: string[] = [];
      const tap =
        (model: Model): Model =>
        async (request, signal) => {
          const reply = await model(request, signal);
          if (reply.kind !== "value") return reply;
          const value = damaged(reply.value, one.damage);
          replies.push(value);
          return one.damage === "cut-off" ? { kind: "truncated" } : { ...reply, value };
        };
      const request = {
        selection: { snapshot, blocks },
        instruction: one.instruction,
        language: "en" as const,
      };
      const outcome = await proposeEdits(request, runWith(tap));
      const changes = readyEdits(outcome.kind === "value" ? outcome.value.proposals : []).flatMap(
        ({ place, changes }) => {
          const origin =
            layOut(blocks).find(({ block }) => block === snapshot.blocks[place.index])?.start ?? 0;
          return shift(changes, origin + place.start);
        },
      );
      return {
        replies,
        edited: applyChanges(
          original,
          changes.sort((a, b) => a.start - b.start),
        ),
      };
    },

    score({ replies, edited }) {
      const edits = listIn(readLeniently(replies[0]).edits).map(
        ({ quote, replacement }) => [String(quote), String(replacement ?? "")] as const,
      );
      const isInvented = edits.some(
        ([quote]) => quote === "" || !says(original, quote.replaceAll("|", "")),
      );
      const naive = edits.reduce(
        (text, [quote, replacement]) => text.replace(quote, () => replacement),
        original,
      );
      return { before: isInvented ? "wrong" : markOf(naive), after: markOf(edited) };
    },
  };
}
