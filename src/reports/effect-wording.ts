import type { TFunction } from "i18next";
import type { Effect } from "../core/impact/effect.ts";

/** Keeps a name from the contract in order inside a sentence that runs the other way. */
export const isolated = (name: string): string => `\u2068${name}\u2069`;

/** A sentence that the effect's places complete. */
export function describeEffect(
  effect: Effect,
  t: TFunction,
  embed: (words: string) => string = String,
): string {
  if (effect.kind === "twin") return t("whole.affects.twin");
  return "term" in effect
    ? t(`whole.affects.${effect.kind}`, { term: embed(effect.term) })
    : t(`whole.affects.${effect.kind}`, { cited: embed(effect.cited.join(", ")) });
}
