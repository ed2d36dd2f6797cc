import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import type { IncomingMessage } from "node:http";
import { get } from "node:https";
import { tmpdir } from "node:os";
import path from "node:path";
import { buffer } from "node:stream/consumers";
import { generateCertificates } from "office-addin-dev-certs";
import { expect, it, onTestFinished } from "vitest";
import { LOCAL_ORIGIN } from "../../src/commands/manifest.ts";
import { startServer } from "../support/browser.ts";

it("every URL in the manifest is served, over HTTPS with Microsoft's development certificate", async () => {
  const folder = mkdtempSync(path.join(tmpdir(), "verbatim-"));
  const [ca, cert, key] = ["ca.crt", "localhost.crt", "localhost.key"].map((name) =>
    path.join(folder, name),
  );
  await generateCertificates(ca, cert, key);
  const server = await startServer({}, "--cert", cert, "--key", key);
  onTestFinished(() => {
    server.stop();
    rmSync(folder, { recursive: true });
  });
  const urls = new Set(
    Array.from(
      readFileSync("manifest.xml", "utf8").matchAll(/Value="(http.+?)"/g),
      ([, url]) => url,
    ),
  );

  expect(urls.size).toBe(6);
  for (const url of urls) {
    expect(new URL(url).origin).toBe(LOCAL_ORIGIN);
    const response = await new Promise<IncomingMessage>((resolve, reject) => {
      get(url.replace(LOCAL_ORIGIN, server.url), { ca: readFileSync(ca) }, resolve).on(
        "error",
        reject,
      );
    });
    const body = await buffer(response);
    const iconSize = /icon-(\d+)\.png$/.exec(url)?.[1];

    expect(response.statusCode, url).toBe(200);
    if (iconSize)
      expect([body.readUInt32BE(16), body.readUInt32BE(20)]).toEqual([
        Number(iconSize),
        Number(iconSize),
      ]);
    else
      expect(response.headers["content-security-policy"]).toMatch(/frame-ancestors[^;]*officeapps/);
  }
});
