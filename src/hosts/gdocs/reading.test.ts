import { describe, expect, it } from "vitest";
import { importDocx } from "../../../tests/gdocs-host/import-docx.ts";
import { cell, newline, newSuggestion } from "../../../tests/gdocs-host/model.ts";
import { openInDocs } from "../../../tests/gdocs-host/open-in-docs.ts";
import { PROFILES } from "../../../tests/gdocs-host/profiles.ts";
import { cellsOf, marked, rangeOf, typing } from "../../../tests/gdocs-host/views.ts";
import {
  by,
  del,
  docx,
  footnote,
  ins,
  item,
  level,
  list,
  noteMark,
  p,
  props,
  rtl,
  snapshotOf,
  table,
} from "../../../tests/support/build.ts";
import { applyEdits } from "../../../tests/support/redline.ts";
import type { Block } from "../../core/document/snapshot.ts";
import { Document } from "./api-shapes.ts";
import { readDocs } from "./read-docs.ts";

const STRUCK_MARK = props(`<w:rPr><w:del ${by("Bob")}/></w:rPr>`);
const textsOf = ({ blocks }: { blocks: readonly Block[] }) => blocks.map(({ text }) => text);
const read = async (...content: Parameters<typeof openInDocs>) =>
  (await openInDocs(...content)).host.read();

function withTabs(...bodies: string[][]) {
  const document = importDocx(docx(bodies[0]));
  bodies.slice(1).forEach((body, index) => {
    const [tab] = importDocx(docx(body)).tabs;
    document.tabs.push({ ...tab, tabId: `t.${index + 1}`, parentTabId: `t.${index}` });
  });
  return document;
}

