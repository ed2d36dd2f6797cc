import { groupBy } from "../../../core/group-by.ts";
import type { Detail } from "./looks-changed.ts";

/** These alter no meaning, and one change of style makes them everywhere. */
const COSMETIC: readonly Detail["what"][] = [
  "font",
  "size",
  "colour",
  "alignment",
  "indent",
  "spacing",
  "gridlines",
];
const MOST_REPEATS = 5;

export function withoutRepeats<
  Found extends { readonly kind: string; readonly details: readonly Detail[] },
>(found: readonly Found[]): (Found & { readonly repeats?: number })[] {
  const keyOf = ({ kind, details }: Found): string | undefined =>
    kind === "appearance" && details.every(({ what }) => COSMETIC.includes(what))
      ? [...new Set(details.map(({ what, after }) => [what, after].join()))].join()
      : undefined;
  const alike = groupBy(found, keyOf);
  return found.flatMap((one) => {
    const key = keyOf(one);
    const all = alike.get(key) ?? [];
    if (key === undefined || all.length <= MOST_REPEATS) return one;
    return all[0] === one ? { ...one, repeats: all.length - 1 } : [];
  });
}
