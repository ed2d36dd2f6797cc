import { builtInTemplates } from "../../src/library/built-in-templates.ts";
import { COUNTRIES, type Country } from "../../src/core/language/countries.ts";
import {
  LANGUAGE_CODES,
  LANGUAGES,
  withDigits,
  type LanguageCode,
} from "../../src/core/language/language.ts";
import type { DraftAnswers, PartyAnswers, Person } from "../../src/features/draft/answers.ts";
import { assemble } from "../../src/features/draft/assemble.ts";
import {
  GENERAL_KINDS,
  PRACTICE,
  TERM_TYPES,
  type Kind,
  type PartyIndex,
} from "../../src/features/draft/kinds.ts";
import { outlineOf } from "../../src/features/draft/outline.ts";

const TYPED = {
  en: {
    text: "the agreed matter",
    money: "USD 12,500.50",
    price: "USD 90,000",
    period: "30 days",
    date: "1 March 2027",
    company: ["Larkfield Analytics Ltd", "Harbour Foods Ltd"],
    man: ["Tom Ellery", "Owen Marsh"],
    woman: ["Ruth Calder", "Joan Whitby"],
    place: "Leeds",
    person: "Priya Nair",
    father: "Ivor",
  },
  fa: {
    text: "مورد توافق",
    money: "۸۵ میلیون تومان",
    price: "۹۰۰ میلیون تومان",
    period: "۳۰ روز",
    date: "۱۴۰۶/۰۱/۱۵",
    company: ["شرکت ساختمانی البرز", "شرکت داده‌پردازان سپهر"],
    man: ["بهرام صدری", "کاوه امینی"],
    woman: ["مریم کاظمی", "لیلا توکلی"],
    place: "تهران",
    person: "رضا نوری",
    father: "حسین",
  },
  ar: {
    text: "المتفق عليه",
    money: "٢٥٠٬٠٠٠ درهم",
    price: "٩٠٠٬٠٠٠ درهم",
    period: "٣٠ يوماً",
    date: "١ مارس ٢٠٢٧",
    company: ["شركة الأفق للبيانات", "شركة الميناء للأغذية"],
    man: ["خالد يوسف النجار", "طارق حسن سليمان"],
    woman: ["منى عادل الخطيب", "هدى سالم مراد"],
    place: "دبي",
    person: "سامر الحداد",
    father: "يوسف",
  },
};

/** Who stands on each side. An unstated party is a company that the answers do not call one. */
export const CASTS = ["man", "woman", "company", "several", "unstated"] as const;
type Cast = (typeof CASTS)[number];

function partyOf(language: LanguageCode, side: PartyIndex, cast: Cast): PartyAnswers {
  const typed = TYPED[language];
  const basics = { id: "784-1990-9481122-1", address: typed.place };
  const company = { ...basics, name: typed.company[side], signatory: typed.person };
  const person = (type: "man" | "woman"): Person => ({
    ...basics,
    type,
    name: typed[type][side],
    father: typed.father,
    nationality: typed.place,
  });
  if (cast === "unstated") return company;
  if (cast === "several") return { ...person("man"), others: [person("woman")] };
  return cast === "company"
    ? { ...company, type: cast, register: "40417", capacity: typed.text }
    : person(cast);
}

export function answersFor(
  kind: Kind,
  language: LanguageCode,
  side: PartyIndex,
  isFilled = true,
  country?: Country,
  cast: Cast = "unstated",
): DraftAnswers {
  const base = { kind, language, country, side, notes: "" };
  if (!isFilled) return { ...base, parties: [{}, {}], terms: {} };
  const { text, money, period, date, price, place } = TYPED[language];
  const figures = { percent: "7.5%", hours: "40", currency: "EUR", area: "120", count: "1" };
  const typed = { text, money, period, date, ...figures };
  const special: DraftAnswers["terms"] = { duration: "2 years", courts: place, price };
  // A woman's Arabic draft has every figure in Arabic-Indic digits, and the others have a mixture.
  const inDigits = (figure: string) =>
    language === "ar" && cast === "woman" ? withDigits(figure, LANGUAGES.ar.digits) : figure;
  return {
    ...base,
    parties: [partyOf(language, 0, cast), partyOf(language, 1, cast)],
    terms: Object.fromEntries(
      builtInTemplates(kind, language, country).terms.map((term) => [
        term,
        inDigits(special[term] ?? typed[TERM_TYPES[term]]),
      ]),
    ),
  };
}

export function builtInDraft(answers: DraftAnswers) {
  const template = builtInTemplates(answers.kind, answers.language, answers.country);
  return assemble(template, answers, outlineOf(template, answers));
}

export const EVERY_TEMPLATE: { kind: Kind; language: LanguageCode; country?: Country }[] = [
  ...GENERAL_KINDS.flatMap((kind) => LANGUAGE_CODES.map((language) => ({ kind, language }))),
  ...COUNTRIES.flatMap((country) => {
    const { kinds, language } = PRACTICE[country];
    return kinds.map((kind) => ({ kind, language, country }));
  }),
];

/** Each template, empty and for each cast. The sides take turns, since they change only words. */
export const EVERY_DRAFT = EVERY_TEMPLATE.flatMap((template) =>
  [...CASTS, undefined].map((cast, turn) => {
    const { kind, language, country } = template;
    const side = turn % 2 === 0 ? 0 : 1;
    const answers = answersFor(kind, language, side, cast !== undefined, country, cast);
    return { name: [kind, language, country, cast ?? "empty"].join(" "), cast, answers };
  }),
);
