import { expect, it } from "vitest";
import { sampled } from "../../../tests/support/sample.ts";
import { answersFor, builtInDraft, EVERY_DRAFT } from "../../../tests/support/drafts.ts";
import { partOf } from "../../../tests/support/redline.ts";
import { understand } from "../../core/contract/contract.ts";
import { DocxHost } from "../../hosts/docx/docx-host.ts";
import { check } from "../check/check.ts";
import { writeDraft } from "./write-draft.ts";

const read = async (bytes: Uint8Array) => (await DocxHost.open(bytes)).read();

it.each(sampled(EVERY_DRAFT))(
  "$name: Check finds nothing but blanks",
  async ({ answers, cast }) => {
    const contract = understand(await read(await writeDraft(builtInDraft(answers))));
    const hasBlanks = cast === undefined || answers.kind === "other";
    const findings = check(contract).filter(({ rule, severity }) =>
      rule === "blank" && hasBlanks ? severity === "error" : true,
    );

    expect(findings.map(({ rule, evidence }) => `${rule}: ${evidence[0]?.quote}`)).toEqual([]);
  },
);

it.each([
  ["en", "1.", "ltr"],
  ["ar", "المادة 1:", "rtl"],
] as const)(
  "numbers %s clauses automatically, under real headings",
  async (language, label, direction) => {
    const bytes = await writeDraft(builtInDraft(answersFor("nda", language, 0)));
    const blocks = (await read(bytes)).blocks.filter(({ part }) => part === "body");

    expect(blocks.flatMap((block) => block.label || []).slice(0, 3)).toEqual([label, "1.1", "1.2"]);
    expect(new Set(blocks.map((block) => block.direction))).toEqual(new Set([direction]));
    expect(partOf(bytes).match(/w:val="Heading1"/g)).toHaveLength(12);
  },
);

it.each([
  ["ماده ۱ - ", "۱.۱ ", answersFor("nda", "fa", 0)],
  ["المادة ١: ", "١.١ ", { ...answersFor("nda", "ar", 0), terms: { duration: "٣ سنوات" } }],
  ["البند الأول: ", "1.1 ", answersFor("lease", "ar", 0, false, "sa")],
])("types “%s”, which no list can show", async (heading, sub, answers) => {
  const draft = builtInDraft(answers);
  const bytes = await writeDraft(draft);
  const { blocks } = await read(bytes);
  const first = blocks.findIndex(({ text }) => text.startsWith(heading));

  expect(blocks[first + 1].text).toMatch(new RegExp(`^${sub}`));
  expect(blocks.flatMap(({ label }) => label || [])).toEqual([]);
  expect(partOf(bytes).match(/w:val="Heading1"/g)).toHaveLength(draft.clauses.length);
});

it.each(["784-1978-1234567-1", "+971 4 555 0100", "۰۲۱-۸۸۷۷۶۶۵۵", "SA03 8000 0000 6080"])(
  "keeps the groups of %s in order among Arabic words",
  async (id) => {
    const parties = [{ id }, {}] as const;
    const bytes = await writeDraft(builtInDraft({ ...answersFor("nda", "ar", 0), parties }));
    expect(partOf(bytes)).toContain(`<w:r><w:t xml:space="preserve">\u200E${id}</w:t></w:r>`);
  },
);
