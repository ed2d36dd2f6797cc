import type { Markup } from "../../../core/document/markup.ts";
import { measuresDiffer } from "../../../core/document/measures.ts";
import type { Paragraph } from "../../../core/document/pieces.ts";
import { firstWhere } from "../../../core/first-where.ts";
import { groupBy } from "../../../core/group-by.ts";
import { pairUp } from "../../../core/text/pair-up.ts";
import type { Detail } from "./looks-changed.ts";
import type { Shown } from "./shown.ts";

type Placed = Shown["insets"][number];
type Pair = readonly [was: Paragraph, now: Paragraph];

export interface InsetChange {
  readonly detail: Detail;
  /** In the received version. */
  readonly block: number;
  readonly sentBlock?: number;
}

/**
 * The equations, boxes, pictures and the like that came, went or changed with no revision to show
 * for it. Each is compared with those in or before the same paired paragraph.
 */
export function insetsChanged(
  versions: readonly [sent: readonly [Markup, Shown], received: readonly [Markup, Shown]],
  pairs: readonly Pair[],
): InsetChange[] {
  const placed = versions.map(([{ snapshot }, { insets }], side) => {
    const seen = new Set<string>();
    return insets.flatMap((inset) => {
      if (side === 0 && inset.isDeleted) return [];
      const { part = "body" } = snapshot.blocks[inset.block] ?? {};
      const index = firstWhere(pairs, (pair) => (pair[side]?.end ?? 0) >= inset.at);
      const pair = pairs[index];
      const offset = inset.at - (pair?.[side]?.start ?? Infinity);
      // Programs repeat and reorder headers and sections, and hang a drawing on another paragraph.
      const isLoose = part === "header" || part === "footer" || inset.kind === "page";
      const slot = inset.kind === "page" ? "page" : isLoose ? part : String(index);
      // A tick means what it does by the words beside it.
      const isPinned = inset.label && offset >= 0 && pair?.[0].text === pair?.[1].text;
      const text = [inset.kind, inset.value, isPinned && offset].join();
      const isRepeat = isLoose && seen.has(slot + text);
      seen.add(slot + text);
      return { inset, side, slot, text, kind: inset.kind, home: pair?.[1].block, isRepeat };
    });
  });
  const [old = [], fresh = []] = placed.map((all) => all.filter(({ isRepeat }) => !isRepeat));

  const unmatched = [...groupBy([...old, ...fresh], ({ slot }) => slot).values()].flatMap((all) => {
    const [sent = [], received = []] = [0, 1].map((side) => all.filter((one) => one.side === side));
    // What they added with tracking on must not be taken for a new state of something that we sent.
    const known = new Set(sent.map(({ text }) => text));
    const settled = received.filter(
      ({ inset, text }) => known.has(text) || !(inset.isInserted ?? false),
    );
    const inPlace = (one: (typeof all)[number]): typeof one & { key: string } => ({
      ...one,
      key: one.text,
      text: one.text.replace(/\W/gu, (sign) => sign.codePointAt(0)?.toString(36) ?? ""),
    });
    return pairUp(sent.map(inPlace), settled.map(inPlace)).filter(({ old: was, fresh: now }) =>
      was && now
        ? was.key !== now.key && !isRevisedFrom(was.inset, now.inset)
        : !now?.inset.isDeleted && !now?.inset.isInserted,
    );
  });

  const isShape = ({ kind }: Placed): boolean => kind === "object";
  const count = (insets: typeof old): number =>
    insets.filter(({ inset }) => isShape(inset) && !inset.value && !inset.isInserted).length;
  const hasSameShapes = count(old) === count(fresh);
  const replaced = unmatched.flatMap(({ old: was, fresh: now }): InsetChange | [] => {
    const { inset, home } = now ?? was;
    if (hasSameShapes && isShape(inset) && !inset.value && !(was && now)) return [];
    // Where a file names no size of page, each program supplies its own.
    if (inset.kind === "page" && !old.some(({ kind }) => kind === "page")) return [];
    const how = !was ? "added" : !now ? "removed" : "changed";
    const last = versions[1][0].snapshot.blocks.length - 1;
    return {
      detail: { what: inset.kind, how, before: was?.inset.label, after: now?.inset.label },
      block: Math.max(now?.inset.block ?? home ?? last, 0),
      sentBlock: was?.inset.block,
    };
  });
  return [...replaced, ...reframed(placed[0] ?? [], placed[1] ?? [])];
}

interface Slotted {
  readonly inset: Placed;
  readonly slot: string;
  readonly text: string;
}

/** The pictures and shapes that are still there, with a size or position that none of their like had. */
function reframed(old: readonly Slotted[], fresh: readonly Slotted[]): InsetChange[] {
  // Only its frame tells one plain shape from another, and programs hang it on other paragraphs.
  const keyOf = ({ inset, slot, text }: Slotted): string =>
    inset.value ? `${slot} ${text}` : text;
  const alike = groupBy(old, keyOf);
  const unmoved = new Set(old.map((one) => [keyOf(one), one.inset.frame].join()));
  return fresh.flatMap((one) => {
    const { frame, block, isInserted } = one.inset;
    if (unmoved.has([keyOf(one), frame].join())) return [];
    const sent = alike.get(keyOf(one)) ?? [];
    const [first] = sent;
    return first && !isInserted && sent.every(({ inset }) => measuresDiffer(inset.frame, frame))
      ? {
          detail: { what: "frame", how: "changed" },
          block: Math.max(block, 0),
          sentBlock: first.inset.block,
        }
      : [];
  });
}

const isRevisedFrom = (sent: Placed, { was }: Placed): boolean =>
  was !== undefined && (was === sent.value || was === sent.was);
