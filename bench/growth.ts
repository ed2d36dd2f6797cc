import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { fileURLToPath } from "node:url";
import { strFromU8, unzipSync } from "fflate";
import { runCli } from "../src/cli/program.ts";
import { docx, p } from "../tests/support/build.ts";
import { median } from "./measure.ts";

const TIMES_LARGER = 4;
const RUNS = 5;

type Write = (name: string, content: string | Uint8Array) => string;

interface Task {
  readonly size: number;
  readonly unit: string;
  /** Writes its inputs, and gives the command. */
  readonly prepare: (size: number, write: Write) => string[];
}

const listOf = (length: number, item: (at: number) => string) =>
  Array.from({ length }, (_, at) => item(at));

const contractOf = (paragraph: string) =>
  docx([
    p('This Agreement is between Alder Ltd (the "Supplier") and Birch Ltd (the "Customer").'),
    p(paragraph),
  ]);

const sentenceOf = (at: number, days = 10 + (at % 30)) =>
  [
    `The Supplier shall deliver lot ${at} within ${days} days of the order.`,
    `The Customer shall pay for lot ${at} within ${days} days.`,
    `Either party may terminate the work on lot ${at} by giving ${days} days' notice.`,
  ][at % 3];

/** A subtotal under every ten rows, a total, and one wrong amount. */
function invoiceOf(rows: number) {
  const money = (cents: number) => (cents / 100).toFixed(2);
  const lines = ["Item,Quantity,Rate,Amount"];
  let [subtotal, total] = [0, 0];
  for (let at = 1; at <= rows; at++) {
    const [quantity, rate] = [1 + (at % 9), 300 + ((at * 713) % 9700)];
    const amount = quantity * rate;
    lines.push(`Part ${at},${quantity},${money(rate)},${money(amount + (at === 77 ? 900 : 0))}`);
    [subtotal, total] = [subtotal + amount, total + amount];
    if (at % 10 > 0) continue;
    lines.push(`Subtotal,,,${money(subtotal)}`);
    subtotal = 0;
  }
  return [...lines, `Total,,,${money(total)}`].join("\n");
}

const TASKS: Record<string, Task> = {
  "review, one paragraph": {
    size: 500,
    unit: "sentences",
    prepare: (size, write) => [
      "review",
      write("c.docx", contractOf(listOf(size, sentenceOf).join(" "))),
      "--as",
      "Customer",
      "--playbook",
      "services-customer",
    ],
  },
  "audit, one table": {
    size: 2500,
    unit: "rows",
    prepare: (size, write) => ["audit", write("invoice.csv", invoiceOf(size))],
  },
  "changes --sent, one run": {
    size: 50_000,
    unit: "underscores",
    prepare: (size, write) => [
      "changes",
      write("back.docx", contractOf(`Signed: ${"_".repeat(size)} there`)),
      "--sent",
      write("sent.docx", contractOf(`Signed: ${"_".repeat(size)} here`)),
    ],
  },
  "compare, one paragraph": {
    size: 1000,
    unit: "sentences",
    prepare(size, write) {
      const changed = (at: number) => sentenceOf(at, at % 10 === 0 ? 99 : undefined);
      return [
        "compare",
        write("old.docx", contractOf(listOf(size, sentenceOf).join(" "))),
        write("new.docx", contractOf(listOf(size, changed).join(" "))),
        "-o",
        write("redline.docx", ""),
      ];
    },
  },
};

async function processorMs(command: string[]) {
  const started = process.cpuUsage();
  let errors = "";
  const exit = await runCli(command, {
    environment: {},
    out: () => undefined,
    err: (text) => (errors += text),
  });
  if (exit === 2) throw new Error(errors);
  const { user, system } = process.cpuUsage(started);
  return (user + system) / 1000;
}

/** Of the earlier version's characters. */
function percentStruck(redline: string) {
  const xml = strFromU8(unzipSync(readFileSync(redline))["word/document.xml"]);
  const lengthIn = (text: string, tag: string) =>
    Array.from(text.matchAll(new RegExp(`<${tag}\\b[^>]*>([^<]*)`, "g")), ([, own]) => own).join("")
      .length;
  const struck = lengthIn(xml, "w:delText");
  const kept = lengthIn(xml.replace(/<w:ins\b.*?<\/w:ins>/gs, ""), "w:t");
  return Number(((100 * struck) / (struck + kept)).toFixed(1));
}

async function measureTask({ size, unit, prepare }: Task, folder: string) {
  const commands = [size, size * TIMES_LARGER].map((one) =>
    prepare(one, (name, content) => {
      const file = path.join(folder, `${one}-${name}`);
      writeFileSync(file, content);
      return file;
    }),
  );
  // The sizes take turns, and the first round only warms the compiler.
  const times: number[][] = [[], []];
  for (let round = 0; round <= RUNS; round++)
    for (const [at, command] of commands.entries()) times[at].push(await processorMs(command));
  const [small, large] = times.map((all) => median(all.slice(1)));
  const [name, ...rest] = commands[1];
  return {
    input: `${size} and ${size * TIMES_LARGER} ${unit}`,
    "small ms": Math.round(small),
    "large ms": Math.round(large),
    ratio: Number((large / small).toFixed(1)),
    ...(name === "compare" && { "% struck": percentStruck(rest.at(-1)!) }),
  };
}

/** Processor time within one process, since start-up would hide how the work itself grows. */
export async function measureGrowth() {
  const folder = mkdtempSync(path.join(tmpdir(), "verbatim-"));
  const rows: Record<string, object> = {};
  try {
    for (const [name, task] of Object.entries(TASKS)) rows[name] = await measureTask(task, folder);
  } finally {
    rmSync(folder, { recursive: true });
  }
  return rows;
}

if (process.argv[1] === fileURLToPath(import.meta.url)) console.table(await measureGrowth());
