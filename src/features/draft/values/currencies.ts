import { plain } from "../../../core/text/plain.ts";
import type { CountedNoun } from "./arabic-count.ts";

export interface MoneyNames {
  readonly en: readonly [one: string, many: string];
  readonly fa: string;
  readonly ar: CountedNoun;
}

export interface Currency extends MoneyNames {
  readonly code: string;
  /** What users type for it. A word that several share, such as "riyal", is in each. */
  readonly typed: RegExp;
  readonly minor?: MoneyNames & { readonly decimals: number };
}

function names(en: string, fa: string, ar: string, enPlural = `${en}s`): MoneyNames {
  const [singular = "", plural = singular, accusative = singular] = ar.split("|");
  return {
    en: [en, enPlural],
    fa,
    ar: { singular, plural, accusative, isFeminine: singular.endsWith("ة") },
  };
}

const CENT = { ...names("cent", "سنت", "سنت|سنتات|سنتاً"), decimals: 2 };
const PENNY = { ...names("penny", "پنی", "بنس|بنسات|بنساً", "pence"), decimals: 2 };
const FILS = { ...names("fils", "فلس", "فلس|فلوس|فلساً", "fils"), decimals: 2 };
const DINAR_FILS = { ...FILS, decimals: 3 };
const HALALA = { ...names("halala", "هلله", "هللة|هللات"), decimals: 2 };
const PIASTRE = { ...names("piastre", "قرش", "قرش|قروش|قرشاً"), decimals: 2 };

const RIYAL = "riy?als?|ریال(?:ا|ات)?";
const DINAR = "dinars?|دینارا?|دنانیر";

function currency(
  code: string,
  named: MoneyNames,
  typed: string,
  minor?: Currency["minor"],
): Currency {
  const { singular, plural, accusative } = named.ar;
  const all = [code, ...named.en, named.fa, singular, plural, accusative, typed].join("|");
  return { ...named, code, minor, typed: new RegExp(`^(?:${plain(all)})$`, "i") };
}

const arabic = (noun: "ريال" | "دينار" | "دولار" | "جنيه" | "درهم", of: string): string => {
  const plural = noun === "دينار" ? "دنانير" : noun === "درهم" ? "دراهم" : `${noun}ات`;
  return `${noun} ${of}|${plural} ${of}ة|${noun}اً ${of}اً`;
};

export const CURRENCIES: readonly Currency[] = [
  currency(
    "USD",
    names("US dollar", "دلار آمریکا", arabic("دولار", "أمريكي")),
    "(?:us ?)?\\$|dollars?|دلار|دولار(?:ا|ات)?",
    CENT,
  ),
  currency(
    "CAD",
    names("Canadian dollar", "دلار کانادا", arabic("دولار", "كندي")),
    "(?:ca?)?\\$|dollars?",
    CENT,
  ),
  currency(
    "AUD",
    names("Australian dollar", "دلار استرالیا", arabic("دولار", "أسترالي")),
    "(?:au?)?\\$|dollars?",
    CENT,
  ),
  currency("EUR", names("euro", "یورو", "يورو"), "€", CENT),
  currency(
    "GBP",
    names("pound sterling", "پوند", arabic("جنيه", "إسترليني"), "pounds sterling"),
    "£|(?:british )?pounds?|sterling",
    PENNY,
  ),
  currency(
    "EGP",
    names("Egyptian pound", "پوند مصر", arabic("جنيه", "مصري")),
    "pounds?|le|جنيه(?:ا|ات)?|ج\\.م\\.?",
    PIASTRE,
  ),
  currency(
    "IRR",
    names("Iranian rial", "ریال", arabic("ريال", "إيراني")),
    `${RIYAL}|rls|ریال ایران`,
  ),
  currency("IRT", names("toman", "تومان", "تومان"), "تومن"),
  currency(
    "AED",
    names("UAE dirham", "درهم امارات", arabic("درهم", "إماراتي")),
    "dirhams?|dhs\\.?|درهما?|دراهم|د\\.إ\\.?",
    FILS,
  ),
  currency(
    "SAR",
    names("Saudi riyal", "ریال سعودی", arabic("ريال", "سعودي")),
    `${RIYAL}|sr|ر\\.س\\.?`,
    HALALA,
  ),
  currency(
    "QAR",
    names("Qatari riyal", "ریال قطر", arabic("ريال", "قطري")),
    `${RIYAL}|qr|ر\\.ق\\.?`,
  ),
  currency("OMR", names("Omani rial", "ریال عمان", arabic("ريال", "عماني")), `${RIYAL}|ر\\.ع\\.?`),
  currency(
    "KWD",
    names("Kuwaiti dinar", "دینار کویت", arabic("دينار", "كويتي")),
    `${DINAR}|kd|د\\.ك\\.?`,
    DINAR_FILS,
  ),
  currency(
    "BHD",
    names("Bahraini dinar", "دینار بحرین", arabic("دينار", "بحريني")),
    `${DINAR}|bd|د\\.ب\\.?`,
    DINAR_FILS,
  ),
  currency(
    "JOD",
    names("Jordanian dinar", "دینار اردن", arabic("دينار", "أردني")),
    `${DINAR}|jd`,
    DINAR_FILS,
  ),
];
