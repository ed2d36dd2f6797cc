import { PARAGRAPH_BREAK } from "../../../../core/text/characters.ts";
import { isComputed, isMark, type Atom } from "../../../ooxml/atoms.ts";
import { textOf, type XmlElement } from "../../../ooxml/xml.ts";
import { codeAround, codeOf, type Code } from "../read/codes.ts";
import type { Paragraph } from "../read/items.ts";
import { controlKey, formKey, hasTags, isBound, isControl, pairingKey } from "../read/keys.ts";
import { fieldCharacter, isGlyph, isShown, seenAtoms, type SeenAtom } from "../read/seen.ts";
import type { Reader } from "../read/version.ts";

// A paragraph as a tree, so that no difference can cut across the edge of a link, field or control.

export interface Leaf {
  readonly atom: SeenAtom;
  /** The `w:p` that gives it its look. */
  readonly paragraph: XmlElement;
  /** What it is compared by. With neither this nor a key, it only goes along with its neighbours. */
  readonly text: string;
  /** For a picture, symbol, page break or note's mark. */
  readonly key?: string;
  /** For an end of a bookmark that stands between paragraphs. */
  readonly isOutside?: boolean;
}

export interface Group {
  /** Groups with one key can be versions of each other. */
  readonly key: string;
  /** The link, control or simple field. A complex field has none. */
  readonly wrapper?: XmlElement;
  readonly code?: Code;
  /** A field that spans paragraphs is only its two edges. */
  readonly edge?: "begin" | "end";
  /** The wrappers around it, and those around its content. */
  readonly outside: Atom["wrappers"];
  readonly inside: Atom["wrappers"];
  readonly open: readonly Leaf[];
  readonly content: readonly Inline[];
  readonly close: readonly Leaf[];
}

export type Inline = Leaf | Group;

export const isLeaf = (inline: Inline): inline is Leaf => "atom" in inline;
export const isBallast = (inline: Inline): boolean =>
  isLeaf(inline) && inline.text === "" && inline.key === undefined;
export const isBreak = (inline: Inline | undefined): inline is Leaf =>
  inline !== undefined && isLeaf(inline) && isMark(inline.atom) && inline.text !== "";
export const controlOf = (inline: Inline): XmlElement | undefined =>
  !isLeaf(inline) && inline.wrapper && hasTags(inline.wrapper) ? inline.wrapper : undefined;

export const wordsIn = (inlines: readonly Inline[]): string =>
  inlines.map((one) => (isLeaf(one) ? one.text : wordsIn(one.content))).join("");

/** It ends with the paragraph's mark. */
export function inlinesOf(item: Paragraph, reader: Reader): Inline[] {
  const { leading } = item;
  let fields = item.openFields;
  const leaves = item.nodes.flatMap((paragraph) => {
    const atoms = seenAtoms(paragraph, fields, reader.version, false);
    fields = atoms.at(-1)?.fields ?? [];
    return atoms.map((atom): Leaf => {
      if (!isShown(atom) || atom.isCached || isMark(atom)) return { atom, paragraph, text: "" };
      return isGlyph(atom)
        ? { atom, paragraph, text: "", key: pairingKey(atom.node, reader) }
        : { atom, paragraph, text: atom.text };
    });
  });
  const outside = (node: XmlElement): Leaf => ({
    atom: { node, wrappers: [], fields: [], text: "" },
    paragraph: leading,
    text: "",
    isOutside: true,
  });
  const marks = leaves
    .splice(-1)
    .map((mark) => ({ ...mark, paragraph: leading, text: PARAGRAPH_BREAK }));
  return [
    ...item.before.map(outside),
    ...nested(leaves, 0, reader),
    ...item.after.map(outside),
    ...marks,
  ];
}

const holdsGroup = (wrapper: XmlElement): boolean =>
  hasTags(wrapper) || wrapper.name === "w:hyperlink" || wrapper.name === "w:fldSimple";
const isLive = ({ atom }: Leaf): boolean => atom.deletedBy === undefined;

