import { describe, expect, it } from "vitest";
import { docx } from "../../../tests/support/build.ts";
import {
  expectOnlyTrackedChanges,
  openInDocx,
  openInWord,
} from "../../../tests/support/redline.ts";
import { PROFILES } from "../../../tests/word-host/profiles.ts";
import { CONFORMANCE_BODY, CONFORMANCE_CASES } from "./cases.ts";
import { runConformance } from "./run-conformance.ts";

const original = docx(CONFORMANCE_BODY);

describe("the conformance suite", () => {
  it.each([
    { name: "the .docx host", open: () => openInDocx(original) },
    ...PROFILES.map((profile) => ({
      name: `Word: ${profile.name}`,
      open: () => Promise.resolve(openInWord(original, profile)),
    })),
  ])("passes in $name", async ({ open }) => {
    const { host, save } = await open();

    const results = await runConformance(host);

    expect(results.filter(({ problem }) => problem)).toEqual([]);
    expect(results).toHaveLength(CONFORMANCE_CASES.length + 1);
    expectOnlyTrackedChanges(original, await save());
  });
});
