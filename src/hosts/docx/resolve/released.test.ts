import { expect, it } from "vitest";
import {
  by,
  comment,
  commented,
  docxFiles,
  mark,
  NAMESPACES,
  noteMark,
  p,
  table,
  zip,
} from "../../../../tests/support/build.ts";
import { everythingIn, relate } from "../../../../tests/support/packages.ts";
import { openDocx, saveDocx } from "../docx-file.ts";
import { resolveFile } from "./resolve-file.ts";

const PICTURE = '<w:r><w:pict><v:imagedata r:id="x"/></w:pict></w:r>';
const struck = (xml: string) => p("See", `<w:del ${by("Ann")}>${xml}</w:del>`);
const image = { id: "x", kind: "image", target: "media/1.png", content: "SECRET" };

const CASES = {
  "a picture": relate(docxFiles(struck(PICTURE)), image),
  "a link's address": relate(
    docxFiles(p(`<w:hyperlink r:id="x"><w:del ${by("Ann")}><w:r/></w:del></w:hyperlink>`)),
    { id: "x", kind: "hyperlink", target: "https://SECRET.example" },
  ),
  "a chart's workbook": relate(
    relate(docxFiles(struck('<w:r><w:drawing><c:chart r:id="x"/></w:drawing></w:r>')), {
      id: "x",
      kind: "chart",
      target: "chart.xml",
      content: "<c/>",
    }),
    { id: "y", kind: "package", target: "book.xlsx", content: "SECRET", from: "chart.xml" },
  ),
  "a note's picture": relate(
    docxFiles(struck(noteMark(2)), {
      footnotes: `<w:footnote w:id="2">${p(PICTURE)}</w:footnote>`,
    }),
    { ...image, from: "footnotes.xml" },
  ),
  "a section's header": relate(
    docxFiles(
      [
        p(
          mark("del", "Ann").replace(
            "</w:pPr>",
            '<w:sectPr><w:headerReference w:type="default" r:id="x"/></w:sectPr>$&',
          ),
        ),
        p("End"),
      ],
      { header: p("Its own") },
    ),
    {
      id: "x",
      kind: "header",
      target: "header1.xml",
      content: `<w:hdr ${NAMESPACES}>${p("SECRET")}</w:hdr>`,
    },
  ),
  "a row's comment": docxFiles(
    table([p(commented(1, "Fee"))], [p("Tax")]).replace(
      "<w:tr>",
      `<w:tr><w:trPr><w:del ${by("Ann")}/></w:trPr>`,
    ),
    { comments: comment(1, "Ann", "SECRET") },
  ),
};

const settled = async (files: Record<string, string>, verdict: "accept" | "reject") =>
  everythingIn(await saveDocx(resolveFile(await openDocx(zip(files)), verdict)));

it.each(Object.entries(CASES))(
  "drops %s with the content that held it, and only then",
  async (_, files) => {
    expect(await settled(files, "accept")).not.toContain("SECRET");
    expect(await settled(files, "reject")).toContain("SECRET");
  },
);

it("keeps a picture that something else still shows", async () => {
  const twice = relate(docxFiles([struck(PICTURE), p(PICTURE)]), image);
  const inHeader = relate(relate(docxFiles(struck(PICTURE), { header: p(PICTURE) }), image), {
    ...image,
    from: "header.xml",
  });
  for (const files of [twice, inHeader]) expect(await settled(files, "accept")).toContain("SECRET");
});
