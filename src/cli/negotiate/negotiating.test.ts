import { readFileSync, writeFileSync } from "node:fs";
import { afterAll, describe, expect, it } from "vitest";
import { advising } from "../../../tests/support/advice.ts";
import { verbatim } from "../../../tests/support/cli.ts";
import { folderWith } from "../../../tests/support/folder.ts";
import { edited, resolved } from "../../../tests/support/negotiation.ts";
import { accepted, partOf } from "../../../tests/support/redline.ts";
import { REHEARSAL } from "../../../tests/support/rehearsal.ts";
import { answers, plays, startScriptedModel } from "../../../tests/support/scripted-model.ts";

const at = folderWith({}, afterAll);
const save = (name: string, content: Uint8Array | string) => (
  writeFileSync(at(name), content),
  at(name)
);

const SAMPLE = "samples/services-en.docx";
const sent = await edited(readFileSync(SAMPLE), "Verbatim", [
  { quote: "fifteen (30) days", replacement: "sixty (60) days" },
]);
const tampered = await resolved(
  await edited(sent, "Ghost", [{ quote: "is not liable", replacement: "is never liable" }]),
  "Ghost",
  "accept",
);
const SENT = save("sent.docx", sent);
const BACK = save(
  "back.docx",
  await edited(tampered, "Ann", [
    { quote: "sixty (60)", replacement: "ten (10)", comment: "<b>Cash</b> flow." },
  ]),
);

describe("changes", () => {
  it("gives untracked changes, our asks and their issues with no model, and the client's list", async () => {
    const { exit, json } = await verbatim([
      "changes",
      BACK,
      "--sent",
      SENT,
      "--as",
      "Customer",
      "--report",
      at("list.docx"),
      "--json",
    ]);
    expect([exit, json]).toMatchObject([
      1,
      {
        complete: true,
        untracked: [{ clause: "Clause 4.1", after: expect.stringContaining("never liable") }],
        asks: [{ clause: "Clause 2.1", fate: "modified" }],
        issues: [
          {
            author: "Ann",
            values: [{ before: "sixty (60) days", after: "ten (10) days" }],
            isNew: false,
            standing: { status: "unacceptable" },
          },
        ],
      },
    ]);
    expect(accepted(readFileSync(at("list.docx")))).toMatch(
      /never liable[^]*High risk[^]*Ann: <b>Cash<\/b> flow/,
    );
  });

  it("prints for people", async () => {
    const { exit, out } = await verbatim(["changes", BACK, "--ours", "Verbatim"]);
    expect([exit, out]).toEqual([
      0,
      expect.stringMatching(/Clause 2.1: Changed \(Ann\)\n.*\[-sixty-\]\{\+ten\+\}[^]*Give --sent/),
    ]);
  });

  it("gives the model's judgement, a drafted answer and the cover note", async () => {
    const { environment, requests } = await startScriptedModel(
      plays(advising({ answer: () => ({ answer: "reject" }) })),
    );
    const args = ["changes", BACK, "--sent", SENT, "--as", "Customer", "--instruction", "Be firm."];
    const [{ json }, { out }] = [
      await verbatim([...args, "--json"], environment),
      await verbatim(args, environment),
    ];
    const answered = {
      meaning: "It is harmless.",
      answer: { kind: "reject", comment: expect.any(String) },
    };
    expect(json).toMatchObject({
      complete: true,
      untracked: [answered],
      issues: [{ ...answered, standing: { status: "unacceptable" } }],
      coverNote: "Here are our answers.",
      history: [{ clause: "Clause 2.1", outcome: "with-us" }, { clause: "Clause 4.1" }],
    });
    expect(out).toMatch(/Suggested answer: reject[^]*Here are our answers/);
    expect(requests[0].messages[1].content).toContain("Be firm.");
  });

  it("is incomplete when the model fails, and keeps what code found", async () => {
    const { environment } = await startScriptedModel(answers(401, {}));
    const { exit, json } = await verbatim(
      ["changes", BACK, "--ours", "Verbatim", "--as", "Customer", "--json"],
      environment,
    );
    expect([exit, json.complete, json.issues.length]).toEqual([3, false, 1]);
  });
});

