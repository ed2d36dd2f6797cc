import { mainLanguageOf } from "../../../core/contract/profile.ts";
import type { Paper } from "../../../core/document/paper.ts";
import type { Ask } from "../../../model/calls.ts";
import type { Failure } from "../../../model/outcome.ts";
import { precedentsRole } from "../roles/precedents.ts";
import type { Draft } from "./assemble.ts";
import { beside, departuresOf, excerptOf, isSamePlace, precedentOf } from "./precedent.ts";
import { provedRule } from "./prove-deals.ts";

export async function draftFromDeals(
  given: { readonly template: Paper; readonly deals: readonly Paper[]; readonly client: string },
  ask: Ask,
): Promise<Draft | Failure | "no-text" | "too-long"> {
  const [template, deals] = [precedentOf(given.template), given.deals.map(precedentOf)];
  const papers = [template, ...deals] as const;
  if (deals.length === 0 || papers.some(({ paragraphs }) => paragraphs.length === 0))
    return "no-text";
  const input = {
    template: [...template.paragraphs],
    deals: deals.map((deal) => beside(template, deal)),
    weActFor: given.client,
  };
  if (!precedentsRole.input.safeParse(input).success) return "too-long";
  const reply = await ask(precedentsRole, input);
  if (reply.kind !== "value") return reply;

  const proved = reply.value.rules.flatMap((rule) => (rule && provedRule(rule, papers)) ?? []);
  const quoted = proved.flatMap(({ from }) => from);
  return {
    heading: reply.value,
    language: mainLanguageOf(template.contract),
    rules: proved.map(({ rule }) => rule),
    guidance: [],
    unused: deals
      .flatMap((deal) => departuresOf(template, deal))
      .filter((one) => !quoted.some((other) => isSamePlace(one, other)))
      .map(excerptOf),
  };
}
