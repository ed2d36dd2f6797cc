import { spawn } from "node:child_process";
import { once } from "node:events";
import { writeFileSync } from "node:fs";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import path from "node:path";
import { json, text } from "node:stream/consumers";
import { setTimeout as sleep } from "node:timers/promises";
import { stringify } from "yaml";
import { docx, p } from "../tests/support/build.ts";
import { amends, replyTo, type Asked } from "../tests/support/review.ts";
import { streams, type ChatRequest } from "../tests/support/scripted-model.ts";
import { spread } from "./measure.ts";

const RULES = 30;
const WORDS = 20_000;
const CALL_MS = 5000;
const PIECES = 50;
const ROUNDS = 3;

const FILLER = "The Supplier shall keep its records in good order. ".repeat(4);
const dutyOf = (title: string) => `The Customer bears the cost of ${title} alone`;

/** Every rule gets an edit, and the critic sends one in five back. */
const SCRIPT = {
  review: (asked: Asked) =>
    amends(
      dutyOf(asked.rule.title),
      `The Supplier bears the cost of ${asked.rule.title}${asked.returned ? " fairly" : ""}`,
    )(asked),
  critic: ({ edits }: Asked) => ({
    verdict: /[05]$/.test(edits[0].replacement) ? "overreaching" : "pass",
  }),
};

function writeMatter(folder: string) {
  const titles = Array.from({ length: RULES }, (_, index) => `item ${index + 1}`);
  const rules = titles.map((title) => ({ title, position: "They pay for it." }));
  const paragraphs = [
    'Between Alder Ltd (the "Supplier") and Birch Ltd (the "Customer").',
    ...titles.map((title) => `${dutyOf(title)}.`),
    ...Array<string>(Math.ceil(WORDS / FILLER.trim().split(" ").length)).fill(FILLER),
  ];
  const [contract, playbook] = [path.join(folder, "long.docx"), path.join(folder, "rules.yaml")];
  writeFileSync(contract, docx(paragraphs.map((one) => p(one))));
  writeFileSync(playbook, stringify({ name: "Benchmark", rules }));
  return [contract, "--as", "Customer", "--playbook", playbook];
}

/** Times the whole process, from its start to the first result that it prints and to its end. */
async function reviewOnce(matter: string[], failure?: number) {
  let calls = 0;
  const server = createServer(async (request, response) => {
    const body = (await json(request)) as ChatRequest;
    const { name } = (body.response_format as { json_schema: { name: string } }).json_schema;
    calls++;
    if (failure && name === "review-critic") return response.writeHead(failure).end();
    const content = JSON.stringify(await replyTo(SCRIPT, name, body.messages[1].content));
    if (!body.stream) {
      await sleep(CALL_MS);
      return response
        .writeHead(200, { "content-type": "application/json" })
        .end(JSON.stringify({ choices: [{ message: { content } }] }));
    }
    const size = Math.ceil(content.length / PIECES);
    const pieces = Array.from({ length: PIECES }, (_, at) => [
      sleep(((at + 1) * CALL_MS) / PIECES),
      content.slice(at * size, (at + 1) * size),
    ]);
    return streams(pieces.flat(), "stop")(response, body);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const env = {
    OPENAI_BASE_URL: `http://127.0.0.1:${(server.address() as AddressInfo).port}/v1`,
    VERBATIM_MODEL: "scripted",
  };

  const started = performance.now();
  const child = spawn(process.execPath, ["dist/cli/verbatim.js", "review", ...matter, "--json"], {
    env,
  });
  let first = NaN;
  child.stderr.on(
    "data",
    (chunk) =>
      (first ||= String(chunk).includes(": Unacceptable") ? performance.now() - started : NaN),
  );
  const [output] = await Promise.all([text(child.stdout), once(child, "close")]);
  const last = performance.now() - started;
  server.close();
  const { complete, findings } = JSON.parse(output) as {
    complete: boolean;
    findings: { status: string; edits: object[] }[];
  };
  const judged = findings.filter(({ status }) => status !== "not-checked").length;
  const edited = findings.filter(({ edits }) => edits.length > 0).length;
  return {
    first,
    last,
    row: { calls, complete, "rules with a result": judged, "rules with an edit": edited },
  };
}

export async function measureReview(folder: string) {
  const matter = writeMatter(folder);
  const runs = [];
  while (runs.length < ROUNDS) runs.push(await reviewOnce(matter));
  return {
    "review: first result": spread(runs.map(({ first }) => first)),
    "review: end": { ...spread(runs.map(({ last }) => last)), ...runs[0].row },
    "rate limit in mid-review": (await reviewOnce(matter, 429)).row,
    "outage in mid-review": (await reviewOnce(matter, 503)).row,
  };
}
