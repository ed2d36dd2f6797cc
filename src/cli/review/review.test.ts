import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { strFromU8, unzipSync } from "fflate";
import { beforeEach, expect, it } from "vitest";
import { verbatim } from "../../../tests/support/cli.ts";
import { folderWith, type At } from "../../../tests/support/folder.ts";
import { amends, meets } from "../../../tests/support/review.ts";
import { answers, plays, startScriptedModel } from "../../../tests/support/scripted-model.ts";

const SAMPLE = "samples/services-en.docx";
const PLAYBOOK = `name: MARKER
rules:
  - title: Changes MARKER
    topic: variation
    position: No change without our consent, MARKER.
    fallbacks: Changes on notice, MARKER.
  - title: Secrecy MARKER
    topic: confidentiality
    position: It is mutual.
`;
let at: At;
const unpacked = (name: string) =>
  Object.values(unzipSync(readFileSync(at(name))))
    .map((part) => strFromU8(part))
    .join("");
const review = (args: string[], environment = {}) =>
  verbatim(["review", SAMPLE, "--as", "Customer", "--json", ...args], environment);
const textOf = async (name: string) => (await verbatim(["text", at(name)])).out;

beforeEach(() => {
  at = folderWith({ "ours.yaml": PLAYBOOK });
});

it.each([
  ["en", "Customer", "forty-five (45) days"],
  ["fa", "کارفرما", "ظرف ۳۰ روز از تاریخ صدور"],
  ["ar", "العميل", "خلال ٤٥ يوماً"],
])(
  "finds risks in the %s sample with no model, in edits that `apply` takes",
  async (language, party, words) => {
    const file = `samples/services-${language}.docx`;
    const { exit, json } = await verbatim([
      "review",
      file,
      "--as",
      party,
      "--json",
      "-o",
      at("direct.docx"),
    ]);
    writeFileSync(
      at("edits.json"),
      JSON.stringify(json.findings.flatMap(({ edits }: { edits: object[] }) => edits)),
    );

    expect([exit, json.complete]).toEqual([3, false]);
    expect((await verbatim(["apply", file, at("edits.json"), "-o", at("applied.docx")])).exit).toBe(
      0,
    );
    expect(await textOf("applied.docx")).toContain(words);
    expect(await textOf("applied.docx")).toBe(await textOf("direct.docx"));
  },
);

it("finds different risks for each side", async () => {
  const statusOf = async (party: string) =>
    (await verbatim(["review", SAMPLE, "--as", party, "--json"])).json.findings.find(
      ({ rule }: { rule: string }) => rule === "Time to pay",
    ).status;
  expect([await statusOf("Harbour Foods"), await statusOf("Northwind")]).toEqual([
    "unacceptable",
    "not-checked",
  ]);
});

it("writes nothing private to the contract, uses the critic's model, and counts tokens", async () => {
  const change = amends("by notice to the Customer", "with the Customer’s consent", {
    advice: "MARKER",
  });
  const { environment, requests } = await startScriptedModel(
    plays({
      review: (asked) => (asked.rule.title.startsWith("Changes") ? change : meets)(asked),
      outward: () => ({
        comments: [{ id: 0, comment: "Changes should be agreed." }],
        coverNote: "",
      }),
    }),
  );
  const { exit, json } = await review(
    [
      "--playbook",
      at("ours.yaml"),
      "--instruction",
      "MARKER",
      "-o",
      at("out.docx"),
      "--report",
      at("report.docx"),
      "--show-sent",
    ],
    { ...environment, VERBATIM_CRITIC_MODEL: "stern" },
  );

  expect([exit, json.complete, json.usage]).toEqual([1, true, { input: 500, output: 50 }]);
  expect(requests.map(({ model }) => model).sort()).toEqual([
    "scripted",
    "scripted",
    "scripted",
    "scripted",
    "stern",
  ]);
  expect(json.sent.map(({ user }: { user: string }) => user).sort()).toEqual(
    requests.map(({ messages }) => messages[1].content).sort(),
  );
  expect(unpacked("out.docx")).toContain("Changes should be agreed.");
  expect(unpacked("out.docx")).not.toContain("MARKER");
  expect(unpacked("report.docx")).toContain("MARKER");
});

it("holds an edit with an invented value until it is confirmed", async () => {
  const { environment } = await startScriptedModel(
    plays({
      review: (asked) =>
        (asked.rule.title.startsWith("Changes")
          ? amends("by notice", "on 17 days’ notice")
          : meets)(asked),
    }),
  );
  const args = ["--playbook", at("ours.yaml"), "--no-scan", "-o", at("out.docx")];

  const { json } = await review(args, environment);
  expect(json).toMatchObject({ complete: false, results: [{ reason: "untraced" }] });
  expect(json.findings[0]).toMatchObject({
    edits: [],
    held: [{ untraced: [{ text: "17 days" }] }],
  });
  expect(await textOf("out.docx")).not.toContain("17 days");
  expect((await review([...args, "--confirm", "17 days"], environment)).json.complete).toBe(true);
  expect(await textOf("out.docx")).toContain("17 days");
});

it("keeps what finished before a rate limit, and says that the review is incomplete", async () => {
  const limited = answers(429, {}, { "retry-after": "600" });
  const { environment } = await startScriptedModel(
    plays({
      "review-critic": () => limited,
      review: (asked) =>
        (asked.rule.title.startsWith("Changes") ? meets : amends("by notice", "by consent"))(asked),
    }),
  );
  const { exit, json } = await review(["--playbook", at("ours.yaml")], environment);

  expect([exit, json.complete]).toEqual([3, false]);
  expect(json.findings).toMatchObject([
    { status: "unacceptable", edits: [] },
    { status: "meets" },
    { status: "not-checked", gap: "busy" },
  ]);
});

it.each([
  [["--as", "Nobody"], /Supplier.*Customer/],
  [["--playbook", "nda"], /no playbook nda.*nda-recipient/],
  [["--playbook", "package.json"], /package\.json, line \d+/],
  [["--report", "report.pdf"], /\.docx or \.xlsx/],
  [["--report", SAMPLE], /is an input/],
])("refuses %j, and writes nothing", async (args, message) => {
  const { exit, json } = await review(["-o", at("out.docx"), ...args]);
  expect([exit, json.error, readdirSync(at())]).toEqual([
    2,
    expect.stringMatching(message),
    ["ours.yaml"],
  ]);
});
