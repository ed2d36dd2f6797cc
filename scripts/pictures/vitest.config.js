import { defineConfig } from "vitest/config";

// The tests' helpers for the pane and the scripted model need Vitest around them.
export default defineConfig({
  test: { include: ["scripts/pictures/take.ts"], testTimeout: 300_000, hookTimeout: 120_000 },
});
