export const KINDS = ["nda", "services", "employment", "lease", "sale", "other"] as const;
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
};

export const TERM_TYPES = {
  date: "date",
  currency: "currency",
  law: "text",
  courts: "text",
  purpose: "text",
  duration: "period",
  "confidentiality-period": "period",
  "notice-period": "period",
  "cure-period": "period",
  services: "text",
  "start-date": "date",
  fee: "money",
  "payment-period": "period",
  "late-interest": "percent",
  "liability-cap": "money",
  "job-title": "text",
  workplace: "text",
  salary: "money",
  probation: "period",
  "weekly-hours": "hours",
  "annual-leave": "period",
  premises: "text",
  use: "text",
  rent: "money",
  deposit: "money",
  "rent-increase": "percent",
  goods: "text",
  price: "money",
  advance: "percent",
  "delivery-date": "date",
  "delivery-place": "text",
  "inspection-period": "period",
  "warranty-period": "period",
  "contract-title": "text",
  subject: "text",
} as const;
export type TermName = keyof typeof TERM_TYPES;

const withCommon = (...terms: TermName[]): TermName[] => [...terms, "date", "law", "courts"];

/** In the order that they are asked. */
export const TERMS: Readonly<Record<Kind, readonly TermName[]>> = {
  nda: withCommon("purpose", "duration", "confidentiality-period", "notice-period"),
  services: withCommon(
    "services",
    "start-date",
    "duration",
    "currency",
    "fee",
    "payment-period",
    "late-interest",
    "liability-cap",
    "notice-period",
    "cure-period",
  ),
  employment: withCommon(
    "job-title",
    "workplace",
    "start-date",
    "duration",
    "probation",
    "currency",
    "salary",
    "weekly-hours",
    "annual-leave",
    "notice-period",
  ),
  lease: withCommon(
    "premises",
    "use",
    "start-date",
    "duration",
    "currency",
    "rent",
    "payment-period",
    "rent-increase",
    "deposit",
    "notice-period",
    "cure-period",
  ),
  sale: withCommon(
    "goods",
    "currency",
    "price",
    "advance",
    "payment-period",
    "delivery-date",
    "delivery-place",
    "inspection-period",
    "warranty-period",
    "cure-period",
  ),
  other: withCommon(
    "contract-title",
    "subject",
    "start-date",
    "duration",
    "currency",
    "price",
    "payment-period",
    "notice-period",
    "cure-period",
  ),
};
