import { isPacked, unpack, type PackedRuns } from "../../ooxml/packed-runs.ts";
import { withEachChild, type Replacement, type XmlElement } from "../../ooxml/xml.ts";
import { namesLike } from "./inventory.ts";
import { isLook, isPlain, isShared } from "./plain.ts";

/** Packed runs with what `change` gives for each one's format. They are unpacked if any differs. */
export function withEachFormat(
  runs: PackedRuns,
  change: (format: XmlElement) => Replacement,
): PackedRuns | XmlElement[] {
  let changed: Map<number, Replacement> | undefined;
  runs.formats.forEach((format, at) => {
    const now = format && change(format);
    if (now && now !== format) (changed ??= new Map()).set(at, now);
  });
  if (!changed) return runs;
  return unpack(runs).map((run, at) =>
    withEachChild(run, (node) => (node.name === "w:rPr" && changed?.get(at)) || node),
  );
}

type Change = (node: XmlElement) => Replacement;

/**
 * Like `rewrite`, but it reaches the formats of packed runs. `change` is given the runs themselves as
 * one element, and never again a shared format that it has once left as it was.
 */
export function transform(root: XmlElement, change: Change): XmlElement {
  const kept = new Set<XmlElement>();
  function visit(node: XmlElement): Replacement {
    if (isPacked(node)) {
      const runs = withEachFormat(node, visit);
      return Array.isArray(runs) ? runs.flatMap(change) : change(runs);
    }
    if (isShared(node) && kept.has(node)) return node;
    const now = change(withEachChild(node, visit));
    if (now === node && isShared(node)) kept.add(node);
    return now;
  }
  return withEachChild(root, visit);
}

/** Transforms the elements whose names match. A tree that has none is not walked. */
export function transformNamed(root: XmlElement, pattern: RegExp, change: Change): XmlElement {
  const names = namesLike(root, pattern);
  if (names.size === 0) return root;
  const visit: Change = (node) => {
    if (isPlain(node)) return node;
    const inner = withEachChild(node, visit);
    return names.has(node.name) ? change(inner) : inner;
  };
  return [...names].some(isLook)
    ? transform(root, (node) => (names.has(node.name) ? change(node) : node))
    : withEachChild(root, visit);
}
