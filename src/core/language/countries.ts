/** The countries for whose practice there are templates and playbooks, by ISO 3166 code. */
export const COUNTRIES = ["ir", "eg", "sa", "ae"] as const;

export type Country = (typeof COUNTRIES)[number];

/** Where a contract belongs. "other" is any other country, or one that is not known. */
export const PLACES = [...COUNTRIES, "other"] as const;

export type Place = (typeof PLACES)[number];

/** The kinds of contract that have playbooks for those countries. The narrower of two comes first. */
export const LOCAL_KINDS = [
  "property-sale",
  "commercial-lease",
  "lease",
  "joint-development",
  "construction",
  "employment",
] as const;

export type LocalKind = (typeof LOCAL_KINDS)[number];
