import { NO_ATTRIBUTES, NO_CHILDREN } from "./tree-builder.ts";
import type { XmlElement } from "./xml.ts";

/** Neighbouring runs that hold only text, kept as their source. A contract is mostly these. */
export interface PackedRuns extends XmlElement {
  readonly source: string;
  readonly text: string;
  /** The `w:rPr` of each run. */
  readonly formats: readonly (XmlElement | undefined)[];
  /** The length of each run's text. */
  readonly lengths: readonly number[];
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

// A section is known by its element, so no two may share one.
const PLAIN_FORMAT = new RegExp(
  `<(w:(?:p|tc|tr|r)Pr)>(?:<(?!w:sectPr)w:[^<>]*/>|<(?!w:sectPr)(w:[A-Za-z]+)>${PROPERTIES}</\\2>){0,99}</\\1>`,
  "y",
);

/** The source of the run, paragraph, cell or row format at `offset`, if it is at most two levels deep. */
export function formatAt(xml: string, offset: number, within: string): string | undefined {
  PLAIN_FORMAT.lastIndex = offset;
  const found = PLAIN_FORMAT.exec(xml);
  return found?.[1] === "w:rPr" && within !== "w:r" ? undefined : found?.[0];
}

const PRESERVE = { "xml:space": "preserve" };

/** The plain runs that start at `offset`, if any do. */
export function packRuns(
  xml: string,
  offset: number,
  formatOf: (source: string) => XmlElement | undefined,
): PackedRuns | undefined {
  if (!xml.startsWith("<w:r", offset)) return undefined;
  const formats: (XmlElement | undefined)[] = [];
  const lengths: number[] = [];
  const texts: string[] = [];
  let end = offset;
  PLAIN_RUN.lastIndex = offset;
  for (let run; (run = PLAIN_RUN.exec(xml));) {
    const format = run[1] === undefined ? undefined : formatOf(run[1]);
    if (run[1] !== undefined && !format) break;
    const text = run[2] ?? run[3] ?? "";
    end = PLAIN_RUN.lastIndex;
    formats.push(format);
    lengths.push(text.length);
    texts.push(text);
  }
  if (end === offset) return undefined;
  return {
    name: NAME,
    attributes: NO_ATTRIBUTES,
    children: NO_CHILDREN,
    source: xml.slice(offset, end),
    text: texts.join(""),
    // Copied, since a list that was pushed to keeps room for more.
    formats: formats.slice(),
    lengths: lengths.slice(),
  };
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

/** The same runs without the ids of the sessions in which they were typed. `onEach` hears of each id. */
export function withoutRsids(runs: PackedRuns, onEach: () => void): PackedRuns {
  // Neither text nor a value holds a "<", so only a run's own tag can match.
  const source = runs.source.replace(/<w:r( [^>]*")>/g, (_, ids: string) => {
    for (let at = ids.indexOf("="); at >= 0; at = ids.indexOf("=", at + 1)) onEach();
    return "<w:r>";
  });
  return source.length === runs.source.length ? runs : { ...runs, source };
}
