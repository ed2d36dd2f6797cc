import { markerOf } from "../../../core/contract/clauses/markers.ts";
import { understand } from "../../../core/contract/contract.ts";
import { lineOf } from "../../../core/contract/lines.ts";
import { quoteOf } from "../../../core/contract/mention.ts";
import type { SentClause } from "../../../core/contract/retrieval/excerpt.ts";
import { refuse } from "../../../core/edit/outcome.ts";
import { verify, type VerifiedEdit } from "../../../core/edit/verify.ts";
import { languageOf } from "../../../core/language/script.ts";
import { untracedValues } from "../../../core/proposal/gates/values.ts";
import { placeClause, type NewClause } from "../../../core/proposal/place-clause.ts";
import { spellingKey } from "../../../core/text/plain.ts";
import { nameOf } from "../../../model/fields.ts";
import { unavailable } from "../../../model/outcome.ts";
import type { RunRole } from "../../../model/role.ts";
import type { Drafter } from "../criticised.ts";
import { guided, type Proposal } from "../propose-edits.ts";
import { editRole } from "../roles/edit.ts";
import { topicOf, type EditPlan } from "./plan.ts";

/** The edit role only replaces words, so it is given these to replace. */
const BLANK: SentClause = { block: "new", label: "", text: "[NEW CLAUSE]" };

export function newClauseDrafter(
  { request, heading }: EditPlan,
  context: readonly SentClause[],
  run: RunRole,
  signal?: AbortSignal,
): Drafter {
  const { snapshot, instruction, language, confirmed = [] } = request;
  const contract = understand(snapshot);
  const body = contract.lines.filter(({ block }) => block.part === "body");
  const written = contract.sides[0] ?? body[Math.floor(body.length / 2)]?.language ?? language;
  const task = `Return one edit, which replaces ${BLANK.text} in paragraph "${BLANK.block}" with the words of the new clause, in ${nameOf(written)}, with no number and no heading. The other paragraphs are only to read.`;

  function proposalOf(text: string, explanation: string): Proposal {
    const clause: NewClause = { heading, text, topic: topicOf(heading) };
    const edit = placeClause(contract, clause);
    const verdict = edit ? verify(snapshot, edit) : refuse("missing");
    // The clause's own number comes from code, so it is given as a source.
    const untraced =
      verdict.status === "verified"
        ? untracedValues(verdict.edit, [
            instruction,
            ...confirmed,
            ...numbersOf(verdict.edit, clause),
          ])
        : [];
    return { verdict, explanation, untraced, flips: [], clause };
  }

  return async (guidance) => {
    const input = editRole.input.safeParse({
      instruction: guided(instruction, [task, guidance].filter(Boolean).join("\n")),
      clauses: [...context, BLANK],
      language,
    });
    if (!input.success) return unavailable("too-long");
    const reply = await run(editRole, input.data, signal);
    if (reply.kind !== "value") return reply;
    const { edits, note } = reply.value;
    const own = edits.find(({ block, quote }) => block === BLANK.block || quote === BLANK.text);
    const proposals = edits.map((edit): Proposal => {
      const text = edit.replacement.replace(BLANK.text, "").trim();
      if (edit === own && text !== "") return proposalOf(text, edit.reason ?? "");
      const verdict = refuse(edit === own ? "unchanged" : "out-of-scope");
      return { verdict, explanation: "", untraced: [], flips: [] };
    });
    return { kind: "value", value: { proposals, note: note ?? "" } };
  };
}

/** The numbers that a placed clause has and its wording had not, as they open its paragraphs. */
function numbersOf({ added }: VerifiedEdit, { heading, text }: NewClause): string[] {
  const wording = spellingKey(`${heading} ${text}`);
  return added
    .flatMap((paragraph) => {
      const marker = markerOf(lineOf(paragraph.text, languageOf(paragraph.text)));
      return marker ? quoteOf({ line: marker.line, start: 0, end: marker.end }) : [];
    })
    .filter((head) => !wording.includes(spellingKey(head)));
}
