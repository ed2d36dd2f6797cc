import { reversed, type Position } from "./designators.ts";
import type { Marker } from "./markers.ts";

/** A marker with its place in the outline. */
export interface Node {
  readonly marker: Marker;
  /** Its own number, the article's first whichever way it was typed. */
  readonly steps: readonly string[];
  readonly positions: readonly Position[];
  readonly parent?: Node;
  /** The one before it in its series. */
  readonly previous?: Node;
  /** Goes up each time that the top-level numbers start again. */
  readonly run: number;
}

const LOOKAHEAD = 300;
const RANKS = { schedule: 0, division: 1, article: 2, clause: 3, subclause: 4, note: 5, item: 5 };

const stepsOf = ({ designator }: Marker): readonly string[] => designator?.steps ?? [];
const positionsOf = ({ designator }: Marker): readonly Position[] => designator?.positions ?? [];
const isFirst = (marker: Marker): boolean => positionsOf(marker).some(({ value }) => value === 1);
const stemOf = (steps: readonly string[]): string => steps.slice(0, -1).join();
const isDotted = (marker: Marker): boolean =>
  stepsOf(marker).length > 1 && marker.kind !== "schedule";

/** Markers of one shape can belong to one list. Dotted numbers need not all carry their word. */
function shapeOf(marker: Marker): string {
  if (isDotted(marker)) return String(stepsOf(marker).length);
  const isSpelled = marker.kind === "item" && marker.designator?.form === "words";
  return `${marker.kind} ${String(marker.isBracketed)} ${String(isSpelled)}`;
}

/** How far on `marker` is from `earlier`, in each series that they could share. */
function advances(earlier: readonly Position[], marker: Marker): (Position & { by: number })[] {
  const moves = [];
  for (const { series, value } of positionsOf(marker)) {
    const last = earlier.find((one) => one.series === series);
    if (last) moves.push({ series, value, by: value - last.value });
  }
  return moves;
}

const isAlike = (node: Node, marker: Marker): boolean =>
  shapeOf(node.marker) === shapeOf(marker) &&
  (marker.kind !== "item" || advances(node.positions, marker).length > 0);

const follows = (node: Node, marker: Marker): boolean =>
  isAlike(node, marker) &&
  stemOf(node.steps) === stemOf(stepsOf(marker)) &&
  advances(node.positions, marker).some(({ by }) => by === 1);

/** Builds the outline of one language's markers. Markers that fit nowhere and are unsure are left out. */
export function nest(found: readonly Marker[]): Node[] {
  const markers = inReadingOrder(found);
  const nodes: Node[] = [];
  const lastOfShape = new Map<string, Node>();
  const nestedShapes = new Set<string>();
  let open: Node[] = [];
  let run = 0;

  markers.forEach((marker, index) => {
    const ahead = (): Marker[] =>
      markers.slice(index + 1, marker.kind === "schedule" ? undefined : index + LOOKAHEAD);
    const depth = isDotted(marker)
      ? depthOfDotted(open, marker)
      : marker.kind === "item"
        ? depthOfItem(open, marker, markers[index + 1], ahead, nestedShapes)
        : depthOfWorded(open, marker, ahead);
    if (depth === undefined) return;

    const above = open.slice(0, depth);
    const parent =
      marker.kind === "note"
        ? (above.find((node) => RANKS[node.marker.kind] > RANKS.division) ?? above.at(-1))
        : above.at(-1);
    // Articles count on through chapters, and notes through the sub-clauses between them.
    const isTop = above.every((node) => node.marker.kind === "division");
    const standing = open[depth];
    const earlier =
      marker.kind === "note" || (isTop && !standing) ? lastOfShape.get(shapeOf(marker)) : standing;
    const isSeries =
      earlier && isAlike(earlier, marker) && (marker.kind !== "note" || earlier.parent === parent);
    const previous = isSeries ? earlier : undefined;
    const opens =
      isFirst(marker) && (!isDotted(marker) || stemOf(stepsOf(marker)) === parent?.steps.join());
    if (
      !marker.isSure &&
      !(
        previous &&
        (follows(previous, marker) ||
          (isDotted(marker) && stemOf(previous.steps) === stemOf(stepsOf(marker))))
      ) &&
      !(opens && opensSeries(marker, ahead()))
    )
      return;

    const moves = advances(previous?.positions ?? [], marker);
    const fitting = [
      moves.filter(({ by }) => by === 1),
      positionsOf(marker).filter(({ value }) => value === 1),
      moves,
    ];
    const positions = fitting.find((some) => some.length > 0) ?? positionsOf(marker);
    if (
      marker.kind === "schedule" ||
      (isTop && opens && marker.kind !== "division" && !isDotted(marker))
    )
      run++;
    const node = { marker, steps: stepsOf(marker), positions, parent, previous, run };
    if (parent) nestedShapes.add(`${shapeOf(parent.marker)}>${shapeOf(marker)}`);
    if (isTop || marker.kind === "note") lastOfShape.set(shapeOf(marker), node);
    open = [...above, node];
    nodes.push(node);
  });
  return nodes;
}

