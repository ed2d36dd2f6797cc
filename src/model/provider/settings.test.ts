import { expect, it } from "vitest";
import { readModelSettings } from "./settings.ts";

it.each([
  {},
  { OPENAI_API_KEY: "key" },
  { VERBATIM_MODEL: "name" },
  { VERBATIM_MODEL: "name", OPENAI_API_KEY: " " },
])("AI is off with only %j", (environment) => {
  expect(readModelSettings(environment)).toBeUndefined();
});

it("names the token limit as each kind of server wants it", () => {
  const nameFor = (environment: object) =>
    readModelSettings({ VERBATIM_MODEL: "name", ...environment })?.tokenLimitName;

  expect(nameFor({ OPENAI_API_KEY: "key" })).toBe("max_completion_tokens");
  expect(nameFor({ OPENAI_BASE_URL: "http://127.0.0.1:11434/v1" })).toBe("max_tokens");
  expect(nameFor({ OPENAI_API_KEY: "key", VERBATIM_TOKEN_LIMIT_NAME: "max_tokens" })).toBe(
    "max_tokens",
  );
});

it("names a setting that it cannot use", () => {
  expect(() =>
    readModelSettings({ VERBATIM_MODEL: "name", OPENAI_BASE_URL: "localhost:8080" }),
  ).toThrow(/^OPENAI_BASE_URL must be an address/);
});

it("completes an Azure resource's own address", () => {
  const OPENAI_BASE_URL = "https://firm.openai.azure.com/";

  expect(readModelSettings({ VERBATIM_MODEL: "name", OPENAI_BASE_URL })?.baseUrl).toBe(
    `${OPENAI_BASE_URL}openai/v1`,
  );
});

it("names a proxy that it cannot use, without its password, unless the model is on this machine", () => {
  const environment = {
    VERBATIM_MODEL: "name",
    OPENAI_API_KEY: "key",
    HTTPS_PROXY: "http://me:100%@proxy",
  };

  expect(() => readModelSettings(environment)).toThrow(/^HTTPS_PROXY must be an address [^%]+$/);
  expect(
    readModelSettings({ ...environment, OPENAI_BASE_URL: "http://0.0.0.0:11434/v1" }),
  ).toMatchObject({
    proxies: { httpsProxy: "" },
  });
});
