export type { Assessment, AssessmentNote } from "./assessment.ts";
export { isSearchable, passagesFor, topicOf } from "./clauses-for.ts";
export { citationsOf } from "./country.ts";
export {
  makePlaybook,
  type Making,
  type MakingOptions,
  type Papers,
} from "./making/make-playbook.ts";
export { measure, measureAt, worseByFigure } from "./measure.ts";
export {
  MOST_RULES,
  NO_PLAYBOOK,
  PRIORITIES,
  type Priority,
  type Playbook,
  type PlaybookRule,
} from "./playbook.ts";
export { figureFor, Guidance, RuleFields, ruleFor } from "./role-fields.ts";
export { privateTextsOf } from "./secrets.ts";
