import type { Compared } from "../../../core/document/comparison.ts";
import type { Part } from "../../../core/document/snapshot.ts";
import { child, element, withChanged, withChildren, type XmlElement } from "../../ooxml/xml.ts";
import type { DocxFile } from "../docx-file.ts";
import { createSigner } from "../revisions.ts";
import { followBookmarks } from "./plan/bookmarks.ts";
import { planFlow } from "./plan/flows.ts";
import { findMoves, keepFieldsWhole } from "./plan/moves.ts";
import { sectionsIn, trackSections } from "./plan/sections.ts";
import type { Canonical } from "./read/canonical.ts";
import { itemsOf } from "./read/items.ts";
import { bodyOf, type Source, type Version } from "./read/version.ts";
import type { Scene, Writing } from "./scene.ts";
import { createAdopter } from "./write/adopt.ts";
import { createDraft, type Borrowed } from "./write/draft.ts";
import { createFormats } from "./write/formats.ts";

export interface Tracked {
  readonly file: DocxFile;
  readonly changes: readonly Compared[];
  /** The relationships that it names and has yet to be given. */
  readonly borrowed: readonly Borrowed[];
}

const PARTS: readonly Part[] = ["body", "footnote", "endnote", "header", "footer", "textbox"];

/**
 * `file`, which `old` reads, with what differs in `fresh` tracked. Its own pending revisions stay, and
 * count as accepted. `fresh` has none, and `wanted` is its canonical form.
 */
export function trackDifferences(
  file: DocxFile,
  old: Version,
  fresh: Version,
  wanted: Canonical,
  author: string,
): Tracked {
  const signer = createSigner(author, file.parts);
  const draft = createDraft(file, fresh.parts);
  const adopter = createAdopter(old, fresh, draft);
  const formats = createFormats(old, fresh, adopter);
  const body: Scene["body"] = {};
  const changes: Compared[] = [];
  /** The stories being tracked, since a note can hold its own mark. */
  const open = new Set<XmlElement>();

  function plan(
    part: Part,
    was: Source,
    now: Source | undefined,
    isCopy = false,
  ): [Scene, Writing<XmlElement>] {
    const scene: Scene = {
      old: { version: old, partName: was.partName },
      fresh: { version: fresh, partName: now?.partName ?? "" },
      ...{ signer, draft, adopter, formats, body },
      scripts: [],
      tell(kind, before, after) {
        if (!isCopy) changes.push({ kind, part, before, after });
      },
      trackStory(inner, a, b, isInnerCopy) {
        const { root } = b ?? a;
        if (open.has(root)) return a.root;
        open.add(root);
        const tracked = plan(inner, a, b, isCopy || isInnerCopy)[1]();
        open.delete(root);
        return tracked;
      },
    };
    const write = planFlow(
      was.root,
      itemsOf(was.root, scene.old),
      now ? itemsOf(now.root, scene.fresh) : [],
      scene,
    );
    keepFieldsWhole(scene.scripts);
    return [scene, write];
  }

  const [was, now] = [bodyOf(old.parts), bodyOf(fresh.parts)];
  const [scene, write] = plan("body", was, now);
  findMoves(scene.scripts, signer);
  const references = wanted.lines.flatMap((line) => line.references);
  body.bookmarks = followBookmarks(scene.scripts, references, old.parts, signer);
  const [oldLast, freshLast] = [was, now].map(
    ({ root }) => child(root, "w:sectPr") ?? element("w:sectPr"),
  );
  body.sections = trackSections(
    [...sectionsIn(scene.scripts), { old: oldLast, fresh: freshLast }],
    scene,
  );

  const [written, last] = [write(), body.sections.get(oldLast)];
  const root =
    last && last !== oldLast
      ? withChildren(written, [...written.children.filter((one) => one !== oldLast), last])
      : written;
  const { main, mainName } = old.parts;
  draft.setPart(
    mainName,
    withChanged(
      main,
      main.children.map((one) => (one === was.root ? root : one)),
    ),
  );
  adopter.finish();
  return {
    ...draft.finish(),
    changes: changes.sort((a, b) => PARTS.indexOf(a.part) - PARTS.indexOf(b.part)),
  };
}
