import type { XmlElement } from "./xml.ts";

/** Neighbouring runs that hold only text, kept as their source. A contract is mostly these. */
export interface PackedRuns extends XmlElement {
  readonly source: string;
  readonly text: string;
  /** The `w:rPr` of each run. */
  readonly formats: readonly (XmlElement | undefined)[];
}

const NAME = "#runs";

export function isPacked(node: XmlElement): node is PackedRuns {
  return node.name === NAME;
}

// These accept only what needs no decoding and is plainly well formed. The parser gets all else.
const PROPERTIES = "(?:<w:[^<>]*/>){0,99}";
const PLAIN = "[^<>&\\0-\\x1F\\uFFFE\\uFFFF]";
const PLAIN_RUN = new RegExp(
  `<w:r(?: w:rsid[A-Za-z]+="\\w*"){0,3}>(<w:rPr>${PROPERTIES}</w:rPr>)?` +
    `<w:t(?: xml:space="preserve">(${PLAIN}*)|>((?! )${PLAIN}*(?<! )))</w:t></w:r>`,
  "y",
);

const PLAIN_FORMAT = new RegExp(
  `<(w:[a-z]+Pr)>(?:<w:[^<>]*/>|<(w:[A-Za-z]+)>${PROPERTIES}</\\2>){0,99}</\\1>`,
  "y",
);

/** The source of the paragraph, cell or row format at `offset`, if it is at most two levels deep. */
export function formatAt(xml: string, offset: number): string | undefined {
  PLAIN_FORMAT.lastIndex = offset;
  return PLAIN_FORMAT.exec(xml)?.[0];
}

const NO_ATTRIBUTES = {};
const PRESERVE = { "xml:space": "preserve" };

/** The plain runs that start at `offset`, if any do. */
export function packRuns(
  xml: string,
  offset: number,
  formatOf: (source: string) => XmlElement,
): PackedRuns | undefined {
  const formats: (XmlElement | undefined)[] = [];
  const texts: string[] = [];
  let end = offset;
  PLAIN_RUN.lastIndex = offset;
  for (let run; (run = PLAIN_RUN.exec(xml));) {
    end = PLAIN_RUN.lastIndex;
    formats.push(run[1] === undefined ? undefined : formatOf(run[1]));
    texts.push(run[2] ?? run[3] ?? "");
  }
  if (end === offset) return undefined;
  return {
    name: NAME,
    attributes: NO_ATTRIBUTES,
    children: [],
    source: xml.slice(offset, end),
    text: texts.join(""),
    formats,
  };
}

/** The length of each run's text. */
export function lengthsOf({ source, formats }: PackedRuns): number[] {
  PLAIN_RUN.lastIndex = 0;
  return formats.map(() => {
    const [, , preserved, trimmed] = PLAIN_RUN.exec(source) ?? [];
    return (preserved ?? trimmed ?? "").length;
  });
}

/** The runs that a packed stretch stands for, as the parser would have given them. */
export function unpack({ source, formats }: PackedRuns): XmlElement[] {
  PLAIN_RUN.lastIndex = 0;
  return formats.map((format) => {
    const [run = "", , preserved, trimmed] = PLAIN_RUN.exec(source) ?? [];
    const text = preserved ?? trimmed;
    const content: XmlElement = {
      name: "w:t",
      attributes: preserved === undefined ? NO_ATTRIBUTES : PRESERVE,
      children: text ? [text] : [],
      source: run.slice(
        run.lastIndexOf("<", run.length - "</w:t></w:r>".length - 1),
        -"</w:r>".length,
      ),
    };
    const attributes: Record<string, string> = {};
    for (const [, name = "", value = ""] of run
      .slice(0, run.indexOf(">"))
      .matchAll(/(\S+)="(\w*)"/g))
      attributes[name] = value;
    return {
      name: "w:r",
      attributes,
      children: format ? [format, content] : [content],
      source: run,
    };
  });
}
