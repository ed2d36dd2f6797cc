import type { Snapshot } from "../../document/snapshot.ts";
import { inAnyLanguage } from "../../language/patterns.ts";
import { spellingKey } from "../../text/plain.ts";
import { linesOf, type Line } from "../lines.ts";
import { outlineOf, type Clause, type Outline } from "./clauses.ts";

export interface Structure extends Outline {
  readonly lines: readonly Line[];
}

const structures = new WeakMap<Snapshot, Structure>();

export function structureOf(snapshot: Snapshot): Structure {
  const lines = structures.get(snapshot)?.lines ?? linesOf(snapshot);
  const structure = structures.get(snapshot) ?? { lines, ...outlineOf(lines) };
  structures.set(snapshot, structure);
  return structure;
}

/** The address of the innermost clause that holds block `index`; empty if none does. */
export function addressAt(snapshot: Snapshot, index: number): string {
  const { lines, clauseOf } = structureOf(snapshot);
  const line = lines.find((one) => one.index === index);
  return (line && clauseOf.get(line)?.address) ?? "";
}

const CLAUSE_WORD = new RegExp(
  `^[\\p{L}§]{4,}\\.?\\s*|^(?:${inAnyLanguage(({ clauses }) => clauses.address.clause)}|§)\\s*`,
  "u",
);

/** "Section 7.1", "7.1." and «۷-۱» all name the same clause. */
export function findClauses(snapshot: Snapshot, address: string): Clause[] {
  const { clauses } = structureOf(snapshot);
  const key = (text: string): string =>
    spellingKey(text.replace(/(?<=\p{Nd})[-/](?=\p{Nd})/gu, ".")).replace(/\.$/, "");
  const number = (text: string): string =>
    key(text.trim().replace(CLAUSE_WORD, "")).replace(/^\((.*)\)$/, "$1");
  const tests = [
    (clause: Clause) => key(clause.address) === key(address),
    (clause: Clause) =>
      clause.marker.kind !== "schedule" && number(clause.address) === number(address),
    (clause: Clause) =>
      clause.marker.kind !== "schedule" &&
      !clause.schedule &&
      clause.path.join(".") === number(address),
  ];
  return tests.map((test) => clauses.filter(test)).find((found) => found.length > 0) ?? [];
}
