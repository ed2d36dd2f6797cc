import type { Element } from "@xmldom/xmldom";
import { childrenOf, copyOf, firstChild, make, remove } from "./dom.ts";
import { stamp } from "./editing.ts";
import type { TestWord } from "./test-word.ts";

/** As the schema has them. */
const ORDER =
  "rStyle rFonts b bCs i iCs caps smallCaps strike dstrike vanish color sz szCs highlight u vertAlign rtl cs lang rPrChange"
    .split(" ")
    .map((name) => `w:${name}`);

const toggle = (isOn: boolean): Record<string, string> => (isOn ? {} : { "w:val": "0" });

/** As on the web: a value goes to complex scripts too, and is tracked even on the user's own new words. */
export class Font {
  constructor(
    readonly word: TestWord,
    readonly cells: Element[],
  ) {}

  #set(names: string[], attributes: Record<string, string>) {
    const typist = this.word.beginWrite();
    for (const cell of this.cells) {
      const format =
        firstChild(cell, "w:rPr") ??
        (cell.insertBefore(make(cell, "w:rPr"), cell.firstChild) as Element);
      if (typist.tracked && !firstChild(format, "w:rPrChange"))
        format.appendChild(stamp(cell, "w:rPrChange", typist, copyOf(format)));
      for (const name of names) {
        childrenOf(format, name).forEach(remove);
        const later = childrenOf(format).find(
          ({ nodeName }) => ORDER.indexOf(nodeName) > ORDER.indexOf(name),
        );
        format.insertBefore(make(cell, name, attributes), later ?? null);
      }
    }
  }

  set Bold(isOn: boolean) {
    this.#set(["w:b", "w:bCs"], toggle(isOn));
  }

  set Italic(isOn: boolean) {
    this.#set(["w:i", "w:iCs"], toggle(isOn));
  }

  set StrikeThrough(isOn: boolean) {
    this.#set(["w:strike"], toggle(isOn));
  }

  set Underline(kind: string) {
    this.#set(["w:u"], { "w:val": kind.toLowerCase() });
  }

  set Superscript(isOn: boolean) {
    this.#set(["w:vertAlign"], { "w:val": isOn ? "superscript" : "baseline" });
  }

  set Subscript(isOn: boolean) {
    this.#set(["w:vertAlign"], { "w:val": isOn ? "subscript" : "baseline" });
  }

  set Color(colour: string) {
    this.#set(["w:color"], { "w:val": colour.slice(1) });
  }

  set Size(points: number) {
    this.#set(["w:sz", "w:szCs"], { "w:val": String(points * 2) });
  }

  set Name(name: string) {
    this.#set(["w:rFonts"], { "w:ascii": name, "w:hAnsi": name, "w:cs": name });
  }
}
