import { diffExactly } from "../../../../core/text/exact-diff.ts";
import { isMark } from "../../../ooxml/atoms.ts";
import { remember } from "../../../ooxml/remember.ts";
import { TRAILS } from "../../cut.ts";
import { textNode } from "../../new-runs.ts";
import type { Paragraph } from "../read/items.ts";
import {
  controlOf,
  isBallast,
  isLeaf,
  wordsIn,
  type Group,
  type Inline,
  type Leaf,
} from "./inlines.ts";

/** One step from the earlier version to the later. What has both sides is kept. */
export interface Op {
  old?: Inline;
  fresh?: Inline;
  /** For a group. A control that only one side has may still keep its words. */
  readonly inner?: readonly Op[];
  /** It is in both versions, but must be struck and added again. */
  isReplaced?: boolean;
}

/** How some paragraphs of the earlier version become some of the later. */
export interface Script {
  readonly old: readonly Paragraph[];
  readonly fresh: readonly Paragraph[];
  ops: Op[];
  /** Shared by the two ends of a move. */
  move?: string;
}

export const gone = (old: Inline): Op =>
  isLeaf(old) ? { old } : { old, inner: old.content.map(gone) };
export const come = (fresh: Inline): Op =>
  isLeaf(fresh) ? { fresh } : { fresh, inner: fresh.content.map(come) };

/** Each op, and those inside it, in reading order. */
export function eachOp(ops: readonly Op[], visit: (op: Op) => void): void {
  for (const op of ops) {
    visit(op);
    if (op.inner) eachOp(op.inner, visit);
  }
}

/** An edge of a control that is looked through. */
interface Tag {
  readonly control: Group;
  readonly opens: boolean;
}
type Token = Inline | Tag;
const isTag = (token: Token): token is Tag => "control" in token;
const isWeightless = (token: Token): boolean => isTag(token) || isBallast(token);

/** No XML can hold a lone surrogate, so these can stand in text for what is not text. */
const [FIRST_GLYPH, GLYPHS] = [0xdc00, 1024];

/**
 * The ops that turn one list into the other, whole words at a time. Within one paragraph, a control
 * that only one side has is looked through, so that the words in it are not retyped.
 */
export function scriptOf(
  old: readonly Inline[],
  fresh: readonly Inline[],
  isOneParagraph = true,
): Op[] {
  const [oldOnly, freshOnly] = [controlsOnlyIn(old, fresh), controlsOnlyIn(fresh, old)];
  // No control can hold the mark of a paragraph, even one that someone has struck.
  const isJoined = old.slice(0, -1).some((one) => isLeaf(one) && isMark(one.atom));
  const mayOpen = isOneParagraph && !isJoined && (oldOnly.size === 0 || freshOnly.size === 0);
  const [a, b] = [
    opened(old, mayOpen ? oldOnly : new Set()),
    opened(fresh, mayOpen ? freshOnly : new Set()),
  ];
  const [before, after] = textsOf(a, b);

  const stack: Op[][] = [[]];
  const add = (op: Op): void => void stack.at(-1)?.push(op);
  function pass(token: Token, side: "old" | "fresh"): void {
    if (!isTag(token)) add(side === "old" ? gone(token) : come(token));
    else if (!token.opens) stack.pop();
    else {
      const inner: Op[] = [];
      add({ [side]: token.control, inner });
      stack.push(inner);
    }
  }
  const was = cursorOver(a, (token) => {
    pass(token, "old");
  });
  const now = cursorOver(b, (token) => {
    pass(token, "fresh");
  });

  function keep(length: number): void {
    for (let left = length; left > 0;) {
      const step = Math.min(left, was.nextLength(), now.nextLength());
      const [one, other] = [was.take(step), now.take(step)];
      if (one.key !== other.key) [gone(one), come(other)].forEach(add);
      else if (isLeaf(one) || isLeaf(other)) add({ old: one, fresh: other });
      else add({ old: one, fresh: other, inner: scriptOf(one.content, other.content) });
      left -= step;
    }
  }

  let done = 0;
  for (const { start, end, text } of diffExactly(before, after)) {
    keep(start - done);
    // New words go after whatever trails the words before them.
    if (start === end)
      was.skip(
        (token) =>
          !isTag(token) &&
          isLeaf(token) &&
          (TRAILS.test(token.atom.node.name) || token.atom.deletedBy !== undefined),
      );
    else now.skip();
    was.pass(end - start);
    now.pass(text.length);
    done = end;
  }
  keep(before.length - done);
  was.skip();
  now.skip();
  return stack[0] ?? [];
}

