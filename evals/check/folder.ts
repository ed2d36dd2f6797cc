import { copyFileSync, mkdirSync, writeFileSync } from "node:fs";
import path from "node:path";
import { understand } from "../../src/core/contract/contract.ts";
import type { Evidence } from "../../src/core/contract/evidence.ts";
import { blockIndex, type Snapshot } from "../../src/core/document/snapshot.ts";
import {
  reportOn,
  worded,
  type CheckReport,
  type Finding,
} from "../../src/features/check/index.ts";
import { seeded } from "../random.ts";
import type { Subject } from "./contracts.ts";

export interface Item {
  readonly id: string;
  readonly kind: "parties" | "exact" | "error" | "warning" | "mend";
  /** The set of contracts, for parties; the rule, for the rest. */
  readonly group: string;
}

interface Section extends Item {
  readonly text: string;
}

const MOST_WARNINGS = 100;
const MOST_PLACES = 7;
/** In characters. */
const [OPENING, SIGNATURES, CONTEXT] = [2500, 1200, 300];

const tidy = (text: string): string => text.replace(/([\s._-])\1{5,}/g, "$1$1$1$1$1");
const fenced = (text: string): string => `~~~\n${tidy(text).trim()}\n~~~`;
const textOf = ({ blocks }: Snapshot, withIds = false): string =>
  blocks
    .filter(({ text }) => text.trim() !== "")
    .map(({ id, label, text }) => [withIds && `[${id}]`, label, text].filter(Boolean).join(" "))
    .join("\n");

function placeOf({ blocks }: Snapshot, { block, quote, start }: Evidence): string {
  const { label, text } = blocks[blockIndex(block)]!;
  const end = start + quote.length;
  const around = `${text.slice(Math.max(start - CONTEXT, 0), start)}⟦${quote}⟧${text.slice(end, end + CONTEXT)}`;
  return fenced(`[${block}] ${label} ${around}`);
}

function partiesSections({ name }: Subject, { parties }: CheckReport, group: string): Section[] {
  const list = parties.map(
    (party) =>
      `- Name: ${party.name || "(none)"}. Role: ${[party.role, ...party.aliases].join(" / ") || "(none)"}.`,
  );
  return [
    {
      id: `${name}/parties`,
      kind: "parties",
      group,
      text: list.join("\n") || "No party was found.",
    },
    { id: `${name}/exact`, kind: "exact", group, text: "The same list." },
  ];
}

function findingSections({ name, snapshot }: Subject, findings: readonly Finding[]): Section[] {
  return findings.flatMap(({ severity, rule, message, evidence, edits }, index): Section[] => {
    const step = Math.ceil(evidence.length / MOST_PLACES);
    const places = evidence.filter((_, at) => at % step === 0).map((one) => placeOf(snapshot, one));
    const text = [
      worded(message),
      `${places.length} of ${evidence.length} places:`,
      ...places,
    ].join("\n\n");
    const changes = edits.map(
      ({ block, quote, replacement }) => `In ${block}, “${quote}” becomes “${replacement}”.`,
    );
    const section = (kind: Item["kind"], words: string): Section[] => [
      { id: `${name}/${kind}-${index + 1}`, kind, group: rule, text: words },
    ];
    return [
      ...(severity === "info" ? [] : section(severity, text)),
      ...(edits.length === 0 ? [] : section("mend", [...changes, text].join("\n\n"))),
    ];
  });
}

function contractPage({ name, snapshot }: Subject, sections: readonly Section[]): string {
  const text = tidy(textOf(snapshot));
  const signed = text.search(/in witness whereof|\/s\/|\bby:/i);
  const from = signed < 0 ? Math.max(text.length - SIGNATURES, 0) : Math.max(signed - CONTEXT, 0);
  return [
    `# ${name}`,
    "## Opening",
    fenced(text.slice(0, OPENING)),
    signed < 0 ? "## End" : "## Signatures",
    fenced(text.slice(from, from + SIGNATURES)),
    ...sections.flatMap(({ id, text: words }) => [`## ${id}`, words]),
  ].join("\n\n");
}

/** Writes what a judge needs, and gives the number of findings of each severity. Of `others`, only the parties are judged. */
export function writeFolder(
  folder: string,
  contracts: readonly Subject[],
  others: readonly Subject[],
): Record<string, number> {
  const counts: Record<string, number> = {};
  const all = [...contracts, ...others].map((subject) => {
    const report = reportOn(understand(subject.snapshot));
    const isJudged = contracts.includes(subject);
    const findings = isJudged ? report.findings : [];
    for (const { severity } of findings) counts[severity] = (counts[severity] ?? 0) + 1;
    const group = isJudged ? "CUAD" : "Persian and Arabic";
    return {
      subject,
      sections: [...partiesSections(subject, report, group), ...findingSections(subject, findings)],
    };
  });
  const random = seeded(1);
  const unsampled = new Set(
    all
      .flatMap(({ sections }) => sections.filter(({ kind }) => kind === "warning"))
      .map((section) => ({ section, lot: random.between(0, 1) }))
      .sort((a, b) => a.lot - b.lot)
      .slice(MOST_WARNINGS)
      .map(({ section }) => section),
  );

  for (const part of ["contracts", "texts"])
    mkdirSync(path.join(folder, part), { recursive: true });
  const items = all.flatMap(({ subject, sections }) => {
    const shown = sections.filter((section) => !unsampled.has(section));
    writeFileSync(
      path.join(folder, "contracts", `${subject.name}.md`),
      contractPage(subject, shown),
    );
    writeFileSync(
      path.join(folder, "texts", `${subject.name}.txt`),
      textOf(subject.snapshot, true),
    );
    return shown.map(({ id, kind, group }): Item => ({ id, kind, group }));
  });
  writeFileSync(path.join(folder, "items.json"), JSON.stringify(items, null, 1));
  copyFileSync(new URL("judging.md", import.meta.url), path.join(folder, "README.md"));
  return counts;
}
