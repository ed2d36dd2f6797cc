import { cutAfter } from "../../../../core/document/pieces.ts";
import { groupBy } from "../../../../core/group-by.ts";
import type { Pairable } from "../../../../core/text/pair-up.ts";
import {
  child,
  copyOf,
  element,
  elementsOf,
  replaceElements,
  withChanged,
  withChildren,
  type XmlElement,
  type XmlNode,
} from "../../../ooxml/xml.ts";
import { inSight, type Control, type Item, type Paragraph } from "../read/items.ts";
import type { Scene, Writing } from "../scene.ts";
import { newControl, tagsTracked } from "../write/controls.ts";
import { writeScripts, type Written } from "../write/paragraphs.ts";
import { isUnchanged, keepLastMark, planParagraphs, withSectionsApart } from "./paragraphs.ts";
import { passagesOf, type Passage } from "./passages.ts";
import { planTable } from "./tables.ts";
import { SHORTEST_MOVE } from "./moves.ts";

/** An edge of a control that only one version has. It is looked through, so that its paragraphs are kept. */
interface Tag extends Pairable {
  readonly type: "tag";
  readonly control: Control;
  readonly opens: boolean;
}
type Entry = Item | Tag;

const isParagraph = (entry: Entry): entry is Paragraph => entry.type === "paragraph";
const isProse = ({ old, fresh }: Passage<Entry>): boolean =>
  old.every(isParagraph) && fresh.every(isParagraph);
const isTag = ({ old, fresh }: Passage<Entry>): boolean => (old[0] ?? fresh[0])?.type === "tag";
const holderOf = (control: XmlElement): XmlElement => child(control, "w:sdtContent") ?? control;
const nodesOf = (item: Item): readonly XmlElement[] =>
  isParagraph(item) ? item.nodes : [item.node];
/** Stand in the output for the edges of a new control, until it is wrapped around what is between them. */
const [OPENING, CLOSING] = ["#opening", "#closing"];

/** Plans `holder`, which is a story, cell or control, with its `old` items turned into `fresh`. */
export function planFlow(
  holder: XmlElement,
  old: readonly Item[],
  fresh: readonly Item[],
  scene: Scene,
): Writing<XmlElement> {
  if (old.length === fresh.length && old.every((item, at) => isUnchanged(item, fresh[at], scene)))
    return () => holder;
  const steps = stepsOf(holder, old, fresh);
  const end = steps.findLastIndex((step) => !isTag(step)) + 1;
  const prose = steps.slice(0, end).findLastIndex((step) => !isProse(step)) + 1;
  const kept = steps
    .slice(0, end)
    .findLastIndex((step) => step.old.length > 0 && step.fresh.length > 0);
  const tail = new Set(steps.slice(Math.max(prose, kept), end));
  const tags = new Map<XmlElement, readonly XmlElement[]>();

  function plan(group: readonly Passage<Entry>[]): Writing<Written[]> {
    const was = group[0]?.old[0];
    const now = group[0]?.fresh[0];
    if (group.every(isProse)) {
      const isPair =
        group.length === 1 && group[0]?.old.length === 1 && group[0].fresh.length === 1;
      if (
        isPair &&
        was?.type === "paragraph" &&
        now?.type === "paragraph" &&
        isUnchanged(was, now, scene)
      )
        return () => [[was.leading, was.leading]];
      const scripts = group.map((step) =>
        planParagraphs(step.old.filter(isParagraph), step.fresh.filter(isParagraph), scene),
      );
      if (group.length > 1) keepLastMark(scripts);
      for (const script of scripts) script.ops = withSectionsApart(script.ops);
      scene.scripts.push(...scripts);
      return () => writeScripts(scripts, scene);
    }
    if (was?.type === "tag")
      return () => {
        const { node } = was.control;
        if (was.opens) tags.set(node, tagsTracked(node, "Del", scene));
        return [];
      };
    if (now?.type === "tag")
      return () => [[now.opens ? element(OPENING, {}, [now.control.node]) : element(CLOSING)]];
    const [a, b] = [was, now].map((one) => (one?.type === "control" ? one : undefined));
    if (a ?? b) return planControl(a, b, scene);
    const [c, d] = [was, now].map((one) => (one?.type === "table" ? one : undefined));
    if (!c && !d) return () => (was?.type === "unknown" ? [[was.node, was.node]] : []);
    const table = planTable(c, d, scene, planFlow);
    return () => [[table(), c?.node]];
  }

  const writings = cutAfter(steps, (a, b) => !tail.has(a) || !tail.has(b)).map(plan);
  return () => {
    const spliced = splice(
      holder,
      writings.map((write) => write()),
      tags,
    );
    return withChanged(spliced, withControls(spliced.children, scene));
  };
}

function planControl(
  old: Control | undefined,
  fresh: Control | undefined,
  scene: Scene,
): Writing<Written[]> {
  const holder = old ? holderOf(old.node) : element("w:sdtContent");
  const content = planFlow(holder, old?.items ?? [], fresh?.items ?? [], scene);
  return () => {
    const made = content();
    if (!old)
      return fresh ? newControl(fresh.node, made.children, scene).map((node) => [node]) : [];
    const control =
      holder === old.node
        ? made
        : withChanged(
            old.node,
            old.node.children.map((one) => (one === holder ? made : one)),
          );
    return (fresh ? [control] : tagsTracked(control, "Del", scene)).map((node) => [node, old.node]);
  };
}

