/** The countries for whose practice there are templates and playbooks, by ISO 3166 code. */
export const COUNTRIES = ["ir", "eg", "sa", "ae"] as const;

export type Country = (typeof COUNTRIES)[number];
