import { expect, it } from "vitest";
import {
  by,
  commented,
  del,
  docx,
  ins,
  link,
  mark,
  p,
  props,
  r,
  table,
} from "../../../../tests/support/build.ts";
import { resolved } from "../../../../tests/support/negotiation.ts";
import { accepted, partOf, unitsOf } from "../../../../tests/support/redline.ts";

const withRow = (xml: string, kind: string) =>
  xml.replaceAll("<w:tr>", `<w:tr><w:trPr><w:${kind} ${by("Ann")}/></w:trPr>`);

it.each([
  [
    "a split and a join",
    [p(mark("ins", "Ann"), "One "), p(mark("del", "Ann"), "two "), p("three")],
    "One \ntwo three",
    "One two \nthree",
  ],
  [
    "a whole table",
    [p("One"), withRow(table([p(ins("Ann", "Cell"))]), "ins"), p("Two")],
    "One\nCell\nTwo",
    "One\nTwo",
  ],
  [
    "a struck paragraph before a table",
    [p(mark("del", "Ann"), del("Ann", "One")), table([p("Cell")]), p("Two")],
    "Cell\nTwo",
    "One\nCell\nTwo",
  ],
  [
    "the only paragraph of a cell, which must stay",
    [table([p(mark("del", "Ann"), del("Ann", "Cell"))]), p("End")],
    "\nEnd",
    "Cell\nEnd",
  ],
])("resolves %s", async (_, body, whenAccepted, whenRejected) => {
  for (const [verdict, text] of [
    ["accept", whenAccepted],
    ["reject", whenRejected],
  ] as const) {
    const bytes = await resolved(docx(body), "Ann", verdict);
    expect(accepted(bytes)).toBe(text);
    expect(partOf(bytes)).not.toMatch(/w:author|delText/);
  }
});

it("leaves another author's revision inside the one resolved", async () => {
  const bytes = await resolved(docx(p(ins("Ann", "a", del("Bob", "b")))), "Ann", "accept");
  expect(unitsOf(bytes).map(({ insertedBy, deletedBy }) => insertedBy ?? deletedBy)).toEqual([
    undefined,
    "Bob",
    undefined,
  ]);
});

it("tells apart two marks whose XML is the same to the byte", async () => {
  const same = mark("ins", "Ann");
  const bytes = await resolved(
    docx([p(same, "One"), p(same, "two"), p("three")]),
    "Ann",
    "reject",
    (index) => index === 1,
  );
  expect(accepted(bytes)).toBe("One\ntwothree");
});

it("restores the old format on rejection", async () => {
  const change = (name: string, old: string) =>
    `<w:${name}Change ${by("Ann")}><w:${name}>${old}</w:${name}></w:${name}Change>`;
  const body = p(
    props(`<w:jc w:val="right"/>${change("pPr", '<w:jc w:val="center"/>')}`),
    r("a", `<w:b/>${change("rPr", "<w:i/>")}`),
  );
  expect(unitsOf(await resolved(docx(body), "Ann", "reject")).map(({ format }) => format)).toEqual([
    "i",
    "jccenter",
  ]);
});

it("starts a merge anew when the row that started it goes", async () => {
  const merged = (value: string, text: string) => [
    `<w:tcPr><w:vMerge w:val="${value}"/></w:tcPr>${p(text)}`,
  ];
  const rows = table(
    merged("restart", "Coast"),
    merged("restart", "Inland"),
    merged("continue", ""),
    merged("continue", ""),
  )
    .split(/(?=<w:tr>)/)
    .map((row, at) => (at === 2 ? withRow(row, "del") : row));
  const xml = partOf(await resolved(docx([...rows, p("End")]), "Ann", "accept"));
  expect(xml.match(/restart|continue/g)).toEqual(["restart", "restart", "continue"]);
});

it("hands a removed section's header to the next, which was inheriting it", async () => {
  const section = '<w:sectPr><w:headerReference w:type="default" r:id="x"/></w:sectPr>';
  const body = [p(mark("ins", "Ann").replace("</w:pPr>", `${section}$&`)), p("End")];
  expect(partOf(await resolved(docx(body), "Ann", "reject"))).toContain(`</w:p>${section}`);
});

it("lets a section inherit its header again once the section before it is gone", async () => {
  const section = (id: string) =>
    `<w:sectPr><w:headerReference w:type="default" r:id="${id}"/></w:sectPr>`;
  const added = p(mark("ins", "Ann").replace("</w:pPr>", `${section("y")}$&`));
  const kept = p(`<w:pPr>${section("x")}</w:pPr>`, "Terms");
  const xml = partOf(await resolved(docx([kept, added, kept, p("End")]), "Ann", "reject"));
  expect(xml.match(/r:id="\w"/g)).toEqual(['r:id="x"']);
});

it("takes a bookmark away with its words, unless one end stands outside them", async () => {
  const [start, end] = ['<w:bookmarkStart w:id="1" w:name="A"/>', '<w:bookmarkEnd w:id="1"/>'];
  const endsLeft = async (body: string) =>
    partOf(await resolved(docx(body), "Ann", "reject")).split("<w:bookmark").length - 1;
  expect(await endsLeft(p(ins("Ann", start, "a", end), "b"))).toBe(0);
  expect(await endsLeft(p(ins("Ann", start, "a"), "b", end))).toBe(2);
});

it("keeps a comment's ends, and no empty link, when the words go", async () => {
  const xml = partOf(
    await resolved(docx(p(ins("Ann", commented(1, "a")), link(ins("Ann", "b")))), "Ann", "reject"),
  );
  expect(xml.match(/<w:(comment\w+|hyperlink)/g)).toEqual([
    "<w:commentRangeStart",
    "<w:commentRangeEnd",
    "<w:commentReference",
  ]);
});