describe("reading", () => {
  it("marks as hidden the words that are white or tiny, and not white ones on a dark ground", async () => {
    const grey = (share: number) => ({
      color: { rgbColor: { red: share, green: share, blue: share } },
    });
    const styles = [
      { foregroundColor: grey(1) },
      { fontSize: { magnitude: 1, unit: "PT" } },
      { foregroundColor: grey(1), backgroundColor: grey(0.1) },
    ];
    const content = styles.map((textStyle) => ({
      paragraph: { elements: [{ textRun: { content: "words\n", textStyle } }] },
    }));
    const { snapshot } = readDocs(
      Document.parse({
        suggestionsViewMode: "SUGGESTIONS_INLINE",
        tabs: [{ tabProperties: { tabId: "t.0" }, documentTab: { body: { content } } }],
      }),
    );

    expect(snapshot.warnings.map(({ block }) => block)).toEqual(["b1", "b2"]);
  });

  it("gives the blocks that the same document gives as a .docx", async () => {
    const body = [
      p(item(0), "Fees"),
      p(item(1), "Pay ", del("Bob", "promptly "), ins("Bob", "in full"), ".", noteMark(2)),
      p(item(2), "by wire;\tor\nby cheque 😀", noteMark(1)),
      p(STRUCK_MARK, "Joined "),
      p(item(1), "to this."),
      table([p("Item"), p("Price")], [p("Desk") + p("oak"), table([p("Inner")]) + p()]),
      rtl("مستأجر می\u200Cتواند"),
      p(props("<w:sectPr/>"), "End of section."),
      p(item(0), "Term"),
    ];
    const extras = { footnotes: footnote(1, "One.") + footnote(2, "Two."), header: p("Draft") };
    const comparable = ({ blocks }: { blocks: readonly Block[] }) =>
      blocks.map((block) => ({ ...block, style: "" })).filter(({ text }) => text !== "");

    const snapshot = await read(docx(body, extras));

    const asDocx = comparable(await snapshotOf(body, extras));
    expect(comparable(snapshot).map((block) => ({ ...block, id: "" }))).toEqual(
      asDocx.map((block) => ({ ...block, id: "" })),
    );
    expect(snapshot.blocks.map(({ label }) => label).filter(Boolean)).toEqual([
      "1.",
      "1.1",
      "(a)",
      "1.2",
      "2.",
    ]);
  });

  it("reads every tab, however deep, and writes in the right one", async () => {
    const { host, google } = await openInDocs(
      withTabs([p(item(0), "Main terms.")], [p(item(0), "Schedule of fees.")], [p("Annex.")]),
    );

    await applyEdits(host, [
      { quote: "fees", replacement: "rates" },
      { quote: "Annex", replacement: "Rider" },
    ]);

    const { blocks } = await host.read();
    expect(blocks.map(({ label, joinsNext }) => [label, joinsNext])).toEqual([
      ["1.", false],
      ["1.", false],
      ["", false],
    ]);
    expect([0, 1, 2].map((tab) => marked(google.document, "", tab))).toEqual([
      "Main terms.",
      "Schedule of [-fees-]{+rates+}.",
      "[-Annex-]{+Rider+}.",
    ]);
  });

  it("numbers from each level's start, and never guesses a glyph that the API does not name", async () => {
    const numbering = list(
      level(0, "upperRoman", "Article %1").replace('"1"', '"4"'),
      level(1, "decimalZero", "%1.%2"),
      level(2, "arabicAbjad", "%3-"),
      level(3, "bullet", "o"),
    );

    const { blocks } = await read(
      docx(
        [0, 1, 1, 2, 3, 0, 1].map((depth) => p(item(depth), "x")),
        { numbering },
      ),
    );

    expect(blocks.map(({ label }) => label)).toEqual([
      "Article IV",
      "IV.01",
      "IV.02",
      "",
      "●",
      "Article V",
      "V.01",
    ]);
  });

  it("numbers as if suggested items, and suggested changes of level, were accepted", async () => {
    const struck = props(
      `<w:numPr><w:ilvl w:val="0"/><w:numId w:val="1"/></w:numPr><w:rPr><w:del ${by("Bob")}/></w:rPr>`,
    );
    const document = importDocx(
      docx([p(struck, del("Bob", "Gone")), p(item(0), "First"), p(item(0), "Demoted")]),
    );
    cellsOf(document, "Demoted\n").at(-1)!.paragraph!.suggestedBulletChanges = {
      [newSuggestion(document, "Bob")]: {
        bullet: { nestingLevel: 1 },
        bulletSuggestionState: { nestingLevelSuggested: true },
      },
    };

    const { blocks } = await read(document);

    expect(blocks.map(({ label, text }) => `${label} ${text}`)).toEqual([
      "1. First",
      "1.1 Demoted",
    ]);
  });

  it("leaves out a struck row, and a footnote whose mark is struck", async () => {
    const rows = table([p("Kept")], [p("Gone")]).replace(
      /<w:tr>(?!.*<w:tr>)/,
      `<w:tr><w:trPr><w:del ${by("Bob")}/></w:trPr>`,
    );
    const body = [p("Body", `<w:del ${by("Bob")}>${noteMark(1)}</w:del>`), rows, p("End")];

    expect(textsOf(await read(docx(body, { footnotes: footnote(1, "Note.") })))).toEqual([
      "Body",
      "Kept",
      "End",
    ]);
  });

  it("reads chips as fields, locks a table of contents, and says what it cannot read", async () => {
    const document = importDocx(docx([p("Contents"), p("Signed by  on \uE907 now.")]));
    const body = document.tabs[0].segments[""];
    const put = (before: string, ...cells: Parameters<typeof cell>[0][]) =>
      body.splice(rangeOf(document, before).startIndex, 0, ...cells.map(cell));
    put(" on ", {
      element: ["person", { personProperties: { name: "Ada Byron", email: "a@example.com" } }],
    });
    put(
      " now",
      { element: ["dateElement", { dateElementProperties: { displayText: "1 May 2026" } }] },
      { element: ["equation", {}] },
    );
    put("Signed", { structure: "toc-end" });
    put("Contents", newline(), { structure: "toc" });
    document.tabs[0].fields.inlineObjects = {
      "kix.1": { inlineObjectProperties: { embeddedObject: { embeddedDrawingProperties: {} } } },
    };
    const { host, google } = await openInDocs(document);

    const snapshot = await host.read();
    const results = await applyEdits(host, [
      { quote: "Contents", replacement: "Index" },
      { quote: "Byron", replacement: "King" },
      { quote: "1 May 2026", replacement: "signature" },
      { quote: "now", replacement: "here" },
    ]);

    expect(textsOf(snapshot)).toEqual(["", "Contents", "Signed by Ada Byron on 1 May 2026 now."]);
    expect(snapshot.warnings).toEqual([{ code: "equation" }, { code: "embedded-content" }]);
    expect(results).toEqual([
      { status: "refused", reason: "protected" },
      { status: "refused", reason: "protected" },
      { status: "applied", cautions: ["field-removed"] },
      { status: "applied", cautions: [] },
    ]);
    expect(marked(google.document)).toContain("on \uE907[--]{+signature+} [-now-]{+here+}.");
  });

  it("gives the very same snapshot until the document changes", async () => {
    const { host, google } = await openInDocs(docx(p("Text.")));
    const first = await host.read();

    expect(await host.read()).toBe(first);
    google.collaborate("Carol", "EDIT", typing(google.document, "Text", "More "));
    expect(textsOf(await host.read())).toEqual(["More Text."]);
  });
});

