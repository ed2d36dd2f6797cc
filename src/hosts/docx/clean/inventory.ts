import { isPacked, unpack } from "../../ooxml/packed-runs.ts";
import { remember } from "../../ooxml/remember.ts";
import { elementsOf, type XmlElement, type XmlNode } from "../../ooxml/xml.ts";
import { isShared } from "./plain.ts";

/** One walk of a tree, for all the steps that leave it as it is. */
interface Inventory {
  readonly elements: readonly XmlElement[];
  readonly names: ReadonlySet<string>;
}

const inventories = new WeakMap<XmlElement, Inventory>();

function takeInventory(root: XmlElement): Inventory {
  const elements: XmlElement[] = [];
  const [names, met] = [new Set<string>(), new Set<XmlElement>()];
  const visit = (node: XmlNode | undefined): void => {
    if (typeof node !== "object") return;
    if (isShared(node)) {
      if (met.has(node)) return;
      met.add(node);
    }
    if (isPacked(node)) node.formats.forEach(visit);
    else {
      elements.push(node);
      names.add(node.name);
      node.children.forEach(visit);
    }
  };
  visit(root);
  return { elements, names };
}

/** `root` and the elements below it in document order, with each shared format once and no packed run. */
export const distinctElements = (root: XmlElement): readonly XmlElement[] =>
  remember(inventories, root, takeInventory).elements;

export const namesLike = (root: XmlElement, pattern: RegExp): Set<string> =>
  new Set([...remember(inventories, root, takeInventory).names].filter((one) => pattern.test(one)));

export const holds = (root: XmlElement, pattern: RegExp): boolean =>
  namesLike(root, pattern).size > 0;

/** Those of the distinct elements whose names match. */
export function elementsNamed(root: XmlElement, pattern: RegExp): XmlElement[] {
  const names = namesLike(root, pattern);
  return names.size > 0 ? distinctElements(root).filter(({ name }) => names.has(name)) : [];
}

/** `root` and every element below it in document order, with its runs unpacked. */
export const everyElement = (root: XmlElement): XmlElement[] =>
  isPacked(root)
    ? unpack(root).flatMap(everyElement)
    : [root, ...elementsOf(root).flatMap(everyElement)];
