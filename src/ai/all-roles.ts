import type { Role } from "./role.ts";
import { editRole } from "./roles/edit.ts";

/** The roles that the server offers, a route each. */
export const ALL_ROLES: readonly Role<unknown, unknown>[] = [editRole];
