import { LIMITS, UnreadableDocument } from "./unreadable.ts";
import type { Attributes, XmlElement, XmlNode } from "./xml.ts";

export type Tag = Pick<XmlElement, "name" | "attributes">;

interface OpenElement {
  readonly tag: Tag;
  readonly start: number;
  /** Where its children begin in the list of finished nodes. */
  readonly firstChild: number;
}

export const NO_ATTRIBUTES: Attributes = {};
export const NO_CHILDREN: readonly XmlNode[] = [];

/** Makes a tree of what a parser meets. Offsets are into `xml`. */
export class TreeBuilder {
  readonly #xml: string;
  readonly #open: OpenElement[] = [];
  readonly #finished: XmlNode[] = [];

  constructor(xml: string) {
    this.#xml = xml;
  }

  /** The name of the innermost open element. */
  get within(): string | undefined {
    return this.#open.at(-1)?.tag.name;
  }

  get root(): XmlElement | undefined {
    const [root] = this.#finished;
    return typeof root === "object" ? root : undefined;
  }

  open(tag: Tag, start: number): void {
    if (this.#open.length >= LIMITS.depth) throw new UnreadableDocument("too-deep");
    this.#open.push({ tag, start, firstChild: this.#finished.length });
  }

  close(end: number): void {
    const top = this.#open.pop();
    if (!top) return;
    const finished = this.#finished;
    const { name, attributes } = top.tag;
    const children =
      finished.length === top.firstChild ? NO_CHILDREN : finished.splice(top.firstChild);
    finished.push({ name, attributes, children, source: this.#xml.slice(top.start, end) });
  }

  add(node: XmlNode): void {
    if (this.#open.length > 0) this.#finished.push(node);
  }
}