/** Under «ماده ۴», some typists write ۴-۱ and others ۱-۴. */
function inReadingOrder(markers: readonly Marker[]): Marker[] {
  let article: string | undefined;
  const leanings = markers.map((marker) => {
    const steps = stepsOf(marker);
    if (steps.length === 1 && (marker.kind === "article" || marker.kind === "clause"))
      article = steps[0];
    return marker.designator?.isReversible
      ? Number(steps.at(-1) === article) - Number(steps[0] === article)
      : 0;
  });
  const mostly = leanings.reduce((sum, leaning) => sum + leaning, 0);
  return markers.map((marker, index) =>
    marker.designator?.isReversible && (leanings[index] || mostly) > 0
      ? { ...marker, designator: reversed(marker.designator) }
      : marker,
  );
}

/** "A. Smith" opens no list unless a "B." comes. */
function opensSeries(marker: Marker, ahead: readonly Marker[]): boolean {
  const next = ahead.find(
    (other) =>
      shapeOf(other) === shapeOf(marker) && advances(positionsOf(marker), other).length > 0,
  );
  return (
    (isDotted(marker) && marker.end < marker.line.text.length) ||
    (next !== undefined && advances(positionsOf(marker), next).some(({ by }) => by === 1))
  );
}

function depthOfWorded(
  open: readonly Node[],
  marker: Marker,
  ahead: () => Marker[],
): number | undefined {
  const { kind } = marker;
  if (kind === "note") {
    const note = open.findIndex((node) => node.marker.kind === "note");
    return note < 0 ? open.length : note;
  }
  if (kind === "schedule") {
    // A list of the schedules, within a clause or before the first.
    const next = ahead().find((other) => other.kind !== "schedule");
    const isListed =
      (next !== undefined &&
        open.some((node) => node.marker.kind !== "schedule" && follows(node, next))) ||
      ahead().some(
        (other) =>
          other.kind === kind &&
          other.word.toLowerCase() === marker.word.toLowerCase() &&
          stepsOf(other).join() === stepsOf(marker).join(),
      );
    return isListed ? undefined : 0;
  }
  const depth = open.findIndex((node) => RANKS[node.marker.kind] >= RANKS[kind]);
  return depth < 0 ? open.length : depth;
}

function depthOfDotted(open: readonly Node[], marker: Marker): number {
  const steps = stepsOf(marker);
  const isHead = (node: Node): boolean =>
    RANKS[node.marker.kind] > RANKS.division &&
    node.marker.kind !== "note" &&
    !node.marker.isBracketed &&
    node.marker.designator?.form !== undefined &&
    (node.positions[0]?.series === "1" || node.positions[0]?.series === "I");
  const numberOf = (node: Node): string =>
    node.steps.length > 1 ? node.steps.join() : String(node.positions[0]?.value);
  const parent = open.findIndex((node) => isHead(node) && numberOf(node) === stemOf(steps));
  if (parent >= 0) return parent + 1;

  // Either its own number or its parent's is wrong, or the parent has no number.
  const peer = open.findIndex((node) => isDotted(node.marker) && node.steps.length >= steps.length);
  if (peer >= 0 && !isFirst(marker)) return peer;
  const shorter = open.findLastIndex(
    (node) => isDotted(node.marker) && node.steps.length < steps.length,
  );
  if (shorter >= 0) return shorter + 1;
  const top = open.findIndex((node) => RANKS[node.marker.kind] > RANKS.division);
  const head = open[top];
  return !head ? open.length : isHead(head) && peer < 0 ? top + 1 : top;
}

