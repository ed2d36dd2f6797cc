import {
  around,
  heightOf,
  linesOf,
  middleOf,
  type Line,
} from "../../../core/document/tables/lines.ts";
import type { Box } from "../../../core/document/tables/statement.ts";
import { componentsIn, type Component } from "./components.ts";
import type { Run } from "./figure-net.ts";
import { WHITE, type Area, type Grey } from "./grey.ts";

/** Ink that stands together: a figure, a heading, a line of prose. */
export interface Phrase extends Box, Run {
  readonly components: readonly Component[];
}

interface Cluster extends Area {
  readonly components: readonly Component[];
}

const INK = WHITE * 0.68;
/** In pixels at 300 dpi. */
const [LEAST_INK, SMALLEST_LETTER] = [9, 12];

export function median(values: readonly number[]): number {
  return values.toSorted((a, b) => a - b)[Math.floor(values.length / 2)] ?? 0;
}

/** Finds the lines and phrases of a clean, level page, without reading any. */
export function phrasesOn(image: Grey, walls: readonly Area[], page: number): Line<Phrase>[] {
  const all = componentsIn(image, INK).filter(({ ink }) => ink >= LEAST_INK);
  const size = median(all.map(heightOf).filter((height) => height >= SMALLEST_LETTER));
  const isScrapOfRule = (component: Component): boolean =>
    heightOf(component) < size * 0.25 && component.right - component.left > size * 1.6;
  let clusters = all
    .filter((component) => heightOf(component) < size * 4 && !isScrapOfRule(component))
    .map((component): Cluster => ({ ...component, components: [component] }));
  for (let count = Infinity; clusters.length < count; clusters = joined(clusters, size, walls))
    count = clusters.length;

  const tall = clusters.filter((one) => heightOf(one) >= size * 0.62);
  const lines = linesOf(tall.map((cluster) => ({ ...cluster, ...bodyOf(cluster), page, cluster })));
  const low = clusters.filter((one) => heightOf(one) < size * 0.62);
  return lines.map((line) => {
    const own = median(line.map(heightOf));
    const middle = median(line.map(middleOf));
    const isApart = ({ left, right }: Area): boolean =>
      line.every((one) => left > one.right || right < one.left);
    // A dash or a row of Persian zeros has no height of its own to go by.
    const marks = low
      .filter((one) => Math.abs(middleOf(one) - middle) < own * 0.35 && isApart(one))
      .filter(({ components }) => components.some(({ ink }) => ink >= LEAST_INK * 2))
      .map(({ left, right, components }) => ({
        page,
        left,
        right,
        components,
        top: middle - own / 2,
        bottom: middle + own / 2,
        middle,
        size: own,
      }));
    const words = line.map((body): Phrase => {
      const { left, top, right, bottom, components } = body.cluster;
      // Zeros make a figure look short, and brackets tall.
      const isOdd = Math.abs(Math.log(heightOf(body) / own)) > 0.25;
      return {
        page,
        left,
        top,
        right,
        bottom,
        components,
        middle: isOdd ? middle : middleOf(body),
        size: isOdd ? own : heightOf(body),
      };
    });
    return [...words, ...marks].sort((a, b) => a.left - b.left);
  });
}

/** The top and bottom of its digits or letters, leaving out commas, dots and brackets. */
function bodyOf({ components }: Cluster): Pick<Area, "top" | "bottom"> {
  const tallest = Math.max(...components.map(heightOf));
  const tall = components
    .filter((component) => heightOf(component) >= tallest * 0.62)
    .sort((a, b) => heightOf(a) - heightOf(b));
  const { top = 0, bottom = 0 } = tall[Math.floor((tall.length - 1) / 2)] ?? {};
  return { top, bottom };
}

/** One sweep from left to right, in which each cluster joins the one that it follows. */
function joined(clusters: readonly Cluster[], size: number, walls: readonly Area[]): Cluster[] {
  const done: Cluster[] = [];
  let open: Cluster[] = [];
  const shared = (a: Area, b: Area): number => {
    const [one = 0, other = 0] = [a, b].map((area) => Math.max(heightOf(area), size * 0.55));
    return (
      Math.min((one + other) / 2 - Math.abs(middleOf(a) - middleOf(b)), one, other) /
      Math.min(one, other)
    );
  };
  const isWalled = (a: Area, b: Area): boolean =>
    b.left - a.right > 4 &&
    walls.some(
      ({ left, top, bottom }) =>
        left >= a.right && left <= b.left && top < middleOf(b) && bottom > middleOf(b),
    );
  for (const cluster of clusters.toSorted((a, b) => a.left - b.left)) {
    const isPassed = ({ right }: Area): boolean => cluster.left - right > size * 1.05;
    done.push(...open.filter(isPassed));
    open = open.filter((one) => !isPassed(one));
    const [host] = open
      .filter((one) => shared(one, cluster) > 0.4 && !isWalled(one, cluster))
      .sort((a, b) => shared(b, cluster) - shared(a, cluster));
    if (host)
      open[open.indexOf(host)] = {
        ...around(host, [cluster]),
        components: [...host.components, ...cluster.components],
      };
    else open.push(cluster);
  }
  return [...done, ...open];
}
