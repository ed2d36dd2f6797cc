import { partOfKind, type Parts } from "./parts.ts";
import type { Reading } from "./read-document.ts";
import { attribute, child, elementsOf, isOn, type XmlElement } from "./xml.ts";

/**
 * The blocks of first-page and even-page headers and footers that no section switches on.
 * A section that names none of some type has that of the section before (ECMA-376 §17.10.5).
 */
export function offPageIn(parts: Parts, { stories, entries }: Reading): { block: number }[] {
  const hasEven = isOn(child(partOfKind(parts, "settings"), "w:evenAndOddHeaders"));
  const current = new Map<string, XmlElement | undefined>();
  const shown = new Set<XmlElement | undefined>();
  for (const section of stories[0]?.sections ?? []) {
    for (const reference of elementsOf(section).filter(({ name }) => name.endsWith("Reference"))) {
      const { target = "" } =
        parts.relationships.find(({ id }) => id === attribute(reference, "id")) ?? {};
      current.set(
        `${reference.name} ${reference.attributes["w:type"] ?? ""}`,
        parts.related.get(target),
      );
    }
    const hasFirst = isOn(child(section, "w:titlePg"));
    for (const [key, root] of current)
      if (key.endsWith("first") ? hasFirst : hasEven || !key.endsWith("even")) shown.add(root);
  }
  const off = new Set(
    stories.flatMap(({ address, root, paragraphs }) =>
      "section" in address && !shown.has(root) ? paragraphs : [],
    ),
  );
  return entries.flatMap(({ leading }, block) => (off.has(leading) ? { block } : []));
}
