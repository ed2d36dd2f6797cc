export { absence } from "./absence.ts";
export { STATUSES, type Amendment, type Assessment, type Status } from "./assessment.ts";
export { isSearchable, passagesFor, topicOf } from "./clauses-for.ts";
export { measure } from "./measure.ts";
export { MOST_RULES, type Playbook, type PlaybookRule } from "./playbook.ts";
export { RuleFields, ruleFor } from "./role-fields.ts";
export { privateTextsOf } from "./secrets.ts";
