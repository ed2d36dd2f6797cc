import type { RedlineChange } from "../../core/edit/redline-change.ts";
import { PARAGRAPH_BREAK } from "../../core/text/characters.ts";
import { atomsOf, isComputed, isLiveMark, isMark, isRevision, type Atom } from "../ooxml/atoms.ts";
import type { Source } from "../ooxml/blocks.ts";
import { chooseModel, isLinked, isLiveText } from "../ooxml/format-model.ts";
import type { Styles } from "../ooxml/styles.ts";
import type { Visibility } from "../ooxml/visibility.ts";
import { element, withChildren, type XmlElement } from "../ooxml/xml.ts";
import { isIn, outsideRevisions, sharedWrappers, stepPastEndings } from "./cut.ts";
import { insertedMark } from "./marks.ts";
import { newRuns } from "./new-runs.ts";
import type { Signer } from "./revisions.ts";

export interface Pen {
  readonly signer: Signer;
  readonly styles: Styles;
  readonly visibility: Visibility;
  /** The nearest paragraph with a block's `style`. */
  sourceLike(style: string): Source | undefined;
  /** False when the paragraphs being written are the last of their cell or section. */
  readonly hasNext: boolean;
}

export interface Insertion {
  readonly at: number;
  readonly atoms: readonly Atom[];
}

interface Surroundings {
  /** The whole block, across any marks that are struck out. */
  readonly content: readonly Atom[];
  readonly left: Atom | undefined;
  readonly right: Atom | undefined;
  /** The `w:p` that the place is in, and the index of its mark. */
  readonly paragraph: XmlElement;
  readonly ownMark: number;
  /** The index of the mark that ends the block, or -1 if that too is struck out. */
  readonly liveMark: number;
}

function surroundingsOf(atoms: readonly Atom[], index: number): Surroundings {
  const start = atoms.slice(0, index).findLastIndex(isLiveMark) + 1;
  const ownMark = atoms.findIndex((atom, at) => at >= index && isMark(atom));
  const liveMark = atoms.findIndex((atom, at) => at >= index && isLiveMark(atom));
  const paragraph = atoms[ownMark]?.node;
  if (!paragraph) throw new Error("Text cannot be inserted after the last paragraph mark");
  const [before, after] = [atoms.slice(start, index), atoms.slice(index, liveMark)];
  return {
    content: [...before, ...after],
    left: before.findLast(isLiveText),
    right: after.find(isLiveText),
    paragraph,
    ownMark,
    liveMark,
  };
}

/** Those that new words can be modelled on and be seen. With none, any other in the paragraph. */
function legible(
  candidates: readonly Atom[],
  content: readonly Atom[],
  paragraph: XmlElement,
  { visibility }: Pen,
): Atom[] {
  const shows = ({ format }: Atom): boolean => !visibility.within(paragraph)(format);
  const shown = candidates.filter(shows);
  return shown.length > 0 || candidates.length === 0
    ? shown
    : content.filter(isLiveText).filter(shows);
}

export function tracked(runs: XmlElement[], wrappers: Atom["wrappers"], signer: Signer): Atom[] {
  if (runs.length === 0) return [];
  return atomsOf([element("w:p", {}, [withChildren(signer.sign("w:ins"), runs)])])
    .slice(0, -1)
    .map((atom) => ({ ...atom, wrappers: [...wrappers, ...atom.wrappers] }));
}

/** The words of the one control that a replacement would leave empty, and so must go into. */
function emptiedControl(struck: readonly Atom[], content: readonly Atom[]): Atom[] | undefined {
  const controlOf = ({ wrappers }: Atom): XmlElement | undefined =>
    wrappers.findLast(({ name }) => name === "w:sdt");
  const [control, another] = new Set(struck.flatMap((atom) => controlOf(atom) ?? []));
  if (!control || another) return undefined;
  const words = content.filter((atom) => isLiveText(atom) && controlOf(atom) === control);
  return words.length < struck.length && words.every((atom) => struck.includes(atom))
    ? words
    : undefined;
}

