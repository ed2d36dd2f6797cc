import { strFromU8, unzipSync } from "fflate";
import { expect, it } from "vitest";
import {
  by,
  comment,
  commented,
  control,
  del,
  docx,
  docxFiles,
  field,
  footnote,
  ins,
  NAMESPACES,
  noteMark,
  p,
  r,
  table,
  zip,
} from "../../../../tests/support/build.ts";
import { markupIn } from "../../../../tests/support/negotiation.ts";
import { accepted } from "../../../../tests/support/redline.ts";
import { cleanCopy, redlineCopy } from "./clean.ts";

const picture = (id: string, description = "") =>
  `<w:r><w:pict><v:imagedata xmlns:v="urn:schemas-microsoft-com:vml" r:id="${id}" title="${description}"/></w:pict></w:r>`;

/** Every "SECRET" must go. */
function leakyFile() {
  const files: Record<string, string> = docxFiles(
    [
      p(
        commented(1, "Pay in ", del("SECRET", "SECRET"), ins("SECRET", "60"), " days"),
        r(" SECRET", "<w:vanish/>"),
        commented(2, "."),
      ).replace("<w:p>", '<w:p w:rsidR="SECRET">'),
      p(
        "Styled",
        r("SECRET", '<w:rStyle w:val="Note"/>'),
        `<w:del ${by("SECRET")}>${noteMark(2)}${picture("gone")}</w:del>`,
        noteMark(3),
        picture("kept", "C:\\Users\\SECRET\\logo.png"),
      ),
      table([p("Shown")], [p("SECRET")]).replace(
        /<w:tr>(?!.*<w:tr>)/,
        "<w:tr><w:trPr><w:hidden/></w:trPr>",
      ),
      p(
        control('<w:dataBinding w:xpath="/SECRET" w:storeItemID="1"/>', "Acme"),
        field('TC "SECRET"', "").replaceAll("<w:r>", "<w:r><w:rPr><w:vanish/></w:rPr>"),
      ),
      '<w:altChunk r:id="f"/>',
    ],
    {
      styles: `<w:style w:type="character" w:styleId="Note"><w:rsid w:val="SECRET"/><w:rPr><w:vanish/><w:rPrChange ${by("SECRET")}><w:rPr/></w:rPrChange></w:rPr></w:style>`,
      settings:
        '<w:attachedTemplate r:id="template"/><w:trackRevisions/><w:docVars><w:docVar w:name="matter" w:val="SECRET"/></w:docVars>',
      footnotes:
        footnote(2, "SECRET") +
        `<w:footnote w:id="3">${p("Net", del("SECRET", "SECRET"))}</w:footnote>`,
      header: p("Draft", ins("SECRET", " 2"), r("SECRET", "<w:vanish/>")),
      comments: comment(1, "SECRET", "SECRET") + comment(2, "Ann", "For them."),
    },
  );
  const entry = (id: string, kind: string, target: string, more = "") =>
    `<Relationship Id="${id}" Type="http://schemas.example/${kind}" Target="${target}"${more}/>`;
  const relate = (name: string, ...entries: string[]) => {
    files[name] = (files[name] ?? "<Relationships></Relationships>").replace(
      "</Rel",
      `${entries.join("")}</Rel`,
    );
  };
  relate(
    "_rels/.rels",
    entry("a", "core-properties", "docProps/core.xml"),
    entry("b", "custom-properties", "docProps/custom.xml"),
    entry("c", "thumbnail", "docProps/thumbnail.jpeg"),
  );
  relate(
    "word/_rels/document.xml.rels",
    entry("gone", "image", "media/1.png"),
    entry("kept", "image", "media/2.png"),
    entry("d", "people", "people.xml"),
    entry("e", "customXml", "../customXml/item1.xml"),
    entry("f", "aFChunk", "chunk.htm"),
  );
  relate(
    "word/_rels/settings.xml.rels",
    entry("template", "attachedTemplate", "file:///SECRET.dotx", ' TargetMode="External"'),
  );
  return zip({
    ...files,
    "docProps/core.xml":
      '<cp:coreProperties xmlns:cp="cp" xmlns:dc="dc"><dc:creator>SECRET</dc:creator></cp:coreProperties>',
    "docProps/custom.xml":
      '<Properties><property name="Client"><lpwstr>SECRET</lpwstr></property></Properties>',
    "docProps/thumbnail.jpeg": "SECRET",
    "word/media/1.png": "SECRET",
    "word/media/2.png": "logo",
    "word/chunk.htm": "embedded",
    "word/people.xml": `<w15:people ${NAMESPACES} xmlns:w15="w15"><w15:person w15:author="SECRET"/></w15:people>`,
    "customXml/item1.xml": "<matter>SECRET</matter>",
    "word/stray.xml": "<old>SECRET</old>",
  });
}

it("leaves no revision, comment, hidden text or metadata in any part", async () => {
  const { bytes, left } = await cleanCopy(leakyFile());
  const parts = Object.entries(unzipSync(bytes));
  expect(
    parts.flatMap(([name, content]) =>
      /SECRET|w:author|comment|trackRevisions/.test(name + strFromU8(content)) ? name : [],
    ),
  ).toEqual([]);
  expect(accepted(bytes)).toBe("Pay in 60 days.\nStyled†\nShown\nAcme");
  expect((await markupIn(bytes)).snapshot.blocks.slice(-2).map(({ text }) => text)).toEqual([
    "Net",
    "Draft 2",
  ]);
  expect(left).toEqual([
    { kind: "picture", text: "word/media/image.png", place: "body", near: "Styled" },
    { kind: "embedded", text: "word/chunk.htm", place: "body", near: "Acme" },
  ]);
});

it("says what it removed", async () => {
  const { removed } = await cleanCopy(leakyFile());
  expect(removed.map(({ kind }) => kind)).toEqual([
    "revision",
    "comment",
    "hidden",
    "unused",
    "property",
    "people",
    "path",
    "data",
    "history",
  ]);
  expect(removed.slice(1, 5).map(({ details }) => details)).toEqual([
    ["SECRET: SECRET", "Ann: For them."],
    ["SECRET"],
    ["SECRET"],
    ["creator: SECRET", "Client: SECRET"],
  ]);
});

it("keeps revisions, their authors and the other comments in the redline", async () => {
  const { bytes } = await redlineCopy(leakyFile(), [{ author: "SECRET", text: "SECRET" }]);
  const after = await markupIn(bytes);
  const main = strFromU8(unzipSync(bytes)["word/document.xml"]);
  expect(main.match(/<w:(ins|del) [^>]*w:author="SECRET"/g)).toHaveLength(3);
  expect(accepted(bytes)).toBe(accepted((await cleanCopy(leakyFile())).bytes));
  expect(after.threads.flatMap(({ remarks }) => remarks)).toMatchObject([{ text: "For them." }]);
  expect(Object.keys(unzipSync(bytes)).filter((name) => name.startsWith("docProps"))).toEqual([]);
});

it("lists the one cited bookmark among hundreds whose name no page shows", async () => {
  const names = Array.from({ length: 200 }, (_, at) => `Parcel${String(at)}x`);
  const cited = (name: string, id: number) =>
    `<w:bookmarkStart w:id="${id}" w:name="${name}"/><w:bookmarkEnd w:id="${id}"/>${field(`REF ${name}`, "1")}`;
  const body = [p(`(${names.join("), (")})`), p(...[...names, "Walkaway"].map(cited))];
  expect((await cleanCopy(docx(body))).left).toMatchObject([
    { kind: "bookmark", text: "Walkaway" },
  ]);
});
