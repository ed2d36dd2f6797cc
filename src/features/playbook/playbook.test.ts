import { readdirSync, readFileSync } from "node:fs";
import { describe, expect, it } from "vitest";
import { typed } from "../../../tests/support/typed.ts";
import { understand } from "../../core/contract/contract.ts";
import { profileOf } from "../../core/contract/profile.ts";
import { hintsAtFallback } from "../../core/proposal/gates/leaks.ts";
import type { Playbook } from "./playbook.ts";
import { readPlaybook, readPlaybookFile, writePlaybook } from "./read-playbook.ts";
import { suggestPlaybook } from "./suggest.ts";

const CLEAN = `name: Ours
rules:
  - title: Time to pay
    measure: payment-period
    position: At least 45 days.
    fallbacks:
      - At least 30 days.
    may-be-absent: yes
`;
const open = (text: string) => (readPlaybook(text) as { playbook: Playbook }).playbook;
const builtIn = readdirSync("playbooks").map((file) => ({
  name: file.replace(".yaml", ""),
  playbook: open(readFileSync(`playbooks/${file}`, "utf8")),
}));

it.each([
  ["a byte-order mark", `\uFEFF${CLEAN}`],
  ["Windows line ends", CLEAN.replaceAll("\n", "\r\n")],
  ["old Mac line ends", CLEAN.replaceAll("\n", "\r")],
  ["a lone fallback with no dash", CLEAN.replace("\n      - ", " ")],
  ["an empty field", `${CLEAN}    wording:\n`],
  ["no-break spaces", CLEAN.replaceAll(" ", "\u00A0")],
  ["a Markdown fence", `\`\`\`yaml\n${CLEAN}\`\`\`\n`],
  ["capitals in its choices", CLEAN.replace("yes", "Yes").replace("payment-", "Payment-")],
  ["a comment", CLEAN.replace("Ours", "Ours # for suppliers")],
])("reads a file with %s as a clean one", (_, text) => {
  expect(readPlaybookFile(new TextEncoder().encode(text))).toEqual(readPlaybook(CLEAN));
});

it.each([
  ["unknown-field", 6, CLEAN.replace("fallbacks", "fallback")],
  ["missing-field", 3, CLEAN.replace(/ +position.*\n/, "")],
  ["not-a-choice", 4, CLEAN.replace("payment-period", "days")],
  ["not-a-choice", 8, CLEAN.replace("yes", "perhaps")],
  ["no-limit", 5, CLEAN.replace("At least 45 days.", "Long enough.")],
  ["out-of-order", 7, CLEAN.replace("30", "60")],
  ["tab", 4, CLEAN.replace("    measure", "\tmeasure")],
  ["syntax", 5, CLEAN.replace("At least 45", "Ask: at least 45")],
  ["hash", 3, CLEAN.replace("to pay", "to pay #2")],
  ["comma", 9, `${CLEAN}  - { title: Cover, position: Yes., wording: Insure, at its own cost. }`],
  ["comma", 6, CLEAN.replace(/\n +- At least 30 days./, " [At least 30 days, if they insist.]")],
  ["symbol", 5, CLEAN.replace("At least 45", "!Never under 45")],
  ["repeated-field", 9, `${CLEAN}    position: Again.\n`],
  ["repeated-title", 9, `${CLEAN}  - title: Time to pay\n    position: Again.\n`],
  ["no-topic", 4, CLEAN.replace("payment-period", "presence")],
  ["newer", 1, `version: 2\nsomething: new\n${CLEAN}`],
  ["not-a-playbook", 1, ""],
])("reports %s at line %i", (code, line, text) => {
  expect(readPlaybook(text)).toMatchObject({ problems: [{ code, line }] });
});

it("names the encoding of a file that is not UTF-8", () => {
  expect(readPlaybookFile(Buffer.from(`\uFEFF${CLEAN}`, "utf16le"))).toMatchObject({
    problems: [{ code: "not-utf8" }],
  });
});

it("reads the figure of a Persian fallback too short to show its language", () => {
  expect(readPlaybook(CLEAN.replace("At least 30 days.", "حداقل ۲۰ روز."))).toHaveProperty(
    "playbook",
  );
});

describe.each(builtIn)("$name", ({ playbook }) => {
  it("is exported and imported without loss", () => {
    expect(open(writePlaybook(playbook))).toEqual(playbook);
  });

  it("says that a model wrote it, and has rules that need none", () => {
    expect(playbook.about).toMatch(/model-written|مدل|نموذج/);
    expect(playbook.rules.filter(({ measure }) => measure).length).toBeGreaterThan(2);
  });

  it("has wording fit for the other side to read", () => {
    for (const { wording, heading = "" } of playbook.rules.filter((rule) => rule.wording)) {
      expect(heading).toMatch(/^(?!Our ).+/);
      expect(hintsAtFallback(`${heading} ${wording}`, "")).toBe(false);
    }
  });
});

it.each([
  ["Cloud Services Agreement", "Provider", "Customer", "services-supplier"],
  ["Office Lease", "Lessee", "Lessor", "lease-tenant"],
  ["Non-Disclosure Agreement", "Recipient", "Discloser", "nda-recipient"],
  ["Employment Agreement", "Company", "Executive", "employment-employer"],
  ["Stock Purchase Agreement", "Company", "Investor", "general"],
  ["Pilot Agreement", "Supplier", "Buyer", "services-supplier"],
])("suggests for a %s, as %s", (title, us, them, name) => {
  const profile = profileOf(
    understand(typed(title, `Between Alder Ltd (the "${us}") and Birch Ltd (the "${them}").`)),
  );
  expect(suggestPlaybook(builtIn, profile, [us])?.name).toBe(name);
});

it.each([
  ["fa", ["کارفرما"], ["پیمانکار"], "general-fa-buyer"],
  ["fa", ["طرف اول"], ["طرف دوم"], "general-fa"],
  ["ar", ["المورد"], ["المشتري"], "general-ar-provider"],
  ["ar", ["الطرف الأول"], ["الطرف الثاني"], "general-ar"],
  ["ar", ["صاحب العمل"], ["الموظف"], "employment-employer"],
] as const)("suggests in %s for %s", (language, us, them, name) => {
  expect(suggestPlaybook(builtIn, { language, title: "", parties: [us, them] }, us)?.name).toBe(
    name,
  );
});
