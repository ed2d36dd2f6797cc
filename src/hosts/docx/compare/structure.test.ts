import { unzipSync } from "fflate";
import { describe, expect, it } from "vitest";
import {
  bold,
  by,
  comment,
  commented,
  control,
  docx,
  docxFiles,
  field,
  item,
  level,
  list,
  NAMESPACES,
  noteMark,
  p,
  props,
  r,
  table,
  zip,
} from "../../../../tests/support/build.ts";
import { markupIn, resolved } from "../../../../tests/support/negotiation.ts";
import { relate } from "../../../../tests/support/packages.ts";
import { AUTHOR, marked, partOf } from "../../../../tests/support/redline.ts";
import { faultsOf } from "../../../../tests/support/versions/pairs.ts";
import { compareDocx } from "./compare.ts";

type Body = string | string[] | Uint8Array;
const fileOf = (body: Body) => (body instanceof Uint8Array ? body : docx(body));
const run = (old: Body, fresh: Body) => compareDocx(fileOf(old), fileOf(fresh), AUTHOR);

/** Both an outside judge and our own reader and resolver must get each version back, with nothing listed. */
async function compare(old: Body, fresh: Body) {
  const made = await run(old, fresh);
  expect([faultsOf(made.bytes, AUTHOR, fileOf(old), fileOf(fresh)), made.unshown]).toEqual([
    [],
    [],
  ]);
  for (const [verdict, wanted] of [
    ["accept", fresh],
    ["reject", old],
  ] as const) {
    const bytes = await resolved(made.bytes, AUTHOR, verdict);
    expect(partOf(bytes)).not.toMatch(/w:author|Change|RangeEnd/);
    expect(faultsOf(bytes, AUTHOR, fileOf(wanted), fileOf(wanted))).toEqual([]);
  }
  return {
    ...made,
    shown: marked(made.bytes),
    xml: partOf(made.bytes),
    kinds: made.changes.map(({ kind }) => kind),
  };
}

const [COLLECT, PAY, CAP, END] = [
  "The carrier collects the goods daily.",
  "The customer pays within a month.",
  "Liability is capped at one year's fees.",
  "Signed by both.",
];
const style = (id: string, xml: string) =>
  `<w:style w:type="paragraph" w:styleId="${id}"><w:name w:val="${id}"/>${xml}</w:style>`;
const styled = (id: string, text: string) => p(props(`<w:pStyle w:val="${id}"/>`), text);
const bookmark = (name: string, text: string) =>
  `<w:bookmarkStart w:id="1" w:name="${name}"/>${r(text)}<w:bookmarkEnd w:id="1"/>`;
const form = (data: string, code: string, result = "") =>
  field(code, result).replace('"begin"/>', `"begin"><w:ffData>${data}</w:ffData></w:fldChar>`);
const box = (value: number) =>
  form(`<w:checkBox><w:default w:val="${value}"/></w:checkBox>`, "FORMCHECKBOX");
const tagged = (...content: string[]) => control('<w:tag w:val="Fee"/>', ...content);

