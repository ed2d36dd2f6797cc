import type { Registry } from "./registry.ts";

export const draftingCommands: (registry: Registry) => void = () => undefined;
