import type { Contract } from "../../../core/contract/contract.ts";
import { converted, extentOf } from "../../../core/contract/deal/extent.ts";
import type { Evidence } from "../../../core/contract/evidence.ts";
import { languageIn } from "../../../core/contract/lines.ts";
import { placeOf } from "../../../core/contract/mention.ts";
import { disagrees, type Quantity } from "../../../core/contract/values/quantities.ts";
import { firstMatch } from "../../../core/edit/locate.ts";
import { factsIn } from "../../../core/proposal/gates/facts.ts";
import { measureAt, type PlaybookRule } from "../../playbook/index.ts";
import { rankOf } from "../answers/stance.ts";

/** A figure of the contract, and the best of a rule's position and fallbacks that it reaches. */
export interface Ranked {
  readonly figure: Evidence;
  readonly rank: number;
}

/** Undefined unless the quote stands in one of these blocks, and has one figure that the rule's can be compared with. */
export function rankFigure(
  contract: Contract,
  rule: PlaybookRule,
  quote: string,
  blocks: readonly number[],
): Ranked | undefined {
  const { snapshot } = contract;
  const place = blocks.map((index) => firstMatch(snapshot, quote, index)).find(Boolean);
  const block = place && snapshot.blocks[place.index];
  if (!block) return undefined;
  const { start, end } = place;
  const figure = { block: block.id, start, quote: block.text.slice(start, end), clause: "" };
  const measured = measureAt(contract, rule, figure);
  if (measured) return { figure, rank: rankOf(measured, rule) };
  const [rank, other] = new Set(
    contract.quantities
      .filter(
        (one) => one.line.block === block && placeOf(one).start < end && start < placeOf(one).end,
      )
      .flatMap((quantity) => rankAmongSteps(quantity, rule, contract) ?? []),
  );
  return rank === undefined || other !== undefined ? undefined : { figure, rank };
}

/** With no measure, a figure is set against those that the rule's own words give. */
function rankAmongSteps(
  quantity: Quantity,
  { position, fallbacks = [], "walk-away": walkAway = "" }: PlaybookRule,
  contract: Contract,
): number | undefined {
  const steps = [position, ...fallbacks, walkAway].map((text) =>
    factsIn(text, languageIn(text, contract), contract).flatMap((fact) =>
      "readings" in fact ? (valueIn(fact, quantity) ?? []) : [],
    ),
  );
  const [value] = quantity.readings;
  if (value === undefined || steps.every(({ length }) => length === 0)) return undefined;
  if (disagrees(quantity)) return fallbacks.length + 1;
  // A step's very figure reaches that step, whichever way is worse.
  const same = steps.slice(0, -1).findIndex((figures) => figures.includes(value));
  const ladder = steps.map((figures) => (new Set(figures).size === 1 ? figures[0] : undefined));
  return rankOnLadder(value, ladder) ?? (same < 0 ? undefined : same);
}

/**
 * Figures that run one way show which is worse: 24 months, then 18, then 12.
 * @param steps The position's, each fallback's and the walk-away line's, where each has just one.
 */
function rankOnLadder(value: number, steps: readonly (number | undefined)[]): number | undefined {
  const known = steps.filter((step) => step !== undefined);
  const moves = new Set(known.slice(1).map((step, at) => Math.sign(step - (known[at] ?? step))));
  moves.delete(0);
  const [worse] = moves;
  if (worse === undefined || moves.size > 1) return undefined;
  const rank = steps
    .slice(0, -1)
    .findIndex((step) => step === undefined || (value - step) * worse <= 0);
  return rank < 0 ? steps.length - 1 : steps[rank] === undefined ? undefined : rank;
}

/** A figure in the unit of another. Rates are compared over the same period where both give one. */
function valueIn(figure: Quantity, like: Quantity): number | undefined {
  const [[rate, likeRate], [extent, likeExtent]] = [
    [figure, like].map((one) =>
      one.kind === "percent" ? extentOf(one, "late-interest") : undefined,
    ),
    [figure, like].map(({ unit, readings: [value = NaN] }) => unit && { value, unit }),
  ];
  if (rate && likeRate) return converted(rate, likeRate);
  return extent && likeExtent && converted(extent, likeExtent);
}
