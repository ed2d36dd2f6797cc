import type { Atom } from "../../../ooxml/atoms.ts";
import { remember } from "../../../ooxml/remember.ts";
import { child, copyOf, element, elementsOf, type XmlElement } from "../../../ooxml/xml.ts";
import { outsideRevisions } from "../../cut.ts";
import { STRUCK_NAMES } from "../../strike.ts";
import {
  controlOf,
  isBallast,
  isLeaf,
  type Group,
  type Inline,
  type Leaf,
} from "../plan/inlines.ts";
import { come, gone, type Op, type Script } from "../plan/script.ts";
import { isBookmark, lendsLook } from "../read/content.ts";
import { isControl } from "../read/keys.ts";
import type { Scene } from "../scene.ts";
import { controlLike, tagRanges } from "./controls.ts";
import { restyled } from "./marks.ts";
import { withStoriesTracked } from "./objects.ts";
import { codeRuns, fieldRuns, runsOf } from "./runs.ts";

type Wrappers = Atom["wrappers"];
type Kind = "ins" | "del";
/** What one run has become, by the format that it was to have. */
type Restyled = Map<XmlElement, Pick<Atom, "run" | "format">>;

/** Writes the ops of one script, other than its marks. */
export interface Pen {
  write(op: Op): Atom[];
  revisionOfMark(kind: Kind): XmlElement;
  startParagraph(): void;
  /** Whether it has tracked content, tracked a format, or made a change that is told elsewhere or not seen. */
  readonly did: { retype: boolean; restyle: boolean; other: boolean };
}

export const marker = (node: XmlElement, wrappers: Wrappers): Atom => ({
  node,
  wrappers,
  fields: [],
  text: "",
});

const MOVES = { ins: "w:moveTo", del: "w:moveFrom" };

