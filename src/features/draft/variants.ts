import * as z from "zod/mini";
import { COUNTRIES, type Country } from "../../core/language/countries.ts";

/**
 * A template's wording. A list is its parts run together. A map is the first entry whose key names
 * a fact that holds, such as a side, a country or an answer that was given, or else nothing.
 */
export type Wording = string | readonly Wording[] | { readonly [facts: string]: Wording };

export const Wording: z.ZodMiniType<Wording> = z.lazy(() =>
  z.union([z.string(), z.array(Wording), z.record(z.string(), Wording)]),
);

const OTHERWISE = "else";
const isList = (wording: Wording): wording is readonly Wording[] => Array.isArray(wording);

export function variantOf(wording: Wording, facts: ReadonlySet<string>): string {
  if (typeof wording === "string") return wording;
  if (isList(wording)) return wording.map((part) => variantOf(part, facts)).join("");
  const [, chosen = ""] =
    Object.entries(wording).find(
      ([key]) => key === OTHERWISE || key.split(" ").some((fact) => facts.has(fact)),
    ) ?? [];
  return variantOf(chosen, facts);
}

/** Every text that a draft for this country may have, with the facts that lead to it. */
export function variantsIn(
  wording: Wording,
  country: Country | undefined,
): { readonly text: string; readonly facts: readonly string[] }[] {
  if (typeof wording === "string") return [{ text: wording, facts: [] }];
  if (isList(wording)) return wording.flatMap((part) => variantsIn(part, country));
  const entries = Object.entries(wording).map(([key, inner]) => ({ names: key.split(" "), inner }));
  const last = entries.findIndex(({ names }) => names.some((name) => name === country));
  return entries
    .slice(0, last < 0 ? undefined : last + 1)
    .filter(({ names }, at) => at === last || !COUNTRIES.some((one) => names.includes(one)))
    .flatMap(({ names, inner }) =>
      variantsIn(inner, country).map(({ text, facts }) => ({ text, facts: [...names, ...facts] })),
    );
}