describe("formatting", () => {
  it.each([
    ["bold", p("Time is key."), p("Time is ", bold("key"), "."), "rPr"],
    [
      "shading",
      p("And fines."),
      p("And ", r("fines", '<w:shd w:val="clear" w:fill="000000"/>'), "."),
      "rPr",
    ],
    ["centring", p(PAY), p(props('<w:jc w:val="center"/>'), PAY), "pPr"],
    ["a level", [p(item(0), PAY), p(item(0), CAP)], [p(item(0), PAY), p(item(1), CAP)], "pPr"],
    [
      "a style that the old file lacks",
      p(PAY),
      docx(styled("Title", PAY), { styles: style("Title", "<w:rPr><w:b/></w:rPr>") }),
      "pPr",
    ],
    [
      "a style that is defined anew",
      ...["<w:b/>", "<w:i/>"].map((look) =>
        docx(styled("Body", PAY), { styles: style("Body", `<w:rPr>${look}</w:rPr>`) }),
      ),
      "rPr",
    ],
  ] as [string, Body, Body, string][])(
    "tracks %s, and retypes nothing",
    async (_, old, fresh, record) => {
      const { xml, shown, kinds, bytes } = await compare(old, fresh);
      expect(xml).toContain(`<w:${record}Change`);
      expect([shown, kinds]).toEqual([marked(fileOf(old)), ["formatted"]]);
      expect((await markupIn(bytes)).alterations[0].kind).toBe("format");
    },
  );

  it("finds no change in a look that is only written elsewhere", async () => {
    const styles = style("Body", "<w:rPr><w:b/></w:rPr>");
    const again = p(
      props('<w:pStyle w:val="Body"/><w:jc w:val="left"/>'),
      r(PAY, '<w:b/><w:lang w:val="en-GB"/>'),
    );
    expect(await run(docx(styled("Body", PAY), { styles }), docx(again, { styles }))).toMatchObject(
      { changes: [], unshown: [] },
    );
  });

  it.each([
    [
      "another program's notes",
      '<w:keepNext xmlns:x="urn:x" x:id="1"/>',
      '<w:keepNext xmlns:x="urn:x" x:id="2"/>',
    ],
    [
      "a length that automatic spacing outranks",
      '<w:spacing w:after="100" w:afterAutospacing="1"/>',
      '<w:spacing w:after="280" w:afterAutospacing="1"/>',
    ],
    ["a list's tab stop at the margin", "", '<w:tabs><w:tab w:val="num" w:pos="0"/></w:tabs>'],
  ])("finds no change in %s", async (_, old, fresh) => {
    expect(await run(p(props(old), PAY), p(props(fresh), PAY))).toMatchObject({
      changes: [],
      unshown: [],
    });
  });

  it("finds no change in a heading's outline level that goes without saying", async () => {
    const version = (xml: string) =>
      docx(styled("Heading 1", PAY), { styles: style("Heading 1", `<w:pPr>${xml}</w:pPr>`) });
    expect((await run(version(""), version('<w:outlineLvl w:val="0"/>'))).changes).toEqual([]);
  });

  it("lists hyphenation only if a paragraph is left to it", async () => {
    const hyphenated = (own: string) =>
      run(p(PAY), docx(p(props(own), PAY), { settings: "<w:autoHyphenation/>" }));
    expect(await hyphenated("<w:suppressAutoHyphens/>")).toMatchObject({
      changes: [],
      unshown: [],
    });
    expect((await hyphenated("")).unshown).toEqual([{ kind: "layout", text: "" }]);
  });

  it("keeps what a paragraph switches off while making up for its style", async () => {
    const version = (spacing: string, own: string) =>
      docx(p(props(`<w:pStyle w:val="Body"/>${own}`), PAY), {
        styles: style("Body", `<w:pPr><w:spacing ${spacing}/></w:pPr>`),
      });
    await compare(
      version('w:after="240"', ""),
      version('w:before="120"', '<w:spacing w:after="0"/>'),
    );
  });

  it("brings a style that has no name, as Google Docs writes them", async () => {
    const nameless = (id: string) => `<w:style w:type="paragraph" w:styleId="${id}"/>`;
    await compare(
      docx(p(PAY), { styles: nameless("a") }),
      docx(styled("a0", PAY), { styles: nameless("a0") }),
    );
  });

  it("puts what it brings in the schema's order", async () => {
    const number = '<w:numPr><w:numId w:val="1"/><w:ilvl w:val="0"/></w:numPr>';
    const { xml } = await compare(p(PAY), p(props(number), PAY));
    expect(xml).toMatch(/<w:ilvl [^>]*><w:numId /);
  });

  it("brings a list that the old file lacks, or has another under the same id", async () => {
    const numbering = list(level(0, "upperRoman", "%1)"));
    const fresh = docx([p(item(0), PAY), p(item(0), CAP), p(END)], { numbering });
    const { snapshot } = await markupIn((await compare(p(END), fresh)).bytes);
    expect(snapshot.blocks.map(({ label }) => label)).toEqual(["I)", "II)", ""]);
  });
});

