import type { PlaybookRule } from "../../src/features/playbook/playbook.ts";
import { amends } from "./review.ts";
import { typed } from "./typed.ts";

export const OPENING = 'Between Alder Ltd (the "Supplier") and Birch Ltd (the "Customer").';
export const INDEMNITY =
  "The Customer shall indemnify the Supplier against all Losses, subject to Clause 4.1.";

export const CONTRACT = typed(
  OPENING,
  "1. Definitions",
  '1.1 "Losses" means costs of every kind, DEFINED.',
  "2. Indemnity",
  `2.1 ${INDEMNITY}`,
  "3. Publicity",
  "3.1 The Supplier may print the logo in its brochures, UNRELATED.",
  "4. Claims",
  "4.1 A demand must be made in writing, CITED.",
  "5. Fees",
  "5.1 The Customer shall pay each invoice within ten (10) days.",
);

export const RULE: PlaybookRule = {
  title: "Indemnity",
  topic: "indemnity",
  position: "We indemnify only for our own fault.",
  fallbacks: ["An indemnity capped at $75,000 for each year."],
  "walk-away": "Paying for the mistakes of the other side.",
};

export const narrows = (more = {}) => amends("all Losses", "Losses caused by its fault", more);
