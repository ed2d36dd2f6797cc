export { runAudit, type Audited, type AuditRequest } from "./run-audit.ts";
