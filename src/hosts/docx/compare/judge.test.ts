import fc from "fast-check";
import { expect, it } from "vitest";
import { docx, item, p, props, r } from "../../../../tests/support/build.ts";
import { describe } from "../../../../tests/support/versions/describe.ts";
import { mutationsOf, NothingToChange } from "../../../../tests/support/versions/mutations.ts";
import { Package } from "../../../../tests/support/versions/package.ts";

it("has a judge of random pairs that sees each kind of change that is made to them", () => {
  const original = docx(
    [
      p(props('<w:pStyle w:val="Body"/>'), r("The carrier collects the goods.", "<w:caps/>")),
      p(item(0), "The customer pays within a month."),
      p(item(0), "Liability is capped at one year's fees."),
      p(props('<w:sectPr><w:pgMar w:left="1440"/></w:sectPr>'), "Signed by both."),
      p("Annex"),
    ],
    {
      styles:
        '<w:style w:type="paragraph" w:styleId="Body"><w:name w:val="Body"/><w:rPr/></w:style>',
    },
  );
  const rolls = fc.sample(fc.noBias(fc.nat()), { seed: 1, numRuns: 5000 });
  const roll = (below: number) => rolls.pop()! % below;
  const unseen = new Set(Object.keys(mutationsOf(new Package(original), roll)));

  // Some changes need what another makes, and some can come to nothing, so each has several tries.
  for (let tries = 0; tries < 30 && unseen.size > 0; tries++) {
    const file = new Package(original);
    for (const [name, change] of Object.entries(mutationsOf(file, roll))) {
      if (!unseen.has(name) && !/add|around/.test(name)) continue;
      const read = () => describe(new Package(file.save())).join("\n");
      const before = unseen.has(name) && read();
      try {
        change();
      } catch (error) {
        if (!(error instanceof NothingToChange)) throw error;
      }
      if (before && read() !== before) unseen.delete(name);
    }
  }
  expect([...unseen]).toEqual([]);
});
