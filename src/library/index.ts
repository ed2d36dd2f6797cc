// The package's only entry for other programs. Whatever is exported here must go on working.

export { audit } from "./audit.ts";
export { openContract } from "./contract.ts";
export type * from "./contract-types.ts";
export { draft } from "./draft.ts";
export type * from "./edit-types.ts";
export { InputError } from "./input-error.ts";
export { makePlaybook } from "./make-playbook.ts";
export type * from "./negotiation-types.ts";
export { playbookNames } from "./playbooks.ts";
export { table } from "./table.ts";
export type * from "./table-types.ts";
export type * from "./types.ts";
export { clean, compare, convert, resolve } from "./versions.ts";
