import { linkSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { beforeEach, describe, expect, it } from "vitest";
import { docx, item, p, r } from "../../tests/support/build.ts";
import { verbatim } from "../../tests/support/cli.ts";
import { folderWith, type At } from "../../tests/support/folder.ts";
import { AUTHOR, marked, partOf } from "../../tests/support/redline.ts";
import { proposes, says, startScriptedModel } from "../../tests/support/scripted-model.ts";

const CONTRACT = docx([
  p(item(0), "Fees"),
  p(item(1), "Pay in 30 days."),
  p(item(0), "Term", r(" secret", "<w:vanish/>")),
]);
const EDIT = { quote: "30 days", replacement: "60 days" };
let at: At;

beforeEach(() => {
  at = folderWith({ "in.docx": CONTRACT, "edits.json": JSON.stringify([EDIT]) });
});

const apply = () =>
  verbatim([
    "apply",
    at("in.docx"),
    at("edits.json"),
    "-o",
    at("out.docx"),
    "--author",
    AUTHOR,
    "--json",
  ]);
const expectNothingWritten = () => expect(readdirSync(at())).toEqual(["edits.json", "in.docx"]);

describe("text", () => {
  it("gives blocks with their numbers, and flags hidden text", async () => {
    const { json } = await verbatim(["text", at("in.docx"), "--json"]);

    expect(json.blocks[1]).toEqual({
      id: "b2",
      part: "body",
      label: "1.1",
      text: "Pay in 30 days.",
    });
    expect(json.warnings).toMatchObject([{ code: "hidden-text", block: "b3" }]);
  });

  it("does not let a contract steer the terminal", async () => {
    writeFileSync(at("in.docx"), docx(p("a\u009B2Jb")));

    expect((await verbatim(["text", at("in.docx")])).out).toBe("b1\ta\uFFFD2Jb\n");
  });
});

describe("apply", () => {
  it("writes the good edits, reports the rest in order and exits 1", async () => {
    writeFileSync(at("edits.json"), JSON.stringify([{ quote: "45 days", replacement: "" }, EDIT]));

    const { exit, json } = await apply();

    expect([exit, json.results]).toMatchObject([
      1,
      [{ status: "refused", reason: "missing" }, { status: "applied" }],
    ]);
    expect(marked(readFileSync(at("out.docx")))).toContain("[-30-]{+60+}");
    expect(readFileSync(at("in.docx")).equals(CONTRACT)).toBe(true);
  });

  it("reads an edits file as Windows saves it", async () => {
    writeFileSync(
      at("edits.json"),
      `\uFEFF${JSON.stringify([{ quote: "Fees\r\nPay", replacement: "Costs\r\nRemit" }], null, 2).replaceAll("\n", "\r\n")}\r\n`,
    );

    expect((await apply()).exit).toBe(0);
    expect(marked(readFileSync(at("out.docx")))).toContain("[-Fees-]{+Costs+}\n[-Pay-]{+Remit+}");
  });

  it.each([
    ["[{", /not valid JSON/],
    ["{}", /must hold a list/],
    ['[{"quote": "a", "replacement": "b"}, {"quote": "a"}]', /Edit 2 .* needs "replacement"/],
    [JSON.stringify([{ quote: "a".repeat(50_001), replacement: "" }]), /over 50000 characters/],
    [Buffer.from("\uFEFF[]", "utf16le"), /not UTF-8/],
  ])("names what is wrong with an edits file (%#)", async (content, message) => {
    writeFileSync(at("edits.json"), content);

    expect(await apply()).toMatchObject({ exit: 2, err: expect.stringMatching(message) });
    expectNothingWritten();
  });

  it("names what is wrong with a document", async () => {
    writeFileSync(at("in.docx"), CONTRACT.subarray(0, 500));

    expect(await apply()).toMatchObject({
      exit: 2,
      json: { cause: "cut-off" },
      err: expect.stringContaining("cut off"),
    });
    expectNothingWritten();
  });

  it("never writes over its input, under any name", async () => {
    linkSync(at("in.docx"), at("out.docx"));

    expect(await apply()).toMatchObject({ exit: 2, err: expect.stringContaining("is an input") });
  });

  it("does not replace an earlier result unless it is named", async () => {
    const run = async () => (await verbatim(["apply", at("in.docx"), at("edits.json")])).exit;

    expect([await run(), await run()]).toEqual([0, 2]);
    expect(readdirSync(at())).toContain("in.redline.docx");
  });
});

describe("check", () => {
  beforeEach(() => {
    writeFileSync(at("slip.docx"), docx(p(item(0), "Pay ten (12) days after 1 May 2027.")));
  });

  it("exits 1 on an error, and gives its evidence and the timeline", async () => {
    expect(await verbatim(["check", at("slip.docx"), "--json"])).toMatchObject({
      exit: 1,
      json: {
        findings: [
          {
            rule: "words-and-digits",
            severity: "error",
            message: "The words and digits disagree: “ten” and “12”.",
            evidence: [{ block: "b1", quote: "ten (12) days" }],
          },
        ],
        timeline: [{ date: "2027-05-01", clause: "Section 1" }, { date: null }],
      },
    });
  });

  it("prints a period whose date is not known in the timeline too", async () => {
    expect((await verbatim(["check", at("slip.docx")])).out).toMatch(
      /Timeline:\n {2}2027-05-01 {2}Section 1: 1 May 2027\n {2}\(no date\) {3}Section 1: ten \(12\) days/,
    );
  });

  it("exits 0 on a warning", async () => {
    expect(await verbatim(["check", at("in.docx")])).toMatchObject({
      exit: 0,
      out: expect.stringContaining("hidden text"),
    });
  });

  it("goes on past a file that it cannot read", async () => {
    const { exit, json } = await verbatim(["check", at("edits.json"), at("slip.docx"), "--json"]);

    expect([exit, json.files]).toMatchObject([
      2,
      [{ error: expect.any(String) }, { findings: [{ severity: "error" }] }],
    ]);
  });
});

describe("edit", () => {
  const edit = (environment: object, ...choice: string[]) =>
    verbatim(
      [
        "edit",
        at("in.docx"),
        "--instruction",
        "Give us longer",
        ...choice,
        "-o",
        at("out.docx"),
        "--author",
        AUTHOR,
        "--json",
      ],
      environment,
    );

  it("sends a clause with its sub-clauses, and writes the comment but never the reason", async () => {
    const model = await startScriptedModel(
      proposes(
        { ...EDIT, reason: "We are short of cash.", comment: "Our usual terms." },
        { quote: "made up", replacement: "x" },
      ),
    );

    const { exit, json, out } = await edit(
      model.environment,
      "--clause",
      "1",
      "--confirm",
      "60 days",
    );

    expect([exit, json]).toMatchObject([
      1,
      { complete: true, results: [{ status: "applied", ...EDIT }, { reason: "missing" }] },
    ]);
    expect(out).not.toContain("made up");
    expect(model.requests[0].messages[1].content).toMatch(/Fees[^]*Pay in 30 days/);
    expect(model.requests[0].messages[1].content).not.toContain("Term");
    const comments = partOf(readFileSync(at("out.docx")), "word/comments.xml");
    expect([comments.includes("usual terms"), comments.includes("cash")]).toEqual([true, false]);
  });

  it("writes no value that has no source", async () => {
    const { environment } = await startScriptedModel(proposes(EDIT));

    expect(await edit(environment, "--block", "b2")).toMatchObject({
      exit: 1,
      json: { results: [{ reason: "untraced", untraced: [{ text: "60 days" }] }] },
    });
    expect(marked(readFileSync(at("out.docx")))).not.toContain("60");
  });

  it("is incomplete, and writes nothing, when the reply is cut off", async () => {
    const { environment } = await startScriptedModel(
      says(JSON.stringify({ edits: [EDIT] }), "length"),
    );

    expect(await edit(environment, "--block", "b2")).toMatchObject({
      exit: 3,
      json: { complete: false, results: [] },
    });
    expectNothingWritten();
  });

  it("says how to switch AI on", async () => {
    expect(await edit({}, "--block", "b2")).toMatchObject({
      exit: 3,
      err: expect.stringMatching(/AI is off.*VERBATIM_MODEL/),
    });
  });

  it.each([[["--block", "b9"]], [["--clause", "7"]], [["--block", "b2", "--plan-only"]]])(
    "refuses the choice %j",
    async (choice) => {
      expect((await edit({}, ...choice)).exit).toBe(2);
    },
  );
});

it.each([[["apply", "edits.json"]], [["clean"]], [["resolve", "--reject"]]])(
  "%j writes where its help says, if given no -o",
  async ([command, ...rest]) => {
    const more = rest.map((one) => (one.startsWith("-") ? one : at(one)));
    const { json } = await verbatim([command, at("in.docx"), ...more, "--json"]);
    const { out } = await verbatim([command, "--help"]);

    const [option] = /--output[^)]*/.exec(out)!;
    expect(option).toContain(json.output.replace(at("in"), "FILE"));
  },
);

it("applies every edit of the manual's edits file to the sample", async () => {
  const [, edits] = /```json\n(.*?)```/s.exec(readFileSync("docs/command-line.md", "utf8"))!;
  writeFileSync(at("edits.json"), edits);

  const command = ["apply", "samples/services-en.docx", at("edits.json"), "-o", at("out.docx")];
  expect((await verbatim(command)).exit).toBe(0);
});

it.each([
  [["serve", "--host", "0.0.0.0"]],
  [["serve", "--port", "http"]],
  [["apply"]],
  [["text", "missing.docx"]],
  [["unknown"]],
])("%j exits 2 with a message", async (args) => {
  expect(await verbatim([...args, "--json"])).toMatchObject({
    exit: 2,
    json: { error: expect.any(String) },
    err: expect.stringMatching(/\w/),
  });
});
