import { describe, expect, it } from "vitest";
import { control, docx, footnote, noteMark, p, table } from "../../../../tests/support/build.ts";
import {
  accepted,
  expectOnlyTrackedChanges,
  openInDocx,
} from "../../../../tests/support/redline.ts";
import { typed } from "../../../../tests/support/typed.ts";
import type { Snapshot } from "../../../core/document/snapshot.ts";
import { applyEach } from "../../../core/proposal/apply.ts";
import { applyChanges, shift } from "../../../core/text/change.ts";
import { HALF_SPACE } from "../../../core/text/characters.ts";
import { planRename, renameEdits } from "./rename.ts";
import { renameIn } from "./request.ts";

function plan(snapshot: Snapshot, from: string, to: string) {
  const renaming = planRename(snapshot, from, to);
  if ("problem" in renaming) throw new Error(renaming.problem);
  return renaming;
}

/** The last paragraph after the rename. "~" stands for a half-space. */
function renamed(from: string, to: string, ...paragraphs: string[]) {
  const joined = (text: string) => text.replaceAll("~", HALF_SPACE);
  const snapshot = typed(...paragraphs.map(joined));
  const last = snapshot.blocks.length - 1;
  const changes = renameEdits(plan(snapshot, joined(from), joined(to))).flatMap(
    ({ index, verdict }) =>
      index === last && verdict.status === "verified"
        ? shift(verdict.edit.changes, verdict.edit.place.start)
        : [],
  );
  return applyChanges(snapshot.blocks[last].text, changes).replaceAll(HALF_SPACE, "~");
}

it.each([
  [
    "The Buyer is a Small Business Investment Company and pays the Company.",
    "The Buyer is a Small Business Investment Company and pays the Zed.",
  ],
  [
    "It banks with the Company of Northern Merchants.",
    "It banks with the Company of Northern Merchants.",
  ],
  [
    "THE COMPANY OF NORTHERN MERCHANTS MAY SUE THE COMPANY.",
    "THE COMPANY OF NORTHERN MERCHANTS MAY SUE THE ZED.",
  ],
  ["IT SHALL NOTIFY THE COMPANY OF ANY CLAIM.", "IT SHALL NOTIFY THE ZED OF ANY CLAIM."],
  ["See the clause headed Termination By Company.", "See the clause headed Termination By Zed."],
])("leaves a longer proper name alone in %s", (text, expected) => {
  const parties =
    'This Agreement is between Norvale Ltd (the "Company") and Pellam Ltd (the "Buyer").';
  expect(renamed("Company", "Zed", parties, text)).toBe(expected);
});

it("finds an Arabic party's label with and without its article", () => {
  const text =
    "السيد/ حاتم زكي (طرف ثانٍ)، ويلتزم الطرف الثاني بالنقل وللطرف الثاني الفسخ. طرف ثاني";
  expect(renamed("طرف ثان", "عميل", text)).toBe(
    "السيد/ حاتم زكي (عميل)، ويلتزم العميل بالنقل وللعميل الفسخ. عميل",
  );
  expect(plan(typed(text), "الطرف الثاني", "العميل").lookAlikes.map((one) => one.text)).toEqual([
    "عميل",
    "عميل",
  ]);
});

describe("in capitals", () => {
  const parties =
    'This Agreement is between Norvale Ltd (the "Company") and Pellam Ltd (the "Customer"). "Customer Data" means its files. "Service" means the hosting.';

  it.each([
    ["Company", "THE COMPANY SHALL NOT BE LIABLE.", "THE ZED SHALL NOT BE LIABLE."],
    [
      "Company",
      "THE COMPANY IS NOT LIABLE FOR ANY INSURANCE COMPANY.",
      "THE ZED IS NOT LIABLE FOR ANY INSURANCE COMPANY.",
    ],
    [
      "Company",
      "COMPANY DISCLAIMS ALL WARRANTIES, OF ANY KIND.",
      "ZED DISCLAIMS ALL WARRANTIES, OF ANY KIND.",
    ],
    ["Company", "the COMPANY and its COMPANY seal", "the ZED and its ZED seal"],
    ["Company", "SIGNED FOR COMPANY", "SIGNED FOR ZED"],
    ["Customer", "IN NO EVENT SHALL CUSTOMER BE LIABLE.", "IN NO EVENT SHALL ZED BE LIABLE."],
    ["Customer", "NOBODY IS LIABLE FOR LOST CUSTOMER DATA.", "NOBODY IS LIABLE FOR LOST ZED DATA."],
  ])("renames %s where the text shows that it is the term: %s", (from, text, expected) => {
    const habit = "Each month the Company invoices, and Customer pays.";
    expect(renamed(from, "Zed", parties, habit, text)).toBe(expected);
  });

  it.each([
    ["Company", "NOR FOR THE ACTS OF ANY INSURANCE COMPANY.", "capitals"],
    ["Company", "NOR TO ANY PERSON, FIRM OR COMPANY WHATEVER.", "capitals"],
    ["Company", "PELLAM IS A COMPANY FORMED IN ENGLAND.", "capitals"],
    ["Service", "NOBODY IS LIABLE FOR LATE SERVICE OF A NOTICE.", "capitals"],
    ["Company", "AS THE COMPANIES ACT REQUIRES.", "longer-name"],
  ])("leaves an ordinary %s for a tick: %s", (from, text, doubt) => {
    const { lookAlikes, mentions } = plan(
      typed(parties, "1. The Company pays.", `2. ${text}`),
      from,
      "Zed",
    );
    expect(lookAlikes).toMatchObject([{ index: 2, doubt }]);
    expect(mentions.filter(({ index }) => index === 2)).toEqual([]);
  });
});

