import type { Unshown } from "../../../../core/document/comparison.ts";
import type { Part } from "../../../../core/document/snapshot.ts";
import { isSeparator, noteKindOf, notesByKey } from "../../../ooxml/notes.ts";
import { createCounter } from "../../../ooxml/numbering.ts";
import { partOfKind } from "../../../ooxml/parts.ts";
import { remember } from "../../../ooxml/remember.ts";
import { sectionOf } from "../../../ooxml/story.ts";
import { idOf } from "../../../ooxml/threads.ts";
import {
  child,
  descendants,
  elementsOf,
  isOn,
  valueOf,
  type XmlElement,
} from "../../../ooxml/xml.ts";
import type { Code } from "./codes.ts";
import { styleName } from "./formats.ts";
import { inSight, itemsOf, type Item, type Paragraph, type Table } from "./items.ts";
import { controlKey, objectKey } from "./keys.ts";
import { isSwitchedOn, marginsIn, SLOTS } from "./margins.ts";
import { shapeOf } from "./shape.ts";
import { bodyOf, type Reader, type Source, type Version } from "./version.ts";

// Everything that a file with no revisions shows or prints. Two files that are equal here look the same.

/** A paragraph, with whatever opens or closes just before it; or a section's page. */
export interface Line {
  /** Its story. Only lines of one kind are versions of each other. */
  readonly kind: string;
  readonly text: string;
  readonly aspects: Partial<Record<Unshown["kind"], string>>;
  readonly references: readonly Code[];
}

export interface Canonical {
  readonly lines: readonly Line[];
  readonly hidden: readonly {
    readonly kind: string;
    readonly text: string;
    readonly whole: string;
  }[];
  /** The paragraph that a reference leads to, and the words that it repeats. */
  placeOf(reference: Code): string;
}

/** Of all the settings (ECMA-376 §17.15.1), these move something on the page. */
const PRINTED_SETTINGS =
  /^w:(defaultTabStop|mirrorMargins|gutterAtTop|bookFold\w+|printTwoOnOne|printFormsData|evenAndOddHeaders)$/;

/** Word works out the widths of a table's columns again, unless its layout is fixed. */
export function gridKey(table: XmlElement): string {
  const isFixed = child(child(table, "w:tblPr"), "w:tblLayout")?.attributes["w:type"] === "fixed";
  return elementsOf(child(table, "w:tblGrid"), "w:gridCol")
    .map((column) => (isFixed ? shapeOf(column) : "|"))
    .join("");
}

