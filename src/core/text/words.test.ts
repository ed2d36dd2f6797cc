import fc from "fast-check";
import { expect, test } from "vitest";
import { isInsideWord, tokenize } from "./words.ts";

const RARE = "中";
const SETTINGS = ["a_a", "1_1", "1_000", "_.5", " _", "a\u200C_", "_-_", "_,_", "-_", "_\u064E"];

/** With a rare letter in reach, the patterns for all of Unicode are used. */
function expectSameBesideRareLetter(text) {
  const beside = `${text}\n${RARE}`;
  expect(tokenize(`${text}\n`), text).toEqual(tokenize(beside).slice(0, -1));
  for (let at = 0; at <= text.length; at++)
    if (isInsideWord(text, at) !== isInsideWord(beside, at)) expect.fail(`${text} at ${at}`);
}

test("each character makes the same words, whatever scripts the text has besides", () => {
  const blocks = [
    [0, 0x180],
    [0x5ff, 0x700],
    [0x1fff, 0x2123],
  ];
  for (const [first, last] of blocks)
    for (let code = first; code <= last; code++)
      for (const setting of SETTINGS)
        expectSameBesideRareLetter(setting.replaceAll("_", () => String.fromCharCode(code)));
});

test("so does any mixture", () => {
  const unit = fc.constantFrom(..."aé1۲ب\u064E\u200C\u200F\u00A0 .,-'$(ж");
  fc.assert(fc.property(fc.string({ unit, maxLength: 8 }), expectSameBesideRareLetter), {
    seed: 1,
    numRuns: 2000,
  });
});
