import { expect, it } from "vitest";
import { openSettings } from "./settings.ts";

function storageWith(stored: string | null) {
  const items = new Map([["verbatim.settings", stored]]);
  return {
    getItem: (key: string) => items.get(key) ?? null,
    setItem: (key: string, value: string) => void items.set(key, value),
  };
}

it("opens version 1, and keeps fields that it does not know", () => {
  const storage = storageWith('{"version":1,"language":"fa","author":"A. Lawyer","later":true}');

  openSettings(() => storage).update({ language: "ar" });

  expect(openSettings(() => storage).read()).toEqual({
    version: 1,
    language: "ar",
    author: "A. Lawyer",
    later: true,
  });
});

it.each([null, "{", "[]"])("starts afresh from %j", (stored) => {
  expect(openSettings(() => storageWith(stored)).read()).toEqual({ version: 1 });
});

it("works for the time being where storage is blocked", () => {
  const settings = openSettings(() => {
    throw new DOMException("Blocked", "SecurityError");
  });

  settings.update({ language: "fa" });

  expect(settings.read().language).toBe("fa");
});
