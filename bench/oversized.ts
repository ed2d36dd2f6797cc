import { writeFileSync } from "node:fs";
import path from "node:path";
import { docx, p } from "../tests/support/build.ts";

// Run apart from the benchmark, since a child process starts with its parent's peak memory.

const BODIES = {
  "one paragraph, for comparison": () => p("Text"),
  "300 MB unpacked": () => " ".repeat(300e6),
  "4 million tags": () => "<w:p/>".repeat(4e6),
  "100,000 levels": () => "<w:sdt>".repeat(1e5) + "</w:sdt>".repeat(1e5),
};

for (const [name, body] of Object.entries(BODIES))
  writeFileSync(path.join(process.argv[2], name), docx(body()));
