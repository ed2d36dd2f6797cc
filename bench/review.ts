import { spawn } from "node:child_process";
import { once } from "node:events";
import { readFileSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import path from "node:path";
import { json, text } from "node:stream/consumers";
import { setTimeout as sleep } from "node:timers/promises";
import { parse, stringify } from "yaml";
import { meets, replyTo, type Asked } from "../tests/support/review.ts";
import { benchFile, spread } from "./measure.ts";

const RULES = 20;
const CALL_MS = 1000;
const ROUNDS = 3;
/** Calls after this many are turned away, in the run with an outage. */
const LAST_ANSWERED = 24;

/** Every rule gets an edit, and so a second call, to the critic. That sends one in five back, for two more. */
const SCRIPT = {
  review(asked: Asked) {
    const [{ block, text: quote }] = asked.paragraphs.toSorted(
      (a, b) => b.text.length - a.text.length,
    );
    const replacement = `${quote} ${asked.returned ? "Agreed again." : "Agreed."}`;
    return {
      ...meets(asked),
      status: "unacceptable",
      evidence: [{ block, quote }],
      edits: [{ block, quote, replacement }],
    };
  },
  critic: ({ rule, edits }: Asked) => ({
    verdict:
      parseInt(rule.title) % 5 === 0 && !edits[0].replacement.endsWith("again.")
        ? "overreaching"
        : "pass",
  }),
};

/** With no rule that code could measure, so that each result waits for the model. */
function writePlaybook(folder: string) {
  const rules = ["services-customer", "general"]
    .flatMap((name) => parse(readFileSync(`playbooks/${name}.yaml`, "utf8")).rules)
    .slice(0, RULES)
    .map(({ title, topic, position }, index) => ({
      title: `${index + 1} ${title}`,
      topic,
      position,
    }));
  const file = path.join(folder, "playbook.yaml");
  writeFileSync(file, stringify({ name: "Benchmark", rules }));
  return file;
}

/** Times the whole process, from its start to the first result that it prints and to its end. */
async function reviewOnce(playbook: string, failure?: number) {
  let [calls, passed] = [0, 0];
  const server = createServer(async (request, response) => {
    const { messages, response_format } = (await json(request)) as {
      messages: { content: string }[];
      response_format: { json_schema: { name: string } };
    };
    if (++calls > LAST_ANSWERED && failure) return response.writeHead(failure).end();
    const content = JSON.stringify(
      replyTo(SCRIPT, response_format.json_schema.name, messages[1].content),
    );
    await sleep(CALL_MS);
    passed += Number(content.includes('"pass"'));
    return response
      .writeHead(200, { "content-type": "application/json" })
      .end(JSON.stringify({ choices: [{ message: { content } }] }));
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const env = {
    OPENAI_BASE_URL: `http://127.0.0.1:${(server.address() as AddressInfo).port}/v1`,
    VERBATIM_MODEL: "scripted",
  };

  const started = performance.now();
  const child = spawn(
    process.execPath,
    [
      "dist/cli/verbatim.js",
      "review",
      benchFile("short.docx"),
      "--as",
      "Customer",
      "--playbook",
      playbook,
      "--json",
    ],
    { env },
  );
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
    findings: { status: string }[];
  };
  return {
    first,
    last,
    calls,
    complete,
    passed,
    kept: findings.filter(({ status }) => status === "unacceptable").length,
  };
}

export async function measureReview(folder: string) {
  const playbook = writePlaybook(folder);
  const runs = [];
  while (runs.length < ROUNDS) runs.push(await reviewOnce(playbook));
  const row = ({ calls, complete, passed, kept }: Awaited<ReturnType<typeof reviewOnce>>) => ({
    calls,
    complete,
    "rules finished": passed,
    "results kept": kept,
  });
  return {
    "review: first result": spread(runs.map(({ first }) => first)),
    "review: end": { ...spread(runs.map(({ last }) => last)), ...row(runs[0]) },
    "rate limit in mid-review": row(await reviewOnce(playbook, 429)),
    "outage in mid-review": row(await reviewOnce(playbook, 503)),
  };
}
