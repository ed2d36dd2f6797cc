import { expect, it } from "vitest";
import { p, r, snapshotOf } from "../../../tests/support/build.ts";
import { ORDER_FORM, source } from "../../../tests/support/sources.ts";
import { textsSent } from "../../core/source/entries.ts";
import { sentOf } from "../../core/source/sent.ts";
import { Sources } from "../../model/fields.ts";
import { unavailable } from "../../model/outcome.ts";
import { gather } from "./index.ts";

const fails = () => Promise.resolve(unavailable("off"));
const long = (name: string, count: number) =>
  source(
    name,
    true,
    ...Array.from(
      { length: count },
      (_, at) =>
        `${at + 1}. ${at === 150 ? "The orchard" : "A parcel"} ${"has hedges and ditches, ".repeat(20)}`,
    ),
  );

it("sends short sources whole, and asks no model", async () => {
  const never = () => Promise.reject(new Error("asked"));

  expect(await gather([ORDER_FORM], ["price"], never)).toEqual([ORDER_FORM]);
});

it("searches by the work's own words if the model fails", async () => {
  const sent = textsSent(await gather([long("code", 300)], ["orchard"], fails)).join();

  expect(sent).toContain("orchard");
  expect(sent.length).toBeLessThan(30_000);
});

it("fits sources that are too long together into one call, and leaves none out", async () => {
  const sources = await gather(
    [long("a", 200), ORDER_FORM, long("b", 190), long("c", 180)],
    ["orchard"],
    fails,
  );

  expect(sources.map(({ excerpt }) => excerpt !== undefined)).toEqual([true, false, true, false]);
  expect(textsSent(sources).filter((text) => text.includes("orchard"))).toHaveLength(3);
  expect(Sources.safeParse(sentOf(sources)).success).toBe(true);
});

it("sends nothing that is hidden in a source", async () => {
  const snapshot = await snapshotOf(p(r("Pay in 45 days. "), r("UNSEEN words", "<w:vanish/>")));

  expect(textsSent([{ ...ORDER_FORM, snapshot }])).toEqual(["Pay in 45 days. […]"]);
});
