import { defineConfig } from "vitest/config";

export default defineConfig({
  test: {
    projects: [
      { test: { name: "quick", include: ["{src,evals}/**/*.test.ts"], testTimeout: 60_000 } },
      {
        test: {
          name: "full",
          include: ["tests/full/*.test.ts"],
          testTimeout: 300_000,
          hookTimeout: 120_000,
        },
      },
    ],
  },
});