describe("paragraphs", () => {
  it("marks only the break in a split or a join", async () => {
    const [one, two] = [
      [p(`${COLLECT} ${PAY}`), p(END)],
      [p(COLLECT), p(item(0), PAY), p(END)],
    ];
    expect((await compare(one, two)).shown).toBe(`${COLLECT}[- -]{+\n+}${PAY}\n${END}`);
    expect((await compare(two, one)).shown).toBe(`${COLLECT}[-\n-]{+ +}${PAY}\n${END}`);
  });

  it("marks a move as one, and its cross-reference follows it", async () => {
    const [cap, rest] = [
      p(item(0), bookmark("_Ref1", CAP)),
      [p(item(0), COLLECT), p(item(0), PAY)],
    ];
    const see = (number: string) => p("See ", field("REF _Ref1 \\r", number));
    const { bytes, kinds, xml } = await compare([cap, ...rest, see("1")], [...rest, cap, see("3")]);
    const moves = (await markupIn(bytes)).pieces.flatMap(({ text, inserted, deleted }) =>
      text === CAP ? (inserted ?? deleted)?.move : [],
    );
    expect([kinds, moves]).toEqual([
      ["moved", "changed"],
      [expect.any(String), moves[0]],
    ]);
    expect(xml.match(/w:name="_Ref\w+"/g)).toEqual(['w:name="_Ref1"', 'w:name="_Ref1_2"']);
  });

  it("marks single characters in a script with no spaces", async () => {
    const { shown } = await compare(
      p("买方应在三十日内支付全部货款。"),
      p("买方应在四十五日内支付部分货款。"),
    );
    expect(shown).toMatch(/^买方应在\[-三十-\]\{\+四十五\+\}日内支付.*货款。$/);
  });
});

describe("tables", () => {
  const grid = (...rows: string[][]) =>
    table(
      ...rows.map((cells) =>
        cells.map((text) => {
          const merge = { "^": "<w:vMerge/>", "*": '<w:vMerge w:val="restart"/>' }[text.charAt(0)];
          return merge ? `<w:tcPr>${merge}</w:tcPr>${p(text.slice(1))}` : p(text);
        }),
      ),
    ).replace(
      "<w:tblGrid/>",
      `<w:tblGrid>${'<w:gridCol w:w="900"/>'.repeat(rows[0].length)}</w:tblGrid>`,
    ) + p(END);

  it("tracks only the cells of a column that comes or goes", async () => {
    const [two, three] = [
      grid(["Depot", "Rate"], ["Leeds", "410"]),
      grid(["Depot", "Tax", "Rate"], ["Leeds", "12", "410"]),
    ];
    const added = await compare(two, three);
    expect(added.shown).toBe(`Depot\n{+Tax\n+}Rate\nLeeds\n{+12\n+}410\n${END}`);
    expect((await markupIn(added.bytes)).alterations.map(({ kind }) => kind)).toEqual([
      "cell",
      "cell",
      "cell",
    ]);
    expect(added.changes.map(({ kind }) => kind)).toEqual(["added", "added"]);
    expect((await compare(three, two)).xml.match(/w:cellDel/g)).toHaveLength(2);
  });

  it("changes the grid with the width of a column's cells", async () => {
    const wide = (width: number) =>
      grid(["Depot"])
        .replace('"900"', `"${width}"`)
        .replace("<w:tc>", `$&<w:tcPr><w:tcW w:w="${width}" w:type="dxa"/></w:tcPr>`);
    expect((await compare(wide(900), wide(2500))).xml).toContain("w:tblGridChange");
  });

  it("adds a column to a table from Google Docs, whose grid has a change by nobody", async () => {
    const stray = '<w:tblGridChange w:id="0"><w:tblGrid/></w:tblGridChange></w:tblGrid>';
    const [old, fresh] = [grid(["Depot"]).replace("</w:tblGrid>", stray), grid(["Depot", "Tax"])];
    const { bytes, unshown } = await run(old, fresh);
    expect([faultsOf(bytes, AUTHOR, docx(old), docx(fresh)), unshown]).toEqual([[], []]);
  });

  const coast = [
    ["*Coast", "Hull"],
    ["^", "Dover"],
  ];
  it.each([
    [
      "a new merge",
      [
        ["Coast", "Hull"],
        ["", "Dover"],
      ],
      coast,
    ],
    [
      "words in a cell that leaves its merge",
      coast,
      [
        ["*Coast", "Hull"],
        ["Inland", "Dover"],
      ],
    ],
    [
      "the loss of the row that starts a merge",
      [...coast, ["*Inland", "Leeds north yard"], ["^", "York south yard"]],
      [...coast, ["*Inland", "York south yard"]],
    ],
    [
      "a new row that starts a merge within another",
      coast,
      [coast[0], ["*Inland", "Leeds"], coast[1]],
    ],
  ])("tracks %s", async (_, old, fresh) => {
    await compare(grid(...old), grid(...fresh));
  });
});

