import { readFileSync } from "node:fs";
import { OfficeAddinManifest } from "office-addin-manifest";
import { expect, it } from "vitest";
import { verbatim } from "../../../tests/support/cli.ts";
import { folderWith } from "../../../tests/support/folder.ts";

const GOOGLE = { VERBATIM_OIDC_ISSUER: "https://accounts.google.com", VERBATIM_OIDC_AUDIENCE: "a" };

it.each(["0.0.0.0", "::"])("refuses to listen on %s with no sign-in", async (host) => {
  const { exit, err } = await verbatim(["serve", "--host", host], { VERBATIM_TOKEN: " " });

  expect([exit, err]).toEqual([2, expect.stringContaining("set VERBATIM_TOKEN")]);
});

it.each([
  [{ VERBATIM_TOKEN: "SECRET" }, "VERBATIM_TOKEN must be at least 24"],
  [{ VERBATIM_OIDC_AUDIENCE: "a" }, "needs VERBATIM_OIDC_ISSUER too"],
  [{ VERBATIM_OIDC_ISSUER_B: "https://id.example.com" }, "needs VERBATIM_OIDC_AUDIENCE_B too"],
  [GOOGLE, "needs VERBATIM_OIDC_TENANT too"],
  [{ ...GOOGLE, VERBATIM_OIDC_ISSUER: "http://id.example.com" }, "must be the https address"],
  [{ ...GOOGLE, VERBATIM_OIDC_ISSUER: "id.example.com" }, "must be the https address"],
  [{ ...GOOGLE, VERBATIM_OIDC_ISSUER: "https://id.example.com/common/v2.0" }, "iss claim"],
  [{ VERBATIM_TOKENS_PER_DAY: "1.000" }, "VERBATIM_TOKENS_PER_DAY must be a whole number"],
  [{ REDIS_URL: "SECRET@127.0.0.1" }, "REDIS_URL must be"],
  [{ VERBATIM_PROXIES: "true" }, "VERBATIM_PROXIES must be"],
  [{ VERBATIM_LIBRARY: "package.json" }, "VERBATIM_LIBRARY must be a folder"],
])("names the setting that is wrong in %o, and never quotes it", async (settings, message) => {
  const { exit, err } = await verbatim(["serve", "--port", "0"], settings);

  expect([exit, err]).toEqual([2, expect.stringContaining(message)]);
  expect(err).not.toContain("SECRET");
});

it("writes a manifest that points at the deployment alone, beside the local one", async () => {
  const at = folderWith();
  const idFor = async (url: string) => {
    const file = at("manifest.xml");
    await verbatim(["manifest", "--url", url, "-o", file]);
    const urls = Array.from(
      readFileSync(file, "utf8").matchAll(/Value="(http.+?)"/g),
      ([, one]) => one,
    );
    expect(new Set(urls.map((one) => new URL(one).origin))).toEqual(new Set([new URL(url).origin]));
    return (await OfficeAddinManifest.readManifestFile(file)).id;
  };

  const id = await idFor("https://verbatim.example.com");

  expect(id).toMatch(/^[\da-f]{8}(-[\da-f]{4}){3}-[\da-f]{12}$/);
  expect(await idFor("https://Verbatim.Example.com/")).toBe(id);
  expect(await idFor("https://staging.example.com:8443")).not.toBe(id);
  expect(readFileSync("manifest.xml", "utf8")).not.toContain(id);
});

it.each([
  ["verbatim.example.com", "must start with https://"],
  ["http://verbatim.example.com", "must start with https://"],
  ["https://example.com/verbatim", "served from the root"],
])("writes no manifest for %s", async (url, message) => {
  const { exit, err } = await verbatim(["manifest", "--url", url]);

  expect([exit, err]).toEqual([2, expect.stringContaining(message)]);
});
