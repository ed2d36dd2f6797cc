import { readFileSync } from "node:fs";
import { diffArrays } from "diff";
import { expect, it } from "vitest";
import { CONTRACTS, corpusPath, libreOfficeViews, SAMPLE_STEP } from "../support/corpus.ts";
import { openInDocx } from "../support/redline.ts";

const isNumber = (label: string) => /[\p{L}\p{N}]/u.test(label) && label !== "o";
const opening = (text: string) => text.replace(/\P{L}/gu, "").slice(0, 15);

// A rate over the whole corpus, which a sample cannot stand for.
it.skipIf(SAMPLE_STEP > 1)(
  "clause numbers agree with LibreOffice on 99% of the contracts' numbered paragraphs",
  async () => {
    const files = CONTRACTS.map((name) => corpusPath("corpus", name));
    const views = await libreOfficeViews(files);
    let numbered = 0;
    const differences: string[] = [];

    for (const [index, file] of files.entries()) {
      const { blocks } = await (await openInDocx(readFileSync(file))).host.read();
      const ours = blocks
        .filter(({ part }) => part === "body")
        .map(({ label, text }) => [label, text]);
      const theirs = views[index].accepted;
      const compare = (mine = "", other = "", text = "") => {
        if (!isNumber(mine) && !isNumber(other)) return;
        numbered++;
        if (mine.trim() !== other.trim())
          differences.push(
            `${CONTRACTS[index]}: "${mine}" against "${other}" at ${text.slice(0, 30)}`,
          );
      };
      // Paragraphs are paired by their opening letters. A numbered one left unpaired counts against us.
      let [a, b] = [0, 0];
      for (const { added, removed, count } of diffArrays(
        ours.map(([, text]) => opening(text)),
        theirs.map(([, text]) => opening(text)),
      )) {
        for (let step = 0; step < count; step++) {
          const [mine, other] = [added ? undefined : ours[a++], removed ? undefined : theirs[b++]];
          compare(mine?.[0], other?.[0], (mine ?? other)?.[1]);
        }
      }
    }

    console.log(
      [`${numbered - differences.length} of ${numbered} clause numbers agree`, ...differences].join(
        "\n",
      ),
    );
    expect(numbered).toBeGreaterThan(1000);
    expect(differences.length / numbered).toBeLessThanOrEqual(0.01);
  },
);
