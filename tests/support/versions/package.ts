import path from "node:path";
import { DOMParser, XMLSerializer, type Document, type Element } from "@xmldom/xmldom";
import { strFromU8, strToU8, unzipSync, zipSync } from "fflate";

// A .docx as a DOM to change and to judge, with none of the product's code.

// The DOM's own lists are live, and many times slower than these.
export function childrenOf(parent: Element | undefined, name?: string) {
  const found: Element[] = [];
  for (let node = parent?.firstChild; node; node = node.nextSibling)
    if (node.nodeType === 1 && (!name || node.nodeName === name)) found.push(node as Element);
  return found;
}

export function all(root: Element, name: string, found: Element[] = []) {
  for (let node = root.firstChild; node; node = node.nextSibling) {
    if (node.nodeType !== 1) continue;
    if (name === "*" || node.nodeName === name) found.push(node as Element);
    all(node as Element, name, found);
  }
  return found;
}

export const one = (parent: Element | undefined, ...names: string[]) =>
  names.reduce((outer, name) => childrenOf(outer, name).at(0), parent);
export const valueIn = (parent: Element | undefined, ...names: string[]) =>
  one(parent, ...names)?.getAttribute("w:val") ?? undefined;
export const parentOf = (node: Element) => node.parentNode as Element;
export const remove = (node: Element | undefined) => node?.parentNode?.removeChild(node);

export function replace(node: Element, others: Element[]) {
  for (const other of others) parentOf(node).insertBefore(other, node);
  remove(node);
}

const parse = (xml: string) =>
  new DOMParser({ locator: false }).parseFromString(xml.trimStart(), "text/xml");
const relationshipsName = (part: string) =>
  path.posix.join(path.posix.dirname(part), "_rels", `${path.posix.basename(part)}.rels`);

export class Package {
  readonly files: Record<string, Uint8Array>;
  readonly main: string;
  readonly #parsed = new Map<string, Document>();

  constructor(bytes: Uint8Array) {
    this.files = unzipSync(bytes);
    this.main = this.partsOf("officeDocument", "")[0];
  }

  root(part: string) {
    if (!this.#parsed.has(part)) this.#parsed.set(part, parse(strFromU8(this.files[part])));
    return this.#parsed.get(part)!.documentElement!;
  }

  get body() {
    return one(this.root(this.main), "w:body")!;
  }

  links(part = this.main) {
    const name = relationshipsName(part);
    return (name in this.files ? childrenOf(this.root(name)) : []).map((link) => {
      const target = link.getAttribute("Target")!;
      return {
        id: link.getAttribute("Id")!,
        kind: link.getAttribute("Type")!.split("/").at(-1)!,
        target: link.getAttribute("TargetMode")
          ? target
          : path.posix.resolve("/", path.posix.dirname(part), target).slice(1),
      };
    });
  }

  partsOf(kind: string, from = this.main) {
    return this.links(from).flatMap((link) => (link.kind === kind ? link.target : []));
  }

  rootOf(kind: string) {
    return this.partsOf(kind)
      .map((part) => this.root(part))
      .at(0);
  }

  get stories() {
    const kinds = ["header", "footer", "footnotes", "endnotes"];
    return [this.main, ...new Set(kinds.flatMap((kind) => this.partsOf(kind)))];
  }

  /** Elements that can stand beside `near`. */
  make(near: Element, xml: string) {
    const root = near.ownerDocument!.documentElement!;
    const declared = Array.from(root.attributes)
      .filter(({ name }) => name.startsWith("xmlns"))
      .map(({ name, value }) => `${name}="${value}"`);
    return childrenOf(parse(`<all ${declared.join(" ")}>${xml}</all>`).documentElement!).map(
      (node) => near.ownerDocument!.importNode(node, true),
    );
  }

  append(parent: Element, xml: string) {
    for (const node of this.make(parent, xml)) parent.appendChild(node);
  }

  /** Gives the id of a new relationship from the main part, to a new part or to an address. */
  relate(kind: string, target: string, part?: { type: string; content: Uint8Array }) {
    const list = relationshipsName(this.main);
    this.files[list] ??= strToU8(`<Relationships xmlns="${PACKAGE}/relationships"/>`);
    const id = `made${this.links().length}`;
    const mode = part ? "" : ' TargetMode="External"';
    this.append(
      this.root(list),
      `<Relationship Id="${id}" Type="${RELATIONSHIPS}/${kind}" Target="${target}"${mode}/>`,
    );
    if (!part) return id;
    const name = path.posix.join(path.posix.dirname(this.main), target);
    this.files[name] = part.content;
    this.append(
      this.root("[Content_Types].xml"),
      `<Override PartName="/${name}" ContentType="${part.type}"/>`,
    );
    return id;
  }

  addStory(kind: string, root: string, xml: string) {
    return this.relate(kind, `${kind}-${this.links().length}.xml`, {
      type: `application/vnd.openxmlformats-officedocument.wordprocessingml.${kind}+xml`,
      content: strToU8(`<${root} xmlns:w="${this.body.namespaceURI!}">${xml}</${root}>`),
    });
  }

  save() {
    for (const [part, document] of this.#parsed)
      this.files[part] = strToU8(new XMLSerializer().serializeToString(document));
    return zipSync(this.files, { level: 0 });
  }
}

const PACKAGE = "http://schemas.openxmlformats.org/package/2006";
export const RELATIONSHIPS = "http://schemas.openxmlformats.org/officeDocument/2006/relationships";
