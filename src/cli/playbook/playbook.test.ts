import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { beforeEach, expect, it } from "vitest";
import { verbatim } from "../../../tests/support/cli.ts";
import { folderWith, type At } from "../../../tests/support/folder.ts";
import { MEMO, RULES_OF_MEMO } from "../../../tests/support/making.ts";
import { docx, p } from "../../../tests/support/build.ts";
import { answers, plays, says, startScriptedModel } from "../../../tests/support/scripted-model.ts";

const REVIEW = ["review", "samples/services-en.docx", "--as", "Customer", "--json", "--playbook"];
let at: At;
const reader = () => startScriptedModel(plays({ memo: () => RULES_OF_MEMO }));

beforeEach(() => {
  at = folderWith({ "memo.docx": docx(MEMO.map((text) => p(text)).join("")) });
});

it("writes a playbook that needs no model, even saved as text, and does not write over it", async () => {
  const { environment, requests } = await reader();

  const { exit, out } = await verbatim(["playbook", at("memo.docx")], environment);

  expect(exit).toBe(0);
  expect(out).toContain(`Taken from:\n    memo.docx: ${MEMO[1]}`);
  expect(out).toContain("Became no rule (1):\n  memo.docx: Hello team.");
  writeFileSync(at("ours.txt"), readFileSync(at("memo.playbook.yaml")));
  expect((await verbatim([...REVIEW, at("ours.txt")])).json.findings).toMatchObject([
    { rule: "Time to pay", severity: "error" },
  ]);
  expect((await verbatim(["playbook", at("memo.docx")], environment)).exit).toBe(2);
  expect(requests).toHaveLength(1);
});

it("reviews against a memo, with its guidance, and says what it left out", async () => {
  const { environment } = await reader();

  const { json, err } = await verbatim([...REVIEW, at("memo.docx"), "--show-sent"], environment);

  expect(json.playbook).toBe("Our buying terms");
  expect(json.sent[0].role).toBe("memo");
  expect(json.sent.find(({ role }) => role === "review").user).toContain(MEMO[2]);
  expect(err).toContain("memo.docx: Hello team.");
});

it("reads a memo once for a table that is resumed", async () => {
  const { environment, requests } = await startScriptedModel(
    says(
      JSON.stringify({
        ...RULES_OF_MEMO,
        rules: RULES_OF_MEMO.rules.map((rule) => ({ ...rule, mayBeAbsent: true })),
      }),
    ),
    answers(401, {}),
  );
  writeFileSync(at("deal.txt"), "The Customer shall pay the Supplier within 30 days.");
  const args = [
    "table",
    at(),
    "--as",
    "Customer",
    "--playbook",
    at("memo.docx"),
    "-o",
    at("out.xlsx"),
  ];

  for (let run = 0; run < 2; run++)
    expect((await verbatim(args, environment)).err).toContain("Columns: 1.");

  expect(requests.filter((one) => JSON.stringify(one).includes(MEMO[0]))).toHaveLength(1);
});

it("writes nothing where there is no model, or it fails", async () => {
  const { environment } = await startScriptedModel(answers(401, {}));
  for (const given of [{}, environment])
    for (const args of [
      ["playbook", "--json", at("memo.docx")],
      [...REVIEW, at("memo.docx"), "-o", at("out.docx")],
    ])
      expect(await verbatim(args, given)).toMatchObject({ exit: 3, json: { complete: false } });
  expect(readdirSync(at())).toEqual(["memo.docx"]);
});

it("proposes fallbacks from deals, and does not count the template among them", async () => {
  const [ours, theirs] = ["Pay within 30 days.", "Pay within 45 days."];
  writeFileSync(at("template.txt"), ours);
  writeFileSync(at("acme.txt"), theirs);
  const said = (paper: number, quote: string) => ({
    text: quote,
    evidence: [{ paper, block: "b1", quote }],
  });
  const rules = [{ title: "Payment", position: said(0, ours), fallbacks: [said(1, theirs)] }];
  const { environment } = await startScriptedModel(plays({ precedents: () => ({ rules }) }));
  const args = ["playbook", at("template.txt"), at("acme.txt"), "--template", at("template.txt")];

  expect((await verbatim(args, environment)).err).toContain("--as");
  expect((await verbatim([...args, "--as", "Supplier"], environment)).out).toContain(
    `Signed deals behind “${theirs}”:\n    acme.txt: ${theirs}`,
  );
});
