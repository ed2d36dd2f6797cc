import type { ApplyResult } from "../../core/document/host.ts";
import type { Block } from "../../core/document/snapshot.ts";
import type { Writer } from "../../core/edit/batch.ts";
import { refuse } from "../../core/edit/outcome.ts";
import type { Redline } from "../../core/edit/redline.ts";
import { atomsOf, isMark, type Atom } from "../ooxml/atoms.ts";
import { rereadBlocks, type Source, type SourcedBlock } from "../ooxml/blocks.ts";
import type { KnownFormats } from "../ooxml/parse-plain-xml.ts";
import { parseXml } from "../ooxml/parse-xml.ts";
import { confirmsWrite } from "../ooxml/read-back.ts";
import type { ParsedDocument } from "../ooxml/read-document.ts";
import {
  element,
  elementsOf,
  serialize,
  type Replacements,
  type XmlElement,
} from "../ooxml/xml.ts";
import { assemble } from "./assemble.ts";
import { anchorComment, createComment } from "./comments.ts";
import { withAppended, withReplacements, type DocxFile } from "./docx-file.ts";
import type { Pen } from "./insert.ts";
import { markUp } from "./mark-up.ts";
import { createSigner, withUniqueIds } from "./revisions.ts";

export interface DocxWriter extends Writer {
  /** The file with everything written so far. */
  finish(): DocxFile;
}

interface Rewrite {
  readonly replacements: Replacements;
  readonly blocks: readonly SourcedBlock[];
}

export function createDocxWriter(
  file: DocxFile,
  reading: ParsedDocument,
  author: string,
): DocxWriter {
  const { formatting } = reading;
  const { main } = file.parts;
  const namespaces = Object.fromEntries(
    Object.entries(main.attributes).filter(([, value]) => value === main.attributes["xmlns:w"]),
  );
  const formats: KnownFormats = new Map();
  const signer = createSigner(author, file.parts);
  const blocks: Block[] = [...reading.snapshot.blocks];
  const sources: (Source & { readonly twin?: Source })[] = [...reading.entries];
  const replacements = new Map<XmlElement, readonly XmlElement[]>();
  const comments: XmlElement[] = [];

  function penFor({ index, blocks: { length } }: Redline): Pen {
    const last = index + length - 1;
    return {
      signer,
      styles: formatting.styles,
      visibility: formatting.visibility,
      hasNext: blocks[last]?.joinsNext ?? false,
      sourceLike(style) {
        const isAlike = (block: Block): boolean =>
          block.style === style && block.text.trim() !== "";
        const above = blocks.slice(0, last + 1).findLastIndex(isAlike);
        return sources[above >= 0 ? above : blocks.findIndex(isAlike)];
      },
    };
  }

  function rewrite(
    window: readonly Source[],
    redline: Redline,
    comment?: XmlElement,
  ): Rewrite | undefined {
    const old = window.flatMap((source) => source.paragraphs);
    const openFields = window[0]?.openFields ?? [];
    const before = atomsOf(old, openFields);
    const marked = markUp(before, redline, penFor(redline));
    const assembled = assemble(
      comment ? anchorComment(marked, before, redline, comment, signer) : marked,
    );
    const fresh = withUniqueIds(assembled, signer);

    // The proof reads the XML that will be saved, not the atoms that it was made from.
    const saved = elementsOf(parseXml(serialize(element(main.name, namespaces, fresh)), formats));
    if (
      !confirmsWrite(
        before,
        atomsOf(saved, openFields, () => true),
        redline.changes,
        author,
      )
    )
      return undefined;
    return {
      replacements: byOldParagraph(old, marked, fresh),
      blocks: rereadBlocks(atomsOf(fresh, openFields), openFields, redline.blocks, formatting),
    };
  }

  function write(redline: Redline): ApplyResult {
    const window = sources.slice(redline.index, redline.index + redline.blocks.length);
    const twins = window.flatMap((source) => source.twin ?? []);
    const comment = redline.comment && createComment(redline.comment.text, signer);
    const written = rewrite(window, redline, comment);
    // Nothing has reached the file yet, so a failed proof is a plain refusal.
    if (!written) return refuse("unsupported");
    const twin = twins.length === window.length ? rewrite(twins, redline) : undefined;

    for (const [old, fresh] of [...written.replacements, ...(twin?.replacements ?? [])])
      replacements.set(old, fresh);
    if (comment) comments.push(comment);
    blocks.splice(redline.index, window.length, ...written.blocks.map(({ block }) => block));
    sources.splice(
      redline.index,
      window.length,
      ...written.blocks.map((source, index) => ({ ...source, twin: twin?.blocks[index] })),
    );
    return { status: "applied", cautions: redline.cautions };
  }

  return {
    blocks,
    write,
    finish: () => withAppended(withReplacements(file, replacements), "comments", comments),
  };
}

/** New paragraphs go with the next old mark, and so keep their side of any bookmark between paragraphs. */
function byOldParagraph(
  old: readonly XmlElement[],
  marked: readonly Atom[],
  fresh: readonly XmlElement[],
): Replacements {
  const marks = marked.filter(isMark).map((mark) => mark.was ?? mark.node);
  let taken = 0;
  return new Map(
    old.map((paragraph, index) => {
      const from = taken;
      taken =
        index === old.length - 1 ? fresh.length : Math.max(from, marks.indexOf(paragraph) + 1);
      return [paragraph, fresh.slice(from, taken)];
    }),
  );
}
