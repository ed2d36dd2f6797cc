import { readFileSync } from "node:fs";
import path from "node:path";
import { openTemplates, type Templates } from "../features/draft/templates.ts";
import { packagePath } from "./package-path.ts";

const FOLDER = packagePath("templates");

export const builtInTemplates: Templates = openTemplates((file) =>
  readFileSync(path.join(FOLDER, file), "utf8"),
);
