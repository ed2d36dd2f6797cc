import { Decimal } from "decimal.js";
import { understand, type Contract } from "../../core/contract/contract.ts";
import { lineOf } from "../../core/contract/lines.ts";
import { after, quoteOf, sentenceOf, textOf } from "../../core/contract/mention.ts";
import { disagrees, findQuantities, type Quantity } from "../../core/contract/values/quantities.ts";
import { MEASURES } from "../../core/contract/values/units.ts";
import { isWithheld } from "../../core/contract/visible.ts";
import { unitOf } from "../../core/document/tables/figure.ts";
import type { Statement } from "../../core/document/tables/statement.ts";
import { fragment, says, sourceOf, spelled } from "../../core/language/audit/cues.ts";
import { languageOf } from "../../core/language/script.ts";
import type { Unit } from "../../core/language/vocabulary/vocabulary.ts";
import type { Quotation } from "./finding.ts";
import type { Entry } from "./grid/entries.ts";

/** A sum of money that the contract or the playbook lays down. */
export interface Agreed {
  readonly amount: Decimal;
  readonly unit: Unit;
  readonly evidence: Quotation;
}

/** What a statement is held to. Each is absent unless the contract says it once, and plainly. */
export interface AgreedTerms {
  readonly price?: Agreed;
  readonly cap?: Agreed;
  readonly playbookCap?: Agreed;
  /** Every amount in the contract's sentences. */
  readonly amounts: readonly Decimal[];
  /** True if a sentence provides for this percentage, or for "the balance", outside the schedule. */
  readonly isPaidElsewhere: (percent: Decimal) => boolean;
  readonly sentences: readonly string[];
}

export const NO_TERMS: AgreedTerms = { amounts: [], isPaidElsewhere: () => false, sentences: [] };

const PRICE_IS = new RegExp(`${sourceOf("price")}([^\\d;؛]{0,70})$`);
const SCALE = new RegExp(fragment("scale"));
const BEFORE_CAP = new RegExp(`(?:^|\\s)${fragment("beforeCap")}\\s*$`);
const AFTER_CAP = new RegExp(`^\\D*${fragment("afterCap")}`);
const CAP = new RegExp(sourceOf("cap"), "g");

const amountOf = ({ readings }: Quantity): Decimal => new Decimal(readings[0] ?? 0);
const sentenceText = (quantity: Quantity): string => textOf(sentenceOf(quantity));

/** The words of its sentence before a quantity, or the cell before one that fills a cell. */
function leadOf(quantity: Quantity, lines: Contract["lines"] = []): string {
  const { line, start } = quantity;
  const label = lines[line.order - 1];
  const isBeside =
    start === 0 && label?.block.cell && label.block.cell.row === line.block.cell?.row;
  return isBeside ? label.lower : line.lower.slice(sentenceOf(quantity).start, start);
}

/** As much of a playbook as an audit reads. */
interface Positions {
  readonly rules: readonly { title: string; topic?: string; position: string }[];
}

export function termsOf(contract: Contract, playbook?: Positions): AgreedTerms {
  const quantities = contract.quantities.filter((one) => !isWithheld(one) && !disagrees(one));
  const inProse = quantities.filter(({ line }) => !line.block.cell);
  const price = only(
    quantities.flatMap((quantity) => {
      const lead = leadOf(quantity, contract.lines);
      const between = PRICE_IS.exec(lead)?.[1];
      const isPart =
        /%/.test(lead) ||
        says(lead, "penalty", "cap", "instalment", "remainder") ||
        says(between ?? "", "deduction", "tax", "floor");
      return quantity.kind === "money" &&
        between !== undefined &&
        !isPart &&
        !says(between + after(quantity, 20), "periodic")
        ? agreed(quantity, amountOf(quantity), quantity.unit)
        : [];
    }),
  );
  const positions = (playbook?.rules ?? [])
    .filter(({ topic, title }) => topic === "penalty" || says(title, "penalty"))
    .flatMap(({ position }) => findQuantities(lineOf(position, languageOf(position)), []));
  const caps = quantities.filter((one) => says(leadOf(one, contract.lines), "penalty"));
  return {
    price,
    cap: only(caps.flatMap((one) => capIn(one, leadOf(one, contract.lines), price))),
    playbookCap: only(positions.flatMap((one) => capIn(one, leadOf(one), price))),
    amounts: inProse.filter(({ kind }) => kind === "money").map(amountOf),
    isPaidElsewhere: (percent) =>
      inProse.some(
        (one) =>
          one.unit === "percent" &&
          amountOf(one).eq(percent.toDecimalPlaces(2)) &&
          says(sentenceText(one), "deduction", "discount", "tax", "remainder", "instalment") &&
          !says(sentenceText(one), "penalty"),
      ) ||
      contract.lines.some(
        ({ block, text }) =>
          !block.cell &&
          says(text, "remainder") &&
          says(text, "price") &&
          !/\d/.test(text.slice(8)),
      ),
    sentences: contract.lines.filter(({ block }) => !block.cell).map(({ text }) => text),
  };
}

