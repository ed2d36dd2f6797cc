import type { Compared } from "../../../core/document/comparison.ts";
import { pairUp, type Step } from "../../../core/text/pair-up.ts";
import type { Atom } from "../../ooxml/atoms.ts";
import { child, element, elementsOf, withChildren, type XmlElement } from "../../ooxml/xml.ts";
import { insertedMark } from "../marks.ts";
import { glyphedAtoms, plainly, type Item, type Row, type Table } from "./items.ts";
import { added, paragraphsFrom, redlined, removed, withMarkStruck } from "./paragraphs.ts";
import type { CompareContext } from "./context.ts";

export type Tell = (kind: Compared["kind"], before: string, after: string) => void;

const untold: Tell = () => undefined;

const isLeftOut = ({ old, fresh }: Step<Item | Row>): boolean => !old && fresh.isUnseen;

/** Tracks the differences between the paragraphs and tables of two stories or cells. */
export function compareFlows(
  old: readonly Item[],
  fresh: readonly Item[],
  context: CompareContext,
  tell: Tell,
): void {
  const steps = pairEnds(old, fresh).filter((step) => !isLeftOut(step));
  const lastPair = steps.findLastIndex((step) => step.old && step.fresh);
  const [anchor, last] = [steps[lastPair]?.old, steps.at(-1)];
  // Word can neither add nor remove the last mark of a cell or story, so the old one stays last.
  const movesMark = anchor?.kind === "paragraph" && last !== steps[lastPair];
  const keepsLastMark = movesMark && last?.old?.kind === "paragraph";
  const lendsMark =
    movesMark &&
    last?.fresh?.kind === "paragraph" &&
    last.fresh.style === steps[lastPair]?.fresh?.style &&
    !child(child(anchor.nodes.at(-1), "w:pPr"), "w:sectPr");
  let lent: Atom[] = [];

  splice(steps, context, (step, index) => {
    const { old: was, fresh: now } = step;
    if (was?.kind === "paragraph" && now?.kind === "paragraph") {
      let atoms = redlined(was, now, context);
      if (atoms) tell("changed", was.text, now.text);
      if (index === lastPair && keepsLastMark)
        atoms = withMarkStruck(atoms ?? glyphedAtoms(was, context.old), context);
      if (index === lastPair && lendsMark) {
        atoms ??= glyphedAtoms(was, context.old);
        lent = atoms.splice(-1, 1, insertedMark(was.nodes[0], context.signer));
      }
      return atoms && paragraphsFrom(atoms, context);
    }
    if (was?.kind === "paragraph") {
      tell("removed", was.text, "");
      return paragraphsFrom(removed(was, step === last && keepsLastMark, context), context);
    }
    if (now?.kind === "paragraph") {
      tell("added", "", now.text);
      const atoms = added(now, context);
      return paragraphsFrom(
        step === last && lendsMark ? [...atoms.slice(0, -1), ...lent] : atoms,
        context,
      );
    }
    if (!was) return [addedTable(now, context, tell)];
    compareRows(was.rows, now?.rows ?? [], context, tell);
    return undefined;
  });
}

/** Pairs the last paragraphs too, unless a pair of paragraphs before them can hand over its mark. */
function pairEnds(old: readonly Item[], fresh: readonly Item[]): Step<Item>[] {
  const steps = pairUp(old, fresh);
  const [a, b] = [old.at(-1), fresh.at(-1)];
  const isAlone = (item: Item): boolean =>
    steps.some((step) => (step.old === item && !step.fresh) || (step.fresh === item && !step.old));
  if (a?.kind !== "paragraph" || b?.kind !== "paragraph" || !isAlone(a) || !isAlone(b))
    return steps;
  return [...steps.filter((step) => step.old !== a && step.fresh !== b), { old: a, fresh: b }];
}

