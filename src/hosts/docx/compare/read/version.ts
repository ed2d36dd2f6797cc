import type { Backdrop } from "../../../ooxml/backdrops.ts";
import { formattingOf, haveSameStyles, type Formatting } from "../../../ooxml/formatting.ts";
import { noteKey, noteKindOf, notesByKey } from "../../../ooxml/notes.ts";
import type { Parts } from "../../../ooxml/parts.ts";
import { remember } from "../../../ooxml/remember.ts";
import { child, serialize, valueOf, type XmlElement } from "../../../ooxml/xml.ts";
import { layoutKey, paragraphFormat, runFormat, type Format } from "./formats.ts";

type KnownFormats = Map<XmlElement | string | undefined, Format>;

/** What has been worked out under one set of styles and lists. A file and its redline share most of it. */
interface Known {
  readonly formatting: Formatting;
  readonly formats: Map<string, KnownFormats>;
  readonly layouts: Map<string, string>;
}

/** One state of a document, as a comparison reads it. */
export interface Version extends Known {
  readonly parts: Parts;
  /** A short name for a long key, shared by all the versions in one comparison. */
  readonly shorten: (key: string) => string;
  /** Equal for paragraphs on the same colour, under the same table style. */
  groundOf(paragraph: XmlElement): string;
  runFormat(format: XmlElement | undefined, paragraph: XmlElement): Format;
  paragraphFormat(paragraph: XmlElement): Format;
  /** Of the properties of a table, row, cell or section. */
  layoutKey(properties: XmlElement | undefined): string;
  /** A footnote or endnote, by its mark. */
  noteAt(reference: XmlElement): Source | undefined;
}

/** A story, and the part whose relationships it names. */
export interface Source {
  readonly root: XmlElement;
  readonly partName: string;
}

export const sourceOf = (node: XmlElement | undefined): string =>
  node ? (node.source ?? serialize(node)) : "";

export function bodyOf({ main, mainName }: Parts): Source {
  return { root: child(main, "w:body") ?? main, partName: mainName };
}

export function versionOf(parts: Parts, sibling?: Version): Version {
  const { formatting, formats, layouts }: Known =
    sibling && haveSameStyles(sibling.parts, parts)
      ? sibling
      : {
          formatting: formattingOf(parts),
          formats: new Map(),
          layouts: new Map(),
        };
  const { styles, visibility, lookOf } = formatting;
  visibility.survey(parts);

  const names = new Map<string, string>();
  const shorten =
    sibling?.shorten ?? ((key: string) => remember(names, key, () => String(names.size)));
  const grounds = new Map<Backdrop, string>();
  const groundOf = (paragraph: XmlElement): string =>
    remember(grounds, visibility.backdropOf(paragraph), (backdrop) => {
      const layers = [...backdrop.tableFormats, ...(backdrop.tableParagraphFormats ?? [])];
      return shorten([backdrop.colour, backdrop.isConcealed, ...layers.map(sourceOf)].join());
    });
  /** The parser shares most formats, and an object is quicker to look up than its source. */
  const formatIn = (
    known: KnownFormats,
    properties: XmlElement | undefined,
    workOut: () => Format,
  ): Format =>
    remember(known, properties, () =>
      remember(known, sourceOf(properties), () => shortened(workOut())),
    );
  const formatsUnder = (key: string): KnownFormats =>
    remember(formats, key, (): KnownFormats => new Map());
  const shortened = ({ properties, key }: Format): Format => ({ properties, key: shorten(key) });
  const notes = notesByKey(parts);
  // Each of a paragraph's runs asks in turn.
  let latest: readonly [XmlElement, KnownFormats] | undefined;

  return {
    parts,
    formatting,
    formats,
    layouts,
    shorten,
    layoutKey: (properties) =>
      properties
        ? remember(layouts, sourceOf(properties), () => shorten(layoutKey(properties, styles)))
        : shorten(""),
    groundOf,
    runFormat(format, paragraph) {
      if (latest?.[0] !== paragraph) {
        const style = valueOf(child(paragraph, "w:pPr"), "w:pStyle") ?? "";
        latest = [paragraph, formatsUnder(`${groundOf(paragraph)} ${style}`)];
      }
      return (
        latest[1].get(format) ??
        formatIn(latest[1], format, () =>
          runFormat(format, paragraph, visibility.backdropOf(paragraph), styles, parts.theme),
        )
      );
    },
    paragraphFormat: (paragraph) =>
      formatIn(formatsUnder(groundOf(paragraph)), child(paragraph, "w:pPr"), () =>
        paragraphFormat(
          paragraph,
          lookOf(paragraph).item,
          visibility.backdropOf(paragraph),
          styles,
        ),
      ),
    noteAt(reference) {
      const root = notes.get(noteKey(reference));
      const kind = `${noteKindOf(reference)}s`;
      return (
        root && {
          root,
          partName: parts.relationships.find((one) => one.kind === kind)?.target ?? "",
        }
      );
    },
  };
}

/** A version, as read from within one of its parts. */
export interface Reader {
  readonly version: Version;
  readonly partName: string;
}

/** An outside address, or what stands for the content of a part. */
export const targetOf = ({ version, partName }: Reader, id = ""): string =>
  version.parts.targets?.get(partName)?.get(id)?.() ?? "";
