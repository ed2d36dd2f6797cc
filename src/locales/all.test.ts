import { readdirSync, readFileSync } from "node:fs";
import { expect, it } from "vitest";
import { LOCALES } from "./all.ts";

const flatten = (messages: object): [string, string][] =>
  Object.entries(messages).flatMap(([key, value]) =>
    typeof value === "string"
      ? [[key, value]]
      : flatten(value).map(([inner, text]): [string, string] => [`${key}.${inner}`, text]),
  );
const placeholders = (messages: object) =>
  Object.fromEntries(flatten(messages).map(([key, text]) => [key, text.match(/{{.+?}}/g)?.sort()]));

it.each(["fa", "ar"] as const)("%s has the placeholders that English has", (code) => {
  expect(placeholders(LOCALES[code])).toEqual(placeholders(LOCALES.en));
});

it("Persian and Arabic each use their own yeh and kaf", () => {
  expect(JSON.stringify(LOCALES.fa)).not.toMatch(/[\u064A\u0643]/);
  expect(JSON.stringify(LOCALES.ar)).not.toMatch(/[\u06CC\u06A9]/);
});

const GUIDES = [
  ["en", "docs/guide.md"],
  ["fa", "docs/guide.fa.md"],
  ["ar", "docs/guide.ar.md"],
] as const;

it.each(GUIDES)("the %s guide names only buttons that exist", (code, guide) => {
  const names = readFileSync(guide, "utf8")
    .split("**")
    .filter((_, at) => at % 2 === 1);
  const messages = new Set(flatten(LOCALES[code]).map(([, text]) => text));
  expect(names).toContain(LOCALES[code].review.start);
  expect(names.filter((name) => !messages.has(name))).toEqual([]);
});

it.each(GUIDES)("the %s guide shows and describes each of its pictures", (code, guide) => {
  const shown = readFileSync(guide, "utf8").matchAll(/!\[[^\]]+\]\(pictures\/(.+?)\)/g);
  expect([...shown].map(([, file]) => file).sort()).toEqual(
    readdirSync("docs/pictures").filter((file) => file.startsWith(code)),
  );
});
