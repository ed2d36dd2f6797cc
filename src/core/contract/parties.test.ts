import { describe, expect, it } from "vitest";
import { typed } from "../../../tests/support/typed.ts";
import { understand } from "./contract.ts";
import { quoteOf } from "./mention.ts";

const CLAUSES = "1. Work\n1.1 The work is to be done by June.\n2. Price\n2.1 The price is fixed.";

/** Each party as "name = labels", with a question mark if it is unsure. */
const partiesIn = (...lines: string[]) =>
  understand(typed(...lines)).parties.map(({ name, role, aliases = [], isUnsure }) =>
    `${name ? quoteOf(name) : ""} = ${[role ?? [], aliases].flat().map(quoteOf).join(", ")}${isUnsure ? "?" : ""}`.trim(),
  );

describe("an English name is read whole", () => {
  it.each([
    "Ash Valley Research Institute",
    "Ceramiche Lume S.r.l.",
    "Nordhavn Fisk A/S",
    "Ash Optics (Hong Kong) Co., Ltd.",
    "Marsh, Tolliver & Reed, Inc.",
    "Bank of the Plains, N.A.",
    "The Regents of the University of Ashland",
    "Centre for Soil Testing and Research",
    "Ash Mutual Insurance Corporation of America",
    "Reed & Company Holdings LP",
    "iMarsh.com, Inc.",
    "402113 Ontario Ltd.",
    "Dr. Ines M. Okafor",
    "Société Générale de Câblage",
    "Ash Limited Partnership",
    "Page Title & Trading, LLC",
  ])("%s", (name) => {
    for (const tail of [", a body with offices in Kent and Surrey", ", of 4 Mill Lane, Dover", ""])
      expect(
        partiesIn(
          `This Agreement is between ${name}${tail} ("Buyer") and Elm Tools LLC ("Seller").`,
          CLAUSES,
        ),
      ).toEqual([`${name} = Buyer`, "Elm Tools LLC = Seller"]);
  });
});

it.each([
  [
    'This Agreement is between Oak, Inc., a Nevada Corporation ("Buyer"), and Elm LLC, a Texas Limited Liability Company ("Seller").',
    ["Oak, Inc. = Buyer", "Elm LLC = Seller"],
  ],
  [
    "This Agreement is between Oak Foods and Elm Haulage. Birch Holdings Ltd has no rights under it.",
    ["Oak Foods =", "Elm Haulage ="],
  ],
  [
    "SUPPLY AGREEMENT BETWEEN OAK FOODS INC. AND ELM TOOLS LLC",
    ["OAK FOODS INC. =", "ELM TOOLS LLC ="],
  ],
  [
    'BETWEEN\n1. Oak Limited, registered in England and Wales (number 12) ("Oak")\nAND\n2. JANE ROE of Dover ("Employee")\nIT IS AGREED:',
    ["Oak Limited = Oak", "JANE ROE = Employee"],
  ],
  [
    'This Agreement is among Oak Inc. ("Oak"), a subsidiary of Birch Inc., Elm LLC, a Texas company ("Elm"), and Jo Marsh, an individual ("Founder").',
    ["Oak Inc. = Oak", "Elm LLC = Elm", "Jo Marsh = Founder"],
  ],
  [
    'LICENCE\nbetween\nOAK INC.\nand\nELM LLC\nTABLE OF CONTENTS\n1. Work\n2. Price\nThis Agreement is made between Oak Inc. ("Licensor") and Elm LLC ("Licensee").',
    ["Oak Inc. = Licensor", "Elm LLC = Licensee"],
  ],
  [
    'This Agreement is made between ________ ("Tenant") and Oak Ltd ("Landlord").',
    ["= Tenant", "Oak Ltd = Landlord"],
  ],
  [
    "ORDER FORM\nCustomer name || Oak Foods\nSupplier name || Elm Tools\nStart date || 1 March 2027",
    ["Oak Foods = Customer", "Elm Tools = Supplier"],
  ],
  [
    'May 3, 2027\nJo Marsh\n9 Quay Street, Dover\nDear Ms. Marsh:\nThis letter gives the terms on which Oak, Inc. (the "Company") engages you.',
    ["Oak, Inc. = Company?", "Jo Marsh = ?"],
  ],
  [
    "If there is any conflict between the Order Form and the Standard Terms, the first prevails.",
    [],
  ],
])("reads the parties of %s", (opening, expected) => {
  expect(partiesIn(opening, CLAUSES)).toEqual(expected);
});

