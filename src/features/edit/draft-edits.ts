import { understand } from "../../core/contract/contract.ts";
import type { Line } from "../../core/contract/lines.ts";
import { paragraphsOf } from "../../core/contract/retrieval/excerpt.ts";
import { blockIndex, passageOf, type Block } from "../../core/document/snapshot.ts";
import { wordingOf } from "../../core/edit/verify.ts";
import { textForModel } from "../../core/edit/withheld.ts";
import { groupBy } from "../../core/group-by.ts";
import { fellowAt, type NewClause } from "../../core/proposal/clause-site.ts";
import { gate, isProposal, type Suggestion } from "../../core/proposal/gate.ts";
import { evidenceFor } from "../../core/proposal/gates/evidence.ts";
import { repeatsPrivateText } from "../../core/proposal/gates/leaks.ts";
import { workOut } from "../../core/proposal/gates/workings.ts";
import type { Proposed, Taken } from "../../core/proposal/proposal.ts";
import { textsSent } from "../../core/source/entries.ts";
import { sentOf } from "../../core/source/sent.ts";
import { privateAmong } from "../../core/source/source.ts";
import { fitsWhole, MOST_TURNS } from "../../model/fields.ts";
import { unavailable, type Outcome } from "../../model/outcome.ts";
import type { RunRole } from "../../model/role.ts";
import type { EditRequest } from "./request.ts";
import { editRole, type EditInput, type EditOutput } from "./roles/edit.ts";

/** All that one call to the drafter is given. */
export interface Drafting extends EditRequest, Pick<EditInput, "outline" | "draft" | "made"> {
  /** The paragraphs that the instruction is about. */
  readonly blocks: readonly Block[];
  /** More for it to read, where it may not read everything. */
  readonly context?: readonly Line[];
  /** Paragraphs that it is not to change, and so is not given. */
  readonly spared?: ReadonlySet<Block>;
  /** Goes to the model with the instruction, but is no source of values. */
  readonly guidance?: string;
  /** True to make one proposal of all its edits. */
  readonly isOneChange?: boolean;
  /** Where a new clause stays, unless the lawyer names another place. */
  readonly place?: Pick<NewClause, "after" | "isFixed" | "topic">;
}

/** A quote that vouches for a value is the few words around it. */
const LONGEST_TAKEN = 300;

const readsWhole = ({ snapshot, withContext }: Drafting): boolean =>
  withContext === true && fitsWhole(understand(snapshot));

/** What can be seen of the paragraphs that the drafter works on. */
export const clausesOf = ({ snapshot, blocks }: Drafting): EditInput["clauses"] =>
  blocks.map((block) => ({
    block: block.id,
    label: block.label,
    text: textForModel(snapshot, block),
  }));

/** What the drafter reads besides the paragraphs that it works on. */
export function contextOf(drafting: Drafting): NonNullable<EditInput["context"]> {
  const { snapshot, blocks, context = [], spared } = drafting;
  if (!drafting.withContext && context.length === 0) return [];
  const contract = understand(snapshot);
  // The whole contract is the same in each call, so a service's cache can serve it.
  const lines = readsWhole(drafting)
    ? contract.lines
    : context.filter(({ block }) => !blocks.includes(block));
  return paragraphsOf(
    contract,
    lines.filter(({ block }) => !spared?.has(block) || blocks.includes(block)),
  );
}

/** One call, and the gates. Only what can be seen of the paragraphs is sent. */
export async function draftEdits(
  drafting: Drafting,
  run: RunRole,
  signal?: AbortSignal,
): Promise<Outcome<Proposed>> {
  const { snapshot, instruction, language, client, answer, draft, made, guidance } = drafting;
  const [context, isWhole] = [contextOf(drafting), readsWhole(drafting)];
  const earlier = [...(drafting.earlier?.slice(-MOST_TURNS) ?? []), ...(answer ? [answer] : [])];
  const input = editRole.input.safeParse({
    ...{ instruction, language, draft, made, guidance: guidance || undefined },
    clauses: clausesOf(drafting),
    context: context.length > 0 ? context : undefined,
    ...(isWhole ? { isWhole } : { outline: drafting.outline }),
    sources: sentOf(drafting.sources),
    weActFor: client || undefined,
    earlier: earlier.length > 0 ? earlier : undefined,
  });
  if (!input.success) return unavailable("too-long");
  const reply = await run(editRole, input.data, signal);
  if (reply.kind !== "value") return reply;
  const needsContract = reply.value.needsContract && !isWhole && fitsWhole(understand(snapshot));
  return {
    kind: "value",
    value: {
      proposals: gateEdits(reply.value, input.data, drafting),
      note: reply.value.note ?? "",
      ...(needsContract && { needsContract }),
    },
  };
}

