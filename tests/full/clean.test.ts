import { existsSync, readFileSync } from "node:fs";
import { unzipSync } from "fflate";
import { expect, it } from "vitest";
import { cleanCopy, redlineCopy, type Copy } from "../../src/hosts/docx/clean/clean.ts";
import { MARKER, plantMarkers } from "../faults/markers.ts";
import {
  CORPUS_FILES,
  corpusPath,
  expectNoNewValidatorError,
  oracleText,
  sampled,
  saveScratch,
} from "../support/corpus.ts";
import { everythingIn, latin1 } from "../support/packages.ts";

const SEED = Number(process.env.VERBATIM_SEED ?? 1);
const read = (name: string) => readFileSync(corpusPath("corpus", name));
const copiesOf = async (bytes: Uint8Array) => [
  await cleanCopy(bytes),
  await redlineCopy(bytes, []),
];

/** The places of the markers that are in the copy, and neither listed nor in a part that is. */
function silentIn({ bytes, left }: Copy, places: ReadonlyMap<string, string>) {
  const parts = unzipSync(bytes);
  const listed = left.map(({ text }) => (text in parts ? latin1(parts[text]) : text)).join();
  const kept = new Set(everythingIn(bytes).match(MARKER));
  return [...kept].filter((marker) => !listed.includes(marker)).map((marker) => places.get(marker));
}

it.each(sampled(CORPUS_FILES))("removes or lists a marker in every place of %s", async (name) => {
  const { bytes, places } = plantMarkers(read(name), SEED, false);
  expect(places.size).toBeGreaterThan(100);
  for (const copy of await copiesOf(bytes)) expect(silentIn(copy, places)).toEqual([]);
});

it.each(sampled(sampled(CORPUS_FILES)))("leaves %s valid, and reading as it did", async (name) => {
  const original = corpusPath("corpus", name);
  const { bytes, places } = plantMarkers(read(name), SEED, true);
  // Where the corpus has the accepted file, that is the better judge of a clean copy.
  const accepted = original.replace(/docx$/, "accepted.docx");
  const texts = [
    await oracleText(existsSync(accepted) ? accepted : original),
    await oracleText(original),
  ];
  for (const [index, copy] of (await copiesOf(bytes)).entries()) {
    expect(silentIn(copy, places)).toEqual([]);
    const file = saveScratch(copy.bytes);
    const hidden = copy.removed.flatMap(({ kind, details }) => (kind === "hidden" ? details : []));
    if (hidden.every((words) => words.replace(MARKER, "") === ""))
      expect(await oracleText(file)).toBe(texts[index]);
    await expectNoNewValidatorError(original, file);
  }
});
