import type { DraftWords } from "../draft/draft-words.ts";
import { withDigits } from "../language.ts";
import { fa as numerals } from "./numerals.ts";
import { fa as traits } from "./traits.ts";

const MONEY_NAMES: DraftWords["moneyNames"] = {
  USD: "دلار آمریکا",
  CAD: "دلار کانادا",
  AUD: "دلار استرالیا",
  EUR: "یورو",
  GBP: "پوند",
  EGP: "پوند مصر",
  IRR: "ریال",
  IRT: "تومان",
  AED: "درهم امارات",
  SAR: "ریال سعودی",
  QAR: "ریال قطر",
  OMR: "ریال عمان",
  KWD: "دینار کویت",
  BHD: "دینار بحرین",
  JOD: "دینار اردن",
  cent: "سنت",
  penny: "پنی",
  fils: "فلس",
  halala: "هلله",
  piastre: "قرش",
};

const UNITS = {
  hour: "ساعت",
  day: "روز",
  "business-day": "روز کاری",
  week: "هفته",
  month: "ماه",
  year: "سال",
};

export const fa: DraftWords = {
  countries: {
    ir: "جمهوری اسلامی ایران",
    eg: "جمهوری عربی مصر",
    sa: "عربستان سعودی",
    ae: "امارات متحدهٔ عربی",
  },
  homes: ["ir"],
  titles: {
    man: ["آقای"],
    woman: ["خانم", "بانو"],
    company: ["شرکت", "مؤسسه", "موسسه", "مؤسسهٔ", "بانک"],
  },
  counted: (count, noun) =>
    `${withDigits(String(count), traits.digits)} (${numerals.cardinal(count)}) ${noun}`,
  eras: { gregorian: " میلادی", "solar-hijri": "", "lunar-hijri": " قمری" },
  period: (count, digits, unit) => `${numerals.cardinal(count)} (${digits}) ${UNITS[unit]}`,
  percentage: (digits, words) => `${words} درصد (${digits}٪)`,
  money(digits, code, parts) {
    const words = parts.map(([count, unit]) => `${numerals.cardinal(count)} ${MONEY_NAMES[unit]}`);
    return `${digits} ${MONEY_NAMES[code]} (${words.join(" و ")})`;
  },
  moneyNames: MONEY_NAMES,
  usualCurrencies: ["USD", "IRR"],
  typed: {
    USD: "دلار",
    IRR: "ریال ایران",
    IRT: "تومن",
    percent: "در ?صد",
    daily: "روزانه|در روز",
    squareMetres: "متر(?: ?مربع)?",
    weekly: "در هفته",
    monthly: "ماهانه|ماهیانه|در ماه",
    yearly: "سالانه|در سال",
    contract: "^قرارداد",
  },
  aside:
    "بین خودمان|نگویید|نباید بدان(?:د|ند)|اعتماد ندار(?:یم|د)|نگران(?:یم| است)|فکر می کنیم|به نظر می رسد",
  because: "زیرا|چون|چرا که",
  but: "ولی|اما",
  personalTitle: "آقای|خانم|دکتر|مهندس",
  withoutInterest: "عربستان|سعودی",
  knownAs: "persian|farsi|فارسی|الفارسية",
  synonyms: {
    fields: {
      kind: "نوع",
      language: "زبان",
      country: "کشور",
      parties: "طرفین",
      terms: "شرایط",
      notes: "یادداشت",
    },
    countries: { ir: "ایران", eg: "مصر", sa: "عربستان", ae: "امارات" },
    kinds: {
      nda: "محرمانگی|عدم افشا|رازداری",
      services: "خدمات",
      employment: "استخدام",
      lease: "اجاره‌نامه|اجاره مسکونی|اجاره‌نامه مسکونی",
      sale: "فروش|بیع|مبایعه‌نامه",
      other: "سایر",
      "property-sale": "فروش ملک|قولنامه",
      "commercial-lease": "اجاره تجاری|اجاره‌نامه تجاری|سرقفلی",
    },
    roles: { supplier: "مشاور", customer: "مشتری", employee: "کارگر", landlord: "مالک" },
    parties: {},
    personTypes: { man: "مرد|آقا|آقای", woman: "زن|خانم", company: "شرکت|شخص حقوقی" },
    partyFields: {
      type: "نوع|جنسیت",
      father: "فرزند",
      id: "شناسه ملی|کد ملی",
      address: "آدرس",
      signatory: "نماینده",
    },
    terms: { "key-money": "سرقفلی", "daily-penalty": "وجه التزام", price: "ثمن" },
  },
};
