export type XmlNode = XmlElement | string;
export type Attributes = Readonly<Record<string, string>>;

/** Immutable, so an edited tree shares all that it did not change with the tree before it. */
export interface XmlElement {
  readonly name: string;
  readonly attributes: Attributes;
  readonly children: readonly XmlNode[];
  /** The text this was parsed from. It is written back as it stands. */
  readonly source?: string;
}

/** It always has the fields of a parsed one, since elements of one shape are quicker to walk. */
export function element(
  name: string,
  attributes: Attributes = {},
  children: readonly XmlNode[] = [],
  source?: string,
): XmlElement {
  return { name, attributes, children, source };
}

/** The same XML as another object, for whatever knows elements by identity. */
export const copyOf = ({ name, attributes, children, source }: XmlElement): XmlElement =>
  element(name, attributes, children, source);

export function withChildren(parent: XmlElement, children: readonly XmlNode[]): XmlElement {
  return element(parent.name, parent.attributes, children);
}

/** `parent` itself if these are its children already, so that it keeps its bytes. */
export function withChanged(parent: XmlElement, children: readonly XmlNode[]): XmlElement {
  const isSame =
    children.length === parent.children.length &&
    children.every((node, index) => node === parent.children[index]);
  return isSame ? parent : withChildren(parent, children);
}

export function elementsOf(parent: XmlElement | undefined, name?: string): XmlElement[] {
  return (parent?.children ?? []).filter(
    (node): node is XmlElement => typeof node !== "string" && (!name || node.name === name),
  );
}

export function child(parent: XmlElement | undefined, name: string): XmlElement | undefined {
  if (!parent) return undefined;
  const { children } = parent;
  // The most called of all, and until it is optimised an iterator would allocate at each step.
  for (let at = 0; at < children.length; at++) {
    const node = children[at];
    if (typeof node === "object" && node.name === name) return node;
  }
  return undefined;
}

/** The outermost elements of that name, at any depth. */
export function descendants(parent: XmlElement, name: string): XmlElement[] {
  const found: XmlElement[] = [];
  const search = ({ children }: XmlElement): void => {
    for (const node of children) {
      if (typeof node === "string") continue;
      if (node.name === name) found.push(node);
      else search(node);
    }
  };
  search(parent);
  return found;
}

export function textOf(parent: XmlElement): string {
  return parent.children.filter((node) => typeof node === "string").join("");
}

export function localName({ name }: XmlElement): string {
  return name.slice(name.indexOf(":") + 1);
}

export function valueOf(parent: XmlElement | undefined, name: string): string | undefined {
  return child(parent, name)?.attributes["w:val"];
}

/** An on/off property is on when present, unless its value says otherwise (ECMA-376 §17.17.4). */
export function isOn(property: XmlElement | undefined): boolean {
  return (
    property !== undefined && !["0", "false", "off"].includes(property.attributes["w:val"] ?? "")
  );
}

/** Of a border. */
export const isDrawn = (line: XmlElement | undefined): boolean =>
  !["none", "nil"].includes(line?.attributes["w:val"] ?? "none");

export const isTrue = (attributeValue = ""): boolean =>
  ["1", "true", "on"].includes(attributeValue);

const TWIPS_IN: Readonly<Record<string, number>> = {
  pt: 20,
  pc: 240,
  pi: 240,
  in: 1440,
  cm: 567,
  mm: 56.7,
};

/** A length in twentieths of a point. Strict files may give a unit (ECMA-376 §22.9.2.15). */
export const twips = (length = "0"): number =>
  parseFloat(length) * (TWIPS_IN[length.slice(-2)] ?? 1);

export type Replacements = ReadonlyMap<XmlElement, readonly XmlElement[]>;

/** Swaps elements anywhere below `parent`, including those that other swaps brought in. */
export function replaceElements(parent: XmlElement, replacements: Replacements): XmlElement {
  // Looking an element up gives it a hash, which costs more than the walk.
  const names = [...new Set(Array.from(replacements.keys(), ({ name }) => name))];
  const visit = (node: XmlElement): Replacement =>
    (names.includes(node.name) ? replacements.get(node)?.flatMap(visit) : undefined) ??
    (node.children.length === 0 || node.name.endsWith("Pr") ? node : withEachChild(node, visit));
  return withEachChild(parent, visit);
}

/** What takes an element's place. */
export type Replacement = XmlElement | readonly XmlNode[];

/** `parent` with what `change` gives for each child, or `parent` itself if that is the child every time. */
export function withEachChild(
  parent: XmlElement,
  change: (node: XmlElement) => Replacement,
): XmlElement {
  const { children } = parent;
  let changed: XmlNode[] | undefined;
  children.forEach((node, at) => {
    const now = typeof node === "string" ? node : change(node);
    if (now === node && !changed) return;
    changed ??= children.slice(0, at);
    if (typeof now === "string" || "name" in now) changed.push(now);
    else for (const one of now) changed.push(one);
  });
  return changed ? withChanged(parent, changed) : parent;
}

/** Puts what `change` gives in the place of each element below `parent`, the innermost first. */
export function rewrite(parent: XmlElement, change: (node: XmlElement) => Replacement): XmlElement {
  const visit = (node: XmlElement): Replacement => change(withEachChild(node, visit));
  return withEachChild(parent, visit);
}

/** An attribute by its local name, whatever prefix the file gives it. */
export function attribute({ attributes }: XmlElement, name: string): string | undefined {
  return Object.entries(attributes).find(([key]) => key.endsWith(`:${name}`))?.[1];
}

const escapeWith = (text: string, special: RegExp): string =>
  text.replace(
    special,
    (character) => NAMED_ENTITIES[character] ?? `&#${String(character.charCodeAt(0))};`,
  );
const NAMED_ENTITIES: Attributes = { "&": "&amp;", "<": "&lt;", ">": "&gt;", '"': "&quot;" };

/** The XML of a node, in pieces, so that a large part need never be one string. */
export function xmlPieces(node: XmlNode, pieces: string[] = []): string[] {
  if (typeof node === "string") pieces.push(escapeWith(node, /[&<>\r]/g));
  else if (node.source !== undefined) pieces.push(node.source);
  else {
    let attributes = "";
    for (const name in node.attributes)
      attributes += ` ${name}="${escapeWith(node.attributes[name] ?? "", /[&<"\t\n\r]/g)}"`;
    pieces.push(`<${node.name}${attributes}${node.children.length === 0 ? "/" : ""}>`);
    for (const inner of node.children) xmlPieces(inner, pieces);
    if (node.children.length > 0) pieces.push(`</${node.name}>`);
  }
  return pieces;
}

export function serialize(node: XmlNode): string {
  return xmlPieces(node).join("");
}