export function canonicalOf(version: Version): Canonical {
  const { parts, formatting } = version;
  const { styles } = formatting;
  const lines: Line[] = [];
  const hidden: Canonical["hidden"][number][] = [];
  const places = new Map<string, { paragraph: string; words: string }>();
  const sections: XmlElement[] = [];
  const counters = new Map<string, ReturnType<typeof createCounter>>();
  const stories: (readonly [Source, Part])[] = [];
  /** Notes with a mark outside the body. Each is read once for those, since two can lead to each other. */
  const cited = new Set<XmlElement>();
  const mayHyphenate = isOn(child(partOfKind(parts, "settings"), "w:autoHyphenation"));
  let isHyphenated = false;

  function notePlaces({ before, content, text }: Paragraph): void {
    if (before.length + content.bookmarks.length === 0) return;
    const marks = [...before.map((node) => ({ node, offset: 0 })), ...content.bookmarks];
    const ends = new Map(marks.map(({ node, offset }) => [node.name + idOf(node), offset]));
    for (const { node, offset } of marks) {
      const name = node.attributes["w:name"]?.toLowerCase();
      if (name === undefined || places.has(name)) continue;
      places.set(name, {
        paragraph: text,
        words: text.slice(offset, ends.get(`w:bookmarkEnd${idOf(node)}`)),
      });
    }
  }

  function readStory({ root, partName }: Source, kind: string): Line[] {
    const reader: Reader = { version, partName };
    const count = remember(counters, kind, createCounter);
    const own: Line[] = [];
    let opened = { table: "", control: "", picture: "" };

    function readParagraph(paragraph: Paragraph, isInSight: boolean): void {
      const { leading, nodes, content, text } = paragraph;
      if (content.hidden !== "") hidden.push({ kind, text: content.hidden, whole: content.whole });
      for (const box of content.boxes) stories.push([{ root: box, partName }, "textbox"]);
      for (const mark of content.notes) {
        const note = version.noteAt(mark);
        if (!note || cited.has(note.root)) continue;
        if (kind !== "body") cited.add(note.root);
        stories.push([note, noteKindOf(mark)]);
      }
      const section = kind === "body" ? sectionOf(nodes.at(-1) ?? leading) : undefined;
      const { item } = formatting.lookOf(leading);
      const numbering = item && !(section && text === "") ? count(item) : "";
      if (!isInSight) return;
      notePlaces(paragraph);
      isHyphenated ||= mayHyphenate && !isOn(styles.ofParagraph(leading, "w:suppressAutoHyphens"));
      const aspects = {
        numbering,
        picture: opened.picture + content.picture,
        link: content.link,
        field: content.field,
        control: opened.control + content.control,
        table: opened.table,
        layout: section ? version.layoutKey(section) : "",
        formatting: `${content.look} ${content.formatting}`,
      };
      own.push({ kind, text, aspects, references: content.references });
      opened = { table: "", control: "", picture: "" };
      if (section) sections.push(section);
    }

    function readTable({ node, rows }: Table, isInSight: boolean): void {
      const say = (...keys: string[]): void => {
        opened.table += `${keys.join()};`;
      };
      const keyIn = (holder: XmlElement, name: string): string =>
        version.layoutKey(child(holder, name));
      const style = styles
        .chainOf(valueOf(child(node, "w:tblPr"), "w:tblStyle"))
        .filter(({ attributes }) => styleName(attributes["w:styleId"], styles) !== "")
        .flatMap((one) => elementsOf(one).filter(({ name }) => /^w:t\w+Pr$/.test(name)));
      if (isInSight)
        say(
          "table",
          keyIn(node, "w:tblPr"),
          gridKey(node),
          ...style.map((one) => version.layoutKey(one)),
        );
      for (const row of rows) {
        const shows = isInSight && !row.isUnseen;
        if (shows)
          say("row", keyIn(row.node, "w:tblPrEx"), keyIn(row.node, "w:trPr"), row.controls);
        for (const cell of row.cells) {
          if (shows) say("cell", keyIn(cell.node, "w:tcPr"));
          read(cell.items, shows);
        }
      }
      if (isInSight) say("end");
    }

    function read(items: readonly Item[], isOuterInSight: boolean): void {
      const shown = inSight(items);
      for (const item of items) {
        const isInSight = isOuterInSight && (!item.isUnseen || item === shown.at(-1));
        if (item.type === "paragraph") readParagraph(item, isInSight);
        else if (item.type === "table") readTable(item, isInSight);
        else if (item.type === "unknown") opened.picture += objectKey(item.node, reader);
        else {
          if (isInSight) opened.control += `(${controlKey(item.node)}`;
          read(item.items, isInSight);
          if (isInSight) opened.control += ")";
        }
      }
    }

    const items = itemsOf(root, reader);
    read(items, kind === "body" || !items.every(({ isUnseen }) => isUnseen));
    if (Object.values(opened).some(Boolean))
      own.push({ kind, text: "", aspects: opened, references: [] });
    return own;
  }

  const add = (own: readonly Line[]): void => {
    for (const line of own) lines.push(line);
  };
  const body = bodyOf(parts);
  add(readStory(body, "body"));
  const last = child(body.root, "w:sectPr");
  if (last) sections.push(last);
  const settings = elementsOf(partOfKind(parts, "settings")).filter(({ name }) =>
    PRINTED_SETTINGS.test(name),
  );
  const background = child(parts.main, "w:background");
  const layout = [
    version.layoutKey(last),
    settings.map(shapeOf).sort().join(""),
    isHyphenated,
    background && background.attributes["w:color"] !== "FFFFFF"
      ? objectKey(background, { version, partName: parts.mainName })
      : "",
    ...["footnote", "endnote"]
      .filter((kind) => stories.some(([, part]) => part === kind))
      .map((kind) =>
        elementsOf(child(partOfKind(parts, "settings"), `w:${kind}Pr`))
          .filter((one) => !one.name.endsWith("note"))
          .map(shapeOf)
          .join(""),
      ),
  ].join();
  lines.push({ kind: "page", text: "", aspects: { layout }, references: [] });

  const margins = new Map<XmlElement, Line[]>();
  const isBlank = ({ text, aspects: { picture, field, table } }: Line): boolean =>
    !(text.trim() || picture || field || table);
  for (const slot of SLOTS)
    marginsIn(parts, sections, slot).forEach((margin, index) => {
      const section = sections[index];
      if (!margin || !section) return;
      const own = remember(margins, margin.root, () => readStory(margin, slot.part));
      const kind = `${slot.part} ${slot.type} ${String(index)}`;
      if (isSwitchedOn(parts, section, slot) && !own.every(isBlank))
        add(own.map((line) => ({ ...line, kind })));
    });
  // Text boxes join the list as it is walked, so boxes within boxes are reached too.
  for (const [source, part] of stories) add(readStory(source, part));
  for (const root of notesByKey(parts).values())
    if (isSeparator(root) && descendants(root, "w:p").length > 0)
      add(readStory({ root, partName: "" }, "separator").filter(({ text }) => text.trim() !== ""));

  return {
    lines,
    hidden,
    placeOf({ bookmark = "", isQuoting }) {
      const place = places.get(bookmark);
      return place ? place.paragraph + (isQuoting ? `\n${place.words}` : "") : `#${bookmark}`;
    },
  };
}