describe.each([
  ...PROFILES,
  { ...PROFILES[0], name: "accepted text", appsScriptReads: "accepted" as const },
])("the selection, with $name", (profile) => {
  const CONTRACT = docx(
    [
      p("Reserved."),
      p(props("<w:sectPr/>"), "Pay ", del("Bob", "ten"), ins("Bob", "six"), " euros.", noteMark(1)),
      p(),
      p(item(0), "Deliver."),
      table([p("Same"), p("Same") + p("Below")]),
      p("Reserved."),
    ],
    { footnotes: footnote(1, "A note."), header: p("Draft") },
  );

  it("maps to blocks: a range, a cell, a footnote, and the right one of two copies", async () => {
    const { host, user } = await openInDocs(CONTRACT, profile);
    const selected = async () =>
      (await host.selection()).blocks.map(({ id, text }) => `${id} ${text}`);

    expect(await selected()).toEqual([]);
    user.select("euros", "Deliver");
    expect(await selected()).toEqual(["b2 Pay six euros.", "b4 Deliver."]);
    user.selectCell(1);
    expect(await selected()).toEqual(["b6 Same", "b7 Below"]);
    user.click("Reserved", 1);
    expect(await selected()).toEqual(["b8 Reserved."]);
    user.click("A note");
    expect(await selected()).toEqual(["b9 A note."]);
  });

  it("is each block that was revealed", async () => {
    const { host } = await openInDocs(CONTRACT, profile);
    const snapshot = await host.read();

    for (const [index, block] of snapshot.blocks.entries()) {
      await host.reveal(snapshot, index);
      expect((await host.selection()).blocks).toEqual(block.text ? [block] : []);
    }
  });

  it("follows paragraphs that have moved since the last reading", async () => {
    const { host, google, user } = await openInDocs(CONTRACT, profile);
    const snapshot = await host.read();
    google.collaborate("Carol", "EDIT", typing(google.document, "Reserved", "One.\nTwo.\n"));

    await host.reveal(snapshot, 3);
    expect(user.sees()).toMatchObject([{ text: "Deliver." }]);
    user.click("Two.");
    expect(textsOf(await host.selection())).toEqual(["Two."]);
  });
});

it("reveals a block in another tab", async () => {
  const { host, user } = await openInDocs(withTabs([p("Same.")], [p("Same.")]));

  await host.reveal(await host.read(), 1);

  expect(user.sees()).toEqual([{ address: ["t.1", "", 0], text: "Same." }]);
  expect((await host.selection()).blocks).toMatchObject([{ id: "b2" }]);
});
