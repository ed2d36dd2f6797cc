export type { Assessment, AssessmentNote } from "./assessment.ts";
export { isSearchable, passagesFor, topicOf } from "./clauses-for.ts";
export { measure, measureAt } from "./measure.ts";
export {
  MOST_RULES,
  NO_PLAYBOOK,
  PRIORITIES,
  type Priority,
  type Playbook,
  type PlaybookRule,
} from "./playbook.ts";
export { RuleFields, ruleFor } from "./role-fields.ts";
export { privateTextsOf } from "./secrets.ts";
