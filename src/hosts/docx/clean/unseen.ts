import { atomsOf } from "../../ooxml/atoms.ts";
import { isSeparator } from "../../ooxml/notes.ts";
import type { Visibility } from "../../ooxml/visibility.ts";
import { child, descendants, elementsOf, type XmlElement } from "../../ooxml/xml.ts";
import { allElements } from "../all-elements.ts";
import { openChoicesOf } from "./controls.ts";
import { HAS_WORDS, wordsIn, type Leave } from "./ledger.ts";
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
    const inEquations = elementsOf(paragraph)
      .flatMap((node) => (node.name.startsWith("m:") ? descendants(node, "m:r") : []))
      .map((run) => ({ text: wordsIn(run), format: child(run, "w:rPr") }));
    const stretches: { why: ReturnType<typeof judge>; text: string }[] = [];
    for (const { text, format } of [
      ...atomsOf([paragraph]).filter(({ run }) => run),
      ...inEquations,
    ]) {
      const [why, last] = [judge(format), stretches.at(-1)];
      if (last && (last.why === why || text.trim() === "")) last.text += text;
      else stretches.push({ why, text });
    }
    for (const { why, text } of stretches)
      if (why && HAS_WORDS.test(text))
        leave(why === "faint" ? why : "unseen", text.trim(), paragraph);
  }

  for (const node of allElements(root)) {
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
