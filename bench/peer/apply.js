import { readFile, writeFile } from "node:fs/promises";
import { DocxReviewer } from "@eigenpal/docx-editor-agents";

// The peer's side of `verbatim apply`. It takes paragraph numbers, so each quote is looked up first.

const [input, editsFile, output] = process.argv.slice(2);
const reviewer = await DocxReviewer.fromBuffer(await readFile(input), "Peer");
const text = reviewer.getContentAsText();
const proposals = JSON.parse(await readFile(editsFile, "utf8")).map(({ quote, replacement }) => {
  const line = text.lastIndexOf("\n[", text.indexOf(quote));
  return {
    paragraphIndex: Number.parseInt(text.slice(line + 2)),
    search: quote,
    replaceWith: replacement,
  };
});
const { proposalsAdded } = reviewer.applyReview({ proposals });
await writeFile(output, new Uint8Array(await reviewer.toBuffer()));
process.stdout.write(JSON.stringify({ applied: proposalsAdded }));
