import { builtInTemplates } from "../../src/cli/draft/templates.ts";
import { LANGUAGE_CODES, type LanguageCode } from "../../src/core/language/language.ts";
import type { DraftAnswers } from "../../src/features/draft/answers.ts";
import { assemble } from "../../src/features/draft/assemble.ts";
import {
  KINDS,
  SIDES,
  TERM_TYPES,
  TERMS,
  type Kind,
  type PartyIndex,
} from "../../src/features/draft/kinds.ts";
import { outlineOf } from "../../src/features/draft/outline.ts";

const TYPED = {
  en: {
    text: "the agreed matter",
    money: "USD 12,500.50",
    period: "30 days",
    date: "1 March 2027",
    names: ["Larkfield Analytics Ltd", "Harbour Foods Ltd"],
    place: "Leeds",
    person: "Priya Nair",
  },
  fa: {
    text: "مورد توافق",
    money: "۸۵ میلیون تومان",
    period: "۳۰ روز",
    date: "۱۴۰۶/۰۱/۱۵",
    names: ["شرکت ساختمانی البرز", "شرکت داده‌پردازان سپهر"],
    place: "تهران",
    person: "رضا نوری",
  },
  ar: {
    text: "المتفق عليه",
    money: "٢٥٠٬٠٠٠ درهم",
    period: "٣٠ يوماً",
    date: "١ مارس ٢٠٢٧",
    names: ["شركة الأفق للبيانات", "شركة الميناء للأغذية"],
    place: "دبي",
    person: "سامر الحداد",
  },
};

export function answersFor(
  kind: Kind,
  language: LanguageCode,
  side: PartyIndex,
  isFilled = true,
): DraftAnswers {
  const base = { kind, language, side, notes: "" };
  if (!isFilled) return { ...base, parties: [{}, {}], terms: {} };
  const typed = { ...TYPED[language], percent: "7.5%", hours: "40", currency: "EUR" };
  const party = (name: string) => ({
    name,
    id: "9481122",
    address: typed.place,
    signatory: typed.person,
  });
  return {
    ...base,
    parties: [party(typed.names[0]), party(typed.names[1])],
    terms: {
      ...Object.fromEntries(TERMS[kind].map((term) => [term, typed[TERM_TYPES[term]]])),
      duration: "2 years",
      courts: typed.place,
    },
  };
}

export function builtInDraft(answers: DraftAnswers) {
  const template = builtInTemplates(answers.kind, answers.language);
  return assemble(template, answers, outlineOf(template, answers));
}

export const EVERY_DRAFT = KINDS.flatMap((kind) =>
  LANGUAGE_CODES.flatMap((language) =>
    SIDES.flatMap((side) =>
      [true, false].map((isFilled) => [kind, language, side, isFilled] as const),
    ),
  ),
);