/** Plans new text at `index`, in place of the `doomed` atoms if there are any. */
export function planInsertion(
  atoms: readonly Atom[],
  index: number,
  doomed: ReadonlySet<Atom>,
  change: RedlineChange,
  pen: Pen,
): Insertion {
  const surroundings = surroundingsOf(atoms, index);
  const { content, left, right, paragraph } = surroundings;
  const context = { paragraph, styles: pen.styles };
  const struck = [...doomed].filter(isLiveText);
  const emptied = change.text.includes(PARAGRAPH_BREAK)
    ? undefined
    : emptiedControl(struck, content);
  const replaced = emptied ?? struck;
  if (replaced.length === 0 && !right && change.text.startsWith(PARAGRAPH_BREAK)) {
    return planParagraphs(
      surroundings,
      surroundings.liveMark === atoms.length - 1 && !pen.hasNext,
      change,
      pen,
    );
  }

  const neighbours =
    replaced.length > 0 ? replaced : [left, right].filter((atom) => atom !== undefined);
  const [first, last] = replaced.length > 0 ? [replaced[0], replaced.at(-1)] : [left, right];
  const splits = change.text.includes(PARAGRAPH_BREAK);
  // New words join a link or control only when the words on both sides, or all they replace, are in it.
  const enclosing = splits ? [] : sharedWrappers(first, last);
  const staysInField =
    !splits && (first?.fields ?? []).some(({ field }) => !isComputed(field) && isIn(last, field));
  const staysInside = staysInField || !enclosing.every(isRevision);

  const candidates =
    staysInside || !neighbours.every(isLinked)
      ? neighbours
      : content.filter((atom) => isLiveText(atom) && !isLinked(atom));
  const afterDoomed = emptied
    ? atoms.findLastIndex((atom) => emptied.includes(atom)) + 1
    : Math.max(index, atoms.findLastIndex((atom) => doomed.has(atom)) + 1);
  // A replacement stands where the old words did, ahead of any note's mark that followed them.
  const isClear =
    sharedWrappers(atoms[afterDoomed - 1], atoms[afterDoomed]).every(isRevision) &&
    !atoms[afterDoomed]?.fields.length;
  const at =
    replaced.length > 0 && (staysInside || isClear)
      ? afterDoomed
      : stepPastEndings(atoms, afterDoomed);

  const around = sharedWrappers(atoms[at - 1], atoms[at]);
  const wrappers = outsideRevisions(enclosing.length > around.length ? enclosing : around);

  const inserted = change.text.split(PARAGRAPH_BREAK).flatMap((line, count) => {
    const opensParagraph = count > 0 || (splits && !left && replaced.length === 0);
    const model = chooseModel(
      legible(opensParagraph ? content.filter(isLiveText) : candidates, content, paragraph, pen),
      content,
      line,
      context,
    );
    const words = tracked(newRuns(line, model, context), wrappers, pen.signer);
    return count === 0 ? words : [insertedMark(paragraph, pen.signer), ...words];
  });
  return { at, atoms: inserted };
}

/** Whole paragraphs after a block, which may be the last of its cell or section. */
function planParagraphs(
  { content, paragraph: anchor, ownMark, liveMark }: Surroundings,
  isLast: boolean,
  change: RedlineChange,
  pen: Pen,
): Insertion {
  const paragraphs = change.text
    .split(PARAGRAPH_BREAK)
    .slice(1)
    .map((text, count) => {
      const like = pen.sourceLike(change.styles?.[count] ?? "");
      const paragraph = like?.leading ?? anchor;
      const words = (like ? atomsOf(like.paragraphs, like.openFields) : content).filter(isLiveText);
      const context = { paragraph, styles: pen.styles };
      const model = chooseModel(legible(words, [], paragraph, pen), words, text, context);
      const runs = newRuns(text, model, context);
      return { paragraph, runs };
    });

  if (liveMark >= 0 && (!isLast || paragraphs.at(-1)?.paragraph !== anchor)) {
    const signer = pen.signer.opening();
    const whole = paragraphs.flatMap(({ paragraph, runs }) => [
      ...tracked(runs, [], signer),
      insertedMark(paragraph, signer),
    ]);
    return { at: liveMark + 1, atoms: whole };
  }
  // Word cannot reject the last mark of a cell or section, so the old mark stays last.
  const pushed = paragraphs.flatMap(({ runs }, count) => [
    insertedMark(paragraphs[count - 1]?.paragraph ?? anchor, pen.signer),
    ...tracked(runs, [], pen.signer),
  ]);
  return { at: ownMark, atoms: pushed };
}
