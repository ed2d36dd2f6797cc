import { RIGHT_TO_LEFT } from "../conformance/cases.ts";
import { atomsOf, type Atom } from "../ooxml/atoms.ts";
import { child, descendants } from "../ooxml/xml.ts";
import { parseFlatPackage } from "./flat-package.ts";
import { supportsWordApi } from "./office.ts";
import { listenToParagraphs } from "./paragraph-events.ts";
import { rangeOver } from "./paragraphs.ts";

// Each probe asks Word directly, in the test document, whether it has one of the reported quirks.

const paragraph = (text: string, format = "", properties = ""): string =>
  `<w:p><w:pPr>${properties}</w:pPr><w:r><w:rPr>${format}</w:rPr><w:t>${text}</w:t></w:r></w:p>`;
const row = (...texts: string[]): string =>
  `<w:tr>${texts.map((text) => `<w:tc>${paragraph(text)}</w:tc>`).join("")}</w:tr>`;

export const CELLS = ["North", "East", "South", "West"] as const;
export const BOLD_WORDS = "Heavy goods wait.";
const [REPLACED, LAST] = ["Bold probe.", "Last probe."];

export const PROBE_BODY = [
  paragraph(RIGHT_TO_LEFT, "<w:rtl/>", "<w:bidi/>"),
  paragraph(REPLACED, "<w:b/>"),
  paragraph(BOLD_WORDS, "<w:b/>"),
  `<w:tbl><w:tblPr/><w:tblGrid><w:gridCol/><w:gridCol/></w:tblGrid>${row(...CELLS.slice(0, 2))}${row(...CELLS.slice(2))}</w:tbl>`,
  paragraph(LAST),
].join("");

const EVENT_WAIT_MS = 2000;

interface Probe {
  readonly quirk: string;
  /** The version of WordApi that it needs. */
  readonly needs?: string;
  readonly isFound: (context: Word.RequestContext) => Promise<boolean>;
}

async function allParagraphs(context: Word.RequestContext): Promise<Word.Paragraph[]> {
  const all = context.document.body.paragraphs.load("text");
  await context.sync();
  return all.items;
}

async function paragraphWith(context: Word.RequestContext, words: string): Promise<Word.Paragraph> {
  const all = await allParagraphs(context);
  // Where the test text is missing, Word's own error says so.
  return (
    all.findLast(({ text }) => text.includes(words)) ??
    context.document.body.search(words).getFirst().paragraphs.getFirst()
  );
}

async function atomsIn(context: Word.RequestContext, one: Word.Paragraph): Promise<Atom[]> {
  const xml = one.getOoxml();
  await context.sync();
  return atomsOf(descendants((await parseFlatPackage(xml.value)).main, "w:p").slice(0, 1));
}

export async function selectCells(context: Word.RequestContext): Promise<void> {
  rangeOver([
    await paragraphWith(context, CELLS[0]),
    await paragraphWith(context, CELLS[3]),
  ])?.select();
  await context.sync();
}

/** The paragraph in which "Bold" has been replaced, from the probe that does so onwards. */
const replaced = (context: Word.RequestContext): Promise<Word.Paragraph> =>
  paragraphWith(context, "Strong");