it("warns when a plural term becomes a singular one", () => {
  const snapshot = typed('"Services" means the hosting. The Services are free.');
  expect(plan(snapshot, "Services", "Work").cautions).toEqual(["number"]);
  expect(plan(snapshot, "Services", "Works").cautions).toEqual([]);
});

describe("in English", () => {
  it.each([
    [
      "Buyer",
      "Owner",
      "A Buyer, a “Buyer” or the Buyer’s agent",
      "An Owner, an “Owner” or the Owner’s agent",
    ],
    ["Buyer", "Party", "All Buyers and the Buyers' agents", "All Parties and the Parties' agents"],
    ["Buyer", "Owner", "IF A BUYER OR BUYER'S AGENT PAYS", "IF AN OWNER OR OWNER'S AGENT PAYS"],
    ["Owner", "User", "an Owner of Owner-supplied goods", "a User of User-supplied goods"],
    ["Share", "Interest", "each Class A Share", "each Class A Interest"],
    [
      "Services",
      "Work",
      "the Services' cost, the 'Services' here",
      "the Work's cost, the 'Work' here",
    ],
    ["Order", "Statement of Work", "two Orders", "two Statements of Work"],
    ["Supplier", "Main Supplier", "Supplier or Main Supplier", "Main Supplier or Main Supplier"],
    [
      "Acme, Inc.",
      "Beta LLC",
      "ACME INC pays fees to Acme, Inc.",
      "BETA LLC pays fees to Beta LLC.",
    ],
    [
      "Term",
      "Period",
      "The Term, a term, Termination, Long-Term",
      "The Period, a term, Termination, Long-Term",
    ],
    [
      "Company",
      "Issuer",
      "Company obeys the Companies Act 2006",
      "Issuer obeys the Companies Act 2006",
    ],
  ])("renames %s to %s in: %s", (from, to, text, expected) => {
    expect(renamed(from, to, `"${from}" means the one named below.`, text)).toBe(expected);
  });

  it("drops an article that both names have, and the stop of an abbreviation", () => {
    expect(renamed("the Buyer", "the Owner", '"Buyer" means the Buyer')).toBe(
      '"Owner" means the Owner',
    );
    expect(renamed("Acme Corp", "Beta LLC", "Acme Corp. pays")).toBe("Beta LLC pays");
  });

  it("takes a name in capitals to mean the defined term", () => {
    expect(renamed("BUYER", "OWNER", "BUYER: the Buyer")).toBe("OWNER: the Owner");
  });

  it("takes a name in lower case to mean the defined term", () => {
    expect(renamed("buyer", "owner", '"Buyer" means Ann.', "Buyer is a buyer")).toBe(
      "Owner is a buyer",
    );
  });
});

describe("in Arabic", () => {
  it.each([
    [
      "المستأجر",
      "المكتري",
      "للمستأجر والمستاجر وبالمُسْتَأْجِر فللمستأجر",
      "للمكتري والمكتري وبالمكتري فللمكتري",
    ],
    ["المستأجر", "صاحب المحل", "يحق للمستأجر", "يحق لصاحب المحل"],
    ["صاحب العمل", "الشركة", "يحق لصاحب العمل وصاحب العمل", "يحق للشركة والشركة"],
    ["اللجنة", "المجلس", "يحق للجنة", "يحق للمجلس"],
    ["المجلس", "اللجنة", "يحق للمجلس", "يحق للجنة"],
    [
      "المستأجر",
      "المكتري",
      "يسلم المستأجر العين المستأجرة إلى المستأجرين",
      "يسلم المكتري العين المستأجرة إلى المستأجرين",
    ],
    ["علي", "حسن", "يجب على علي الدفع", "يجب على حسن الدفع"],
  ])("renames %s to %s in: %s", (from, to, text, expected) => {
    expect(renamed(from, to, "اتفق الطرفان في هذا العقد على الشروط الآتية", text)).toBe(expected);
  });
});

