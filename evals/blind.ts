import { existsSync, mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import path from "node:path";

/** Writes a grader's folder. A grade holds only for what was graded, so any change removes it. */
export function writeBlind(folder: string, files: Readonly<Record<string, string>>): void {
  mkdirSync(folder, { recursive: true });
  for (const [name, text] of Object.entries(files)) {
    const file = path.join(folder, name);
    if (existsSync(file) && readFileSync(file, "utf8") !== text)
      rmSync(path.join(folder, "grade.json"), { force: true });
    writeFileSync(file, text);
  }
}