/** A schedule that comes as a file of its own may state its price, and what is paid besides. */
export function priceIn({ prose }: Statement): Partial<AgreedTerms> {
  const typed = prose.filter(({ box }) => !box);
  if (!typed.some(({ text }) => says(text, "price"))) return {};
  const blocks = typed.map(({ text }) => lineOf(text, languageOf(text)).block);
  const { price, amounts, isPaidElsewhere } = termsOf(understand({ blocks, warnings: [] }));
  return price ? { price, amounts, isPaidElsewhere } : {};
}

function agreed(quantity: Quantity, amount: Decimal, unit: Unit | undefined): Agreed[] {
  const block = quantity.line.block.id || undefined;
  return unit ? [{ amount, unit, evidence: { block, quote: quoteOf(sentenceOf(quantity)) } }] : [];
}

const only = ([first, ...others]: readonly Agreed[]): Agreed | undefined =>
  others.every(({ amount }) => first?.amount.eq(amount)) ? first : undefined;

/** "… shall not exceed 10% of the contract price". A limit for each day is no cap on the whole. */
function capIn(quantity: Quantity, lead: string, price: Agreed | undefined): Agreed[] {
  const tail = quantity.line.lower.slice(quantity.end, sentenceOf(quantity).end);
  const since = lead.slice(lead.search(/\D*$/));
  const isVerbLast = BEFORE_CAP.test(since) && AFTER_CAP.test(tail);
  const isCap = since.search(CAP) >= 0 || isVerbLast;
  const isOther =
    says(since, "floor") ||
    says(tail.slice(0, 45).split(/[,،]/)[0] ?? "", "periodic") ||
    /\b(?:greater|higher|lesser|lower)\b/.test(lead + tail);
  if (!isCap || isOther) return [];
  if (quantity.kind === "money") return agreed(quantity, amountOf(quantity), quantity.unit);
  return quantity.unit === "percent" && price && says(tail.slice(0, 45), "price")
    ? agreed(quantity, price.amount.times(amountOf(quantity)).div(100), price.unit)
    : [];
}

/** An agreed sum in a column's own currency; undefined if that is another, or might be. */
export function inUnitOf(
  { amount, unit }: Agreed,
  entries: readonly Entry[],
  heading: string,
): Decimal | undefined {
  const named = [
    ...entries.map(({ figure }) => figure?.unit ?? ""),
    ...spelled(heading).split(/[\s()[\]]+/),
  ]
    .flatMap((words) => (Object.hasOwn(MEASURES, words) ? (words as Unit) : (unitOf(words) ?? [])))
    .filter((one) => MEASURES[one].kind === "money");
  const [own = unit] = named;
  // "In thousands" scales every figure.
  if (SCALE.test(spelled(heading))) return undefined;
  // Iranian amounts are in rials or tomans, and often do not say which.
  if (named.length === 0 && unit === "toman") return undefined;
  const [from, to] = [MEASURES[unit], MEASURES[own]];
  return from.base === to.base ? amount.times(from.size).div(to.size) : undefined;
}
