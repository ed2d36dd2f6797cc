import { readFileSync } from "node:fs";
import { unzipSync } from "fflate";
import { expect, it } from "vitest";
import { CONTRACTS, corpusPath, SAMPLE_STEP, sampled } from "../support/corpus.ts";
import { changesOf } from "../support/negotiation.ts";
import { planter, VISIBLE_CHANGES } from "../support/untracked.ts";

const SEED = Number(process.env.VERBATIM_SEED ?? 1);
const withLists = CONTRACTS.filter(
  (name) => "word/numbering.xml" in unzipSync(readFileSync(corpusPath("corpus", name))),
);

it.each(sampled(withLists).map((name, index) => [name, index] as const))(
  "reports one untracked change of each visible kind in %s, and nothing else",
  async (name, index) => {
    const { main, plant } = planter(readFileSync(corpusPath("corpus", name)));
    const isInBody = (at: number) =>
      ["w:tbl", "w:sdt", "w:txbxContent"].every(
        (tag) => main.lastIndexOf(`<${tag}>`, at) <= main.lastIndexOf(`</${tag}>`, at),
      );
    const starts = [...main.matchAll(/(?<=<\/w:p>)\s*<w:p[ >]/g)]
      .map((hit) => hit.index)
      .filter(isInBody);

    for (const [kind, [change, what, sent, back]] of VISIBLE_CHANGES.entries()) {
      // When sampling, the files share the kinds out among them.
      if ((kind + index) % SAMPLE_STEP !== 0) continue;
      const at = starts[(SEED * 7919 + kind * 104_729 + index) % starts.length];
      const { untracked } = await changesOf(plant(back, at), plant(sent, at));

      expect
        .soft(
          untracked.map(({ details }) => details.map((one) => one.what)),
          change,
        )
        .toEqual([what === "wording" ? [] : expect.arrayContaining([what])]);
    }
  },
);
