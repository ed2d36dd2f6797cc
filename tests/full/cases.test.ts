import { readFileSync } from "node:fs";
import { describe, expect, it } from "vitest";
import { passageOf } from "../../src/core/document/snapshot.ts";
import { openInDocs } from "../gdocs-host/open-in-docs.ts";
import { PROFILES as DOCS_PROFILES } from "../gdocs-host/profiles.ts";
import { copyOf } from "../gdocs-host/test-google.ts";
import { accepted, expectOnlySuggestions } from "../gdocs-host/views.ts";
import {
  corpusPath,
  expectNoNewValidatorError,
  oracleFaults,
  saveScratch,
} from "../support/corpus.ts";
import { applyEdits, openInDocx, openInWord, unitsOf, type Opened } from "../support/redline.ts";
import { PROFILES, setsDirection } from "../word-host/profiles.ts";

interface Case {
  file: string;
  quote: string;
  replacement: string;
  expect: "applied" | "refused";
  acceptedContains?: string;
}

const CASES = JSON.parse(readFileSync(corpusPath("cases/cases.json"), "utf8")) as Case[];

/** Fails on a wrong result. False when an edit that could be made was refused. */
async function isRight(
  one: Case,
  open: (bytes: Uint8Array) => Opened | Promise<Opened>,
  { validate = false, setsDirection = true } = {},
) {
  const path = corpusPath("cases", one.file);
  const original = readFileSync(path);
  const { host, save } = await open(original);

  const [result] = await applyEdits(host, [{ quote: one.quote, replacement: one.replacement }]);

  const file = await save();
  if (result.status === "refused") {
    expect(unitsOf(file)).toEqual(unitsOf(original));
    return one.expect === "refused";
  }
  // Where Word leaves right-to-left words unmarked, the user must be told just when it has.
  const faults = await oracleFaults(path, saveScratch(file));
  const undirected = setsDirection ? [] : faults.filter((fault) => fault.endsWith("lacks w:rtl"));
  expect(faults, one.file).toEqual(undirected);
  expect(result, one.file).toEqual({
    status: one.expect,
    cautions: undirected.length > 0 ? ["direction-unset"] : [],
  });
  const { blocks } = await (await openInDocx(file)).host.read();
  expect(passageOf(blocks).replaceAll("\u2029", "\n").replaceAll("\u00A0", " ")).toContain(
    one.acceptedContains?.replaceAll("\u00A0", " "),
  );
  if (validate) await expectNoNewValidatorError(path, saveScratch(file));
  return true;
}

describe("the cases on which other engines go wrong", () => {
  it.each(CASES)("$file is right in the .docx host", async (one) => {
    expect(await isRight(one, openInDocx, { validate: true })).toBe(true);
  });

  it.each(PROFILES)("none is wrong and at most one is refused on $name", async (profile) => {
    const refused = [];
    for (const one of CASES)
      if (
        !(await isRight(one, (bytes) => openInWord(bytes, profile), {
          setsDirection: setsDirection(profile),
        }))
      )
        refused.push(one.file);

    expect(refused).toEqual(["fa-into-ltr.docx"]);
  });

  describe.each(DOCS_PROFILES)(
    "in Google Docs, with a collaborator typing and $name",
    (profile) => {
      it.each(CASES)("$file is right", async ({ file, quote, replacement, ...one }) => {
        const { host, google, original } = await openInDocs(
          readFileSync(corpusPath("cases", file)),
          profile,
        );
        let theirs = original;
        google.faults.beforeWrite = () => {
          google.faults.beforeWrite = undefined;
          google.collaborate("Carol", "SUGGEST", {
            insertText: { location: { index: 1 }, text: "😀 New.\n" },
          });
          theirs = copyOf(google.document);
        };

        const [result] = await applyEdits(host, [{ quote, replacement }]);

        expect(result.status).toBe(one.expect);
        expectOnlySuggestions(theirs, google.document);
        expect(google.batches.map(({ status }) => status)).toEqual(
          one.expect === "applied" ? [400, 200] : [],
        );
        const texts = Object.keys(original.tabs[0].segments).map((id) =>
          accepted(google.document, id),
        );
        expect(texts.join("\n").replaceAll("\u00A0", " ")).toContain(
          one.acceptedContains?.replaceAll("\u00A0", " ") ?? accepted(original),
        );
      });
    },
  );
});