describe("controls", () => {
  it.each([
    [
      "a value inside its control",
      p("Pay ", tagged("4,000"), " euros."),
      p("Pay ", tagged("4,750"), " euros."),
      "Pay [-4,000-]{+4,750+} euros.",
    ],
    [
      "a paragraph inside its control",
      [tagged(p(PAY)), p(END)],
      [tagged(p(PAY), p(CAP)), p(END)],
      `${PAY}{+\n${CAP}+}\n${END}`,
    ],
    [
      "a control put around words",
      p("Pay 4,000 euros."),
      p("Pay ", tagged("4,000"), " euros."),
      "Pay 4,000 euros.",
    ],
    [
      "a control taken from around a paragraph",
      [tagged(p(PAY)), p(END)],
      [p(PAY), p(END)],
      `${PAY}\n${END}`,
    ],
  ])("tracks %s", async (_, old, fresh, shown) => {
    expect((await compare(old, fresh)).shown).toBe(shown);
  });

  it.each([
    [p("Pay ", tagged("4,000 "), "euros now."), p(END)],
    [p("Pay ", tagged("4,000 euros"), " now."), p(END)],
  ])("puts a control beside a mark that someone has struck", async (...fresh) => {
    const struck = '<w:pPr><w:rPr><w:del w:id="1" w:author="Ann"/></w:rPr></w:pPr>';
    const old = [`<w:p>${struck}${r("Pay 4,000 ")}</w:p>`, p("euros now."), p(END)];

    const { bytes, unshown } = await run(old, fresh);

    expect([faultsOf(bytes, AUTHOR, docx(old), docx(fresh)), unshown]).toEqual([[], []]);
  });

  it("does not cut in two a control whose tags someone has struck", async () => {
    const [start, end] = [
      (id: number) => `<w:customXmlDelRangeStart w:id="${id}" w:author="Ann"/>`,
      (id: number) => `<w:customXmlDelRangeEnd w:id="${id}"/>`,
    ];
    const old = p("Pay ", start(1), tagged(end(1), "4,000 net", start(2)), end(2), " now.");
    for (const fresh of [p("Pay 4,750 gross now."), p("Pay 4,000 euros net now.")]) {
      const { bytes, unshown } = await run(old, fresh);
      expect([faultsOf(bytes, AUTHOR, docx(old), docx(fresh)), unshown]).toEqual([[], []]);
    }
    expect((await run(old, p("Pay 4,000 net now."))).changes).toEqual([]);
  });
});

