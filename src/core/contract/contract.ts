import type { Snapshot } from "../document/snapshot.ts";
import { groupBy } from "../group-by.ts";
import { LANGUAGES } from "../language/language.ts";
import type { Calendar } from "../language/traits.ts";
import { once } from "../once.ts";
import { structureOf, type Structure } from "./clauses/find-clauses.ts";
import { findParties, type Party } from "./parties.ts";
import { findReferences, type References } from "./references/references.ts";
import { definitionFinder } from "./terms/definitions.ts";
import { findTerms, type Term } from "./terms/terms.ts";
import { settleDayOrder } from "./values/dates.ts";
import { valuesIn, type Values } from "./values/values.ts";

/**
 * All that plain code can tell about a document. Each list is in reading order. Those beyond its
 * structure are worked out when they are first read.
 */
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
  const isLunar = lines.some(({ language }) => LANGUAGES[language].hijri === "lunar-hijri");
  const hijri = isLunar ? "lunar-hijri" : "solar-hijri";
  const cited = once(() => findReferences(structure));
  const values = once((): Values => {
    const numbers = clauses.map(({ marker: { line, end } }) => ({ line, start: 0, end }));
    const taken = groupBy(
      [...numbers, ...cited().references.map(({ number }) => number)],
      ({ line }) => line,
    );
    const found = lines.map((line) => valuesIn(line, taken.get(line) ?? [], hijri));
    return {
      dates: settleDayOrder(found.flatMap(({ dates }) => dates)),
      quantities: found.flatMap(({ quantities }) => quantities),
    };
  });
  const definitionsIn = once(() => definitionFinder(structure));
  const terms = once(() => findTerms(lines, definitionsIn()));
  const parties = once(() => findParties(structure, definitionsIn()));
  return {
    ...structure,
    snapshot,
    hijri,
    get references() {
      return cited().references;
    },
    get runInHeads() {
      return cited().runInHeads;
    },
    get possibleHeads() {
      return cited().possibleHeads;
    },
    get dates() {
      return values().dates;
    },
    get quantities() {
      return values().quantities;
    },
    get terms() {
      return terms();
    },
    get parties() {
      return parties();
    },
  };
}
