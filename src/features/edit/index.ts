export { inBothLanguages, mirrorEach } from "./bilingual/both-languages.ts";
export { draftCriticised } from "./criticised.ts";
export { followUp } from "./follow-up.ts";
export { gateOffers, type Offer } from "./gate-offers.ts";
export { planRequest } from "./plan-request.ts";
export { draftPlan } from "./plan/draft-plan.ts";
export { proposeEdits } from "./propose-edits.ts";
