import { atomsOf } from "../../ooxml/atoms.ts";
import { isSeparator } from "../../ooxml/notes.ts";
import { isPacked } from "../../ooxml/packed-runs.ts";
import type { Visibility } from "../../ooxml/visibility.ts";
import { child, descendants, elementsOf, type XmlElement, type XmlNode } from "../../ooxml/xml.ts";
import { openChoicesOf } from "./controls.ts";
import { distinctElements } from "./inventory.ts";
import { HAS_WORDS, wordsIn, type Leave } from "./ledger.ts";
import { isFlat } from "./plain.ts";
import { isOutOfSight, mayCoverText, type PageSize } from "./shapes.ts";

/** In thousandths of a percent. Less than this is a trimmed edge, and hides nothing. */
const CROP = 3000;
const VML_FRACTION = 65536;

/** Lists what a reader may not see, but what could not go without some risk to what she does. */
export function listUnseen(
  root: XmlElement,
  visibility: Visibility,
  page: PageSize,
  leave: Leave,
): void {
  function listFaint(paragraph: XmlElement): void {
    const judge = visibility.within(paragraph);
    const allShow = (node: XmlNode): boolean =>
      typeof node === "string" || !isPacked(node) || !node.formats.some(judge);
    if (isFlat(paragraph) && paragraph.children.every(allShow)) return;
    const inRuns = atomsOf([paragraph], [], allShow)
      .filter(({ run, node }) => run ?? isPacked(node))
      .map(({ run, text, format }) => ({ text, why: run && judge(format) }));
    const inEquations = elementsOf(paragraph)
      .flatMap((node) => (node.name.startsWith("m:") ? descendants(node, "m:r") : []))
      .map((run) => ({ text: wordsIn(run), why: judge(child(run, "w:rPr")) }));
    const stretches: { why: ReturnType<typeof judge>; text: string }[] = [];
    for (const { text, why } of [...inRuns, ...inEquations]) {
      const last = stretches.at(-1);
      if (last && (last.why === why || text.trim() === "")) last.text += text;
      else stretches.push({ why, text });
    }
    for (const { why, text } of stretches)
      if (why && HAS_WORDS.test(text))
        leave(why === "faint" ? why : "unseen", text.trim(), paragraph);
  }

  for (const node of distinctElements(root)) {
    if (root.name === "w:document" && mayCoverText(node)) leave("covering", "", node);
    if (node.name === "w:p") listFaint(node);
    else if (node.name === "w:sdt") {
      const choices = openChoicesOf(node);
      if (choices.length > 0) leave("choices", choices.join("; "), node);
    } else if (isCropped(node)) leave("cropped", "", node);
    else if (isCovered(node) || isOutOfSight(node, page)) {
      const words = wordsIn(node);
      if (HAS_WORDS.test(words) || !node.name.startsWith("w:")) leave("unseen", words || "…", node);
    }
  }
}

/** A cell merged into its neighbour, or a note that only parts the notes from the text. */
function isCovered(node: XmlElement): boolean {
  if (/^w:(foot|end)note$/.test(node.name)) return isSeparator(node);
  return elementsOf(child(node, "w:tcPr")).some(
    ({ name, attributes }) => /^w:[vh]Merge$/.test(name) && attributes["w:val"] !== "restart",
  );
}

function isCropped({ name, attributes }: XmlElement): boolean {
  if (name === "a:srcRect")
    return Object.values(attributes).some(
      (edge) => parseFloat(edge) * (edge.endsWith("%") ? 1000 : 1) >= CROP,
    );
  return (
    name === "v:imagedata" &&
    Object.entries(attributes).some(
      ([edge, value]) =>
        edge.startsWith("crop") &&
        (parseFloat(value) / (value.endsWith("f") ? VML_FRACTION : 1)) * 100_000 >= CROP,
    )
  );
}
