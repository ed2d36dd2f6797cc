import type { Element, Node } from "@xmldom/xmldom";

export const childrenOf = (parent: Node | undefined, name?: string) =>
  [...(parent?.childNodes ?? [])].filter(
    (node): node is Element => node.nodeType === 1 && (!name || node.nodeName === name),
  );

export const firstChild = (parent: Node | undefined, name: string): Element | undefined =>
  childrenOf(parent, name)[0];

/** The outermost elements of that name, leaving out text boxes. */
export const within = (parent: Node, name: string): Element[] =>
  childrenOf(parent).flatMap((node) =>
    node.nodeName === name ? [node] : node.nodeName === "w:txbxContent" ? [] : within(node, name),
  );

export function ancestor(node: Node, ...names: string[]): Element | undefined {
  for (let up = node.parentNode; up; up = up.parentNode)
    if (names.includes(up.nodeName)) return up as Element;
  return undefined;
}

export function make(
  near: Node,
  name: string,
  attributes: Record<string, string> = {},
  ...content: (Node | string)[]
) {
  const document = near.ownerDocument!;
  const element = document.createElementNS(document.documentElement!.lookupNamespaceURI("w"), name);
  for (const [key, value] of Object.entries(attributes)) element.setAttribute(key, value);
  for (const item of content)
    element.appendChild(typeof item === "string" ? document.createTextNode(item) : item);
  return element;
}

export const copyOf = (node: Element, deep = true) => node.cloneNode(deep) as Element;
export const putBefore = (place: Node, node: Node) => place.parentNode!.insertBefore(node, place);
export const putAfter = (place: Node, node: Node) =>
  place.parentNode!.insertBefore(node, place.nextSibling);
export const remove = (node: Node) => node.parentNode?.removeChild(node);