/** Puts what `make` gives in the place of each old item, and each new item beside an old one. */
function splice<Unit extends Item | Row>(
  steps: readonly Step<Unit>[],
  { replacements }: CompareContext,
  make: (step: Step<Unit>, index: number) => XmlElement[] | undefined,
): void {
  const beside = (node: XmlElement, before: XmlElement[], after: XmlElement[]): void => {
    if (before.length + after.length > 0)
      replacements.set(node, [...before, ...(replacements.get(node) ?? [{ ...node }]), ...after]);
  };
  let waiting: XmlElement[] = [];
  let previous: XmlElement | undefined;
  steps.forEach((step, index) => {
    const made = make(step, index);
    if (!step.old) {
      waiting.push(...(made ?? []));
      return;
    }
    const nodes = "nodes" in step.old ? step.old.nodes : ([step.old.node] as const);
    // A pending deletion joins paragraphs, and our own pending marks simply go, so the counts may differ.
    if (made)
      nodes.forEach((node, at) =>
        replacements.set(node, made.slice(at, at === nodes.length - 1 ? undefined : at + 1)),
      );
    beside(nodes[0], waiting, []);
    [waiting, previous] = [[], nodes.at(-1)];
  });
  if (previous) beside(previous, [], waiting);
}

function compareRows(
  old: readonly Row[],
  fresh: readonly Row[],
  context: CompareContext,
  tell: Tell,
): void {
  const steps = pairUp(old, fresh).filter((step) => !isLeftOut(step));
  splice(steps, context, ({ old: was, fresh: now }) => {
    if (!was) return [addedRow(now, context, tell)];
    was.cells.forEach(({ items }, index) => {
      compareFlows(items, now?.cells[index]?.items ?? [], context, now ? tell : untold);
    });
    if (now) return undefined;
    tell("row-removed", was.text, "");
    return [withRowMark(was.node, context.signer.sign("w:del"))];
  });
}

function withRowMark(row: XmlElement, mark: XmlElement): XmlElement {
  const old = child(row, "w:trPr") ?? element("w:trPr");
  const others = elementsOf(old).filter(({ name }) => name !== "w:trPrChange");
  return withChildren(row, [
    ...elementsOf(row, "w:tblPrEx"),
    withChildren(old, [...others, mark, ...elementsOf(old, "w:trPrChange")]),
    ...elementsOf(row).filter(({ name }) => name !== "w:tblPrEx" && name !== "w:trPr"),
  ]);
}

export function addedFlow(items: readonly Item[], context: CompareContext): XmlElement[] {
  const made = items
    .filter(({ isUnseen }) => !isUnseen)
    .flatMap((item) =>
      item.kind === "paragraph"
        ? paragraphsFrom(added(item, context), context)
        : addedTable(item, context, untold),
    );
  return made.length > 0 ? made : [insertedMark(element("w:p"), context.signer).node];
}

const adoptedFrom = (node: XmlElement, names: string[], { adopt }: CompareContext): XmlElement[] =>
  names.flatMap((name) => elementsOf(node, name).map(adopt));

function addedRow({ node, cells, text }: Row, context: CompareContext, tell: Tell): XmlElement {
  tell("row-added", "", plainly(text));
  const made = cells.map((cell) =>
    element("w:tc", {}, [
      ...adoptedFrom(cell.node, ["w:tcPr"], context),
      ...addedFlow(cell.items, context),
    ]),
  );
  const row = element("w:tr", {}, [
    ...adoptedFrom(node, ["w:tblPrEx", "w:trPr"], context),
    ...made,
  ]);
  return withRowMark(row, context.signer.sign("w:ins"));
}

function addedTable(
  { nodes: [node], rows }: Table,
  context: CompareContext,
  tell: Tell,
): XmlElement {
  return element("w:tbl", {}, [
    ...adoptedFrom(node, ["w:tblPr", "w:tblGrid"], context),
    ...rows.filter(({ isUnseen }) => !isUnseen).map((row) => addedRow(row, context, tell)),
  ]);
}
