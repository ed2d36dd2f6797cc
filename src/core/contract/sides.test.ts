import { expect, it } from "vitest";
import { typed } from "../../../tests/support/typed.ts";
import { understand } from "./contract.ts";
import { sidesOf } from "./sides.ts";

const sideOf = (preamble: string, party: string) =>
  sidesOf(understand(typed(preamble, "1. Supply", "The goods are sold.")), party)?.us[0];

it.each([
  [
    'This Agreement is between Oak Foods Inc. ("Oak") and the Oak Valley Growers Cooperative ("Growers").',
    "Oak Valley Growers Cooperative",
    "Growers",
  ],
  [
    'This Agreement is between Oak Foods Inc. (the "Company") and Elm Haulage Company, Inc. (the "Carrier").',
    "Elm Haulage Company",
    "Carrier",
  ],
  [
    'OAK FOODS INC.\nThis Agreement is between Oak Foods, Inc. ("Buyer") and Elm Tools LLC ("Seller").',
    "Oak Foods, Inc.",
    "Buyer",
  ],
  [
    'This Agreement is between Oak Foods Inc. ("Oak") and Elm Tools LLC ("Seller").',
    "Oak Valley Growers",
    undefined,
  ],
])("picks the right party or none: %#", (preamble, party, role) => {
  expect(sideOf(preamble, party)).toBe(role);
});
