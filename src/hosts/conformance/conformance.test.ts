import { describe, expect, it } from "vitest";
import { importDocx } from "../../../tests/gdocs-host/import-docx.ts";
import { openInDocs } from "../../../tests/gdocs-host/open-in-docs.ts";
import { PROFILES as DOCS_PROFILES } from "../../../tests/gdocs-host/profiles.ts";
import {
  commentsIn,
  expectOnlySuggestions,
  marked,
  typing,
} from "../../../tests/gdocs-host/views.ts";
import { docx, p } from "../../../tests/support/build.ts";
import {
  expectOnlyTrackedChanges,
  openInDocx,
  openInWord,
  unitsOf,
} from "../../../tests/support/redline.ts";
import { PROFILES, setsDirection } from "../../../tests/word-host/profiles.ts";
import { CONFORMANCE_BODY, CONFORMANCE_CASES } from "./cases.ts";
import { runConformance, runTakingBack, type AppliedCase } from "./run-conformance.ts";

const original = docx(CONFORMANCE_BODY);

describe("the conformance suite", () => {
  it.each([
    { name: "the .docx host", open: () => openInDocx(original), setsDirection: true },
    ...PROFILES.map((profile) => ({
      name: `Word: ${profile.name}`,
      open: () => Promise.resolve(openInWord(original, profile)),
      setsDirection: setsDirection(profile),
    })),
  ])("passes in $name", async ({ open, setsDirection }) => {
    const { host, markup, save } = await open();
    const applied: AppliedCase[] = [];

    const results = await runConformance(host, applied);

    expect(results.filter(({ problem }) => problem)).toEqual(
      (setsDirection ? [] : ["Persian", "Arabic"]).map((name) => ({
        name,
        problem: "applied, but: direction-unset",
      })),
    );
    expect(results).toHaveLength(CONFORMANCE_CASES.length + 1);
    expectOnlyTrackedChanges(original, await save());

    const undone = await runTakingBack({ host, markup }, applied);

    expect(undone.filter(({ problem }) => problem)).toEqual([]);
    expect(unitsOf(await save())).toEqual(unitsOf(original));
    expect((await markup.read()).threads).toEqual([]);
  });

  it.each(DOCS_PROFILES)(
    "passes in Google Docs, with a collaborator typing before each first write: $name",
    async (profile) => {
      const withNotes = (notes: string) => docx([p(`${notes}Notes.`), CONFORMANCE_BODY]);
      const applied: AppliedCase[] = [];
      let [writes, notes] = [0, ""];
      const { host, google } = await openInDocs(withNotes(""), profile, {
        beforeWrite() {
          if (writes++ % 2 === 1) return;
          google.collaborate("Carol", "EDIT", typing(google.document, "Notes.", "😀 "));
          notes += "😀 ";
        },
      });

      const results = await runConformance(host, applied);

      expect(results.filter(({ problem }) => problem)).toEqual([]);
      expect(results).toHaveLength(CONFORMANCE_CASES.length + 1);
      expect(google.batches.map(({ status }) => status).join()).toMatch(/^(400,200,?){20}$/);
      expectOnlySuggestions(importDocx(withNotes(notes)), google.document);

      const undone = await runTakingBack({ host, markup: host.markup }, applied);

      expect(undone.filter(({ problem }) => problem)).toEqual([]);
      expectOnlySuggestions(importDocx(withNotes(notes)), google.document);
      expect([marked(google.document), commentsIn(google.document)]).toEqual([
        marked(importDocx(withNotes(notes))),
        [],
      ]);
    },
  );
});