it("takes from the signatures what the preamble leaves out, and is unsure of it", () => {
  expect(
    partiesIn(
      'This Agreement is between Oak Inc. (the "Company") and the Agent named below (the "Agent").',
      CLAUSES,
      "OAK INC.\nBy: ________\nELM FUND, L.P.\nBy: Elm GP, LLC, its general partner\nBy: ________",
    ),
  ).toEqual(["Oak Inc. = Company", "ELM FUND, L.P. = Agent?"]);
});

it.each([
  [
    "ماده ۱ - طرفین\n۱-۱ فروشنده ........ کد ملی ......\n۲-۱ خریدار ........ کد ملی ......",
    ["= فروشنده", "= خریدار"],
  ],
  [
    "موجر: رضا کریمی فرزند علی\nمستأجر: مینا صدری، ساکن رشت",
    ["رضا کریمی = موجر", "مینا صدری = مستأجر"],
  ],
  [
    "کارفرما || شرکت آرمان سازه\nپیمانکار || رضا کریمی",
    ["شرکت آرمان سازه = کارفرما", "رضا کریمی = پیمانکار"],
  ],
  [
    "این قرارداد بین شرکت آرمان سازه به نمایندگی آقای رضا کریمی (مدیرعامل) و خانم مینا صدری که با عنوان «کارفرما» شناخته می‌شود از یک سو، و آقای نوید راد که او را «مشاور» می‌نامیم بسته شد.",
    ["شرکت آرمان سازه = کارفرما", "آقای نوید راد = مشاور"],
  ],
  [
    "این قرارداد فیمابین شرکت آرمان سازه (سهامی خاص) با مدیریت آقای رضا کریمی که در این قرارداد کارفرما نامیده می‌شود از یک طرف و خانم مینا صدری فرزند علی که از این پس مشاور نامیده می‌شود از طرف دیگر منعقد گردید.",
    ["شرکت آرمان سازه = کارفرما", "خانم مینا صدری = مشاور"],
  ],
  [
    "این قرارداد بین شرکت آرمان سازه و شرکت بتن راد که به ترتیب «خریدار» و «فروشنده» نامیده می‌شوند بسته شد.",
    ["شرکت آرمان سازه = خریدار", "شرکت بتن راد = فروشنده"],
  ],
  [
    "این قرارداد بین شرکت آرمان سازه به عنوان کارفرما و آقای نوید راد به عنوان پیمانکار منعقد می‌گردد.",
    ["شرکت آرمان سازه = کارفرما", "آقای نوید راد = پیمانکار"],
  ],
  [
    "طرف اول: شرکت آرمان سازه به شماره ثبت ۱۲\nبه نمایندگی آقای رضا کریمی\nکه از این پس «کارفرما» نامیده می‌شود.\nطرف دوم: آقای نوید راد فرزند علی که از این پس «مجری» نامیده می‌شود.",
    ["شرکت آرمان سازه = طرف اول, کارفرما", "آقای نوید راد = طرف دوم, مجری"],
  ],
  [
    "١- السيد/ خالد سعيد العلي، المقيم في جدة.\nطرف أول - مؤجر\n٢- السيدة/ هدى عمر زكي، المقيمة في مكة.\nطرف ثان مستأجرة",
    ["السيد/ خالد سعيد العلي = طرف أول, مؤجر", "السيدة/ هدى عمر زكي = طرف ثان, مستأجرة"],
  ],
  [
    "الطرف الأول (المالك):\nشركة النور للتجارة، ويمثلها السيد/ خالد العلي.\nالطرف الثاني (المقاول):\nمؤسسة البناء الحديث، ومقرها جدة.",
    ["شركة النور للتجارة = الطرف الأول, المالك", "مؤسسة البناء الحديث = الطرف الثاني, المقاول"],
  ],
  [
    "أولاً: شركة النور للتجارة سجل تجاري رقم 12 ويمثلها السيد/ خالد العلي، ويشار إليها فيما بعد بالطرف الأول.\nثانياً: هدى عمر زكي، سعودية الجنسية، ويشار إليها فيما بعد بالطرف الثاني.",
    ["شركة النور للتجارة = الطرف الأول", "هدى عمر زكي = الطرف الثاني"],
  ],
  [
    '• السيد / (....) "طرف أول واهب"\n• السيد / (....) "طرف ثان موهوب له"',
    ["= طرف أول, واهب", "= طرف ثان, موهوب له"],
  ],
])("reads the parties of %s", (opening, expected) => {
  expect(partiesIn(opening)).toEqual(expected);
});
