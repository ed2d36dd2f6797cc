import { pairsOf } from "../../../core/contract/bilingual.ts";
import { understand, type Contract } from "../../../core/contract/contract.ts";
import { quoteOf } from "../../../core/contract/mention.ts";
import { paragraphsOf } from "../../../core/contract/retrieval/excerpt.ts";
import { isWithheld } from "../../../core/contract/visible.ts";
import { isProposal, type Gated } from "../../../core/proposal/gate.ts";
import { placeClauses, type Placing } from "../../../core/proposal/place-clause.ts";
import type { Proposal, Proposed } from "../../../core/proposal/proposal.ts";
import type { Ask } from "../../../model/calls.ts";
import { short } from "../../../model/fields.ts";
import { faultAmong } from "../../../model/redraft.ts";
import { asUntraced, faultOf } from "../../translate/index.ts";
import { markedOf } from "../marked.ts";
import { mirrorRole, MOST_TERMS, type MirrorInput } from "../roles/mirror.ts";
import { mismatchesOf, withMirror, type Bilingual } from "./gate-mirror.ts";
import { joinTwins, lacksTwin, oneSidedIn, ownEditsOf, touches } from "./one-sided.ts";

const MOST_DRAFTS = 2;
const OPENING_WORDS = 8;

export interface MirrorOptions extends Pick<Placing, "keepsStyle"> {
  /** What the lawyer lets stand in one language alone. */
  readonly confirmed?: readonly string[];
}

/** All that one request gave, with each change as one proposal in both languages of a bilingual contract. */
export async function inBothLanguages<Result extends Proposed>(
  proposed: Result,
  ask: Ask,
  options: MirrorOptions = {},
): Promise<Result> {
  const bilingual = bilingualOf(proposed.proposals, options);
  if (!bilingual) return proposed;
  const joined = joinTwins(proposed.proposals, bilingual.pairs);
  const mirrored = await mirrorEach(joined.filter(isProposal), ask, options);
  // New clauses are numbered as if all were written together.
  const clauses = mirrored.flatMap(({ clause }) => clause ?? []);
  const places = placeClauses(bilingual.contract.snapshot, clauses, options);
  const numbered = mirrored.map((one) => {
    const placed = one.clause && places[clauses.indexOf(one.clause)];
    return placed
      ? { ...one, edits: [...ownEditsOf(one), ...placed], clauseEdits: placed.length }
      : one;
  });
  return {
    ...proposed,
    proposals: joined.map((one) => (isProposal(one) && numbered.shift()) || one),
  };
}

function bilingualOf(gated: readonly Gated[], placing: Placing): Bilingual | undefined {
  const snapshot = gated.find(isProposal)?.edits[0]?.snapshot;
  const contract = snapshot && understand(snapshot);
  return contract?.sides.length ? { contract, pairs: pairsOf(contract), placing } : undefined;
}

/**
 * Completes each proposal in the other language, and sends one that fails back once. What then has no
 * match there waits for the lawyer's tick, as does a change that could not be made there at all.
 */
export async function mirrorEach(
  proposals: readonly Proposal[],
  ask: Ask,
  { confirmed = [], keepsStyle }: MirrorOptions = {},
): Promise<Proposal[]> {
  const bilingual = bilingualOf(proposals, { keepsStyle });
  if (!bilingual) return [...proposals];
  const { contract, pairs } = bilingual;
  const wanted = proposals.filter((one) => lacksTwin(one) || oneSidedIn(one, pairs).length > 0);
  const mirrored = new Map<Proposal, Proposal>();
  let waiting = wanted.map((proposal) => ({ proposal, objection: "" }));

  for (let count = 0; count < MOST_DRAFTS && waiting.length > 0; count++) {
    const reply = await ask(mirrorRole, {
      languages: [...contract.sides],
      terms: termsOf(contract),
      changes: waiting.map(({ proposal, objection }, id) => ({
        ...{ id, ...changeOf(proposal, bilingual) },
        objection: objection || undefined,
      })),
    });
    if (reply.kind !== "value") break;
    waiting = waiting.flatMap(({ proposal }, id) => {
      const answer = reply.value.changes.find((one) => one.id === id);
      if (!answer) return { proposal, objection: "You left it out." };
      const both = withMirror(proposal, answer, bilingual);
      if (!isProposal(both)) return { proposal, objection: faultAmong([both], "") ?? "" };
      mirrored.set(proposal, both);
      const faults = mismatchesOf(both, bilingual).map(faultOf);
      return faults.length > 0 ? { proposal, objection: faults.slice(0, 20).join(" ") } : [];
    });
  }

  return proposals.map((proposal) => {
    const both = wanted.includes(proposal) ? mirrored.get(proposal) : proposal;
    const unmatched = both
      ? asUntraced(mismatchesOf(both, bilingual))
      : [{ text: openingOf(proposal), change: "unmatched" as const }];
    const others = proposal.untraced.filter(({ change }) => change !== "unmatched");
    return {
      ...(both ?? proposal),
      untraced: [...others, ...unmatched.filter(({ text }) => !confirmed.includes(text))],
    };
  });
}

function changeOf(
  proposal: Proposal,
  { contract, pairs }: Bilingual,
): Omit<MirrorInput["changes"][number], "id"> {
  const passages = oneSidedIn(proposal, pairs);
  const [changed, counterparts] = [
    passages.flatMap((one) => one.changed),
    passages.flatMap((one) => one.counterpart),
  ];
  const { heading = "", text = "" } = proposal.clause ?? {};
  return {
    paragraphs: paragraphsOf(contract, changed),
    made: ownEditsOf(proposal)
      .filter((edit) => touches(edit, changed))
      .map(markedOf),
    counterparts: paragraphsOf(contract, counterparts),
    newClause: lacksTwin(proposal) ? { heading, text } : undefined,
  };
}

const termsOf = ({ terms, parties }: Contract): string[] =>
  [
    ...new Set(
      [
        ...parties.flatMap(({ role }) => role ?? []),
        ...terms.map(({ definitions }) => definitions[0]),
      ]
        .filter((one) => !isWithheld(one))
        .map(quoteOf),
    ),
  ]
    .filter((one) => short.safeParse(one).success)
    .slice(0, MOST_TERMS);

/** Names a change that stands in one language. */
function openingOf({ edits: [edit], clause }: Proposal): string {
  const { quote = "", replacement = "" } = edit ? markedOf(edit) : {};
  return (clause?.text ?? (replacement || quote)).split(/\s+/, OPENING_WORDS).join(" ");
}
