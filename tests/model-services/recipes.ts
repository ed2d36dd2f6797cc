import { readFileSync } from "node:fs";
import { KEY } from "./double.ts";

/** The settings under a heading of docs/models.md, with a double's origin and key for the service's. */
export function recipeFor(heading: string, origin: string): Record<string, string> {
  const section = readFileSync("docs/models.md", "utf8").split(`### ${heading}\n`)[1];
  const settings = Object.fromEntries(
    [...section.split("```")[1].matchAll(/(\w+)=(\S+)/g)].map(([, name, value]) => [name, value]),
  );
  const address = settings.OPENAI_BASE_URL ?? "https://api.openai.com/v1";
  return {
    ...settings,
    OPENAI_BASE_URL: address.replace(/^https?:\/\/[^/]+/, origin),
    ...(settings.OPENAI_API_KEY && { OPENAI_API_KEY: KEY }),
  };
}
