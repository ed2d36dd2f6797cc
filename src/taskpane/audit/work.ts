export { statementIn } from "../../core/document/tables/from-snapshot.ts";
export { runAudit } from "../../features/audit/index.ts";