function stepsOf(
  holder: XmlElement,
  old: readonly Item[],
  fresh: readonly Item[],
): Passage<Entry>[] {
  const isTwin = ({ type, kind, text, isUnseen }: Item, other: Item | undefined): boolean =>
    type === other?.type &&
    kind === other.kind &&
    text === other.text &&
    isUnseen === other.isUnseen;
  if (old.length === fresh.length && old.every((item, at) => isTwin(item, fresh[at])))
    return old.map((item, at) => ({ old: [item], fresh: fresh.slice(at, at + 1) }));

  const onlyIn = (own: readonly Item[], others: readonly Item[]): Set<Item> => {
    const kinds = new Set(others.map(({ kind }) => kind));
    return new Set(
      own.filter((item) => item.type === "control" && !item.isUnseen && !kinds.has(item.kind)),
    );
  };
  const [oldOnly, freshOnly] = [onlyIn(old, fresh), onlyIn(fresh, old)];
  const siblings = new Set(freshOnly.size > 0 ? holder.children : []);
  const mayOpenFresh =
    oldOnly.size === 0 && old.flatMap(nodesOf).every((node) => siblings.has(node));
  const shown = new Set<Entry>(inSight(fresh));
  const opened = (items: readonly Item[], controls: ReadonlySet<Item>, side: string): Entry[] =>
    items.flatMap((control): Entry | Entry[] => {
      if (control.type !== "control" || !controls.has(control)) return control;
      const tag = { type: "tag", kind: side, text: "", control } as const;
      return [{ ...tag, opens: true }, ...control.items, { ...tag, opens: false }];
    });
  const [a, b] = [
    opened(old, freshOnly.size === 0 && fresh.length > 0 ? oldOnly : new Set(), "old"),
    opened(fresh, mayOpenFresh && old.length > 0 ? freshOnly : new Set(), "fresh"),
  ];

  // A paragraph that both versions have once is a version of no other, wherever it has moved to.
  const [inOld, inFresh] = [a, b].map((entries) => groupBy(entries, ({ text }) => text));
  const pins = new Map<string, number>();
  for (const [text, { length }] of inOld ?? [])
    if (text.length >= SHORTEST_MOVE && length === 1 && inFresh?.get(text)?.length === 1)
      pins.set(text, pins.size);
  const isUnseen = (entry: Entry): boolean =>
    entry.type !== "tag" && entry.isUnseen && !shown.has(entry);
  const pairable = (entry: Entry): Pairable & { readonly entry: Entry } => ({
    entry,
    text: entry.text,
    style: entry.style,
    kind: `${entry.type} ${entry.kind ?? ""} ${String(entry.type !== "tag" && entry.isUnseen)} ${String(pins.get(entry.text))}`,
  });
  const stepsBetween = (was: readonly Entry[], now: readonly Entry[]): Passage<Entry>[] =>
    passagesOf(
      was.map(pairable),
      now.map(pairable),
      ({ entry }) => isParagraph(entry) && !entry.isUnseen && !pins.has(entry.text),
    )
      .map((step) => ({
        old: step.old.map(({ entry }) => entry),
        fresh: step.fresh.map(({ entry }) => entry),
      }))
      .filter((step) => step.old.length > 0 || !step.fresh.every(isUnseen));

  const steps = stepsBetween(a, b);
  const [lastOld, lastFresh] = [a.at(-1), b.findLast((entry) => !isUnseen(entry))];
  if (!lastOld || !lastFresh || !isParagraph(lastOld) || !isParagraph(lastFresh)) return steps;
  // After a table, a paragraph that only one side has would have no mark to change places with.
  const tail = steps.slice(steps.findLastIndex((step) => !isProse(step)) + 1);
  if (tail.some((step) => step.old.length > 0) && tail.some((step) => step.fresh.length > 0))
    return steps;
  const rest = stepsBetween(
    a.slice(0, -1),
    b.filter((entry) => entry !== lastFresh),
  );
  return [...rest, { old: [lastOld], fresh: [lastFresh] }];
}

/** Puts each group's elements in place of its old ones, and one that has none after the group before. */
function splice(
  holder: XmlElement,
  groups: readonly Written[][],
  tags: Map<XmlElement, readonly XmlElement[]>,
): XmlElement {
  const made = new Map<XmlElement, XmlElement[]>();
  const waiting: XmlElement[] = [];
  let previous: XmlElement[] | undefined;
  for (const group of groups) {
    for (const { 0: node, 1: old } of group) {
      waiting.push(node);
      if (!old) continue;
      previous = [...(made.get(old) ?? []), ...waiting.splice(0)];
      made.set(old, previous);
    }
    previous?.push(...waiting.splice(0));
  }
  // Replacements go by identity, so an element that stays among others must be a new object.
  for (const [old, nodes] of made)
    if (nodes.length > 1 || nodes[0] !== old)
      tags.set(
        old,
        nodes.map((node) => (node === old ? copyOf(node) : node)),
      );
  const replaced = tags.size > 0 ? replaceElements(holder, tags) : holder;
  if (waiting.length === 0) return replaced;
  const section = elementsOf(replaced, "w:sectPr");
  return withChildren(replaced, [
    ...elementsOf(replaced).filter((one) => !section.includes(one)),
    ...waiting,
    ...section,
  ]);
}

function withControls(nodes: readonly XmlNode[], scene: Scene): XmlNode[] {
  const done: XmlNode[] = [];
  let open: { at: number; model: XmlElement } | undefined;
  for (const node of nodes) {
    const name = typeof node === "string" ? "" : node.name;
    const [model] = name === OPENING && typeof node !== "string" ? elementsOf(node) : [];
    if (model) open = { at: done.length, model };
    else if (name !== CLOSING) done.push(node);
    else if (open) done.push(...newControl(open.model, done.splice(open.at), scene));
  }
  return done;
}
