import { unzipSync } from "fflate";
import { expect, it } from "vitest";
import { docx, docxFiles, p, zip } from "../../../tests/support/build.ts";
import { partOf } from "../../../tests/support/redline.ts";
import { underName } from "./file-type.ts";

const TYPES = {
  docx: "wordprocessingml.document.main+xml",
  docm: "ms-word.document.macroEnabled.main+xml",
  dotx: "wordprocessingml.template.main+xml",
  dotm: "ms-word.template.macroEnabledTemplate.main+xml",
};
const PLAIN = docx(p("Pay."));
const typesIn = (bytes: Uint8Array) => partOf(bytes, "[Content_Types].xml");
const link = (kind: string, target: string) =>
  `<Relationship Id="${kind}" Type="http://schemas.microsoft.com/office/2006/relationships/${kind}" Target="${target}"/>`;

async function withMacros() {
  const files = docxFiles(p("Pay."));
  const bytes = zip({
    ...files,
    "[Content_Types].xml": files["[Content_Types].xml"].replace(
      "</Types>",
      '<Default Extension="bin" ContentType="application/vnd.ms-office.vbaProject"/><Override PartName="/word/vbaData.xml" ContentType="application/vnd.ms-word.vbaData+xml"/>$&',
    ),
    "word/_rels/document.xml.rels": files["word/_rels/document.xml.rels"].replace(
      "</Relationships>",
      `${link("vbaProject", "vbaProject.bin")}$&`,
    ),
    "word/vbaProject.bin": "macros",
    "word/_rels/vbaProject.bin.rels": `<Relationships>${link("wordVbaData", "vbaData.xml")}</Relationships>`,
    "word/vbaData.xml": "<data/>",
  });
  return (await underName("a.docm", bytes)).bytes;
}

it.each(Object.keys(TYPES))("gives a .%s the one type of each other name", async (from) => {
  const source = await underName(`a.${from}`, PLAIN);
  for (const [to, type] of Object.entries(TYPES)) {
    const { bytes } = await underName(`a.${to.toUpperCase()}`, source.bytes);
    expect(typesIn(bytes).match(/[^"]*main\+xml/g)).toEqual([expect.stringContaining(type)]);
    expect(partOf(bytes)).toBe(partOf(PLAIN));
  }
});

it("leaves a file of the right type as it is, and completes a name with no ending", async () => {
  expect(await underName("Lease v1.2", PLAIN)).toEqual({
    name: "Lease v1.2.docx",
    bytes: PLAIN,
    hasLostMacros: false,
  });
});

it.each(["docx", "dotx"])("leaves no trace of macros in a .%s, and says so", async (ending) => {
  const { bytes, hasLostMacros } = await underName(`a.${ending}`, await withMacros());
  expect(hasLostMacros).toBe(true);
  expect(Object.keys(unzipSync(bytes)).sort()).toEqual(Object.keys(unzipSync(PLAIN)).sort());
  expect(typesIn(bytes) + partOf(bytes, "word/_rels/document.xml.rels")).not.toContain("vba");
});

it("keeps the macros in a type that can hold them", async () => {
  const { bytes, hasLostMacros } = await underName("a.dotm", await withMacros());
  expect([hasLostMacros, partOf(bytes, "word/vbaProject.bin")]).toEqual([false, "macros"]);
});

it("keeps the bytes of a .docx that has its own keyboard shortcuts", async () => {
  const files = docxFiles(p("Pay."));
  const bytes = zip({
    ...files,
    "word/_rels/document.xml.rels": files["word/_rels/document.xml.rels"].replace(
      "</Relationships>",
      `${link("keyMapCustomizations", "customizations.xml")}$&`,
    ),
    "word/customizations.xml": "<keys/>",
  });
  expect((await underName("a.docx", bytes)).bytes).toBe(bytes);
});
