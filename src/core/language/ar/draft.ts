import type { DraftWords } from "../draft/draft-words.ts";
import { cardinal, oblique, oneOf, ordinal } from "./numerals.ts";

// A counted noun has a singular, a plural and an accusative; a period has its dual after those.

const named = (noun: "ريال" | "دينار" | "دولار" | "جنيه" | "درهم", of: string): string => {
  const plural = noun === "دينار" ? "دنانير" : noun === "درهم" ? "دراهم" : `${noun}ات`;
  return `${noun} ${of}|${plural} ${of}ة|${noun}اً ${of}اً`;
};

const MONEY_NAMES: DraftWords["moneyNames"] = {
  USD: named("دولار", "أمريكي"),
  CAD: named("دولار", "كندي"),
  AUD: named("دولار", "أسترالي"),
  EUR: "يورو",
  GBP: named("جنيه", "إسترليني"),
  EGP: named("جنيه", "مصري"),
  IRR: named("ريال", "إيراني"),
  IRT: "تومان",
  AED: named("درهم", "إماراتي"),
  SAR: named("ريال", "سعودي"),
  QAR: named("ريال", "قطري"),
  OMR: named("ريال", "عماني"),
  KWD: named("دينار", "كويتي"),
  BHD: named("دينار", "بحريني"),
  JOD: named("دينار", "أردني"),
  cent: "سنت|سنتات|سنتاً",
  penny: "بنس|بنسات|بنساً",
  fils: "فلس|فلوس|فلساً",
  halala: "هللة|هللات",
  piastre: "قرش|قروش|قرشاً",
};

const UNITS = {
  hour: "ساعة|ساعات|ساعة|ساعتين",
  day: "يوم|أيام|يوماً|يومين",
  "business-day": "يوم عمل|أيام عمل|يوم عمل|يومي عمل",
  week: "أسبوع|أسابيع|أسبوعاً|أسبوعين",
  month: "شهر|أشهر|شهراً|شهرين",
  year: "سنة|سنوات|سنة|سنتين",
};
const RIYAL = "ريال(?:ا|ات)?";
const DINAR = "دينارا?|دنانير";

function formAfter(count: number, noun: string): string {
  const [singular = "", plural = singular, accusative = singular] = noun.split("|");
  const lastTwo = count % 100;
  if (!Number.isInteger(count) || lastTwo < 3) return singular;
  return lastTwo <= 10 ? plural : accusative;
}

/** A dual loses its last letter before the noun that it counts, as in «مئتا ألف» and «ألفا درهم». */
function countingWords(count: number, noun: string): string {
  // Thousands and millions are masculine, whatever they count.
  const words = cardinal(count, count < 1000 && formAfter(1, noun).endsWith("ة"));
  return words.replace(/(مئتا|ألفا|مليونا|مليارا)ن(?= ألف| مليون| مليار|$)/g, "$1");
}

/** From two up, in the genitive. */
function counted(count: number, noun: string, digits = String(count)): string {
  if (count === 2) return noun.split("|")[3] ?? "";
  const words = oblique(countingWords(count, noun)).replace(/(اثنت?|مئت|ألف)ا(?= |$)/g, "$1ي");
  return `${words} (${digits}) ${formAfter(count, noun)}`;
}

/** A verb in the present, a word with a pronoun, an adverb, and otherwise a verb in the past. */
function feminineOf(word: string): string {
  if (/^[وف]?ي/.test(word)) return word.replace("ي", "ت");
  if (word.endsWith("ه")) return `${word}ا`;
  return word.endsWith("اً") ? word.replace(/اً$/, "ةً") : `${word}ت`;
}

/** The article loses its first letter after «لـ». */
const withoutAlef = (role: string): string => role.replace(/^ا(?=ل)/, "");