export function createPen({ old, fresh, move }: Script, scene: Scene): Pen {
  const { formats } = scene;
  const did = { retype: false, restyle: false, other: false };
  const isWholeParagraph = old.length === 0 || fresh.length === 0;
  const restyledRuns = new Map<XmlElement | undefined, Restyled>();
  let signer = scene.signer.opening();
  let open: readonly [Kind, XmlElement] | undefined;

  const sign = (kind: Kind): XmlElement =>
    signer.sign(move === undefined ? `w:${kind}` : MOVES[kind]);
  function revision(kind: Kind): XmlElement {
    did.retype = true;
    if (open?.[0] !== kind) open = [kind, sign(kind)];
    return open[1];
  }

  function struck(atom: Atom): Atom {
    const name = move === undefined ? STRUCK_NAMES.get(atom.node.name) : undefined;
    const node = name ? element(name, atom.node.attributes, atom.node.children) : atom.node;
    return { ...atom, node, wrappers: [...atom.wrappers, revision("del")] };
  }

  /** `isWhole` when the paragraph, link or field around it goes too. */
  function strike(leaf: Leaf, isWhole: boolean): Atom[] {
    const { atom } = leaf;
    if (leaf.isOutside) return [];
    if (atom.deletedBy !== undefined) return [atom];
    if (leaf.key !== undefined) withStoriesTracked(atom.node, undefined, scene);
    if (!isBallast(leaf)) return [struck(atom)];
    // Text that is marked hidden stays so when it is struck. White or tiny text would show.
    const goesAlong = atom.run
      ? atom.unseen !== "faint" && atom.node.name !== "w:commentReference"
      : atom.node.name === "w:r" || (isBookmark(atom.node) && isWholeParagraph);
    return [isWhole && goesAlong ? struck(atom) : atom];
  }

  const inserted = (nodes: readonly XmlElement[], around: Wrappers): Atom[] =>
    nodes.map((node) => marker(node, [...around, revision("ins")]));

  function insert(leaf: Leaf, around: Wrappers, isWhole: boolean): Atom[] {
    const { node, isCached, unseen } = leaf.atom;
    if (!isBookmark(node))
      return !isBallast(leaf) || (isCached && isWhole && !unseen)
        ? inserted(runsOf(leaf, scene), around)
        : [];
    const ends = scene.body.bookmarks?.brought(node) ?? [];
    did.other ||= ends.length > 0;
    return isWholeParagraph ? inserted(ends, around) : ends.map((end) => marker(end, around));
  }

  /** With the format that `model` has in the later version. */
  function formatted(atom: Atom, model: Leaf): Atom {
    const { run } = atom;
    if (
      !run ||
      atom.deletedBy !== undefined ||
      formats.serves(atom.format, model.atom.format, model.paragraph, atom.text)
    )
      return atom;
    const wanted = formats.ofRun(model.atom.format, model.paragraph);
    const own = remember(
      remember(restyledRuns, run, (): Restyled => new Map()),
      wanted,
      () => {
        const was = atom.format ?? element("w:rPr");
        const format = restyled(was, wanted, scene);
        return format === was ? {} : { run: copyOf(run), format };
      },
    );
    did.restyle ||= own.run !== undefined;
    return { ...atom, ...own };
  }

  function keep(was: Leaf, now: Leaf): Atom {
    [open, signer] = [undefined, scene.signer];
    const node =
      was.key === undefined
        ? was.atom.node
        : withStoriesTracked(was.atom.node, now.atom.node, scene);
    did.other ||= node !== was.atom.node;
    return formatted({ ...was.atom, node }, now);
  }

  const all = (ops: readonly Op[], around: Wrappers, isWhole: boolean): Atom[] =>
    ops.flatMap((op) => write(op, around, isWhole));
  const atomsOf = (leaves: readonly Leaf[]): Atom[] => leaves.map(({ atom }) => atom);

  function keepGroup(was: Group, now: Group, inner: readonly Op[]): Atom[] {
    open = undefined;
    const content = all(inner, outsideRevisions(was.inside), false);
    open = undefined;
    const close = content.length > 0 && controlOf(was) ? [] : atomsOf(was.close);
    const atoms = [...atomsOf(was.open), ...content, ...close];
    const lender = (group: Group): Leaf | undefined =>
      group.wrapper
        ? group.content.filter(isLeaf).find(({ atom }) => atom.isCached)
        : group.open.find(({ atom }) => lendsLook(atom));
    const [own, model] = [lender(was), lender(now)];
    const isRestyled =
      own && model && !formats.serves(own.atom.format, model.atom.format, model.paragraph, "");
    return isRestyled
      ? atoms.map((atom) =>
          atom.wrappers.length > was.inside.length ? atom : formatted(atom, model),
        )
      : atoms;
  }

  /** A control that is looked through has kept words among its `inner` ops. */
  const isEmptied = (inner: readonly Op[]): boolean => inner.every((op) => !(op.old && op.fresh));

  function strikeGroup(group: Group, inner: readonly Op[]): Atom[] {
    const { wrapper, outside, inside, code } = group;
    const content = (): Atom[] => all(inner, outsideRevisions(inside), isEmptied(inner));
    const edge = (leaves: readonly Leaf[]): Atom[] => leaves.flatMap((leaf) => strike(leaf, true));
    const control = controlOf(group);
    if (control && !isControl(control)) return [...atomsOf(group.open), ...content()];
    if (control) {
      did.retype = true;
      const [before, first, last, after] = tagRanges("Del", scene);
      return [
        marker(before, outside),
        ...atomsOf(group.open),
        marker(first, inside),
        ...content(),
        marker(last, inside),
        marker(after, outside),
      ];
    }
    if (wrapper?.name !== "w:fldSimple" || !code)
      return [...edge(group.open), ...content(), ...edge(group.close)];
    // A simple field cannot be marked as deleted, so it is first spelt out as a complex one.
    const spelt = (runs: readonly XmlElement[]): Atom[] =>
      runs.flatMap((run) =>
        elementsOf(run).map((node) => struck({ ...marker(node, outside), run })),
      );
    const [head, tail] = fieldRuns(code.instruction, undefined);
    return [
      ...spelt(head),
      ...content().map((atom) => ({
        ...atom,
        wrappers: atom.wrappers.filter((one) => one !== wrapper),
      })),
      ...spelt(tail),
    ];
  }

  function insertGroup(group: Group, inner: readonly Op[], around: Wrappers): Atom[] {
    const model = controlOf(group);
    if (!model) {
      const [head, tail] = codeRuns(group, scene);
      return [...inserted(head, around), ...all(inner, around, true), ...inserted(tail, around)];
    }
    did.retype = true;
    const control = controlLike(model, scene);
    const holder = child(control, "w:sdtContent");
    const tags = holder ? [control, holder] : [control];
    const [before, first, last, after] = tagRanges("Ins", scene);
    const content = [
      marker(first, around),
      ...all(inner, around, isEmptied(inner) && inner.every((op) => !op.old)),
      marker(last, around),
    ];
    return [
      marker(before, around),
      ...elementsOf(control)
        .filter((one) => one !== holder)
        .map((one) => marker(one, [...around, control])),
      ...content.map((atom) => ({
        ...atom,
        wrappers: atom.wrappers.toSpliced(around.length, 0, ...tags),
      })),
      marker(after, around),
    ];
  }

  function isReplaced(op: Op, was: Inline, now: Inline): boolean {
    if (isLeaf(was) || isLeaf(now)) return false;
    const { bookmarks } = scene.body;
    return (
      op.isReplaced ??
      (was.code !== undefined &&
        now.code !== undefined &&
        bookmarks?.leadAlike(was.code, now.code) === false)
    );
  }

  function write(op: Op, around: Wrappers, isWhole: boolean): Atom[] {
    const { old: was, fresh: now, inner = [] } = op;
    if (was && now && isReplaced(op, was, now)) return all([gone(was), come(now)], around, isWhole);
    if (was && now)
      return isLeaf(was)
        ? isLeaf(now)
          ? [keep(was, now)]
          : []
        : isLeaf(now)
          ? []
          : keepGroup(was, now, inner);
    if (was) return isLeaf(was) ? strike(was, isWhole) : strikeGroup(was, inner);
    if (!now) return [];
    return isLeaf(now) ? insert(now, around, isWhole) : insertGroup(now, inner, around);
  }

  return {
    did,
    write: (op) => write(op, [], isWholeParagraph),
    revisionOfMark: sign,
    startParagraph() {
      [open, signer] = [undefined, scene.signer.opening()];
    },
  };
}
