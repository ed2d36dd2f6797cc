import path from "node:path";
import { fileURLToPath } from "node:url";

/** This file is two folders below the package's root, both as source and when built. */
export const packagePath = (folder: string): string =>
  path.join(fileURLToPath(import.meta.url), "../../..", folder);
