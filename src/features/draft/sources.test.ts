import { expect, it } from "vitest";
import { answersFor } from "../../../tests/support/drafts.ts";
import { scriptedRoles, type Script } from "../../../tests/support/review.ts";
import { BOARD_NOTE, ORDER_FORM } from "../../../tests/support/sources.ts";
import { builtInTemplates } from "../../library/built-in-templates.ts";
import { translator } from "../../locales/translator.ts";
import { outlineOf } from "./outline.ts";
import { tailor } from "./tailor.ts";
import { draftWarnings } from "./wording.ts";

it("drafts from a known source, and says that it did not from a private one", async () => {
  const [answers, template] = [
    { ...answersFor("services", "en", 0), notes: "" },
    builtInTemplates("services", "en"),
  ];
  const { run, requests } = scriptedRoles({
    draft: () => ({
      clauses: [
        { id: "cooperation", paragraphs: ["The licence costs £12,500, and a seat costs £900."] },
      ],
    }),
  } as Script);
  const tailored = await tailor(template, answers, outlineOf(template, answers), run, {
    sources: [BOARD_NOTE, ORDER_FORM],
  });

  expect(JSON.stringify(requests)).toContain("£12,500");
  expect(JSON.stringify(requests)).not.toMatch(/ZEBRA|board/);
  expect(tailored.interventions).toMatchObject([{ code: "unsourced", text: "£900" }]);
  expect(draftWarnings(tailored, answers, translator("en"))[0]).toMatch(/^board\.md is private/);
});
