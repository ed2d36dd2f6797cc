import { readFileSync } from "node:fs";
import path from "node:path";
import { fileURLToPath } from "node:url";
import { openTemplates, type Templates } from "../../features/draft/templates.ts";

/** This file is two folders below the package's root, both as source and when built. */
const FOLDER = path.join(fileURLToPath(import.meta.url), "../../../templates");

export const builtInTemplates: Templates = openTemplates((file) =>
  readFileSync(path.join(FOLDER, file), "utf8"),
);
