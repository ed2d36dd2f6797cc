import type { DocumentHost } from "../../core/document/host.ts";
import type { Snapshot } from "../../core/document/snapshot.ts";
import { verify } from "../../core/edit/verify.ts";
import { applyEach } from "../../core/proposal/apply.ts";
import { CONFORMANCE_CASES, type ConformanceCase } from "./cases.ts";

export interface ConformanceResult {
  readonly name: string;
  /** Empty when the case passed. */
  readonly problem: string;
}

/** Runs every case in a host whose document has `CONFORMANCE_BODY`. */
export async function runConformance(host: DocumentHost): Promise<ConformanceResult[]> {
  const results: ConformanceResult[] = [];
  for (const one of CONFORMANCE_CASES)
    results.push({ name: one.name, problem: await problemWith(host, one) });
  return [
    ...results,
    { name: "showing and selecting a paragraph", problem: await selectionProblem(host) },
  ];
}

const textOf = ({ blocks }: Snapshot): string =>
  blocks.map(({ text }) => `\n${text}`).join("") + "\n";

async function problemWith(
  host: DocumentHost,
  { edits, expected }: ConformanceCase,
): Promise<string> {
  for (const edit of edits) {
    const [result] = await applyEach(host, [verify(await host.read(), edit)]);
    if (result?.status === "refused")
      return "refusal" in expected && expected.refusal === result.reason
        ? ""
        : `refused: ${result.reason}`;
    if (result?.status !== "applied") return "unconfirmed";
    if (result.cautions.length > 0) return `applied, but: ${result.cautions.join(", ")}`;
  }
  // A whole new reading, so that the host's own read-back is checked too.
  return "text" in expected && textOf(await host.read()).includes(`\n${expected.text}\n`)
    ? ""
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
