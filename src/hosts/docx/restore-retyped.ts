import { clustersOf, sidesOf, spelled } from "../../core/document/revised.ts";
import { sharedEnds } from "../../core/text/trim-change.ts";
import { isInsideWord } from "../../core/text/words.ts";
import { isMark, isRevision, LIVE_NAMES, type Atom } from "../ooxml/atoms.ts";
import { element } from "../ooxml/xml.ts";
import { textNode } from "./new-runs.ts";

/**
 * Where `author` has now typed again what she struck earlier, the struck words come back with their
 * own format, and the new ones go.
 * @param shows False for struck words that would come back unseen.
 */
export function restoreRetyped(
  marked: readonly Atom[],
  original: readonly Atom[],
  author: string,
  shows: (atom: Atom) => boolean,
): readonly Atom[] {
  if (!original.some(({ deletedBy }) => deletedBy === author)) return marked;
  const earlier = new Set(original.flatMap(({ wrappers }) => wrappers));
  const isEarlier = ({ wrappers }: Atom): boolean => wrappers.every((one) => earlier.has(one));
  return clustersOf(marked, author).flatMap((cluster) => {
    const { struck, typed } = sidesOf(cluster, author);
    const isPlain = (atom: Atom): boolean =>
      !isMark(atom) && shows(atom) && /^w:(ins|del)$/.test(atom.wrappers.at(-1)?.name ?? "");
    const [old, fresh] = [
      struck.filter((one) => !isMark(one)),
      typed.filter((one) => !isMark(one)),
    ];
    const isSplit = cluster.slice(0, -1).some(isMark);
    if (
      isSplit ||
      !old.some(isEarlier) ||
      fresh.every(isEarlier) ||
      ![...old, ...fresh].every(isPlain)
    )
      return cluster;
    if (spelled(old) === spelled(fresh))
      return cluster.flatMap((one) =>
        fresh.includes(one) ? [] : old.includes(one) ? restored(one) : one,
      );
    return isOneStretch([...old, ...fresh]) ? restorePart(cluster, old, fresh) : cluster;
  });
}

/** A field comes back whole or not at all, and new words cannot move into or out of a link. */
function isOneStretch(atoms: readonly Atom[]): boolean {
  const holders = atoms.map(({ wrappers }) => wrappers.findLast((one) => !isRevision(one)));
  return new Set(holders).size === 1 && atoms.every((one) => one.text && one.fields.length === 0);
}

function restorePart(cluster: readonly Atom[], old: Atom[], fresh: Atom[]): readonly Atom[] {
  const [was, now] = [spelled(old), spelled(fresh)];
  const within = was.indexOf(now);
  const isWithin =
    within >= 0 && !isInsideWord(was, within) && !isInsideWord(was, within + now.length);
  const [head, tail] = isWithin ? [now.length, 0] : sharedEnds(was, now);
  if (!/[\p{L}\p{N}]/u.test(now.slice(0, head) + now.slice(now.length - tail))) return cluster;

  const lead = isWithin ? within : 0;
  const [leading, first, middle, last] = cut(old, [lead, lead + head, was.length - tail]);
  const [, typed = []] = cut(fresh, [head, now.length - tail]);
  const parts = [leading, first?.map(restored), middle, typed, last?.map(restored)];
  // Whatever else stood among them, such as the ends of a comment, keeps its side of the old words.
  const others = cluster.filter((one) => !old.includes(one) && !fresh.includes(one));
  const from = cluster.findIndex((one) => old.includes(one));
  const ahead = others.filter((one) => cluster.indexOf(one) < from);
  const rest = others.slice(ahead.length);
  const isAmongOld = (one: Atom): boolean =>
    one.text !== "" && cluster.indexOf(one) < cluster.findLastIndex((atom) => old.includes(atom));
  return rest.some(isAmongOld)
    ? cluster
    : [...ahead, ...parts.flatMap((one) => one ?? []), ...rest];
}

/** The atoms between each offset of their text and the next. */
function cut(atoms: readonly Atom[], offsets: readonly number[]): Atom[][] {
  return [0, ...offsets].map((from, position) => {
    let end = 0;
    return atoms.flatMap((atom) => {
      const start = end;
      end += atom.text.length;
      const to = offsets[position] ?? Infinity;
      const text = atom.text.slice(Math.max(from - start, 0), Math.max(to - start, 0));
      if (text === atom.text) return atom;
      return text === "" ? [] : { ...atom, text, node: textNode(text, atom.node.name) };
    });
  });
}

function restored({ node, ...atom }: Atom): Atom {
  const name = LIVE_NAMES.get(node.name);
  return {
    ...atom,
    node: name ? element(name, node.attributes, node.children) : node,
    wrappers: atom.wrappers.slice(0, -1),
    deletedBy: undefined,
  };
}