export const ar: DraftWords = {
  countries: {
    ir: "جمهورية إيران الإسلامية",
    eg: "جمهورية مصر العربية",
    sa: "المملكة العربية السعودية",
    ae: "دولة الإمارات العربية المتحدة",
  },
  homes: ["eg", "sa", "ae"],
  titles: {
    man: ["السيد", "الأستاذ", "الدكتور", "المهندس"],
    woman: ["السيدة", "الآنسة", "الأستاذة", "الدكتورة", "المهندسة"],
    company: ["شركة", "الشركة", "مؤسسة"],
  },
  feminine: {
    of: feminineOf,
    withRole: (text, masculine, feminine) =>
      text.replace(new RegExp(`${withoutAlef(masculine)}(?!\\p{L})`, "gu"), withoutAlef(feminine)),
  },
  counted: (count, noun) => (count === 1 ? formAfter(1, noun) : counted(count, noun)),
  ordinal: (value, noun, isCited) =>
    isCited ? oblique(ordinal(value, noun)) : ordinal(value, noun),
  eras: { gregorian: "", "solar-hijri": " هـ.ش", "lunar-hijri": " هـ" },
  // It comes in the genitive, so the templates put a period after a preposition.
  period(count, digits, unit) {
    const noun = UNITS[unit];
    return count === 1 ? oneOf(formAfter(1, noun), unit) : counted(count, noun, digits);
  },
  percentage: (digits, words) => `${digits}% (${words} في المائة)`,
  money(digits, code, parts) {
    const words = parts.map(
      ([count, unit]) =>
        `${countingWords(count, MONEY_NAMES[unit])} ${formAfter(count, MONEY_NAMES[unit])}`,
    );
    return `${digits} ${formAfter(1, MONEY_NAMES[code])} (فقط ${words.join(" و")} لا غير)`;
  },
  moneyNames: MONEY_NAMES,
  usualCurrencies: ["USD"],
  typed: {
    USD: "دولار(?:ا|ات)?",
    EGP: "جنيه(?:ا|ات)?|ج\\.م\\.?",
    IRR: RIYAL,
    AED: "درهما?|دراهم|د\\.إ\\.?",
    SAR: `${RIYAL}|ر\\.س\\.?`,
    QAR: `${RIYAL}|ر\\.ق\\.?`,
    OMR: `${RIYAL}|ر\\.ع\\.?`,
    KWD: `${DINAR}|د\\.ك\\.?`,
    BHD: `${DINAR}|د\\.ب\\.?`,
    JOD: DINAR,
    percent: "(?:في ال|بال)ما?ئة",
    daily: "يوميا|في اليوم|عن كل يوم",
    squareMetres: "م2|م²|مترا?(?: مربعا?)?",
    weekly: "أسبوعيا|في الأسبوع",
    monthly: "شهريا|في الشهر",
    yearly: "سنويا|في السنة",
    contract: "^(?:عقد|اتفاقية)",
  },
  aside: "بيننا|لا تخبر\\p{L}*|لا تذكر|لا نثق|لا يثق|نخشى|نعتقد|يبدو",
  because: "لأن\\p{L}*",
  but: "و?لكن",
  personalTitle: "السيدة?|الدكتورة?|الأستاذة?",
  withoutInterest: "السعودي",
  knownAs: "arabic|عربی|العربية|عربية",
  synonyms: {
    fields: {
      language: "اللغة",
      country: "الدولة|البلد",
      parties: "الأطراف",
      terms: "الشروط",
      notes: "ملاحظات",
    },
    countries: { ir: "إيران", eg: "مصر|المصري|المصرية", sa: "السعودية", ae: "الإمارات" },
    kinds: { nda: "سرية|عدم إفشاء", employment: "توظيف", other: "آخر" },
    roles: { supplier: "مقدم الخدمة", employee: "العامل" },
    parties: {},
    personTypes: { man: "رجل|ذكر", woman: "امرأة|أنثى", company: "شركة|شخص اعتباري" },
    partyFields: {
      type: "النوع|الجنس",
      nationality: "الجنسية",
      capacity: "الصفة",
      name: "الاسم",
      address: "العنوان",
    },
    terms: { "agreed-damages": "الشرط الجزائي", price: "الثمن" },
  },
};