/** In order, and with tracking on. */
const PROBES: readonly Probe[] = [
  {
    quirk: "one paragraph's XML has no properties",
    async isFound(context) {
      const atoms = await atomsIn(context, await paragraphWith(context, RIGHT_TO_LEFT));
      return !child(atoms.at(-1)?.node, "w:pPr");
    },
  },
  {
    quirk: "an expanded range strips right-to-left marks",
    async isFound(context) {
      const one = await paragraphWith(context, RIGHT_TO_LEFT);
      one.getRange("Whole").expandTo(one.getRange("Whole")).select();
      return !(await atomsIn(context, one)).some(({ format }) => child(format, "w:rtl"));
    },
  },
  {
    quirk: "a run misses the paragraphs that it adds",
    async isFound(context) {
      const { length } = await allParagraphs(context);
      (await paragraphWith(context, LAST)).insertParagraph("Added probe.", "After");
      await context.sync();
      return (await allParagraphs(context)).length === length;
    },
  },
  {
    quirk: "new words come plain",
    async isFound(context) {
      const one = await paragraphWith(context, REPLACED);
      one.search("Bold", { matchCase: true }).getFirst().insertText("Strong", "Replace");
      return (await atomsIn(context, one)).some(
        ({ text, run, format }) => run && text !== "" && !child(format, "w:b"),
      );
    },
  },
  {
    quirk: "a paragraph's changes lack a replaced word",
    needs: "1.6",
    async isFound(context) {
      const changes = (await replaced(context)).getTrackedChanges().load("type");
      await context.sync();
      return !changes.items.some(({ type }) => type === "Deleted");
    },
  },
  {
    quirk: "the body's changes lack a replaced word",
    needs: "1.6",
    async isFound(context) {
      const whole = (await replaced(context)).getRange("Whole");
      const changes = context.document.body.getTrackedChanges().load("type");
      await context.sync();
      const relations = changes.items
        .filter(({ type }) => type === "Deleted")
        .map((change) => change.getRange().compareLocationWith(whole));
      await context.sync();
      return !relations.some(({ value }) => value.startsWith("Inside"));
    },
  },
  {
    quirk: "of two selected rows, only the last is given",
    async isFound(context) {
      await selectCells(context);
      const selected = context.document.getSelection().paragraphs.load("text");
      await context.sync();
      return !selected.items.some(({ text }) => text.includes(CELLS[0]));
    },
  },
  {
    quirk: "$skip is ignored",
    async isFound(context) {
      const [opening] = await Word.run(allParagraphs);
      const some = context.document.body.paragraphs.load({ text: true, $skip: 1 });
      await context.sync();
      return some.items[0]?.text === opening?.text;
    },
  },
  {
    quirk: "$top is ignored",
    async isFound(context) {
      const some = context.document.body.paragraphs.load({ text: true, $top: 1 });
      await context.sync();
      return some.items.length > 1;
    },
  },
  {
    quirk: "paragraphs have no ids",
    needs: "1.6",
    async isFound(context) {
      const one = (await paragraphWith(context, LAST)).load("uniqueLocalId");
      await context.sync();
      return !one.uniqueLocalId;
    },
  },
  {
    quirk: "a tracked deletion raises no event",
    needs: "1.6",
    async isFound(context) {
      let hear = (): void => undefined;
      const heard = new Promise<boolean>((resolve) => {
        hear = () => {
          resolve(true);
        };
      });
      await listenToParagraphs(hear);
      (await paragraphWith(context, LAST)).search("Last", { matchCase: true }).getFirst().delete();
      await context.sync();
      const waited = new Promise<boolean>((resolve) => setTimeout(resolve, EVENT_WAIT_MS, false));
      return !(await Promise.race([heard, waited]));
    },
  },
  {
    quirk: "an annotation's offsets count struck words",
    needs: "1.7",
    async isFound(context) {
      const start = "Strong ".length;
      const ids = (await replaced(context)).insertAnnotations({
        critiques: [{ start, length: 5, colorScheme: "Blue" }],
      });
      await context.sync();
      const annotation = context.document.getAnnotationById(ids.value[0] ?? "");
      const range = annotation.critiqueAnnotation.range.load("text");
      annotation.delete();
      await context.sync();
      return range.text !== "probe";
    },
  },
];

/** A line for each quirk, for a bug report. */
export async function probeQuirks(): Promise<string[]> {
  const lines: string[] = [];
  for (const { quirk, needs = "1.4", isFound } of PROBES) {
    const found = supportsWordApi(needs)
      ? await Word.run(isFound).catch(codeOf)
      : `needs WordApi ${needs}`;
    lines.push(
      typeof found === "string"
        ? `?    ${quirk} (${found})`
        : `${found ? "yes " : "no  "} ${quirk}`,
    );
  }
  return [...lines, "?    getOoxml takes the focus from a comment (an add-in cannot see that)"];
}

function codeOf(error: unknown): string {
  if (error instanceof OfficeExtension.Error) return error.code;
  throw error;
}