describe("fields and objects", () => {
  const amount = (value: string) => p("Pay ", form("<w:textInput/>", "FORMTEXT", value));
  const symbol = (font: string) => p(`<w:r><w:sym w:font="${font}" w:char="F052"/></w:r>`, PAY);
  const linked = (target: string) =>
    zip(
      relate(docxFiles(p(`<w:hyperlink r:id="x">${r("Terms")}</w:hyperlink>`)), {
        id: "x",
        kind: "hyperlink",
        target,
      }),
    );
  const pointed = (name: string) => [
    p(bookmark("A", PAY)),
    p(bookmark("B", CAP).replaceAll('"1"', '"2"')),
    p("See ", field(`PAGEREF ${name}`, "1")),
  ];

  it.each([
    ["a new box, with its tick", p(PAY), p(box(1), PAY), `{+§§§+}${PAY}`],
    ["a tick", p(box(0), PAY), p(box(1), PAY), `[-§§§-]{+§§§+}${PAY}`],
    ["a value inside its form field", amount("400"), amount("475"), "Pay §§[-400-]{+475+}§"],
    ["a symbol in another font", symbol("Wingdings 2"), symbol("Wingdings"), PAY],
    [
      "a link's address",
      linked("https://a.example"),
      linked("https://b.example"),
      "[-Terms-]{+§§Terms§+}",
    ],
    ["a field's bookmark", pointed("A"), pointed("B"), `${PAY}\n${CAP}\nSee [-§§1§-]{+§§1§+}`],
    [
      "a simple field",
      p("On ", `<w:fldSimple w:instr="DATE">${r("May")}</w:fldSimple>`),
      p("On "),
      "On [-§§May§-]",
    ],
  ])("tracks %s", async (_, old, fresh, shown) => {
    expect(await compare(old, fresh)).toMatchObject({ shown, kinds: ["changed"] });
  });

  it("finds no change in an address that is only spelt another way", async () => {
    const fresh = p(field('HYPERLINK "https://a.example/our terms" \\l "cap"', "Terms"));
    expect((await run(linked("https://a.example/our%20terms#cap"), fresh)).changes).toEqual([]);
    expect((await run(linked("https://a.example/our%20terms#fee"), fresh)).changes).toHaveLength(1);
  });

  it("shortens the name of a new bookmark that is too long for Word", async () => {
    const { xml } = await compare(p(PAY), p(bookmark("a".repeat(50), PAY)));
    expect(xml).toContain(`w:name="${"a".repeat(38)}_2"`);
  });

  it("writes no bookmark twice when an equation changes", async () => {
    const sum = (text: string) =>
      `<w:p><m:oMath xmlns:m="urn:math"><w:bookmarkStart w:id="7" w:name="Sum"/><m:r><m:t>${text}</m:t></m:r><w:bookmarkEnd w:id="7"/></m:oMath></w:p>`;
    const { xml } = await compare(sum("P=1.02"), sum("P=1.05"));
    expect(xml.match(/w:name="Sum"|P=[\d.]+/g)).toEqual(['w:name="Sum"', "P=1.02", "P=1.05"]);
  });

  it("gives a new shape an id that the earlier file does not have", async () => {
    const rule = (width: number) =>
      p(`<w:r><w:pict><v:rect xmlns:v="urn:vml" id="Rule" style="width:${width}"/></w:pict></w:r>`);
    const { xml } = await compare(rule(10), rule(20));
    expect(xml.match(/ id="\w+"/g)).toEqual([' id="Rule"', ' id="Rule_1"']);
  });

  it("brings a new picture, which goes again on rejection", async () => {
    const picture = '<w:r><w:pict><v:imagedata xmlns:v="urn:vml" r:id="x"/></w:pict></w:r>';
    const fresh = zip(
      relate(docxFiles(p(PAY, picture)), {
        id: "x",
        kind: "image",
        target: "media/seal.png",
        content: "SEAL",
      }),
    );
    const { bytes } = await compare(p(PAY), fresh);
    const pictures = (file: Uint8Array) =>
      Object.keys(unzipSync(file)).filter((name) => name.endsWith(".png"));
    expect(
      [bytes, await resolved(bytes, AUTHOR, "reject")].map((file) => pictures(file).length),
    ).toEqual([1, 0]);
  });

  const contents = (first: string, name: string, page: string) => [
    p(
      field("TOC", first).replace(/<w:r><w:fldChar w:fldCharType="end".*/, ""),
      field(`PAGEREF ${name}`, page),
    ),
    p("Annex", '<w:r><w:fldChar w:fldCharType="end"/></w:r>'),
    p(bookmark(name, CAP)),
  ];
  it("finds no change in a table of contents that was only built again", async () => {
    expect(
      (await compare(contents("Cap", "_Toc1", "2"), contents("Cap", "_Toc9", "14"))).kinds,
    ).toEqual([]);
  });

  it("tracks words typed over a page number, and a table of contents that goes", async () => {
    expect(
      (await run(contents("Cap", "_Toc1", "2"), contents("Cap", "_Toc1", "void"))).changes,
    ).toHaveLength(1);
    await compare(contents("Cap", "_Toc1", "2"), [p("Annex"), p(CAP)]);
  });
});

