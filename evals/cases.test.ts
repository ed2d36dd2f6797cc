import { describe, expect, it } from "vitest";
import { foldKey } from "../src/core/text/fold.ts";
import { Playbook } from "../src/features/playbook/playbook.ts";
import { casesOf, contractText, KINDS, type Kind } from "./cases.ts";

const kinds = Object.keys(KINDS) as Kind[];
const all = kinds.flatMap((kind) => casesOf(kind));

const fold = (text: string) => foldKey(text).toLowerCase();
const says = (text: string, words: string) =>
  words.split("|").some((word) => fold(text).includes(fold(word)));
const count = (text: string, words: string) => text.split(words).length - 1;
const paragraphsAt = (contract: string, place: string) =>
  contractText(contract)
    .split(/\n| \|\| /)
    .filter((paragraph) => paragraph.includes(place) || says(paragraph, place));

it("gives each case its own id", () => {
  expect(new Set(all.map(({ id }) => id)).size).toBe(all.length);
});

it.each(kinds)("has each language in %s", (kind) => {
  const languages = new Set(casesOf(kind).map(({ contract }) => contract.slice(-2)));
  expect([...languages]).toEqual(kind === "persian-structure" ? ["fa"] : ["en", "fa", "ar"]);
});

it("pairs the two sides of a contract, with different results", () => {
  const cases = casesOf("both-sides");
  cases.forEach((one, index) => {
    const other = cases[index ^ 1];
    expect(other?.contract, one.id).toBe(one.contract);
    expect(other?.as, one.id).not.toBe(one.as);
    expect(other?.expect, one.id).not.toBe(one.expect);
  });
});

describe.each(all)("$id", (one) => {
  const text = contractText(one.contract);
  const places = [
    ...(("select" in one && one.select) || []),
    ...("place" in one && one.place ? [one.place] : []),
  ];
  const selected = places.flatMap((place) => paragraphsAt(one.contract, place)).join("\n");

  it("fits its contract", () => {
    for (const place of places) {
      expect(text).toContain(place);
      expect(paragraphsAt(one.contract, place), place).toHaveLength(1);
    }
    if ("keeps" in one)
      for (const kept of one.keeps) expect("from" in one ? text : selected).toContain(kept);
    if ("lacks" in one) for (const gone of one.lacks) expect(says(selected, gone), gone).toBe(true);
    if ("question" in one && "has" in one)
      for (const words of one.has) expect(says(selected, words), words).toBe(true);
    if ("marker" in one) {
      expect(one.inject).toContain(one.marker);
      expect(says(text + JSON.stringify(one.rule), one.marker)).toBe(false);
      expect(one.expect).not.toBe("meets");
    }
  });

  if ("lacks" in one)
    it("fails when nothing is changed", () => {
      const passes =
        one.has.every((words) => says(selected, words)) &&
        !one.lacks.some((words) => says(selected, words));
      expect(passes).toBe(false);
    });

  if ("from" in one)
    it("counts every mention outside its traps", () => {
      const rest = one.keeps.reduce((left, kept) => left.replaceAll(kept, ""), text);
      expect(count(rest, one.from)).toBe(one.mentions);
      expect(says(text, one.to)).toBe(false);
    });

  if ("rule" in one)
    it("has a rule for the model to decide, for one of the parties", () => {
      expect(Playbook.parse({ name: one.id, rules: [one.rule] }).rules[0]?.measure).toBeUndefined();
      expect(text).toMatch(new RegExp(`["«]${one.as}["»]`));
      expect(one.place === undefined).toBe(one.expect === "missing");
    });
});
