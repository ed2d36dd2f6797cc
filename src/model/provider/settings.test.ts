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