describe("sections", () => {
  const reference = (id: string, type = "default") =>
    `<w:headerReference w:type="${type}" r:id="${id}"/>`;
  const sectionBreak = (xml: string) => p(props(`<w:sectPr>${xml}</w:sectPr>`));
  function withHeaders(body: string[], last: string, ...texts: string[]) {
    const files = texts.reduce<Record<string, string>>(
      (done, text, at) =>
        relate(done, {
          id: `h${at}`,
          kind: "header",
          target: `header${at}.xml`,
          content: `<w:hdr ${NAMESPACES}>${p(text)}</w:hdr>`,
        }),
      docxFiles(body),
    );
    return zip({
      ...files,
      "word/document.xml": files["word/document.xml"].replace(
        "<w:sectPr></w:sectPr></w:body>",
        `<w:sectPr>${last}</w:sectPr></w:body>`,
      ),
    });
  }
  const [one, two] = [
    [p(PAY), p(END)],
    [p(PAY), sectionBreak(reference("h0")), p(END)],
  ];

  it("tracks a new header as an insertion", async () => {
    const { changes } = await compare(one, withHeaders(one, reference("h0"), "Draft"));
    expect(changes).toEqual([{ kind: "added", part: "header", before: "", after: "Draft" }]);
  });

  it.each([
    [
      "a section with its own header",
      withHeaders(two, reference("h1"), "Letter", "Terms"),
      withHeaders(one, reference("h0"), "Terms"),
    ],
    [
      "a section whose header the next inherits",
      withHeaders(two, "", "Terms"),
      withHeaders(one, reference("h0"), "Terms"),
    ],
    [
      "a header that two sections shared",
      withHeaders(two, "", "Terms"),
      withHeaders(two, reference("h1"), "Terms", "Annex"),
    ],
    ["the page's margins", one, withHeaders(one, '<w:pgMar w:left="3000"/>')],
  ])("tracks %s, coming or going", async (_, a, b) => {
    await compare(a, b);
    await compare(b, a);
  });

  it("finds no change in headers that are only stored in another order", async () => {
    const old = withHeaders(
      one,
      `${reference("h0", "first")}${reference("h1")}<w:titlePg/>`,
      "Cover",
      "Terms",
    );
    const fresh = withHeaders(
      one,
      `${reference("h0")}${reference("h1", "first")}<w:titlePg/>`,
      "Terms",
      "Cover",
    );
    expect((await compare(old, fresh)).kinds).toEqual([]);
  });
});

it.each([
  ["comment", p(PAY), docx(p(commented(1, PAY)), { comments: comment(1, "Bob", "Why?") })],
  ["layout", p(PAY), docx(p(PAY), { settings: "<w:mirrorMargins/>" })],
  ["picture", p(PAY), ['<w:altChunk r:id="x"/>', p(PAY)]],
  [
    "formatting",
    p(r(PAY, `<w:b/><w:rPrChange ${by("Ann")}><w:rPr/></w:rPrChange>`)),
    p(r(PAY, "<w:i/>")),
  ],
  ["control", p(PAY), p(`<w:bdo w:val="rtl">${r(PAY)}</w:bdo>`)],
])("lists a difference of %s that cannot be tracked", async (kind, old, fresh) => {
  expect((await run(old, fresh)).unshown.map((one) => one.kind)).toEqual([kind]);
});

it("lists a note that goes while another note still has its mark", async () => {
  const note = (id: number, ...content: string[]) =>
    `<w:footnote w:id="${id}">${p(...content)}</w:footnote>`;
  const footnotes = note(1, "See ", noteMark(2), noteMark(1)) + note(2, "Net of tax.");
  const version = (...marks: string[]) =>
    docx([p(PAY, noteMark(1)), p(CAP, ...marks)], { footnotes });
  expect((await run(version(noteMark(2)), version())).unshown[0]).toMatchObject({
    kind: "text",
    text: "Net of tax.",
  });
});

it("tracks a property that it has never heard of", async () => {
  const { bytes } = await run(p(PAY), p(r(PAY, '<w:novelty w:val="7"/>')));
  expect(partOf(bytes)).toMatch(/<w:novelty w:val="7"\/><w:rPrChange/);
});
