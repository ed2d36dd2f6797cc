import type { Handled, Markup, MarkupHost, Revision } from "../../core/document/markup.ts";
import { isWithdrawn } from "../../core/document/resolved.ts";
import { isWritable } from "../../core/edit/wording.ts";
import { PARAGRAPH_BREAK } from "../../core/text/characters.ts";
import { readDocument, type ParsedDocument } from "../ooxml/read-document.ts";
import { readMarkup, type ParsedMarkup } from "../ooxml/read-markup.ts";
import type { Site } from "../ooxml/revision-sites.ts";
import { threadsOf } from "../ooxml/threads.ts";
import { accepted } from "./compare/compare.ts";
import { canonicalOf } from "./compare/read/canonical.ts";
import { versionOf } from "./compare/read/version.ts";
import { trackDifferences } from "./compare/track-differences.ts";
import { reversedInPlace } from "./reverse-in-place.ts";
import { withReplacements, type DocxFile } from "./docx-file.ts";
import type { DocxHost } from "./docx-host.ts";
import { withReply } from "./reply.ts";
import { resolveFile } from "./resolve/resolve-file.ts";
import { createSigner } from "./revisions.ts";
import { withdrawn } from "./withdraw.ts";

const readings = new WeakMap<ParsedDocument, ParsedMarkup>();

const wordsIn = ({ parts }: DocxFile): string =>
  readDocument(parts)
    .snapshot.blocks.flatMap(({ text }) => text || [])
    .join(PARAGRAPH_BREAK);

/** The revisions and comments of an open .docx. Each change is one step of its undo. */
export function markupOf(host: DocxHost): Required<MarkupHost> {
  function current(): ParsedMarkup {
    const known = readings.get(host.reading) ?? readMarkup(host.parts, host.reading);
    readings.set(host.reading, known);
    return known;
  }
  const sitesOf = (revisions: readonly Revision[]): Site[] =>
    revisions.flatMap(({ id }) => current().sites.get(id) ?? []);

  async function change(
    markup: Markup,
    make: (file: DocxFile) => DocxFile | undefined,
  ): Promise<Handled> {
    let handled: Handled = "stale";
    await host.change((file) => {
      if (markup !== current().markup) return undefined;
      const changed = make(file);
      handled = changed ? "done" : "by-hand";
      return changed;
    });

    return handled;
  }

  return {
    read: () => Promise.resolve(current().markup),
    file: () => host.save(),

    resolve: (markup, revisions, resolution) =>
      change(markup, (file) => resolveFile(file, resolution, sitesOf(revisions))),

    author: () => host.author,

    withdraw: (markup, revisions, threads) =>
      change(markup, (file) => {
        const all = threadsOf(file.parts);
        const comments = threads.flatMap(({ id }) => all.get(id)?.comments ?? []);
        const made = withdrawn(file, sitesOf(revisions), comments);
        const now = readMarkup(made.parts, readDocument(made.parts)).markup;
        return isWithdrawn(markup, now, revisions, threads) ? made : undefined;
      }),

    reverse: (markup, revisions) =>
      change(markup, (file) => {
        const sites = sitesOf(revisions);
        const wanted = accepted(resolveFile(file, "reject", sites));
        const inPlace = reversedInPlace(host.reading, sites, createSigner(host.author, file.parts));
        const start = inPlace.size > 0 ? withReplacements(file, inPlace) : file;
        const old = versionOf(start.parts);
        const fresh = versionOf(wanted.parts, old);
        const made = trackDifferences(start, old, fresh, canonicalOf(fresh), host.author);
        const readsBack = wordsIn(made.file) === wordsIn(wanted);
        return inPlace.size + made.changes.length > 0 && made.borrowed.length === 0 && readsBack
          ? made.file
          : undefined;
      }),

    reply: (markup, { id }, text) =>
      change(markup, (file) => {
        const thread = threadsOf(file.parts).get(id);
        const signer = createSigner(host.author, file.parts);
        return thread && isWritable(text) ? withReply(file, thread, text, signer) : undefined;
      }),
  };
}
