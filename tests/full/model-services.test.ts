import { execFile } from "node:child_process";
import { promisify } from "node:util";
import { afterAll, expect, it, onTestFinished } from "vitest";
import { LOCALES } from "../../src/locales/all.ts";
import { startDouble } from "../model-services/double.ts";
import { startProxy } from "../model-services/proxy.ts";
import { recipeFor } from "../model-services/recipes.ts";
import { gemini } from "../model-services/services.ts";
import { startServer } from "../support/browser.ts";
import { makeCertificate } from "../support/certificate.ts";
import { startIssuer } from "../support/issuer.ts";
import { button, expectAccessibleAsItIs, start } from "../support/pane.ts";
import { sampled } from "../support/sample.ts";
import { answers, says } from "../support/scripted-model.ts";
import { bearing } from "../support/server.ts";

const certificate = await makeCertificate(["model.firm.test", "issuer.firm.test"]);
afterAll(certificate.remove);
const trusting = { NODE_EXTRA_CA_CERTS: certificate.files.ca };

it("completes a review over HTTPS through a proxy, once the doctor's advice is taken", async () => {
  const proxy = await startProxy((await startDouble(gemini, {}, certificate.pem)).port);
  const settings = { ...recipeFor("Gemini", "https://model.firm.test"), HTTPS_PROXY: proxy.url };
  const run = (args: string[], env: Record<string, string>) =>
    promisify(execFile)(process.execPath, ["dist/cli/verbatim.js", ...args], { env });

  await expect(run(["doctor"], settings)).rejects.toMatchObject({
    stdout: expect.stringContaining("NODE_EXTRA_CA_CERTS"),
  });
  const { stdout } = await run(
    ["review", "samples/services-en.docx", "--as", "Customer", "--json"],
    {
      ...settings,
      ...trusting,
    },
  ).catch((withFindings: { stdout: string }) => withFindings);

  expect(JSON.parse(stdout).complete).toBe(true);
  expect(new Set(proxy.asked)).toEqual(new Set(["CONNECT model.firm.test:443"]));
});

it("fetches the issuer's keys through a proxy", async () => {
  const issuer = await startIssuer(certificate.pem, "issuer.firm.test");
  const { host, port } = new URL(issuer.url);
  const proxy = await startProxy(Number(port));
  const server = await startServer({ ...issuer.environment, ...trusting, HTTPS_PROXY: proxy.url });
  onTestFinished(() => {
    server.stop();
    issuer.stop();
  });

  const response = await fetch(`${server.url}/v1/status`, {
    headers: bearing(await issuer.mint()),
  });

  expect([response.status, proxy.asked[0]]).toEqual([200, `CONNECT ${host}`]);
});

it.each(sampled(["fa", "en", "ar"] as const))(
  "counts down a wait, and shows what the doctor found, in %s",
  async (language) => {
    const t = LOCALES[language];
    const ready = (more = {}) => says('{"ready": true}', "stop", more);
    const { page, server } = await start(
      [
        answers(429, {}, { "retry-after": "60" }),
        answers(422, { detail: [{ type: "extra_forbidden", loc: ["body", "store"] }] }),
        ready(),
        ready({ usage: { prompt_tokens: 2050 } }),
      ],
      language,
    );
    await page.goto(server.url);
    await button(page, t.settings.title).click();

    await button(page, t.doctor.run).click();
    const timer = page.getByRole("timer");
    const first = await timer.innerText();
    await expect.poll(() => timer.innerText()).not.toBe(first);
    await button(page, t.edit.stop).click();
    await timer.waitFor({ state: "hidden" });

    await button(page, t.doctor.run).click();
    for (const code of ["answers", "cut", "no-store"] as const)
      await page.getByText(t.doctor.finding[code].replace("{{model}}", "scripted")).waitFor();
    await expectAccessibleAsItIs(page);
  },
);
