import fc from "fast-check";
import { describe } from "./describe.ts";
import { mutationsOf, NothingToChange, type Roll } from "./mutations.ts";
import type { Package } from "./package.ts";
import { settled } from "./settle.ts";

function mutate(file: Package, roll: Roll, count: number) {
  const mutations = Object.entries(mutationsOf(file, roll));
  const made: string[] = [];
  for (let tries = 0; made.length < count && tries < 10 * count; tries++) {
    const [name, change] = mutations[roll(mutations.length)];
    try {
      change();
      made.push(name);
    } catch (error) {
      if (!(error instanceof NothingToChange)) throw error;
    }
  }
  return made;
}

/**
 * Two versions of a file, one to eight changes apart. Half the time the earlier is changed first,
 * so that it has fields, controls and sections to lose. A third of the pairs run backwards.
 */
export function randomPair(original: Uint8Array, seed: number) {
  const rolls = fc.sample(fc.noBias(fc.nat()), { seed, numRuns: 1500 });
  const roll: Roll = (below) => rolls.pop()! % below;
  const file = settled(original);
  const first = roll(2) && mutate(file, roll, 12).length > 0 ? file.save() : original;
  const made = mutate(file, roll, 1 + roll(8));
  const [old, fresh] = roll(3) ? [first, file.save()] : [file.save(), first];
  return { old, fresh, made };
}

/** The first line in which accepting does not give `fresh`, or rejecting does not give `old`. */
export function faultsOf(redline: Uint8Array, author: string, old: Uint8Array, fresh: Uint8Array) {
  return [
    { verdict: "accepted", got: settled(redline), wanted: settled(fresh) },
    { verdict: "rejected", got: settled(redline, author), wanted: settled(old) },
  ].flatMap(({ verdict, ...files }) => {
    const [got, wanted] = [describe(files.got), describe(files.wanted)];
    const at = [...got, undefined].findIndex((line, index) => line !== wanted.at(index));
    return at < 0 ? [] : { verdict, got: got.at(at), wanted: wanted.at(at) };
  });
}
