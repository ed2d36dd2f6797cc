import { readFileSync } from "node:fs";
import { parse } from "yaml";
import type { Block, Snapshot } from "../../src/core/document/snapshot.ts";
import type { LanguageCode } from "../../src/core/language/language.ts";
import { contractOf } from "../review/matters.ts";

export const KINDS = ["questions", "instructions"] as const;

/** What a lawyer types while working on a contract of the corpus. */
export interface Request {
  readonly id: string;
  readonly kind: (typeof KINDS)[number];
  readonly language: LanguageCode;
  readonly contract: string;
  readonly side: string;
  readonly request: string;
  /** What a right result says or does. Only the grader reads it. */
  readonly right: string;
  readonly snapshot: Snapshot;
  readonly selected: readonly Block[];
}

export async function readRequests(kinds: readonly Request["kind"][]): Promise<Request[]> {
  const snapshots = new Map<string, Snapshot>();
  const requests: Request[] = [];
  for (const kind of kinds)
    for (const one of parse(readFileSync(new URL(`${kind}.yaml`, import.meta.url), "utf8"))) {
      const snapshot =
        snapshots.get(one.contract) ??
        (await contractOf(`corpus/contracts-${one.language}/${one.contract}.docx`, ""));
      snapshots.set(one.contract, snapshot);
      const selected = snapshot.blocks.filter(({ id }) => one.selection.includes(id));
      requests.push({ ...one, kind, snapshot, selected });
    }
  return requests;
}
