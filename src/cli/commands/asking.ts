import type { Registry } from "./registry.ts";

export const askingCommands: (registry: Registry) => void = () => undefined;
