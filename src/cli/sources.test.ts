import { readFileSync } from "node:fs";
import { strFromU8, unzipSync } from "fflate";
import { beforeEach, expect, it } from "vitest";
import { verbatim } from "../../tests/support/cli.ts";
import { folderWith, type At } from "../../tests/support/folder.ts";
import { amends, quoting } from "../../tests/support/review.ts";
import { plays, startScriptedModel } from "../../tests/support/scripted-model.ts";
import { citing } from "../../tests/support/sources.ts";

const SAMPLE = "samples/services-en.docx";
let at: At;
const unpacked = (name: string) =>
  Object.values(unzipSync(readFileSync(at(name))))
    .map((part) => strFromU8(part))
    .join("");
const review = (args: string[], environment = {}) =>
  verbatim(["review", SAMPLE, "--as", "Customer", "--playbook", "none", ...args], environment);

beforeEach(() => {
  at = folderWith({
    "order.md": "# Order\n\n1. Late sums bear **7% a year**.\n",
    "board.txt": "We must sign before the sale, code KESTREL-42.\n",
    "old.docx": readFileSync(SAMPLE),
  });
});

it("lets a private source's marker reach the report, and neither the outward role nor the redline", async () => {
  const issue = (id: string, quote: string, replacement: string, line: string) => (asked) => ({
    ...amends(quote, replacement, { evidence: [quoting(asked, quote), citing(asked, line)] })(
      asked,
    ),
    ...{ id, title: id, advice: "Mind KESTREL-42." },
  });
  const model = await startScriptedModel(
    plays({
      issues: (asked) => [
        issue("I1", "2% a month", "7% a year", "bear 7% a year")(asked),
        issue("I2", "ninety (90) days", "ninety (90) days or KESTREL-42", "code KESTREL-42")(asked),
      ],
      outward: (asked) => ({
        comments: [{ id: 1, comment: "As ordered." }],
        coverNote: JSON.stringify(asked),
      }),
    }),
  );
  const { out } = await review(
    [
      "--known-source",
      at("order.md"),
      "--source",
      at("board.txt"),
      "-o",
      at("out.docx"),
      "--report",
      at("report.docx"),
    ],
    model.environment,
  );

  const outward = model.requests.filter((one) =>
    JSON.stringify(one.response_format).includes("outward"),
  );
  expect(JSON.stringify(outward)).toContain("Late sums bear");
  expect(JSON.stringify(outward)).not.toMatch(/KESTREL|board/);
  expect((await verbatim(["text", at("out.docx")])).out).toContain("7% a year");
  expect(unpacked("out.docx")).not.toMatch(/KESTREL|board\.txt/);
  expect(unpacked("report.docx")).toMatch(/board\.txt \(private\).*KESTREL/);
  expect(out).toContain("order.md, Section 1: bear 7% a year");
  expect(out).toContain('only a private paper has. --confirm "KESTREL-42"');
});

it.each([
  ["is missing", () => ["--source", at("none.pdf")], /none\.pdf: there is no such file/],
  [
    "is both private and known",
    () => ["--source", at("order.md"), "--known-source", at("order.md")],
    /both as private/,
  ],
  [
    "would be replaced by the report",
    () => ["--source", at("old.docx"), "--report", at("old.docx")],
    /input/,
  ],
])("refuses a source that %s", async (_, args, message) => {
  const { exit, err } = await review(args());

  expect([exit, err]).toEqual([2, expect.stringMatching(message)]);
});

it("says that no source was read where AI is off", async () => {
  expect((await review(["--source", at("order.md")])).out).toContain(
    "Not read, since AI is off: order.md (private)",
  );
});
