import { readFileSync } from "node:fs";
import { expect, it } from "vitest";
import { MEMO, RULES_OF_MEMO } from "../../tests/support/making.ts";
import { plays, startScriptedModel } from "../../tests/support/scripted-model.ts";
import { makePlaybook, openContract } from "./index.ts";

it("makes a playbook that a review takes with no model", async () => {
  const { environment } = await startScriptedModel(plays({ memo: () => RULES_OF_MEMO }));
  const model = { baseUrl: environment.OPENAI_BASE_URL, name: "scripted" };
  const bytes = Buffer.from(MEMO.join("\n\n"));

  const made = await makePlaybook([{ name: "memo.md", bytes }], { model });

  if (!made.complete) throw new Error(made.error);
  expect(made.unused).toEqual([{ file: "memo.md", quote: MEMO[0] }]);
  const contract = await openContract(readFileSync("samples/services-en.docx"));
  const { findings } = await contract.review({ as: "Customer", playbook: made });
  expect(findings.map(({ rule, severity }) => [rule, severity])).toEqual([
    ["Time to pay", "error"],
  ]);
  await expect(makePlaybook([{ name: "memo.pdf", bytes }], { model })).rejects.toMatchObject({
    code: "file",
  });
});
