import type { Contract } from "../../core/contract/contract.ts";
import { excerptOf } from "../../core/contract/retrieval/excerpt.ts";
import { lengthOf } from "../../core/contract/retrieval/passages.ts";
import { indexOf } from "../../core/contract/retrieval/search.ts";
import { evidenceFor } from "../../core/proposal/gates/evidence.ts";
import { groundedSentences } from "../../core/proposal/gates/prose.ts";
import { partiesFor, type Ask } from "../../model/calls.ts";
import { MAX_SELECTED_BLOCKS } from "../../model/fields.ts";
import { failureKey } from "../../model/outcome.ts";
import type { Brief, Risk, Scan } from "./review.ts";
import { scanRole } from "./roles/scan.ts";

const STRETCH_LENGTH = 24_000;
const LONGEST_TITLE = 120;

/** The whole contract in stretches that one call can read, cut between clauses. */
export function planScans(contract: Contract): Scan[] {
  const stretches: { length: number; blocks: string[] }[] = [];
  for (const { lines } of indexOf(contract).passages) {
    const [last, length, blocks] = [
      stretches.at(-1),
      lengthOf(lines),
      lines.map(({ block }) => block.id),
    ];
    if (
      last &&
      last.length + length <= STRETCH_LENGTH &&
      last.blocks.length + blocks.length <= MAX_SELECTED_BLOCKS
    ) {
      last.length += length;
      last.blocks.push(...blocks);
    } else stretches.push({ length, blocks });
  }
  return stretches.map(({ blocks }) => ({ blocks, gap: "waiting", risks: [], calls: [] }));
}

/** Looks for risks that the playbook has no rule for. */
export async function scan(
  contract: Contract,
  { sides, playbook, language }: Brief,
  { blocks }: Scan,
  ask: Ask,
): Promise<Scan> {
  const chosen = new Set(blocks);
  const clauses = excerptOf(
    contract,
    contract.lines.filter(({ block }) => chosen.has(block.id)),
  );
  const covered = playbook.rules.map(({ title }) => title);
  const reply = await ask(scanRole, { parties: partiesFor(sides), covered, clauses, language });
  if (reply.kind !== "value") return { blocks, gap: failureKey(reply), risks: [], calls: [] };

  const texts = clauses.map(({ text }) => text);
  const risks = reply.value.risks.flatMap(({ title, advice, ...anchor }): Risk | [] => {
    const evidence = evidenceFor(contract.snapshot, clauses, anchor);
    if (!evidence) return [];
    return {
      title: groundedSentences(title.slice(0, LONGEST_TITLE), texts, contract),
      advice: groundedSentences(advice ?? "", texts, contract),
      evidence,
    };
  });
  return {
    blocks,
    gap: risks.length < reply.value.risks.length ? "unproven" : undefined,
    risks,
    calls: [],
  };
}
