import type { Snapshot } from "../document/snapshot.ts";
import { groupBy } from "../group-by.ts";
import { LANGUAGES } from "../language/language.ts";
import type { Calendar } from "../language/traits.ts";
import { structureOf, type Structure } from "./clauses/find-clauses.ts";
import { findParties, type Party } from "./parties.ts";
import { findReferences, type References } from "./references/references.ts";
import { findTerms, type Term } from "./terms/terms.ts";
import { settleDayOrder } from "./values/dates.ts";
import { valuesIn, type Values } from "./values/values.ts";

/** All that plain code can tell about a document. Each list is in reading order. */
export interface Contract extends Structure, References, Values {
  readonly snapshot: Snapshot;
  readonly hijri: Calendar;
  readonly terms: readonly Term[];
  readonly parties: readonly Party[];
}

const contracts = new WeakMap<Snapshot, Contract>();

export function understand(snapshot: Snapshot): Contract {
  const contract = contracts.get(snapshot) ?? read(snapshot);
  contracts.set(snapshot, contract);
  return contract;
}

function read(snapshot: Snapshot): Contract {
  const structure = structureOf(snapshot);
  const { lines, clauses } = structure;
  const cited = findReferences(structure);
  const numbers = clauses.map(({ marker: { line, end } }) => ({ line, start: 0, end }));
  const taken = groupBy(
    [...numbers, ...cited.references.map(({ number }) => number)],
    ({ line }) => line,
  );
  const isLunar = lines.some(({ language }) => LANGUAGES[language].hijri === "lunar-hijri");
  const hijri = isLunar ? "lunar-hijri" : "solar-hijri";
  const values = lines.map((line) => valuesIn(line, taken.get(line) ?? [], hijri));
  const terms = findTerms(structure);
  return {
    ...structure,
    snapshot,
    hijri,
    ...cited,
    terms,
    parties: findParties(structure, terms),
    dates: settleDayOrder(values.flatMap(({ dates }) => dates)),
    quantities: values.flatMap(({ quantities }) => quantities),
  };
}
