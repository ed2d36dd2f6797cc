import { expect, it } from "vitest";
import { quoteOf } from "../../contract/mention.ts";
import { unsourcedFinder, type Tracing } from "./sources.ts";

const SOURCE =
  "The non-exclusive Licence ends after 30 days, or 45. Write to <legal@acme.com>, or see https://www.acme.com/terms.";

it.each<[string, Partial<Tracing>, string[]]>([
  ["It ends after thirty days.", {}, []],
  ["It ends after 30 months.", {}, ["30 months"]],
  ["It ends after 45 days.", {}, ["45 days"]],
  ["It ends after 45 days.", { takesBareNumbers: true }, []],
  ["It ends after 30 days.", { settle: () => false }, ["30 days"]],
  ["Write to legal@acme.com (see acme.com/terms).", {}, []],
  ["Write to al@acme.com, or see me.com/terms.", {}, ["al@acme.com", "me.com/terms"]],
  ["It is a “licence”.", { quotations: "loose" }, []],
  ["It is a “licence”.", { quotations: "exact" }, ["“licence”"]],
  ["It is a “lease”.", { quotations: "loose" }, ["“lease”"]],
  ["It is a “lease”.", {}, []],
])("traces %j, given %j", (text, strictness, unsourced) => {
  const contract = { parties: [], hijri: "solar-hijri" } as const;
  const find = unsourcedFinder({ sources: [SOURCE], contract, ...strictness });

  expect(find(text, "en").map(quoteOf)).toEqual(unsourced);
});
