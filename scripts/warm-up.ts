import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { openBundle } from "../src/cli/bundle.ts";

// Runs the commands that need no model on the samples, and keeps the bytecode that V8 made for them.

const { runCli, saveBytecode } = openBundle(new URL("../dist/program/", import.meta.url));
const folder = mkdtempSync(path.join(tmpdir(), "verbatim-"));
const [edits, redline, accepted, output] = ["edits.json", "a.docx", "b.docx", "c.docx"].map(
  (name) => path.join(folder, name),
);

async function run(...command: string[]) {
  let printed = "";
  const terminal = { environment: {}, out: (text: string) => (printed += text), err: () => "" };
  if ((await runCli([...command, "--json"], terminal)) > 1) throw new Error(printed);
  return JSON.parse(printed);
}

try {
  for (const language of ["en", "fa", "ar"]) {
    const sample = `samples/services-${language}.docx`;
    const { blocks } = await run("text", sample);
    const reworded = blocks.map(({ id, text }: { id: string; text: string }) => ({
      block: id,
      quote: text,
      replacement: text.replace(/ \S+ /, " 1 "),
    }));
    writeFileSync(edits, JSON.stringify(reworded));
    await run("apply", sample, edits, "-o", redline);
    await run("resolve", redline, "--accept", "-o", accepted);
    await run("compare", sample, accepted, "-o", output);
    await run("changes", redline, "--sent", sample);
    await run("clean", redline, "-o", output);
    await run("check", sample);
  }
  saveBytecode();
} finally {
  rmSync(folder, { recursive: true });
}
