import { readFileSync } from "node:fs";
import { unzipSync, zipSync } from "fflate";
import { afterAll, describe, expect, it } from "vitest";
import {
  CONTRACTS,
  CORPUS_FILES,
  corpusPath,
  expectNoNewValidatorError,
  libreOfficeViews,
  oracleFaults,
  oracleText,
  sampled,
  saveScratch,
  type View,
} from "../support/corpus.ts";
import { evened, expectedBody, randomEdits } from "../support/random-edits.ts";
import {
  applyEdits,
  AUTHOR,
  openInDocx,
  openInWord,
  partOf,
  type Opened,
} from "../support/redline.ts";
import { PROFILES } from "../word-host/profiles.ts";

const SEED = Number(process.env.VERBATIM_SEED ?? 1);
const tallies: Record<string, Record<string, number>> = {};

/** White words that we strike are also hidden, by a tracked format, which the oracle cannot reject. */
function withHidingRejected(bytes: Uint8Array) {
  const hiding = new RegExp(
    `<w:rPr>(?:<[^<>]*/>)*<w:vanish/>(?:<[^<>]*/>)*<w:rPrChange [^>]*w:author="${AUTHOR}"[^>]*>` +
      "(<w:rPr>.*?</w:rPr>|<w:rPr/>)</w:rPrChange></w:rPr>(?=<w:delText)",
    "g",
  );
  const parts = unzipSync(bytes);
  for (const name of Object.keys(parts).filter((name) => /^word\/\w+\.xml$/.test(name)))
    parts[name] = Buffer.from(Buffer.from(parts[name]).toString().replace(hiding, "$1"));
  return zipSync(parts, { level: 0 });
}

async function editAtRandom(
  name: string,
  hostName: string,
  wanted: number,
  open: (bytes: Uint8Array) => Opened | Promise<Opened>,
) {
  const original = corpusPath("corpus", name);
  const { host, save } = await open(readFileSync(original));
  const { blocks } = await host.read();
  const plans = randomEdits(blocks, SEED * 1000 + CORPUS_FILES.indexOf(name), wanted);

  const results = await applyEdits(
    host,
    plans.map(({ edit }) => edit),
  );

  const endings = results.map((result) =>
    result.status === "refused" ? result.reason : result.status,
  );
  const tally = (tallies[hostName] ??= {});
  for (const ending of endings) tally[ending] = (tally[ending] ?? 0) + 1;
  const allowed = [
    "applied",
    "ambiguous",
    "protected",
    "unchanged",
    ...(hostName === "Word" ? ["unsupported"] : []),
  ];
  expect(
    plans.flatMap(({ edit }, index) =>
      allowed.includes(endings[index]) ? [] : [{ edit, ending: endings[index] }],
    ),
  ).toEqual([]);

  const redline = saveScratch(await save());
  // A Word that leaves new text without a direction is a fault that the user must be told of.
  const undirected = results.filter(
    (result) => result.status === "applied" && result.cautions.includes("direction-unset"),
  );
  tally["without direction"] = (tally["without direction"] ?? 0) + undirected.length;
  const faults = await oracleFaults(
    original,
    saveScratch(withHidingRejected(readFileSync(redline))),
  );
  expect(
    faults.filter((fault) => undirected.length === 0 || !fault.endsWith("lacks w:rtl")),
  ).toEqual([]);
  const expected = expectedBody(
    blocks,
    plans.filter((_, index) => endings[index] === "applied"),
  );
  return { host, original, redline, expected, before: expectedBody(blocks, []) };
}

// The oracle gives no text for a positioned tab, and reads equations, which Verbatim leaves alone.
const letters = (paragraphs: string[]) => paragraphs.map((text) => text.replaceAll(" ", ""));

describe("seeded random edits", () => {
  afterAll(() => {
    console.table(tallies);
  });

  it.concurrent.each(sampled(CORPUS_FILES))("in %s are exact, tracked and valid", async (name) => {
    const { host, original, redline, expected } = await editAtRandom(name, ".docx", 40, openInDocx);

    expect(evened([await oracleText(redline)])).toEqual(expected);
    await expectNoNewValidatorError(original, redline);
    // Only what has changed is read again.
    expect(await host.read()).toEqual(await (await openInDocx(readFileSync(redline))).host.read());
  });

  it.each(
    sampled(CONTRACTS).map((name, index) => [name, PROFILES[index % PROFILES.length]] as const),
  )("in %s through Word are exact and tracked", async (name, profile) => {
    const { redline, expected } = await editAtRandom(name, "Word", 12, (bytes) =>
      openInWord(bytes, profile),
    );

    expect(evened([await oracleText(redline)])).toEqual(expected);
  });

  it("are accepted and rejected alike by LibreOffice", async () => {
    // LibreOffice recomputes cross-references, which rightly change as clauses come and go.
    const hasReferences = (name: string) =>
      /\bREF\b/.test(partOf(readFileSync(corpusPath("corpus", name))));
    const sample = sampled(
      CONTRACTS.filter((name, index) => index % 3 === 0 && !hasReferences(name)),
    );
    const runs = await Promise.all(
      sample.map((name) => editAtRandom(name, "LibreOffice sample", 25, openInDocx)),
    );
    const views = await libreOfficeViews(
      runs.flatMap(({ original, redline }) => [original, redline]),
    );
    const texts = (view: View) => letters(evened(view.map(([, text]) => text)));

    runs.forEach(({ before, expected }, index) => {
      const [original, redline] = [views[index * 2], views[index * 2 + 1]];
      expect.soft(texts(redline.rejected), sample[index]).toEqual(texts(original.rejected));
      // It prints note marks and floats some tables, so only documents that it reads as we do are compared.
      if (texts(original.accepted).join("\n") === letters(before).join("\n")) {
        expect.soft(texts(redline.accepted), sample[index]).toEqual(letters(expected));
        tallies["LibreOffice sample"].compared = (tallies["LibreOffice sample"].compared || 0) + 1;
      }
    });
    expect(tallies["LibreOffice sample"].compared).toBeGreaterThanOrEqual(sample.length / 2);
  });
});
