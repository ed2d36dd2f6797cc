import { isMark } from "../../../ooxml/atoms.ts";
import { sectionOf } from "../../../ooxml/story.ts";
import {
  copyOf,
  element,
  elementsOf,
  rewrite,
  withChildren,
  type XmlElement,
} from "../../../ooxml/xml.ts";
import { itemsOf } from "../read/items.ts";
import {
  isSwitchedOn,
  marginsIn,
  referenceIn,
  SLOTS,
  type Margin,
  type Slot,
} from "../read/margins.ts";
import type { Version } from "../read/version.ts";
import type { Scene } from "../scene.ts";
import { trackedSection } from "../write/layout.ts";
import { isLeaf, type Inline } from "./inlines.ts";
import type { Script } from "./script.ts";

// Which header a section has cannot be tracked, only what is in it. So each section is given a part
// that reads as its earlier header when rejected, and as its later one when accepted.

/** The `w:sectPr` of a section in each version that has it. */
export interface Section {
  readonly old?: XmlElement;
  readonly fresh?: XmlElement;
}

export function sectionsIn(scripts: readonly Script[]): Section[] {
  const endedBy = (inline: Inline | undefined): XmlElement | undefined =>
    inline && isLeaf(inline) && isMark(inline.atom) ? sectionOf(inline.atom.node) : undefined;
  return scripts
    .flatMap(({ ops }) =>
      ops.map(({ old, fresh }) => ({ old: endedBy(old), fresh: endedBy(fresh) })),
    )
    .filter(({ old, fresh }) => old ?? fresh);
}

const isBlank = (margin: Margin | undefined, version: Version): boolean =>
  !margin ||
  itemsOf(margin.root, { version, partName: margin.partName }).every(
    (item) =>
      item.type === "paragraph" &&
      item.text.trim() + item.content.picture + item.content.field === "",
  );

/** Tracks the headers, footers and pages. Gives the `w:sectPr` to write for each of either version. */
export function trackSections(
  sections: readonly Section[],
  scene: Scene,
): Map<XmlElement | undefined, XmlElement> {
  const { draft, adopter } = scene;
  const [old, fresh] = [scene.old.version, scene.fresh.version];
  /** For each of the earlier file's parts that is spoken for, the later file's that it turns into. */
  const claimed = new Map<string, string>();
  const made = new Map<string, string>();
  const showing = new Map<string, string>();
  const references = sections.map(() => new Map<Slot, string>());

  /** The id of a part that turns from `was` into `now`. */
  function partFor({ part }: Slot, was: Margin | undefined, now: Margin | undefined): string {
    const key = [part, was?.partName, now?.partName].join();
    const known = made.get(key);
    if (known !== undefined) return known;
    const own = was && !claimed.has(was.partName) ? was : draft.addMargin(part, was);
    if (was) claimed.set(was.partName, key);
    // Paragraphs that were not surveyed count as in view, as a header now switched on must.
    const root =
      was &&
      old.formatting.visibility.backdropOf(elementsOf(own.root, "w:p")[0] ?? own.root).isConcealed
        ? rewrite(own.root, (node) => (node.name === "w:p" ? copyOf(node) : node))
        : own.root;
    const tracked =
      isBlank(was && { ...was, root }, old) && isBlank(now, fresh)
        ? root
        : scene.trackStory(part, { ...own, root }, now);
    if (tracked !== root || own !== was)
      draft.setPart(
        own.partName,
        tracked.children.length > 0 ? tracked : withChildren(tracked, [element("w:p")]),
      );
    made.set(key, own.id);
    if (now) showing.set(now.partName, own.id);
    return own.id;
  }

  const slots = SLOTS.map((slot) => {
    const inForce = (
      side: "old" | "fresh",
      { parts }: Version,
    ): Map<XmlElement | undefined, Margin | undefined> => {
      const own = sections.flatMap((section) => section[side] ?? []);
      return new Map(marginsIn(parts, own, slot).map((margin, at) => [own[at], margin]));
    };
    const [before, after] = [inForce("old", old), inForce("fresh", fresh)];
    const needs = sections.map((section) => {
      const [was, now] = [before.get(section.old), after.get(section.fresh)];
      // Even pages are switched on for the whole file, and that cannot be tracked.
      const isOn =
        section.fresh !== undefined &&
        [fresh, ...(slot.type === "even" ? [old] : [])].every(({ parts }) =>
          isSwitchedOn(parts, section.fresh ?? element(""), slot),
        );
      const id =
        isOn && section.old && (was ?? !isBlank(now, fresh)) ? partFor(slot, was, now) : was?.id;
      return { section, was, now, isOn, id };
    });
    return { slot, needs };
  });

  const resting = new Set(
    slots.flatMap(({ needs }) =>
      needs.map(({ section, isOn, was }) => section.fresh && !isOn && was?.partName),
    ),
  );
  for (const { slot, needs } of slots) {
    const inherited: Partial<Record<"all" | "old" | "fresh", string>> = {};
    needs.forEach(({ section, was, now, isOn, id: kept }, at) => {
      if (!section.old && !isOn) return;
      const isShown = was && section.old && isSwitchedOn(old.parts, section.old, slot);
      if (!section.fresh && isShown && !claimed.has(was.partName) && !resting.has(was.partName))
        partFor(slot, was, undefined);
      let id =
        section.old || !now || isBlank(now, fresh)
          ? kept
          : (showing.get(now.partName) ?? partFor(slot, undefined, now));
      const views = (["all", "old", "fresh"] as const).filter(
        (view) => view === "all" || section[view],
      );
      const isNamed = section.old && referenceIn(section.old, slot) !== undefined;
      if (isNamed ? id !== was?.id : views.some((view) => inherited[view] !== id))
        references[at]?.set(slot, (id ??= partFor(slot, undefined, undefined)));
      for (const view of views) inherited[view] = id;
    });
  }

  return new Map(
    sections.map(({ old: was, fresh: now }, at) => {
      let own = was ?? adopter.adopt(now ?? element("w:sectPr"));
      if (was && now) own = trackedSection(was, now, scene);
      if (was && own !== was) scene.tell("formatted", "", "");
      for (const [slot, id] of references[at] ?? [])
        own = withChildren(own, [
          draft.referenceTo(slot, id),
          ...elementsOf(own).filter((one) => one !== referenceIn(own, slot)),
        ]);
      return [was ?? now, own];
    }),
  );
}
