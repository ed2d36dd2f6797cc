import { DOMParser, type Element } from "@xmldom/xmldom";
import { strFromU8, unzipSync } from "fflate";
import { expect } from "vitest";
import type { DocumentHost } from "../../src/core/document/host.ts";
import type { MarkupHost } from "../../src/core/document/markup.ts";
import type { Edit } from "../../src/core/edit/edit.ts";
import { verify } from "../../src/core/edit/verify.ts";
import { applyEach } from "../../src/core/proposal/apply.ts";
import { DocxHost } from "../../src/hosts/docx/docx-host.ts";
import { markupOf } from "../../src/hosts/docx/docx-markup.ts";
import { WordHost } from "../../src/hosts/word/word-host.ts";
import { ancestor, childrenOf, firstChild } from "../word-host/dom.ts";
import { connectTo } from "../word-host/office-library.ts";
import type { Profile } from "../word-host/profiles.ts";
import { TestWord, type Faults } from "../word-host/test-word.ts";

// Redlines are judged here with none of the product's code.

export const AUTHOR = "Word User";

export interface Opened {
  host: DocumentHost;
  markup: MarkupHost;
  save: () => Promise<Uint8Array>;
}

export async function openInDocx(bytes: Uint8Array): Promise<Opened> {
  const host = await DocxHost.open(bytes, AUTHOR);
  return { host, markup: markupOf(host), save: () => host.save() };
}

export function openInWord(bytes: Uint8Array, profile?: Profile, faults?: Partial<Faults>) {
  const word = connectTo(new TestWord(bytes, profile, faults));
  const host = new WordHost();
  return { word, host, markup: host.markup, save: () => Promise.resolve(word.file.save()) };
}

export async function applyEdits(host: DocumentHost, edits: Edit[]) {
  const snapshot = await host.read();
  return applyEach(
    host,
    edits.map((edit) => verify(snapshot, edit)),
  );
}

export const partOf = (bytes: Uint8Array, name = "word/document.xml") =>
  strFromU8(unzipSync(bytes)[name]!);

interface Unit {
  text: string;
  format: string;
  insertedBy?: string;
  deletedBy?: string;
}

const describe = (properties: Element | undefined): string =>
  childrenOf(properties)
    .filter((node) => !["w:ins", "w:del", "w:rPr"].includes(node.nodeName))
    .map((node) => node.nodeName.slice(2) + (node.getAttribute("w:val") ?? "") + describe(node))
    .join(" ");

const SYMBOLS: Record<string, string> = {
  "w:tab": "\t",
  "w:br": "\v",
  "w:fldChar": "§",
  "w:footnoteReference": "†",
};

/** Each character, marker and paragraph mark, with its format and its authors. */
export function unitsOf(bytes: Uint8Array, part?: string, undoesOurFormats = false): Unit[] {
  const authorOf = (revision: Element | undefined) =>
    revision?.getAttribute("w:author") ?? undefined;
  const read = (node: Element): Unit[] => {
    if (node.nodeName === "w:r") {
      const format =
        `${ancestor(node, "w:hyperlink") ? "link " : ""}${describe(firstChild(node, "w:rPr"))}`.trim();
      const [insertedBy, deletedBy] = [
        authorOf(ancestor(node, "w:ins")),
        authorOf(ancestor(node, "w:del")),
      ];
      return childrenOf(node)
        .flatMap((item) =>
          Array.from(
            ["w:t", "w:delText"].includes(item.nodeName)
              ? item.textContent!
              : (SYMBOLS[item.nodeName] ?? ""),
          ),
        )
        .map((text) => ({ text, format, insertedBy, deletedBy }));
    }
    const inner = childrenOf(node).flatMap(read);
    if (node.nodeName !== "w:p") return inner;
    const properties = firstChild(node, "w:pPr");
    const mark = firstChild(properties, "w:rPr");
    const change = firstChild(properties, "w:pPrChange");
    const isUndone = undoesOurFormats && authorOf(change) === AUTHOR;
    return [
      ...inner,
      {
        text: "\n",
        format: describe(isUndone ? firstChild(change, "w:pPr") : properties),
        insertedBy: authorOf(firstChild(mark, "w:ins")),
        deletedBy: authorOf(firstChild(mark, "w:del")),
      },
    ];
  };
  return read(new DOMParser().parseFromString(partOf(bytes, part), "text/xml").documentElement!);
}

export const accepted = (bytes: Uint8Array, part?: string) =>
  unitsOf(bytes, part)
    .filter((unit) => !unit.deletedBy)
    .map((unit) => unit.text)
    .join("")
    .slice(0, -1);

/** Our changes as a reader would see them: `[-struck-]{+added+}`. */
export const marked = (bytes: Uint8Array, part?: string) =>
  unitsOf(bytes, part)
    .map(({ text, insertedBy, deletedBy }) =>
      deletedBy === AUTHOR
        ? `[-${text}-]`
        : deletedBy
          ? ""
          : insertedBy === AUTHOR
            ? `{+${text}+}`
            : text,
    )
    .join("")
    .replace(/-\]\[-|\+\}\{\+/g, "")
    .replace(/\n$/, "");

export const insertedFormats = (bytes: Uint8Array) => [
  ...new Set(
    unitsOf(bytes)
      .filter((unit) => unit.insertedBy === AUTHOR && unit.text !== "\n")
      .map((unit) => unit.format),
  ),
];

/** Rejecting our changes gives back the original: its text, its formats and others' revisions. */
export function expectOnlyTrackedChanges(original: Uint8Array, redline: Uint8Array, part?: string) {
  const rejected = unitsOf(redline, part, true)
    .filter((unit) => unit.insertedBy !== AUTHOR)
    .map((unit) => (unit.deletedBy === AUTHOR ? { ...unit, deletedBy: undefined } : unit));
  expect(rejected).toEqual(unitsOf(original, part));
  const ids = [...partOf(redline, part).matchAll(/w:id="(\d+)" w:author/g)].map(([, id]) => id);
  expect(new Set(ids).size).toBe(ids.length);
}
