import type { TFunction } from "i18next";
import type { Effect } from "./effect.ts";

/** A sentence that the effect's places complete. */
export function describeEffect(
  effect: Effect,
  t: TFunction,
  embed: (words: string) => string = String,
): string {
  if (effect.kind === "twin") return t("wholeContract.affects.twin");
  return "term" in effect
    ? t(`wholeContract.affects.${effect.kind}`, { term: embed(effect.term) })
    : t(`wholeContract.affects.${effect.kind}`, { cited: embed(effect.cited.join(", ")) });
}
