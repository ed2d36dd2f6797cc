export { draftCriticised } from "./criticised.ts";
export { draftPlan } from "./plan/draft-plan.ts";
export { proposeEdits } from "./propose-edits.ts";
export { criticRole, type OBJECTIONS } from "./roles/critic.ts";
export { planRequest } from "./plan-request.ts";
