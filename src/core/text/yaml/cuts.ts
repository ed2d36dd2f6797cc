import { isNode, isPair, isScalar, visit, type Document, type Pair, type Scalar } from "yaml";
import { hashIsText, isOneText, type TextKind } from "./punctuation.ts";

/** What a field holds, by its name as it was typed. */
export type TextKindOf = (field: string) => TextKind;

/** A place where YAML would drop or split off part of what was typed. */
export interface Cut {
  readonly offset: number;
  readonly code: "comma" | "hash" | "symbol";
}

const STANDARD_TAG = /^tag:yaml\.org,2002:(?:str|int|float|bool|null|map|seq)$/;

const isUnquoted = (node: unknown): node is Scalar<string> =>
  isScalar(node) && node.type === "PLAIN" && typeof node.value === "string";

const startOf = (node: unknown): number => (isNode(node) ? node.range?.[0] : undefined) ?? 0;
const endOf = ({ range }: Scalar): number => range?.[1] ?? 0;

/** In the order of the file. */
export function cutsIn(document: Document, source: string, kindOf: TextKindOf): Cut[] {
  const cuts: Cut[] = [];
  const [anchors, aliases] = [new Set<string>(), new Set<string>()];
  const anchored: Scalar[] = [];
  const kindIn = (holder: unknown): TextKind => kindOf(isPair(holder) ? String(holder.key) : "");

  /** What follows a comma in braces is read as a field with no value. */
  const isRestOf = (before: Pair | undefined, { key, value }: Pair): boolean =>
    value === null ||
    (isUnquoted(value) &&
      value.value === "" &&
      isUnquoted(before?.value) &&
      kindIn(before) === "prose" &&
      !before.value.value.endsWith(".") &&
      kindOf(String(key)) !== "prose");

  visit(document, (place, node) => {
    if (isNode(node) && node.tag !== undefined && !STANDARD_TAG.test(node.tag))
      cuts.push({ offset: startOf(node), code: "symbol" });
    if (!isNode(node) || !("anchor" in node) || node.anchor === undefined) return;
    anchors.add(node.anchor);
    if (isUnquoted(node) && place !== "key") anchored.push(node);
  });
  visit(document, {
    Alias(_, alias) {
      aliases.add(alias.source);
      if (!anchors.has(alias.source)) cuts.push({ offset: startOf(alias), code: "symbol" });
    },
    Map(_, { flow, items }) {
      if (!flow) return;
      for (const [index, pair] of items.entries())
        if (isRestOf(items[index - 1], pair))
          cuts.push({ offset: startOf(pair.key), code: "comma" });
    },
    Seq(_, { flow, items }, path) {
      if (!flow) return;
      const kind = kindIn(path.at(-1));
      for (const [index, item] of items.entries()) {
        const before = items[index - 1];
        if (!isUnquoted(before) || !isUnquoted(item)) continue;
        const gap = source.slice(endOf(before), startOf(item));
        if (isOneText(before.value, gap, item.value, kind))
          cuts.push({ offset: endOf(before), code: "comma" });
      }
    },
    Scalar(_, node) {
      if (isUnquoted(node) && node.comment && hashIsText(node.value, node.comment))
        cuts.push({ offset: endOf(node), code: "hash" });
    },
  });
  // An anchor that nothing uses is a word, as in "&Partners LLP".
  for (const node of anchored)
    if (!aliases.has(node.anchor ?? "")) cuts.push({ offset: startOf(node), code: "symbol" });
  return cuts.sort((a, b) => a.offset - b.offset);
}