/** The first `depth` wrappers of each leaf are accounted for. */
function nested(leaves: readonly Leaf[], depth: number, reader: Reader): Inline[] {
  const inlines: Inline[] = [];
  const levelOf = ({ atom }: Leaf): number =>
    atom.wrappers.findIndex((one, at) => at >= depth && holdsGroup(one));
  const endOf = (from: number, goesOn: (leaf: Leaf) => boolean): number => {
    let to = from;
    for (let leaf; (leaf = leaves[to]) && goesOn(leaf);) to++;
    return to;
  };

  for (let from = 0, to: number, leaf = leaves[0]; leaf; leaf = leaves[(from = to)]) {
    const { atom } = leaf;
    const level = levelOf(leaf);
    const wrapper = atom.wrappers[level];
    const type = isLive(leaf) ? fieldCharacter(atom) : undefined;
    const outside = atom.wrappers;
    to = from + 1;
    if (wrapper) {
      to = endOf(from, (one) => one.atom.wrappers[level] === wrapper);
      inlines.push(...wrapped(leaves.slice(from, to), wrapper, level, reader));
    } else if (atom.node.name === "w:fldSimple" && isLive(leaf)) {
      const code = codeAround(atom.node, reader);
      inlines.push({
        key: fieldKey(code, []) + formKey(atom.node),
        wrapper: atom.node,
        code,
        outside,
        inside: outside,
        open: [leaf],
        content: [],
        close: [],
      });
    } else if (type === "begin") {
      const field = atom.fields.at(-1)?.field;
      const isOwn = (one: Leaf, kind: string): boolean =>
        fieldCharacter(one.atom) === kind &&
        one.atom.fields.at(-1)?.field === field &&
        levelOf(one) < 0;
      const end = endOf(from, (one) => !isOwn(one, "end"));
      const split = endOf(from, (one) => !isOwn(one, "separate") && !isOwn(one, "end"));
      const isWhole = end < leaves.length;
      const open = leaves.slice(from, split === end ? (isWhole ? end : from + 1) : split + 1);
      to = isWhole ? end + 1 : from + open.length;
      const all = leaves.slice(from, to);
      if (isWhole && all.every((one) => !isShown(one.atom) || !one.atom.run)) {
        inlines.push(...all);
        continue;
      }
      const code = codeOf(field?.instruction ?? "");
      const content = isWhole ? nested(leaves.slice(from + open.length, end), depth, reader) : [];
      const inner = open.filter(
        (one) =>
          isLive(one) &&
          one.atom.node.name === "w:instrText" &&
          one.atom.fields.at(-1)?.field !== field,
      );
      const key =
        fieldKey(code, split === end ? undefined : content) +
        formKey(atom.node) +
        inner.map((one) => textOf(one.atom.node)).join("");
      const inside = outside.slice(0, depth);
      inlines.push({
        key: isWhole ? key : `begin ${key}`,
        code,
        edge: isWhole ? undefined : "begin",
        outside: inside,
        inside,
        open,
        content,
        close: isWhole ? all.slice(-1) : [],
      });
    } else if (type ?? (atom.node.name === "w:instrText" && isLive(leaf))) {
      const edge = type === "end" ? type : undefined;
      inlines.push({
        key: type ?? textOf(atom.node),
        edge,
        outside,
        inside: outside,
        open: [leaf],
        content: [],
        close: [],
      });
    } else inlines.push(leaf);
  }
  return inlines;
}

/** Word would work a field's result out again, so one that changes is replaced whole. */
function fieldKey(code: Code | undefined, result: readonly Inline[] | undefined): string {
  const isTyped = result && code && !isComputed({ instruction: code.instruction, closed: true });
  return `${code?.key ?? ""}|${isTyped ? "typed" : wordsIn(result ?? [])}|`;
}

function wrapped(
  leaves: readonly Leaf[],
  wrapper: XmlElement,
  level: number,
  reader: Reader,
): Inline[] {
  const outside = leaves[0]?.atom.wrappers.slice(0, level) ?? [];
  const code = codeAround(wrapper, reader);
  const holder = leaves.find(({ atom }) => atom.wrappers[level + 1]?.name === "w:sdtContent")?.atom
    .wrappers[level + 1];
  const empty = leaves.filter(
    ({ atom }) => atom.node.name === "w:sdtContent" && atom.wrappers.length === level + 1,
  );
  const open = leaves.filter(
    ({ atom }) =>
      atom.wrappers.length === level + 1 && /^w:(sdt|sdtEnd|customXml)Pr$/.test(atom.node.name),
  );
  const inside = [
    ...outside,
    wrapper,
    ...[holder ?? empty[0]?.atom.node].filter((one) => one !== undefined),
  ];
  const content = nested(
    leaves.filter((one) => !open.includes(one) && !empty.includes(one)),
    inside.length,
    reader,
  );
  const isCached = leaves.some(({ atom }) => atom.isCached);
  const isHidden = leaves.some(({ atom }) => atom.unseen) || !leaves.some(isLive);
  if ((code ?? isHidden) && !isCached && content.every(isBallast)) return [...leaves];
  const key = code
    ? fieldKey(code, content) + formKey(wrapper)
    : isControl(wrapper)
      ? `control ${controlKey(wrapper)}${isBound(wrapper) ? wordsIn(content) : ""}`
      : "struck control";
  return [{ key, wrapper, code, outside, inside, open, content, close: empty }];
}