function controlsOnlyIn(own: readonly Inline[], others: readonly Inline[]): Set<Inline> {
  const keys = new Set(others.map(({ key }) => key));
  return new Set(own.filter((one) => controlOf(one) && !keys.has(one.key)));
}

const opened = (inlines: readonly Inline[], controls: ReadonlySet<Inline>): Token[] =>
  inlines.flatMap((control): Token | Token[] =>
    !isLeaf(control) && controls.has(control)
      ? [{ control, opens: true }, ...control.content, { control, opens: false }]
      : control,
  );

/** A group pairs first with one that has the same words. */
function textsOf(...sides: [readonly Token[], readonly Token[]]): [string, string] {
  const exactKey = (group: Group): string => `${group.key}\0${wordsIn(group.content)}`;
  const isGroup = (token: Token): token is Group => !isTag(token) && !isLeaf(token);
  const exact = sides.map((tokens) => new Set(tokens.filter(isGroup).map(exactKey)));
  const glyphs = new Map<string, string>();
  const glyphOf = (key: string): string =>
    remember(glyphs, key, () => String.fromCharCode(FIRST_GLYPH + (glyphs.size % GLYPHS)));
  const textOf = (token: Token): string => {
    if (isTag(token)) return "";
    if (isLeaf(token)) return token.key === undefined ? token.text : glyphOf(token.key);
    return glyphOf(exact.every((keys) => keys.has(exactKey(token))) ? exactKey(token) : token.key);
  };
  return [sides[0].map(textOf).join(""), sides[1].map(textOf).join("")];
}

interface Cursor {
  /** Passes on what has no length. */
  skip(only?: (token: Token) => boolean): void;
  /** Of what is left of the next token that has any. */
  nextLength(): number;
  take(length: number): Inline;
  pass(length: number): void;
}

function cursorOver(tokens: readonly Token[], passOn: (token: Token) => void): Cursor {
  let [index, offset] = [0, 0];
  const current = (): Inline => {
    const token = tokens[index];
    if (!token || isTag(token)) throw new Error("A difference reaches past its paragraph");
    return token;
  };
  const lengthOf = (inline: Inline): number =>
    isLeaf(inline) && inline.key === undefined ? inline.text.length : 1;
  const cursor: Cursor = {
    skip(only = () => true) {
      for (let token; (token = tokens[index]) && isWeightless(token) && only(token); index++)
        passOn(token);
    },
    nextLength() {
      cursor.skip();
      return lengthOf(current()) - offset;
    },
    take(length) {
      const [inline, from] = [current(), offset];
      offset += length;
      if (offset === lengthOf(inline)) [index, offset] = [index + 1, 0];
      return isLeaf(inline) && length < lengthOf(inline)
        ? pieceOf(inline, from, from + length)
        : inline;
    },
    pass(length) {
      for (let left = length, step; left > 0; left -= step)
        passOn(cursor.take((step = Math.min(left, cursor.nextLength()))));
    },
  };
  return cursor;
}

function pieceOf(leaf: Leaf, from: number, to: number): Leaf {
  const text = leaf.text.slice(from, to);
  return { ...leaf, text, atom: { ...leaf.atom, text, node: textNode(text) } };
}
