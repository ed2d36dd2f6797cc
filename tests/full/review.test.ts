import { readFileSync } from "node:fs";
import { expect, it } from "vitest";
import { understand } from "../../src/core/contract/contract.ts";
import { mainLanguageOf } from "../../src/core/contract/profile.ts";
import { partiesOf } from "../../src/core/contract/sides.ts";
import { placeClauses } from "../../src/core/proposal/place-clause.ts";
import { DocxHost } from "../../src/hosts/docx/docx-host.ts";
import { verbatim } from "../support/cli.ts";
import {
  CONTRACTS,
  corpusPath,
  expectOraclePasses,
  sampled,
  saveScratch,
} from "../support/corpus.ts";
import { AUTHOR } from "../support/redline.ts";

const NEW_TEXT = {
  en: "Each party shall insure.",
  fa: "هر طرف باید بیمه بگیرد.",
  ar: "يلتزم كل طرف بالتأمين.",
};

it.each(sampled(CONTRACTS))(
  "reviews %s with no model, and can add a clause to it",
  async (name) => {
    const file = corpusPath("corpus", name);
    const snapshot = await (await DocxHost.open(readFileSync(file))).read();
    const contract = understand(snapshot);
    const output = saveScratch(new Uint8Array());
    const party = partiesOf(contract)[0]?.[0] ?? "Customer";

    const { json } = await verbatim([
      "review",
      file,
      "--as",
      party,
      "-o",
      output,
      "--author",
      AUTHOR,
      "--json",
    ]);

    expect(json.results.filter(({ status }: { status: string }) => status !== "applied")).toEqual(
      [],
    );
    await expectOraclePasses(file, output);
    const [edits] = placeClauses(snapshot, [
      { heading: "", text: NEW_TEXT[mainLanguageOf(contract)] },
    ]);
    expect(edits?.length).toBeGreaterThan(0);
  },
);
