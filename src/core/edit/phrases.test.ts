import { describe, expect, it } from "vitest";
import { openInDocs } from "../../../tests/gdocs-host/open-in-docs.ts";
import { bold, docx, field, link, p, r, rtl, snapshotOf } from "../../../tests/support/build.ts";
import { redlineOf } from "../../../tests/support/negotiation.ts";
import { applyEdits, marked, openInDocx, openInWord } from "../../../tests/support/redline.ts";
import { PROFILES } from "../../../tests/word-host/profiles.ts";
import { passageOf, type Snapshot } from "../document/snapshot.ts";
import { segmentsOf } from "../text/segments.ts";
import { drawRedline } from "./redline.ts";
import { verify } from "./verify.ts";

const before = (redline: string) => redline.replace(/\{\+.*?\+\}|\[-|-\]/g, "");
const after = (redline: string) => redline.replace(/\[-.*?-\]|\{\+|\+\}/g, "");
const editOf = (redline: string) => ({ quote: before(redline), replacement: after(redline) });

function drawnIn(snapshot: Snapshot, redline: string) {
  const verdict = verify(snapshot, editOf(redline));
  const drawn = "edit" in verdict ? drawRedline(snapshot.blocks, verdict.edit) : verdict;
  return "reason" in drawn
    ? drawn.reason
    : redlineOf(segmentsOf(passageOf(drawn.blocks), drawn.changes));
}

const REWRITTEN =
  "Pay [-at the discretion of the Supplier-]{+within the period stated in the Order Form+}.";

describe("a redline", () => {
  it.each([
    REWRITTEN,
    "Disputes are [-referred to the exclusive jurisdiction of the courts of New York-]{+settled by arbitration under the Rules of the London Court+}.",
    "[-The Customer-]{+Each party+} shall indemnify the [-Supplier-]{+other party+} against all [-losses arising out of the use of the Services-]{+claims to the extent caused by its negligence+}.",
    "[-In no event shall the liability of the Supplier exceed the amount of-]{+Each party's total liability is limited to the greater of $1,000 and+} the Fees paid.",
    "اختلافات به [-تشخیص کارفرما و از طریق واحد حقوقی آن-]{+داوری اتاق ایران ارجاع و با رأی یک داور+} حل خواهد شد.",
    "[-Pay within thirty (30) days. Interest runs after that-]{+يُدفع خلال ثلاثين (30) يوماً. وتسري الفائدة بعد ذلك+}.",
    "ظرف [-سی (۳۰)-]{+چهل و پنج (۴۵)+} روز",
    "يحق إنهاء العقد في [-أي وقت من دون إشعار أو تعويض-]{+حال إخلال الطرف بالتزام من التزاماته أو إفلاسه+}.",
    "We [-shall-]{+must+} pay a share of {+all sums and the agreed part of +}the Costs to the [-Agent-]{+Landlord+}.",
  ])("strikes and adds a rewritten phrase whole: %s", async (redline) => {
    expect(drawnIn(await snapshotOf(p(before(redline))), redline)).toBe(redline);
  });

  it.each([
    "Pay within [-thirty-]{+sixty+} ([-30-]{+60+}) days.",
    "The [-Buyer-]{+Lessee+} and the [-Seller-]{+Lessor+} agree.",
    "The [-Service Provider-]{+Managed Vendor+} or the [-Service Provider-]{+Managed Vendor+} alone.",
    "Notify {+promptly and in writing +}the {+directors and every single +}staff.",
    "It may [-at any hour whatever -]and [-without giving prior notice -]enter.",
    "Give [-notice by post-]{+warning within+} 30 [-working days earlier-]{+weeks at most+}.",
    "[-Fees rise yearly-]{+Prices stay fixed+}. The [-Buyer pays tax-]{+Seller bears duty+}.",
    "[-موجر-]{+فروشنده+} و [-مستأجر-]{+خریدار+} توافق کردند.",
    "يدفع [-المستأجر-]{+المشتري+} إلى [-المؤجر-]{+البائع+} المبلغ.",
  ])("marks no more than it must: %s", async (redline) => {
    expect(drawnIn(await snapshotOf(p(before(redline))), redline)).toBe(redline);
  });

  it.each([
    ["a bold word", bold("A")],
    ["a link", link("A")],
    ["a field", field("REF a", "A")],
    ["a hidden word", r("A", "<w:vanish/>")],
  ])("keeps %s between two rewritten phrases", async (_, kept) => {
    const redline =
      "See [-our old list-]{+their new table+} A [-every single day-]{+once each year+}.";
    const snapshot = await snapshotOf(p("See our old list ", kept, " every single day."));
    expect(drawnIn(snapshot, redline)).toBe(redline);
  });

  it("does not run a bold heading into its text, in Google Docs either", async () => {
    const redline = "[-Late Payment-]{+Default Interest+} - [-We charge fees-]{+You owe nothing+}.";
    const body = p(bold("Late Payment"), " - We charge fees.");
    const { host } = await openInDocs(docx(body));
    for (const snapshot of [await snapshotOf(body), await host.read()])
      expect(drawnIn(snapshot, redline)).toBe(redline);
  });

  it.each([
    { name: "a .docx", open: openInDocx },
    ...PROFILES.map((one) => ({
      name: one.name,
      open: (bytes: Uint8Array) => openInWord(bytes, one),
    })),
  ])("is written as it is drawn, in $name", async ({ open }) => {
    const persian = "به [-تشخیص کارفرما و از طریق واحد آن-]{+داوری اتاق و با رأی یک داور+} است.";
    const { host, save } = await open(docx([p(before(REWRITTEN)), rtl(before(persian))]));
    await applyEdits(host, [REWRITTEN, persian].map(editOf));
    const written = marked(await save());
    expect([written.match(/(?<=\[-).*?(?=-\])/g), written.match(/(?<=\{\+).*?(?=\+\})/g)]).toEqual([
      ["at the discretion of the Supplier", "تشخیص کارفرما و از طریق واحد آن"],
      ["within the period stated in the Order Form", "داوری اتاق و با رأی یک داور"],
    ]);
  });
});
