import { once } from "node:events";
import { readFileSync } from "node:fs";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { text } from "node:stream/consumers";
import { setTimeout as sleep } from "node:timers/promises";
import { seeded } from "../evals/random.ts";
import { DocxHost } from "../src/hosts/docx/docx-host.ts";
import { makeCertificate } from "../tests/support/certificate.ts";
import { startCluster } from "../tests/support/cluster.ts";
import { startIssuer } from "../tests/support/issuer.ts";
import { benchFile } from "./measure.ts";

const USERS = 200;
const WARM_UP_MS = 5000;
const RUN_MS = 20_000;
const CALL_MS = 1000;
const PARAGRAPHS = 100;

/** A review's call, with a few pages of a contract. */
async function reviewCall() {
  const { blocks } = await (await DocxHost.open(readFileSync(benchFile("short.docx")))).read();
  return JSON.stringify({
    parties: { weActFor: ["Customer"], otherSide: ["Supplier"] },
    rules: [
      {
        id: "R1",
        title: "Payment",
        position: "At least 45 days.",
        fallbacks: [],
        mayBeAbsent: false,
      },
    ],
    instructions: "",
    paragraphs: blocks
      .slice(0, PARAGRAPHS)
      .map(({ id, label, text }) => ({ block: id, label, text })),
    outline: [],
    otherRules: [],
    findsIssues: false,
    alreadyRaised: [],
    language: "en",
  });
}

/** It gives the milliseconds that it was told to take as its count of output tokens. */
async function startModel(spread: number) {
  const random = seeded(1);
  const content = JSON.stringify({
    points: [{ id: "R1", status: "missing", evidence: [], edits: [] }],
  });
  const server = createServer(async (request, response) => {
    const ms = random.whole(CALL_MS - spread, CALL_MS + spread);
    await Promise.all([text(request), sleep(ms)]);
    const usage = { prompt_tokens: 900, completion_tokens: ms };
    response
      .writeHead(200, { "content-type": "application/json" })
      .end(JSON.stringify({ choices: [{ message: { content } }], usage }));
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  return server;
}

/** Every user always has a call under way. All that a call takes beyond the model's time counts as added. */
async function load({ spread = CALL_MS / 2, killsOne = false }) {
  const [certificate, issuer, model, body] = await Promise.all([
    makeCertificate(),
    startIssuer(),
    startModel(spread),
    reviewCall(),
  ]);
  const cluster = await startCluster(certificate, {
    ...issuer.environment,
    OPENAI_BASE_URL: `http://127.0.0.1:${(model.address() as AddressInfo).port}/v1`,
    VERBATIM_MODEL: "scripted",
  });
  const request = { method: "POST", headers: { "content-type": "application/json" }, body };
  const from = performance.now() + WARM_UP_MS;
  const added: number[] = [];
  let errors = 0;

  async function user(index: number) {
    const send = cluster.sendingAs(await issuer.mint({ sub: `user ${index}` }));
    await sleep((index * CALL_MS) / USERS);
    for (let started; (started = performance.now()) < from + RUN_MS;) {
      const outcome = await send(`${cluster.url}/v1/roles/review`, request)
        .then((response) => response.json())
        .catch(() => undefined);
      if (outcome?.kind !== "value") errors++;
      else if (started > from) added.push(performance.now() - started - outcome.usage.output);
    }
  }
  if (killsOne) setTimeout(() => cluster.servers[0].child.kill("SIGKILL"), WARM_UP_MS + RUN_MS / 2);
  await Promise.all(Array.from({ length: USERS }, (_, index) => user(index)));

  await cluster.stop();
  model.close().closeAllConnections();
  issuer.stop();
  certificate.remove();
  added.sort((a, b) => a - b);
  const at = (share: number) => Number(added[Math.floor(added.length * share)].toFixed(1));
  return {
    "KB a call": Math.round(body.length / 1000),
    calls: added.length,
    errors,
    "median ms added": at(0.5),
    "95th": at(0.95),
    "99th": at(0.99),
  };
}

export const measureLoad = async () => ({
  "two servers": await load({}),
  "one killed halfway": await load({ killsOne: true }),
  // Users who queue together once then stay in step, and arrive in bursts.
  "every call exactly as long": await load({ spread: 0 }),
});
