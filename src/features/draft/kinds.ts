import { COUNTRIES, type Country } from "../../core/language/countries.ts";
import type { CurrencyCode } from "../../core/language/draft/draft-words.ts";
import { languageIn } from "../../core/language/draft/draft.ts";
import type { LanguageCode } from "../../core/language/language.ts";

/** These have a template in every language, written for no one country. */
export const GENERAL_KINDS = ["nda", "services", "employment", "lease", "sale", "other"] as const;
export const LOCAL_KINDS = [
  "property-sale",
  "commercial-lease",
  "joint-development",
  "construction",
] as const;
export const KINDS = [...GENERAL_KINDS, ...LOCAL_KINDS] as const;
export type Kind = (typeof KINDS)[number];

/** Of the two parties, in the order of the preamble. */
export type PartyIndex = 0 | 1;
export const SIDES: readonly PartyIndex[] = [0, 1];

/** How templates and answers name each side. */
export const SIDE_NAMES: Readonly<Record<Kind, readonly [string, string]>> = {
  nda: ["discloser", "recipient"],
  services: ["supplier", "customer"],
  employment: ["employer", "employee"],
  lease: ["landlord", "tenant"],
  sale: ["seller", "buyer"],
  other: ["first", "second"],
  "property-sale": ["seller", "buyer"],
  "commercial-lease": ["landlord", "tenant"],
  "joint-development": ["owner", "builder"],
  construction: ["employer", "contractor"],
};

interface Practice {
  readonly language: LanguageCode;
  /** The kinds with a template of the country's own, in its language. */
  readonly kinds: readonly Kind[];
  /** Of an amount that names none. */
  readonly currency?: CurrencyCode;
  /** What tells a citizen's number from a passport's, where the wording differs. */
  readonly nationalId?: RegExp;
}

const ARAB_KINDS: readonly Kind[] = ["property-sale", "lease", "construction", "employment"];

export const PRACTICE: Readonly<Record<Country, Practice>> = {
  // A bare amount may be rials or tomans.
  ir: {
    language: languageIn("ir"),
    kinds: [
      "property-sale",
      "lease",
      "commercial-lease",
      "joint-development",
      "construction",
      "employment",
    ],
  },
  eg: {
    language: languageIn("eg"),
    kinds: ARAB_KINDS,
    currency: "EGP",
    nationalId: /^\p{Nd}{14}$/u,
  },
  sa: { language: languageIn("sa"), kinds: ARAB_KINDS, currency: "SAR" },
  ae: { language: languageIn("ae"), kinds: ARAB_KINDS, currency: "AED" },
};

/** The countries that have a template of their own for this kind, in this language. */
export const countriesWith = (kind: Kind, language: LanguageCode): Country[] =>
  COUNTRIES.filter(
    (country) => PRACTICE[country].language === language && PRACTICE[country].kinds.includes(kind),
  );

export const isGeneral = (kind: Kind): boolean => GENERAL_KINDS.some((one) => one === kind);

/** The country's own come first. */
export const kindsIn = (country: Country | undefined): Kind[] => [
  ...new Set([...(country ? PRACTICE[country].kinds : []), ...GENERAL_KINDS]),
];

/** In the order that they are asked. A template has those that its wording names. */
export const TERM_TYPES = {
  "contract-title": "text",
  subject: "text",
  purpose: "text",
  services: "text",
  goods: "text",
  "job-title": "text",
  qualification: "text",
  "insurance-number": "text",
  workplace: "text",
  premises: "text",
  area: "area",
  parcel: "text",
  "title-deed": "text",
  boundaries: "text",
  fixtures: "text",
  use: "text",
  works: "text",
  site: "text",
  specifications: "text",
  engineer: "text",
  "owner-share": "percent",
  "permit-period": "period",
  "start-date": "date",
  duration: "period",
  probation: "period",
  currency: "currency",
  price: "money",
  fee: "money",
  salary: "money",
  allowances: "text",
  rent: "money",
  "down-payment": "money",
  "delivery-payment": "money",
  "cash-payment": "money",
  advance: "percent",
  "payment-period": "period",
  account: "text",
  "late-interest": "percent",
  "rent-increase": "percent",
  deposit: "money",
  "key-money": "money",
  retention: "percent",
  guarantee: "money",
  "weekly-hours": "hours",
  "annual-leave": "period",
  "delivery-date": "date",
  "delivery-place": "text",
  "deed-date": "date",
  notary: "text",
  "inspection-period": "period",
  "warranty-period": "period",
  "daily-penalty": "money",
  "penalty-cap": "percent",
  "agreed-damages": "money",
  "liability-cap": "money",
  "confidentiality-period": "period",
  "non-compete": "period",
  "notice-period": "period",
  "cure-period": "period",
  date: "date",
  place: "text",
  law: "text",
  courts: "text",
  arbitrator: "text",
  "first-witness": "text",
  "second-witness": "text",
  "extra-copies": "count",
} as const;
export type TermName = keyof typeof TERM_TYPES;
export const TERM_NAMES = Object.keys(TERM_TYPES) as TermName[];
