import { expect, vi } from "vitest";

// Quick tests share their modules. The pane's hold its store, so each file there loads its own.
if (expect.getState().testPath?.includes("/src/taskpane/")) vi.resetModules();
