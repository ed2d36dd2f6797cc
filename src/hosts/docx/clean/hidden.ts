import { atomsOf, isMark, type Atom } from "../../ooxml/atoms.ts";
import type { PackedRuns } from "../../ooxml/packed-runs.ts";
import { isHiddenRow } from "../../ooxml/switched-off.ts";
import type { Visibility } from "../../ooxml/visibility.ts";
import {
  child,
  descendants,
  withEachChild,
  type Replacement,
  type XmlElement,
} from "../../ooxml/xml.ts";
import { assemble } from "../assemble.ts";
import { withLastParagraph } from "../resolve/join-paragraphs.ts";
import { wordsIn, type Tell } from "./ledger.ts";
import { isPlain } from "./plain.ts";

const FIELD_WORKINGS = /^w:(fldChar|instrText|delInstrText)$/;

/**
 * A part without the words, paragraphs and rows that are marked as hidden. What a tracked change of
 * format hides stays, since rejecting that change would show it.
 */
export function withoutHidden(
  root: XmlElement,
  visibility: Visibility | undefined,
  tell: Tell,
): XmlElement {
  const tellOf = (words: string): void => {
    if (words.trim() !== "") tell("hidden", words.trim());
  };
  // `visibility` knows a paragraph as it was before anything inside it went.
  const hides = (format: XmlElement | undefined, paragraph: XmlElement): boolean =>
    visibility?.within(paragraph)(format) === "hidden" &&
    !child(format, "w:rPrChange") &&
    !child(child(paragraph, "w:pPr"), "w:pPrChange");

  function shown(paragraph: XmlElement, was: XmlElement): Replacement {
    if (!visibility) return paragraph;
    const isHidden = ({ run, node, format }: Atom): boolean =>
      run !== undefined && node.name !== "w:commentReference" && hides(format, was);
    const allShow = ({ formats }: PackedRuns): boolean => !formats.some((one) => hides(one, was));
    if (!atomsOf([paragraph], [], allShow).some(isHidden)) return paragraph;

    const atoms = atomsOf([paragraph]);
    const hidden = new Set(atoms.filter(isHidden));
    const showing = new Set(
      atoms.flatMap((atom) =>
        atom.run && !hidden.has(atom) ? atom.fields.map(({ field }) => field) : [],
      ),
    );
    // Half a field would swallow the text after it.
    const goes = (atom: Atom): boolean =>
      hidden.has(atom) &&
      (!FIELD_WORKINGS.test(atom.node.name) ||
        atom.fields.some(({ field }) => field.closed && !showing.has(field)));
    tellOf(atoms.map((atom) => (goes(atom) ? atom.text || wordsIn(atom.node) : "")).join(""));

    const left = atoms.filter((atom) => !goes(atom));
    const properties = child(paragraph, "w:pPr");
    return left.every(isMark) &&
      hides(child(properties, "w:rPr"), was) &&
      !child(properties, "w:sectPr")
      ? []
      : (assemble(left)[0] ?? paragraph);
  }

  function visible(
    node: XmlElement,
    paragraph: XmlElement | undefined,
    parent: string,
  ): Replacement {
    if (isPlain(node)) return node;
    // The runs of an equation or a phonetic guide are not among a paragraph's atoms.
    const isInnerRun =
      node.name === "m:r" || (node.name === "w:r" && /^w:(rt|rubyBase)$/.test(parent));
    if (
      (isHiddenRow(node) && !child(child(node, "w:trPr"), "w:trPrChange")) ||
      (isInnerRun && paragraph && hides(child(node, "w:rPr"), paragraph))
    ) {
      tellOf(wordsIn(node));
      return [];
    }
    if (node.children.every((one) => typeof one === "string")) return node;
    const inner = withEachChild(node, (one) =>
      visible(one, node.name === "w:p" ? node : paragraph, node.name),
    );
    if (node.name === "w:p") return shown(inner, node);
    if (node.name === "w:tbl" && descendants(inner, "w:tr").length === 0) return [];
    return withLastParagraph(inner, node);
  }
  const now = visible(root, undefined, "");
  return "name" in now ? now : root;
}
