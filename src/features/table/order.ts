import { lineOf } from "../../core/contract/lines.ts";
import { MEASURES } from "../../core/contract/values/units.ts";
import { valuesIn } from "../../core/contract/values/values.ts";
import { LANGUAGES, type LanguageCode } from "../../core/language/language.ts";
import type { Unit } from "../../core/language/vocabulary/vocabulary.ts";
import { VERDICTS, type Cell } from "./table.ts";

/** Near enough to put "6 weeks" between "1 month" and "60 days". */
const DAYS_IN: Partial<Record<Unit, number>> = {
  hour: 1 / 24,
  day: 1,
  "business-day": 7 / 5,
  month: 365.25 / 12,
};

/** Sizes are compared only within one kind, such as dates or dollars. */
type Key = readonly [kind: string, size: number];

/** A sorted table is sorted again as each row arrives. */
const keys = new WeakMap<Cell, Key>();

function keyOf({ answer = "", verdict, fallback = 0 }: Cell, language: LanguageCode): Key {
  if (verdict) return ["", VERDICTS.indexOf(verdict) + fallback / 100];
  const { dates, quantities } = valuesIn(lineOf(answer, language), [], LANGUAGES[language].hijri);
  const day = dates[0]?.days[0];
  if (day) return ["date", day.calendar.toJulianDay(day)];
  const quantity = quantities.find(({ unit }) => unit) ?? quantities[0];
  if (!quantity) return ["words", 0];
  const { base = "number", size = 1 } = quantity.unit ? MEASURES[quantity.unit] : {};
  const days = DAYS_IN[base as Unit];
  return [days ? "period" : base, (quantity.readings[0] ?? 0) * size * (days ?? 1)];
}

/** Dates by day, and periods and amounts by size. Whichever way they run, cells with no answer come last. */
export function sortedBy<Item>(
  items: readonly Item[],
  cellOf: (item: Item) => Cell | undefined,
  direction: 1 | -1,
  language: LanguageCode,
): Item[] {
  const collator = new Intl.Collator(language, { numeric: true });
  const known = (cell: Cell): Key => {
    const key = keys.get(cell) ?? keyOf(cell, language);
    keys.set(cell, key);
    return key;
  };
  return items
    .map((item) => {
      const cell = cellOf(item);
      const rank = cell?.answer || cell?.verdict ? 0 : cell?.status === "not-found" ? 1 : 2;
      const [kind, size] = cell && rank === 0 ? known(cell) : ["", 0];
      return { item, rank, kind, size, text: cell?.answer ?? "" };
    })
    .sort(
      (a, b) =>
        a.rank - b.rank ||
        collator.compare(a.kind, b.kind) ||
        direction * (a.size - b.size || collator.compare(a.text, b.text)),
    )
    .map(({ item }) => item);
}
