import { readFileSync } from "node:fs";
import { expect, it } from "vitest";
import { answersFor, builtInDraft } from "../../../tests/support/drafts.ts";
import {
  expectOnlyTrackedChanges,
  openInDocx,
  openInWord,
} from "../../../tests/support/redline.ts";
import { LANGUAGE_CODES } from "../../core/language/language.ts";
import { plain } from "../../core/text/plain.ts";
import { planInsertion } from "./insertion.ts";
import { typedLines } from "./typed-lines.ts";
import { writeDraft } from "./write-draft.ts";

const unquoted = (text: string) => plain(text).replace(/[«»"]/g, "");

it.each(LANGUAGE_CODES.flatMap((code) => [[code, false] as const, [code, true] as const]))(
  "inserts a whole %s draft as a tracked change (in Word: %s)",
  async (language, keepsStyle) => {
    const original = readFileSync(`samples/services-${language}.docx`);
    const { host, save } = keepsStyle ? openInWord(original) : await openInDocx(original);
    const [snapshot, lines] = [
      await host.read(),
      typedLines(builtInDraft(answersFor("sale", language, 1))),
    ];
    const plan = planInsertion(snapshot, snapshot.blocks[1], lines, {
      keepsStyle,
      hasNumbers: true,
    });
    if (plan.status !== "verified") throw new Error(plan.reason);

    const applied = await host.apply([[plan.edit]]);
    expect(applied).toMatchObject([{ status: "applied" }]);
    expect(
      (await host.read()).blocks
        .slice(2, 2 + lines.length)
        .map(({ label, text }) => label + unquoted(text)),
    ).toEqual(lines.map(({ text }) => unquoted(text)));
    expectOnlyTrackedChanges(original, await save());
  },
);

it("says why a paragraph cannot take the text", async () => {
  const { host } = await openInDocx(await writeDraft(builtInDraft(answersFor("nda", "en", 0))));
  const snapshot = await host.read();
  const numbered = snapshot.blocks.find(({ label }) => label === "1.1");
  const inWord = { keepsStyle: true, hasNumbers: true };
  const lines = [{ text: "1.1 Words." }];

  expect(planInsertion(snapshot, undefined, lines, inWord)).toMatchObject({ reason: "no-place" });
  expect(planInsertion(snapshot, numbered, lines, inWord)).toMatchObject({ reason: "numbered" });
  expect(planInsertion(snapshot, numbered, [{ text: "متن ماده" }], inWord)).toMatchObject({
    reason: "direction",
  });
  expect(planInsertion(snapshot, numbered, lines, { hasNumbers: true }).status).toBe("verified");
});
