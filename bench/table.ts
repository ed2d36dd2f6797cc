import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import path from "node:path";
import { json, text } from "node:stream/consumers";
import { docx, p } from "../tests/support/build.ts";
import type { ChatRequest } from "../tests/support/scripted-model.ts";
import { contractText, fillsRow, QUESTIONS } from "../tests/support/table.ts";

const CLAUSES = 150;
const FILLER = "The Supplier shall keep its records in good order. ".repeat(4);
/** Eight, each of which has a quote. */
const ASKED = [1, 2, 3, 4].flatMap((copy) => QUESTIONS.map((question) => `${question} (${copy})`));

/** Contracts of 5,500 words, no two alike. */
function writeFolder(folder: string, count: number) {
  mkdirSync(folder);
  for (let number = 1; number <= count; number++) {
    const clauses = Array.from({ length: CLAUSES }, (_, at) => `${at + 3}. ${FILLER}`);
    const paragraphs = [...contractText("Oman", number).split("\n"), ...clauses];
    writeFileSync(path.join(folder, `${number}.docx`), docx(paragraphs.map((one) => p(one))));
  }
  writeFileSync(`${folder}.txt`, ASKED.join("\n"));
}

/** One whole process. With `killAt`, the model stops answering there, and the process is killed once all its calls wait. */
async function tableOnce(folder: string, killAt = Infinity) {
  const CONCURRENCY = 6;
  const answered: string[] = [];
  let waiting = 0;
  const server = createServer(async (request, response) => {
    const body = (await json(request)) as ChatRequest;
    if (answered.length < killAt) {
      answered.push(/within (\d+) days/.exec(body.messages[1].content)![1]);
      fillsRow(response, body);
    } else if (++waiting === CONCURRENCY) child.kill("SIGKILL");
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const env = {
    OPENAI_BASE_URL: `http://127.0.0.1:${(server.address() as AddressInfo).port}/v1`,
    VERBATIM_MODEL: "scripted",
    VERBATIM_CONCURRENCY: String(CONCURRENCY),
  };
  const output = `${folder}.xlsx`;
  const command = ["table", folder, "--questions", `${folder}.txt`, "-o", output];
  const started = performance.now();
  const child = spawn(
    process.execPath,
    ["--require", "./bench/report-memory.cjs", "dist/cli/verbatim.js", ...command],
    { env, stdio: ["ignore", "ignore", "pipe"] },
  );
  const [log, [exit]] = await Promise.all([text(child.stderr), once(child, "close")]);
  server.close().closeAllConnections();
  const row = {
    s: Math.round((performance.now() - started) / 1000),
    MB: Math.round(Number(log.split("\n").at(-1)) / 1024),
    calls: answered.length,
    exit: exit as number,
  };
  return { answered, row };
}

export async function measureTable(root: string) {
  const results: Record<string, object> = {};
  for (const count of [100, 250, 500]) {
    const folder = path.join(root, `table-${count}`);
    writeFolder(folder, count);
    results[`table: ${count} contracts`] = (await tableOnce(folder)).row;
  }
  const folder = path.join(root, "table-killed");
  writeFolder(folder, 500);
  const done = new Set((await tableOnce(folder, 250)).answered);
  const { answered, row } = await tableOnce(folder);
  const repeated = answered.filter((one) => done.has(one)).length;
  return { ...results, "table: 500, resumed after a kill at 250": { ...row, repeated } };
}
