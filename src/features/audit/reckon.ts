import { Decimal } from "decimal.js";
import type { Table } from "../../core/document/tables/statement.ts";
import { closingLines } from "./closing/closing-lines.ts";
import type { Allegation } from "./finding.ts";
import type { Meanings } from "./grid/meanings.ts";
import { integrityOf, type Integrity } from "./integrity.ts";
import { workedOut, type Setting, type Worked } from "./work-out.ts";

export interface Reckoning {
  readonly worked: readonly Worked[];
  readonly integrity: Integrity;
}

/** Beyond these, reading the tables again would be slow, or could not bring the findings down to one. */
const [MOST_CELLS, MOST_ALLEGED] = [400, 4];

/** A line whose own terms are not known may be wrong by just as much as a total is off. */
function resized(allegations: readonly Allegation[]): Allegation[] {
  const gaps = allegations.filter(({ finding }) => finding.rule === "column-sum");
  return allegations
    .filter((one) => !gaps.includes(one) && one.finding.cell)
    .flatMap(({ finding, restsOn }) =>
      gaps.flatMap((gap) =>
        [1, -1].map((sign): Allegation => {
          const difference = new Decimal(gap.finding.difference).times(sign);
          const places = finding.printed.split(".")[1]?.length ?? 0;
          const expected = new Decimal(finding.printed).minus(difference).toFixed(places);
          return {
            restsOn: [...restsOn, ...gap.restsOn],
            finding: {
              ...finding,
              code: "cell",
              working: undefined,
              expected,
              difference: difference.toFixed(places),
            },
          };
        }),
      ),
    );
}

/**
 * Does the sums of all the tables. A wrong figure may also hide what a row is, and so upset sums that
 * it has no part in. Where mending one figure leaves nothing else wrong, that is the one finding.
 */
export function reckon(
  tables: readonly Table[],
  setting: Setting,
  meanings?: ReadonlyMap<number, Meanings>,
): Reckoning {
  const supposing = (supposed?: Setting["supposed"]): Reckoning => {
    const worked = tables.map((table, place) =>
      workedOut(table, place, { ...setting, supposed, meanings: meanings?.get(place) }),
    );
    const { equations, overruled } = closingLines(
      worked,
      setting.stated,
      setting.decimalMark ?? ".",
    );
    const own = worked.flatMap((one) => one.equations).filter((one) => !overruled.has(one));
    return {
      worked,
      integrity: integrityOf(
        worked.map(({ grid }) => grid),
        [...own, ...equations],
      ),
    };
  };
  const asPrinted = supposing();
  const { allegations, unsettled } = asPrinted.integrity;
  const cells = tables.reduce((count, { rows }) => count + rows.length * (rows[0]?.length ?? 0), 0);
  if (
    allegations.length + Math.min(unsettled.length, 1) < 2 ||
    allegations.length > MOST_ALLEGED ||
    cells > MOST_CELLS
  )
    return asPrinted;
  for (const allegation of [...allegations, ...resized(allegations)]) {
    const {
      marked: [id = ""],
      expected,
    } = allegation.finding;
    const { worked, integrity } = supposing(new Map([[id, new Decimal(expected)]]));
    if (
      integrity.allegations.length === 0 &&
      integrity.unsettled.length <= unsettled.length + Number(!allegations.includes(allegation))
    )
      return {
        worked,
        integrity: {
          ...integrity,
          allegations: [allegation],
          vouched: asPrinted.integrity.vouched,
        },
      };
  }
  return asPrinted;
}
