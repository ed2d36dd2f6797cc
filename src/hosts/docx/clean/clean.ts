import type { Remark } from "../../../core/document/markup.ts";
import type { Leftover, Removal } from "../../../core/document/removal.ts";
import { parseXml } from "../../ooxml/parse-xml.ts";
import { loadParts, rootsByName, type Parts } from "../../ooxml/parts.ts";
import { UnreadableDocument } from "../../ooxml/unreadable.ts";
import type { XmlElement } from "../../ooxml/xml.ts";
import { openArchive } from "../archive.ts";
import { CONTENT_TYPES, loadXml } from "../package.ts";
import {
  listUnshown,
  shownIn,
  withAllAccepted,
  withChosenComments,
  withOnlyNeeded,
  withOnlyShown,
} from "./content.ts";
import { withUsedFonts } from "./definitions.ts";
import { createLedger } from "./ledger.ts";
import { withUsualPrefixes } from "./namespaces.ts";
import { repack } from "./package-graph.ts";
import { withoutTraces } from "./traces.ts";

export interface Copy {
  readonly bytes: Uint8Array<ArrayBuffer>;
  readonly removed: readonly Removal[];
  readonly left: readonly Leftover[];
}

/** Parts that hold no words, but that the look of the pages depends on. The font table comes last. */
const LOOKS = ["theme", "webSettings", "fontTable"];

/**
 * A copy of what the pages show once every revision is accepted. All else is removed or listed.
 * @throws UnreadableDocument
 */
export function cleanCopy(bytes: Uint8Array): Promise<Copy> {
  return copyOf(bytes);
}

/**
 * Like a clean copy, but with its revisions, their authors, and the comments that are not left out.
 * @throws UnreadableDocument
 */
export function redlineCopy(bytes: Uint8Array, leftOut: readonly Remark[]): Promise<Copy> {
  return copyOf(
    bytes,
    ({ author, text }) => !leftOut.some((one) => one.author === author && one.text === text),
  );
}

async function copyOf(bytes: Uint8Array, stays?: (remark: Remark) => boolean): Promise<Copy> {
  const archive = await openArchive(bytes);
  const load = async (name: string): Promise<XmlElement | undefined> => {
    const xml = await archive.read(name);
    return xml ? withUsualPrefixes(parseXml(xml)) : undefined;
  };
  const read = withOneOfEach(await loadParts(load));
  const contentTypes = await loadXml(archive, CONTENT_TYPES);
  if (!contentTypes) throw new UnreadableDocument("damaged");

  const ledger = createLedger();
  const { tell } = ledger;
  const shown = withOnlyShown(stays ? read : withAllAccepted(read, tell), tell);
  const parts = withOnlyNeeded(withChosenComments(shown, read, stays ?? (() => false), tell), tell);
  const isShown = shownIn(parts);
  listUnshown(parts, isShown, ledger);

  const roots = rootsByName(parts);
  for (const kind of LOOKS) {
    const name = parts.relationships.find((one) => one.kind === kind)?.target;
    const root = name === undefined ? undefined : await load(name);
    if (name === undefined || !root) continue;
    roots.set(
      name,
      withoutTraces(kind === "fontTable" ? withUsedFonts(root, [...roots.values()]) : root, tell),
    );
  }
  return {
    bytes: await repack(archive, { roots, contentTypes, isShown }, ledger),
    ...ledger.close(),
  };
}

/** Word reads one part of each kind but headers and footers, so a second would go unseen. */
function withOneOfEach(parts: Parts): Parts {
  const relationships = parts.relationships.filter(
    (one) =>
      /^(header|footer)$/.test(one.kind) ||
      one === parts.relationships.find(({ kind }) => kind === one.kind),
  );
  const targets = new Set(relationships.map(({ target }) => target));
  return {
    ...parts,
    relationships,
    related: new Map([...parts.related].filter(([name]) => targets.has(name))),
  };
}
