import type { Redline } from "../../core/edit/redline.ts";
import { isMostlyRtl } from "../../core/language/script.ts";
import { applyChanges } from "../../core/text/change.ts";
import { isLiveMark, liveText, type Atom } from "../ooxml/atoms.ts";
import { readStyles } from "../ooxml/styles.ts";
import { element, type XmlElement } from "../ooxml/xml.ts";
import { cutAt, outsideRevisions, sharedWrappers, stepPastEndings } from "./cut.ts";
import { newRuns } from "./new-runs.ts";
import type { Signer } from "./revisions.ts";

export function createComment(text: string, signer: Signer): XmlElement {
  const { attributes } = signer.sign("w:comment");
  const initials =
    signer.author
      .match(/(?<!\S)\p{L}/gu)
      ?.join("")
      .slice(0, 9) ?? "";
  const context = { paragraph: element("w:p"), styles: readStyles(undefined) };
  const paragraphs = text
    .split(/\r\n|[\n\v\r\u2028\u2029]/)
    .map((line, index) =>
      element("w:p", {}, [
        ...(isMostlyRtl(line) ? [element("w:pPr", {}, [element("w:bidi")])] : []),
        ...(index === 0 ? [element("w:r", {}, [element("w:annotationRef")])] : []),
        ...newRuns(line, undefined, context),
      ]),
    );
  return element("w:comment", { ...attributes, "w:initials": initials }, paragraphs);
}

/** Puts a comment's range around what the redline struck and added, or else around its quote. */
export function anchorComment(
  marked: readonly Atom[],
  original: readonly Atom[],
  { comment: range, changes }: Redline,
  comment: XmlElement,
  signer: Signer,
): Atom[] {
  const atoms = [...marked];
  if (!range) return atoms;
  const before = liveText(original);
  const growth = applyChanges(before, changes).length - before.length;
  let from = cutAt(atoms, range.start);
  let to = cutAt(atoms, range.end + growth);

  while (atoms[to]?.deletedBy === signer.author) to++;
  to = Math.min(stepPastEndings(atoms, to), atoms.length - 1);
  // After a removed paragraph the range ends in the next one, so that nothing is left behind.
  while (to > from && isLiveMark(atoms[to - 1])) to--;
  while (from < to && isLiveMark(atoms[from])) from++;
  // Likewise, rejecting a new paragraph must take its comment too.
  const revision =
    isLiveMark(atoms[to]) && atoms[to]?.insertedBy === signer.author
      ? [signer.opening().sign("w:ins")]
      : [];

  const id = { "w:id": comment.attributes["w:id"] ?? "" };
  const anchorAt = (index: number, node: XmlElement, run?: XmlElement): Atom => {
    const wrappers = outsideRevisions(sharedWrappers(atoms[index - 1], atoms[index]));
    return {
      node,
      run,
      wrappers: run ? [...wrappers, ...revision] : wrappers,
      fields: [],
      text: "",
    };
  };
  return [
    ...atoms.slice(0, from),
    anchorAt(from, element("w:commentRangeStart", id)),
    ...atoms.slice(from, to),
    anchorAt(to, element("w:commentRangeEnd", id)),
    anchorAt(to, element("w:commentReference", id), element("w:r")),
    ...atoms.slice(to),
  ];
}