it("compares, resolves and cleans, beside the input by default", async () => {
  const compared = await verbatim([
    "compare",
    SAMPLE,
    BACK,
    "-o",
    at("both.docx"),
    "--author",
    "Me",
    "--json",
  ]);
  expect(compared.json).toMatchObject({
    changes: [{ kind: "changed" }, { kind: "changed" }],
    unshown: [{ kind: "comment" }],
  });
  expect(
    (await verbatim(["resolve", at("both.docx"), "--reject", "--json"])).json.removed,
  ).toMatchObject([{ kind: "revision", details: ["Me"] }]);
  expect(accepted(readFileSync(at("both.rejected.docx")))).toBe(accepted(readFileSync(SAMPLE)));

  await verbatim(["resolve", BACK, "--reject", "--by", "Ann"]);
  expect(accepted(readFileSync(at("back.rejected.docx")))).toBe(accepted(tampered));
  expect((await verbatim(["clean", BACK])).out).toContain("Ann: <b>Cash</b> flow.");
  expect(partOf(readFileSync(at("back.clean.docx")))).not.toContain("w:author");
});

it("lists a comparison by clause with figures first, and leaves out what was already pending", async () => {
  const later = await edited(sent, "Ghost", [
    { quote: "England and Wales", replacement: "Scotland" },
    { quote: "seven (7) days", replacement: "nine (9) days" },
    { quote: "at any time by notice", replacement: "by notice" },
  ]);
  for (const author of ["Me", "Verbatim"]) {
    const { json } = await verbatim([
      "compare",
      SENT,
      save("later.docx", later),
      "-o",
      at("listed.docx"),
      "--author",
      author,
      "--json",
    ]);
    expect(json.clauses).toMatchObject([
      { group: "figures", values: [{ before: "seven (7) days", after: "nine (9) days" }] },
      { group: "wording", before: expect.stringContaining("at any time") },
      { group: "wording", after: expect.stringContaining("Scotland") },
    ]);
  }
});

it("rehearses, after saying how many calls that takes", async () => {
  const { environment, requests } = await startScriptedModel(plays(REHEARSAL));
  const notes = save("notes.txt", "\uFEFFThey are short\r\nof cash.");
  const { exit, json, err } = await verbatim(
    ["rehearse", SENT, "--as", "Customer", "--hope", "HOPE", "--notes", notes, "--json"],
    environment,
  );
  expect([
    exit,
    json.cast.length,
    json.transcripts.length,
    json.criticLog.length,
    requests.length,
  ]).toEqual([0, 3, 3, 3, 10]);
  expect([err, json.asks[0].voices.resists[0].turn.answer]).toEqual([
    expect.stringContaining("10 to 43 calls"),
    "So says P2: only with 50 days.",
  ]);
  expect(JSON.parse(requests[0].messages[1].content).notes).toBe("They are short\nof cash.");
  expect((await verbatim(["rehearse", SENT, "--as", "Customer"])).exit).toBe(3);
});

it.each([
  [["changes", BACK, "--ours", "Nobody"], "The authors are"],
  [["changes", BACK, "--instruction", "Be firm."], "needs --as"],
  [["changes", BACK, "--sent", "samples/services-fa.docx"], "too little in common"],
  [["compare", SAMPLE, "package.json", "-o", at("x.docx")], "Word"],
  [["compare", SAMPLE, BACK, "-o", BACK], "is an input"],
  [["resolve", BACK], "--accept or --reject"],
  [["resolve", BACK, "--accept", "--reject"], "cannot be used with"],
  [["resolve", BACK, "--accept", "--by", "Bob"], "Verbatim; Ann"],
  [["rehearse", SAMPLE, "--as", "Customer"], "no tracked change"],
  [["rehearse", SENT, "--as", "Customer", "--people", "40"], "from 1 to 6"],
  [
    [
      "rehearse",
      SENT,
      "--as",
      "Customer",
      "--notes",
      save("wide.txt", Buffer.from("\uFEFFHi", "utf16le")),
    ],
    "UTF-8",
  ],
])("refuses %j", async (args, cause) => {
  expect(await verbatim(args)).toMatchObject({ exit: 2, err: expect.stringContaining(cause) });
});
