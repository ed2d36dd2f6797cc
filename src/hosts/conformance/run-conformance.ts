import type { DocumentHost } from "../../core/document/host.ts";
import { blocksAt, type Snapshot } from "../../core/document/snapshot.ts";
import { takeBack, type Hosts } from "../../core/edit/take-back/take-back.ts";
import { verify, type VerifiedEdit } from "../../core/edit/verify.ts";
import { groupBy } from "../../core/group-by.ts";
import { applyEach } from "../../core/proposal/apply.ts";
import { CONFORMANCE_CASES, type ConformanceCase } from "./cases.ts";

export interface ConformanceResult {
  readonly name: string;
  /** Empty when the case passed. */
  readonly problem: string;
}

export interface AppliedCase extends ConformanceCase {
  readonly edit: VerifiedEdit;
}

/**
 * Runs every case in a host whose document has `CONFORMANCE_BODY`.
 * @param applied Takes each edit that is written.
 */
export async function runConformance(
  host: DocumentHost,
  applied: AppliedCase[] = [],
): Promise<ConformanceResult[]> {
  const results: ConformanceResult[] = [];
  for (const one of CONFORMANCE_CASES)
    results.push({ name: one.name, problem: await problemWith(host, one, applied) });
  return [
    ...results,
    { name: "showing and selecting a paragraph", problem: await selectionProblem(host) },
  ];
}

/** Takes back what a run wrote: the first case first, with all the later ones still pending around it. */
export async function runTakingBack(
  hosts: Hosts,
  applied: readonly AppliedCase[],
): Promise<ConformanceResult[]> {
  const results: ConformanceResult[] = [];
  for (const [name, steps] of groupBy(applied, (one) => one.name)) {
    let problem = "";
    for (const { edit } of steps.toReversed()) {
      const outcome = await takeBack(hosts, [edit]);
      const was = { ...edit.snapshot, blocks: blocksAt(edit.snapshot.blocks, edit.place) };
      if (outcome !== "done") problem ||= outcome;
      else if (!textOf(await hosts.host.read()).includes(textOf(was))) problem ||= "other text";
    }
    results.push({ name: `taking back: ${name}`, problem });
  }
  return results;
}

/** For the user's own Word or Google Docs. Two edits are taken back, and the rest are left to be seen. */
export async function runSelfCheck(hosts: Hosts): Promise<ConformanceResult[]> {
  const applied: AppliedCase[] = [];
  const results = await runConformance(hosts.host, applied);
  const some = applied.filter(({ edit }) => edit.comment !== "" || edit.added.length > 0);
  return [...results, ...(await runTakingBack(hosts, some))];
}

const textOf = ({ blocks }: Snapshot): string =>
  blocks.map(({ text }) => `\n${text}`).join("") + "\n";

async function problemWith(
  host: DocumentHost,
  one: ConformanceCase,
  applied: AppliedCase[],
): Promise<string> {
  const { edits, expected } = one;
  let caution = "";
  for (const edit of edits) {
    const verdict = verify(await host.read(), edit);
    const [result] = await applyEach(host, [verdict]);
    if (result?.status === "refused")
      return "refusal" in expected && expected.refusal === result.reason
        ? ""
        : `refused: ${result.reason}`;
    if (result?.status !== "applied") return "unconfirmed";
    if ("edit" in verdict) applied.push({ ...one, edit: verdict.edit });
    if (result.cautions.length > 0) caution = `applied, but: ${result.cautions.join(", ")}`;
  }
  // A whole new reading, so that the host's own read-back is checked too.
  return "text" in expected && textOf(await host.read()).includes(`\n${expected.text}\n`)
    ? caution
    : "applied wrongly";
}

async function selectionProblem(host: DocumentHost): Promise<string> {
  const snapshot = await host.read();
  await host.reveal(snapshot, 1);
  const { blocks } = await host.selection();
  return blocks.length === 1 && blocks[0]?.text === snapshot.blocks[1]?.text
    ? ""
    : "another paragraph was selected";
}
