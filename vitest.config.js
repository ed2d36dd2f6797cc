import { defineConfig } from "vitest/config";

export default defineConfig({
  test: {
    // The default leaves one core idle, which is half of a small CI machine.
    maxWorkers: "100%",
    projects: [
      {
        test: {
          name: "quick",
          include: ["{src,evals}/**/*.test.ts"],
          testTimeout: 60_000,
          // Loading the modules again for each file took almost half of the run.
          isolate: false,
          setupFiles: "tests/support/fresh-pane.ts",
          restoreMocks: true,
          unstubGlobals: true,
        },
      },
      {
        test: {
          name: "full",
          include: ["tests/full/*.test.ts"],
          testTimeout: 300_000,
          hookTimeout: 120_000,
          expect: { poll: { timeout: 30_000 } },
        },
      },
    ],
  },
});