describe("in Persian", () => {
  it.each([
    ["پیمانکار", "مجری", "پیمان~کار و پيمانكار و حرفه پیمانکاری", "مجری و مجری و حرفه پیمانکاری"],
    ["کارفرما", "خریدار", "کارفرمای طرح و کار فرما", "خریدار طرح و خریدار"],
    ["کارفرما", "فروشنده", "کارفرمای طرح", "فروشنده~ی طرح"],
    ["فروشنده", "کارفرما", "فروشندهٔ کالا و فروشنده~ی آن", "کارفرمای کالا و کارفرمای آن"],
    ["کالا", "محصول", "کالاها و کالاهای دیگر", "محصول~ها و محصول~های دیگر"],
    ["اجاره", "کرایه", "مدت اجاره و اجاره~بها", "مدت کرایه و اجاره~بها"],
    [
      "مستأجر",
      "ساکن",
      "مستاجر تابع قانون روابط موجر و مستأجر است",
      "ساکن تابع قانون روابط موجر و مستأجر است",
    ],
  ])("renames %s to %s in: %s", (from, to, text, expected) => {
    expect(renamed(from, to, "این قرارداد را طرفین در تهران امضا کردند", text)).toBe(expected);
  });
});

it("reaches tables, headers and notes, and reports a locked mention", async () => {
  const locked = control('<w:lock w:val="contentLocked"/>', "Buyer");
  const original = docx(
    [p("Buyer pays ", locked, noteMark(1)), table([p("For BUYER")]), p("End")],
    {
      header: p("Buyer copy"),
      footnotes: footnote(1, "Ask Buyer."),
    },
  );
  const { host, save } = await openInDocx(original);
  const edits = renameEdits(plan(await host.read(), "Buyer", "Owner"));
  await applyEach(
    host,
    edits.map(({ verdict }) => verdict),
  );
  const redline = await save();

  expect(edits.flatMap(({ verdict }) => ("reason" in verdict ? verdict.reason : []))).toEqual([
    "protected",
  ]);
  expect(accepted(redline)).toBe("Owner pays Buyer†\nFor OWNER\nEnd");
  expect(accepted(redline, "word/header.xml")).toBe("Owner copy");
  expect(accepted(redline, "word/footnotes.xml")).toBe("Ask Owner.");
  expectOnlyTrackedChanges(original, redline);
});

it("lists look-alikes, and renames those that are chosen", () => {
  const renaming = plan(typed("Write to legal@Acme.com."), "Acme", "Beta");
  expect(renaming.lookAlikes).toMatchObject([{ doubt: "address" }]);
  expect(renameEdits(renaming)).toEqual([]);
  expect(renameEdits(renaming, renaming.lookAlikes)).toMatchObject([
    { verdict: { status: "verified" } },
  ]);
});

it.each([
  ["الطرف الأول", "اتفق في هذا العقد (طرف أول) على أن للطرف الأول الفسخ", "other-form"],
  ["پیمانکار", "اگر پیمانکار کار را رها کند، پیمانکارموظف به جبران است", "run-together"],
])("lists a loose spelling of %s rather than dropping it", (from, text, doubt) => {
  expect(plan(typed(text), from, "الوكيل")).toMatchObject({
    mentions: [{ index: 0 }],
    lookAlikes: [{ doubt }],
  });
});

it("warns of a name that is taken, and refuses names that cannot be used", () => {
  const snapshot = typed('"Buyer" means Ann.', '"Owner" means Bob.');
  expect(plan(snapshot, "Buyer", "Owner").cautions).toEqual(["name-taken"]);
  expect(planRename(snapshot, "Buyer", " ")).toEqual({ problem: "bad-name" });
  expect(planRename(snapshot, "Buyer", "Buyer")).toEqual({ problem: "same-name" });
  expect(planRename(snapshot, "Lender", "Bank")).toEqual({ problem: "not-found" });
});

describe("a request", () => {
  const snapshot = typed(
    '"Buyer" means Ann.\n"Contract Price" means $5.\n"Territory" means France.',
    "يقصد بـ«المورد» الشركة المذكورة في هذا العقد.",
  );

  it.each([
    ["Rename Buyer to Owner.", "Buyer", "Owner"],
    [
      "Please rename the Contract Price to Master Fee throughout the agreement",
      "Contract Price",
      "Master Fee",
    ],
    ["Replace “Buyer” with “Owner”", "Buyer", "Owner"],
    ["استبدل المورد بالبائع في العقد كله", "المورد", "البائع"],
    ["نام «خریدار» را به «مشتری» تغییر بده", "خریدار", "مشتری"],
  ])("is a rename: %s", (request, from, to) => {
    expect(renameIn(snapshot, request)).toEqual({ from, to });
  });

  it.each([
    "Rename Buyer to Owner and make the cap mutual",
    'Rename "Buyer" to "Owner" in clause 4',
    'Do not rename "Buyer" to "Owner"',
    "Change the Territory to Germany",
    "Change the name of the Buyer to Beta Ltd",
    "Change the Buyer's name to Ann Lee",
    "Change the Contract Price to $9 everywhere",
    'Change "30 days" to "60 days" everywhere',
  ])("is left to the model: %s", (request) => {
    expect(renameIn(snapshot, request)).toBeUndefined();
  });
});