function depthOfItem(
  open: readonly Node[],
  marker: Marker,
  next: Marker | undefined,
  ahead: () => Marker[],
  nestedShapes: ReadonlySet<string>,
): number {
  const depths = (test: (node: Node) => boolean): number[] =>
    open.map((node, depth) => (test(node) ? depth : -1)).filter((depth) => depth >= 0);
  const headsNext =
    next !== undefined &&
    isDotted(next) &&
    stemOf(stepsOf(next)) === stepsOf(marker).join() &&
    !marker.isBracketed;
  const alike = depths((node) => isAlike(node, marker));
  const top = open.findIndex((node) => RANKS[node.marker.kind] > RANKS.division);

  // "(i)" after "(h)" is a letter, unless "(ii)" comes next.
  const opensRomans = stepsOf(marker)[0] === "i" && next !== undefined && stepsOf(next)[0] === "ii";
  const continued = opensRomans ? [] : depths((node) => follows(node, marker));
  const looksSame = continued.filter((depth) => lookOf(open[depth]?.marker) === lookOf(marker));
  const choice = looksSame.length > 0 ? looksSame : continued;
  if (choice.length > 0) return choice.at(headsNext ? 0 : -1) ?? 0;

  if (!isFirst(marker)) {
    const distance = (depth: number): number =>
      Math.min(...advances(open[depth]?.positions ?? [], marker).map(({ by }) => Math.abs(by - 1)));
    const [nearest] = alike.toReversed().sort((a, b) => distance(a) - distance(b));
    return (headsNext ? alike[0] : nearest) ?? open.length;
  }

  const starting = {
    ...marker,
    designator: marker.designator && {
      ...marker.designator,
      positions: positionsOf(marker).filter(({ value }) => value === 1),
    },
  };
  const twin = open.findLastIndex((node) => isAlike(node, starting));
  const rival = open[twin];
  if (rival) {
    const isDeeper = marker.typed
      ? !headsNext && resumes(rival, marker, ahead())
      : (marker.line.block.depth ?? 0) > (rival.marker.line.block.depth ?? 0) ||
        (lookOf(rival.marker) !== lookOf(marker) && resumes(rival, marker, ahead()));
    return isDeeper ? open.length : twin;
  }
  // The lists of parties and recitals end where clause 1 begins.
  const root = open[top];
  const isClauseOne = !marker.isBracketed && positionsOf(marker)[0]?.series === "1";
  const endsPreamble =
    root?.marker.kind === "item" &&
    !isDotted(root.marker) &&
    isClauseOne &&
    !nestedShapes.has(`${shapeOf(root.marker)}>${shapeOf(marker)}`) &&
    !resumes(root, marker, ahead());
  return endsPreamble ? top : open.length;
}

/** Equal for numbers that are set alike, in one script of digits. */
function lookOf(marker: Marker | undefined): string {
  return `${marker?.line.block.style ?? ""} ${String(/\d/.test(marker?.number ?? ""))}`;
}

/** True if the list of `outer` goes on once the list that `first` opens has ended. */
function resumes(outer: Node, first: Marker, ahead: readonly Marker[]): boolean {
  let inner = first;
  for (const marker of ahead) {
    if (RANKS[marker.kind] < RANKS.note && !isDotted(marker)) return false;
    const isInner = shapeOf(marker) === shapeOf(first) && lookOf(marker) === lookOf(first);
    if (
      isInner &&
      (isFirst(marker) || advances(positionsOf(inner), marker).some(({ by }) => by === 1))
    )
      inner = marker;
    else if (isAlike(outer, marker)) return follows(outer, marker);
  }
  return false;
}
