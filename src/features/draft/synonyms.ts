import type { LanguageCode } from "../../core/language/language.ts";
import { spellingKey } from "../../core/text/plain.ts";
import type { PartyField } from "./answers.ts";
import type { Kind, TermName } from "./kinds.ts";

// Other names that an answers file may use, parted by "|". The templates' own names count too.

export const FIELD_NAMES = {
  kind: "type|contract|contract type|template|نوع",
  language: "lang|locale|زبان|اللغة",
  side: "my side|our side|as|role|we are|acting for|act for",
  parties: "طرفین|الأطراف",
  terms: "commercial terms|details|شرایط|الشروط",
  notes: "note|instructions|instruction|یادداشت|ملاحظات",
  add: "add clauses|extra clauses|additional clauses|clauses",
  omit: "omit clauses|remove|leave out|without",
  version: "",
} as const;

export const KIND_NAMES: Readonly<Record<Kind, string>> = {
  nda: "non-disclosure|confidentiality|محرمانگی|عدم افشا|رازداری|سرية|عدم إفشاء",
  services: "service|msa|consulting|consultancy|خدمات",
  employment: "job|employee|استخدام|توظيف",
  lease: "tenancy|rental|rent|اجاره‌نامه",
  sale: "sales|purchase|sale and purchase|فروش|بیع|مبایعه‌نامه",
  other: "custom|general|سایر|آخر",
};

export const LANGUAGE_NAMES: Readonly<Record<LanguageCode, string>> = {
  en: "english|eng|انگلیسی|الإنجليزية",
  fa: "persian|farsi|فارسی|الفارسية",
  ar: "arabic|عربی|العربية|عربية",
};

export const ROLE_NAMES: Readonly<Record<Kind, readonly [string, string]>> = {
  nda: ["disclosing party|disclosing|disclosor", "receiving party|receiving|receiver"],
  services: [
    "provider|service provider|contractor|consultant|vendor|مقدم الخدمة|مشاور",
    "client|buyer|مشتری",
  ],
  employment: ["company", "worker|کارگر|العامل"],
  lease: ["lessor|owner|مالک", "lessee|renter"],
  sale: ["vendor|supplier", "purchaser|customer"],
  other: ["", ""],
};

export const PLACE_NAMES = [
  "first|first party|party 1|party a|a|1",
  "second|second party|party 2|party b|b|2",
] as const;
export const OUR_NAMES = "us|we|me|ours|mine|our party|my party";
export const THEIR_NAMES = "them|they|other|theirs|other party|other side|counterparty";

export const PARTY_FIELD_NAMES: Readonly<Record<PartyField | "role", string>> = {
  name: "company|full name|legal name|الاسم",
  id: "number|registration|registration number|company number|national id|شناسه ملی|کد ملی",
  address: "registered office|registered address|آدرس|العنوان",
  signatory: "representative|signer|signed by|نماینده",
  role: "side|as",
};

export const TERM_NAMES: Readonly<Partial<Record<TermName, string>>> = {
  date: "agreement date|contract date|signing date|effective date",
  law: "governing law",
  courts: "court|jurisdiction|venue",
  duration: "term|length|period",
  "confidentiality-period": "confidentiality|survival|survival period",
  "notice-period": "notice|termination notice",
  "cure-period": "cure|remedy period",
  services: "scope|description|service",
  "start-date": "start|commencement|commencement date",
  fee: "fees|price|amount",
  "payment-period": "payment|payment terms|payment due",
  "late-interest": "interest|interest rate|late payment interest",
  "liability-cap": "cap|liability|liability limit",
  "job-title": "position|job",
  workplace: "location|work location",
  salary: "pay|wage|amount",
  "weekly-hours": "hours|working hours|hours per week",
  "annual-leave": "leave|holiday|vacation",
  premises: "property|address",
  use: "purpose",
  rent: "amount",
  deposit: "security deposit",
  "rent-increase": "increase",
  goods: "product|products|description",
  price: "amount|purchase price|fee",
  advance: "down payment|advance payment",
  "delivery-place": "delivery address",
  "inspection-period": "inspection",
  "warranty-period": "warranty",
  "contract-title": "title",
  subject: "description|purpose",
};

export const keyOf = (name: string): string =>
  spellingKey(name.normalize("NFKC")).replace(/[_.]/g, "");

/** The choice that `typed` names, whatever its case, spacing or hyphens. */
export function choose<Choice extends string | number>(
  typed: string,
  choices: readonly Choice[],
  namesOf: (choice: Choice) => readonly (string | undefined)[],
  key = keyOf,
): Choice | undefined {
  const wanted = key(typed);
  return choices.find((choice) =>
    [typeof choice === "string" ? choice : "", ...namesOf(choice)]
      .flatMap((names) => names?.split("|") ?? [])
      .some((name) => name !== "" && key(name) === wanted),
  );
}