export function gateEdits(
  reply: EditOutput,
  input: Pick<EditInput, "clauses" | "context">,
  drafting: Drafting,
): Proposed["proposals"] {
  const {
    snapshot,
    blocks,
    instruction,
    language,
    confirmed = [],
    earlier = [],
    sources,
  } = drafting;
  const sent = [...input.clauses, ...(input.context ?? [])];
  const asked = [...earlier, instruction];
  const results = workOut(
    reply.workings ?? [],
    [...asked, ...confirmed, ...sent.map(({ text }) => text), ...textsSent(sources)],
    understand(snapshot),
    language,
  ).filter((one) => one !== undefined);
  const taken = (reply.taken ?? []).flatMap((quote) => {
    const found = evidenceFor(snapshot, sent, quote, sources);
    return found && (found.source || found.quote.length <= LONGEST_TAKEN)
      ? { ...found, change: quote.change }
      : [];
  });
  const scope = [
    ...blocks,
    ...(input.context ?? []).flatMap(({ block }) => snapshot.blocks[blockIndex(block)] ?? []),
  ];
  return gate(suggestionsIn(reply, drafting, taken), {
    snapshot,
    scope,
    sources: [
      ...asked,
      ...confirmed,
      ...results.map(({ source }) => source),
      ...taken.map(({ quote }) => quote),
    ],
    papers: sources,
    // The lawyer asked for the lines that are followed, and is shown each of them.
    released: [...asked, ...confirmed, ...taken.map(({ quote }) => quote)],
    removes: reply.removes ?? [],
    isSafeComment: (edit, reason) =>
      // The drafter has read the private papers, so it writes nothing to the other side.
      privateAmong(sources).length === 0 &&
      !reason.includes(edit.comment) &&
      !repeatsPrivateText(
        edit.comment,
        asked.join("\n"),
        `${passageOf(blocks)}\n${wordingOf(edit)}`,
      ),
  }).map((one) =>
    isProposal(one)
      ? {
          ...one,
          asked,
          ...(results.length > 0 && { workings: results.map(({ worked }) => worked) }),
        }
      : one,
  );
}

/** One for each change. A proposal has one new clause at most, so any more stand by themselves. */
function suggestionsIn(
  { edits, newClauses }: EditOutput,
  { snapshot, isOneChange, place }: Drafting,
  taken: readonly (Taken & { readonly change?: number | null })[],
): Suggestion[] {
  const clauses = (newClauses ?? []).filter(({ text }) => text.trim() !== "");
  const changes = groupBy([...edits, ...clauses], (one) => (isOneChange ? 0 : (one.change ?? one)));
  const clauseOf = (one: (typeof clauses)[number]): NewClause => ({
    heading: one.heading?.replace(/\s+/g, " ").trim() ?? "",
    text: one.text.trim(),
    after: fellowAt(understand(snapshot), one.after ?? "", one.isSubClause ?? false),
    ...(one.isPlaceAsked ? { isFixed: true } : place),
  });
  return [...changes.values()].flatMap((parts) => {
    const [clause, ...others] = clauses.filter((one) => parts.includes(one));
    const own = parts.filter((one) => !others.some((other) => other === one));
    return [
      {
        edits: parts.flatMap((one) => ("quote" in one ? one : [])),
        clause: clause && clauseOf(clause),
        reason: [...new Set(own.map(({ reason }) => reason?.trim()))].filter(Boolean).join(" "),
        taken: taken.filter(
          ({ change }) => change == null || parts.some((one) => one.change === change),
        ),
      },
      ...others.map((one) => ({ edits: [], clause: clauseOf(one), reason: one.reason ?? "" })),
    ];
  });
}
