import { expect, it } from "vitest";
import { comment, docxFiles, p, zip } from "../../../tests/support/build.ts";
import { nameBeyondText } from "./name-beyond-text.ts";

const file = zip({
  ...docxFiles(p("Acme pays Pellam.", '<w:r><w:pict><shape alt="Norvale logo"/></w:pict></w:r>'), {
    comments: comment(1, "Ann", "Ask ACME about this."),
  }),
  "docProps/core.xml": "<coreProperties><title>Acme supply deal</title></coreProperties>",
});

it.each([
  ["Acme", ["comments", "properties"]],
  ["Norvale", ["pictures"]],
  ["Pellam", []],
])("says where %s stands outside the contract's text", async (name, places) => {
  expect(await nameBeyondText(file, name)).toEqual(places);
});
