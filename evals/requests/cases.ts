import { readFileSync } from "node:fs";
import { parse } from "yaml";
import type { Block, Snapshot } from "../../src/core/document/snapshot.ts";
import type { LanguageCode } from "../../src/core/language/language.ts";
import { contractOf, type Matter } from "../review/matters.ts";

const KINDS = ["questions", "instructions"] as const;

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

export async function readRequests(set: Matter["set"]): Promise<Request[]> {
  const snapshots = new Map<string, Snapshot>();
  const requests: Request[] = [];
  for (const kind of KINDS)
    for (const one of parse(
      readFileSync(new URL(`${set}/${kind}.yaml`, import.meta.url), "utf8"),
    )) {
      const snapshot =
        snapshots.get(one.contract) ??
        (await contractOf(`corpus/contracts-${one.language}/${one.contract}.docx`, ""));
      snapshots.set(one.contract, snapshot);
      const selected = snapshot.blocks.filter(({ id }) => one.selection.includes(id));
      requests.push({ ...one, kind, snapshot, selected });
    }
  return requests;
}
