import { understand } from "../../core/contract/contract.ts";
import { blockIndex, type Snapshot } from "../../core/document/snapshot.ts";
import type { Finding } from "../../features/check/finding.ts";
import { reportOn } from "../../features/check/index.ts";
import type { PartyEntry } from "../../features/check/report.ts";
import { worded } from "../../features/check/wording.ts";
import { messages } from "../../locales/en.ts";
import { readContract } from "../files.ts";
import { EXIT, reportOfError, type Report } from "../report.ts";

const MOST_PLACES = 5;
const LONGEST_QUOTE = 100;

/** A file that cannot be read does not stop the others. */
export async function check(files: readonly string[]): Promise<Report> {
  const [only] = files;
  if (only !== undefined && files.length === 1) return checkOne(only);
  const reports: (Report & { file: string })[] = [];
  for (const file of files) reports.push({ file, ...(await checkOne(file).catch(reportOfError)) });
  return {
    exit: Math.max(...reports.map(({ exit }) => exit)),
    json: { files: reports.map(({ file, json }) => ({ file, ...json })) },
    lines: reports.flatMap(({ file, lines }) =>
      lines.length > 0 ? [`${file}:`, ...lines, ""] : [],
    ),
    notices: reports.flatMap(({ file, notices = [] }) =>
      notices.map((notice) => (notice.startsWith(`${file}: `) ? notice : `${file}: ${notice}`)),
    ),
  };
}

async function checkOne(file: string): Promise<Report> {
  const snapshot = await readContract(file);
  const report = reportOn(understand(snapshot));
  const { findings, timeline, parties } = report;
  const count = (severity: Finding["severity"]): string =>
    String(findings.filter((finding) => finding.severity === severity).length);
  const deadlines = timeline.map(
    ({ date, clause, block, quote }) => `  ${date ?? "(no date) "}  ${clause || block}: ${quote}`,
  );
  // Hidden text is a finding. The other warnings say what was not read, and so not checked.
  const warnings = snapshot.warnings.filter(({ code }) => code !== "hidden-text");
  return {
    exit: count("error") === "0" ? EXIT.done : EXIT.refused,
    json: {
      ...report,
      findings: findings.map((finding) => ({
        ...finding,
        code: finding.message.code,
        message: worded(finding.message),
      })),
      warnings,
    },
    lines: [
      ...findings.flatMap((finding) => describe(finding, snapshot)),
      ...(parties.length > 0 ? ["Parties:", ...parties.map(describeParty)] : []),
      ...(deadlines.length > 0 ? ["Timeline:", ...deadlines] : []),
      `Errors: ${count("error")}. Warnings: ${count("warning")}. Notes: ${count("info")}.`,
    ],
    notices: [...new Set(warnings.map(({ code }) => messages.warning[code]))],
  };
}

function describeParty({ name, role, aliases, isUnsure }: PartyEntry): string {
  const labels = [role, ...aliases].join(", ");
  const called = name && role ? `${name} (${labels})` : name || labels;
  return `  ${called}${isUnsure ? `: ${messages.check.partyUnsure.toLowerCase()}` : ""}`;
}

function pageOf({ blocks }: Snapshot, block: string): string {
  const page = blocks[blockIndex(block)]?.page;
  return page ? `page ${String(page)}` : "";
}

function describe({ severity, message, rule, evidence }: Finding, snapshot: Snapshot): string[] {
  const more = evidence.length - MOST_PLACES;
  return [
    `${severity}: ${worded(message)} [${rule}]`,
    ...evidence
      .slice(0, MOST_PLACES)
      .map(
        ({ block, clause, quote }) =>
          `  ${[block, clause, pageOf(snapshot, block)].filter(Boolean).join(", ")}: ${quote.slice(0, LONGEST_QUOTE)}${quote.length > LONGEST_QUOTE ? "…" : ""}`,
      ),
    ...(more > 0 ? [`  and ${String(more)} more`] : []),
  ];
}
