import { UNSHOWN_KINDS, type Comparison, type Unshown } from "../../../core/document/comparison.ts";
import type { Resolution } from "../../../core/document/markup.ts";
import type { KnownFormats } from "../../ooxml/parse-plain-xml.ts";
import { partOfKind, rootsOf, type Parts } from "../../ooxml/parts.ts";
import { allSitesIn } from "../../ooxml/revision-sites.ts";
import { idOf, remarkOf } from "../../ooxml/threads.ts";
import { elementsOf } from "../../ooxml/xml.ts";
import { openDocx, saveDocx, withEachPart, type DocxFile } from "../docx-file.ts";
import { resolveFile } from "../resolve/resolve-file.ts";
import { isSettled, resolvePart, type Choice } from "../resolve/resolve.ts";
import { differencesBetween } from "./differences.ts";
import { canonicalOf, type Canonical } from "./read/canonical.ts";
import { versionOf, type Version } from "./read/version.ts";
import { trackDifferences } from "./track-differences.ts";
import { withBorrowed } from "./write/borrow.ts";

export interface ComparedFile extends Comparison {
  readonly bytes: Uint8Array<ArrayBuffer>;
}

/**
 * A redline from one .docx to another. It is resolved both ways, and whatever then differs from
 * either version is listed.
 * @throws UnreadableDocument
 */
export async function compareDocx(
  old: Uint8Array,
  fresh: Uint8Array,
  author: string,
): Promise<ComparedFile> {
  return (await compareKeepingOpen(old, fresh, author)).compared;
}

/** For a caller that reads the redline next, and would otherwise parse both files again. */
export async function compareKeepingOpen(
  oldBytes: Uint8Array,
  freshBytes: Uint8Array,
  author: string,
): Promise<{ compared: ComparedFile; redline: Parts; old: Version; isOldRevised: boolean }> {
  const formats = new Map<string, KnownFormats>();
  const [oldFile, freshFile] = await Promise.all([
    openDocx(oldBytes, formats),
    openDocx(freshBytes, formats),
  ]);
  const old = versionOf(oldFile.parts);
  const fresh = versionOf(accepted(freshFile).parts, old);
  const wanted = canonicalOf(fresh);
  const { file, changes, borrowed } = trackDifferences(oldFile, old, fresh, wanted, author);

  const settled = accepted(oldFile);
  const all = [
    ...readBack(file, settled.parts, old, wanted, author),
    ...newComments(oldFile.parts, fresh.parts),
  ];
  const rank = ({ kind }: Unshown): number => UNSHOWN_KINDS.indexOf(kind);
  const bytes = await withBorrowed(await saveDocx(file), borrowed, {
    old: oldFile,
    fresh: freshFile,
  });
  const compared = { bytes, changes, unshown: all.sort((a, b) => rank(a) - rank(b)) };
  return { compared, redline: file.parts, old, isOldRevised: settled !== oldFile };
}

const hasRevisions = ({ parts }: DocxFile): boolean =>
  rootsOf(parts).some((root) => !isSettled(root) && allSitesIn(root).length > 0);

/** The file itself, if it has no revisions. */
export const accepted = (file: DocxFile): DocxFile =>
  hasRevisions(file) ? resolveFile(file, "accept") : file;

/** @param settled The old version with its own revisions accepted. */
function readBack(
  redline: DocxFile,
  settled: Parts,
  old: Version,
  wanted: Canonical,
  author: string,
): Unshown[] {
  const hadRevisions = settled !== old.parts;
  const earlier = canonicalOf(hadRevisions ? versionOf(settled, old) : old);
  const pending = hadRevisions ? rootsOf(old.parts).flatMap(allSitesIn) : [];
  const theirs = new Set(pending.map(({ node }) => idOf(node)));
  const isOurs: Choice = (node) =>
    !theirs.has(idOf(node)) && (node.attributes["w:author"] ?? author) === author;
  // Where the old version had no revisions, none can be in what is still as it was parsed.
  const hasNone: typeof isSettled = hadRevisions ? isSettled : ({ source }) => source !== undefined;
  const resolved = (
    resolution: Resolution,
    file: DocxFile,
    isChosen: Choice = () => true,
  ): DocxFile => withEachPart(file, (root) => resolvePart(root, resolution, isChosen, hasNone));

  const later = versionOf(resolved("accept", redline).parts, old);
  const missing = differencesBetween(canonicalOf(later), wanted);
  const rejected = resolved("reject", redline, isOurs);
  const restored = versionOf((hadRevisions ? resolved("accept", rejected) : rejected).parts, later);
  const lost = differencesBetween(canonicalOf(restored), earlier);
  return [...missing, ...lost.map(({ text }): Unshown => ({ kind: "untracked", text }))];
}

function newComments(old: Parts, fresh: Parts): Unshown[] {
  const textsIn = (parts: Parts): string[] =>
    elementsOf(partOfKind(parts, "comments")).map((comment) => remarkOf(comment).text);
  const known = new Set(textsIn(old));
  return textsIn(fresh).flatMap((text) => (known.has(text) ? [] : { kind: "comment", text }));
}
