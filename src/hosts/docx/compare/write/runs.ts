import { element, type XmlElement } from "../../../ooxml/xml.ts";
import { textNode } from "../../new-runs.ts";
import { withProperty } from "../../properties.ts";
import { isLeaf, type Group, type Leaf } from "../plan/inlines.ts";
import { isComplex } from "../read/formats.ts";
import type { Scene } from "../scene.ts";
import { carried } from "./objects.ts";

// The later version's content, as runs that can stand in the earlier file.

const runOf = (node: XmlElement, format: XmlElement | undefined): XmlElement =>
  element("w:r", {}, format && format.children.length > 0 ? [format, node] : [node]);

const RTL_LETTER = "(?=\\p{L})[\\p{sc=Arabic}\\p{sc=Hebrew}][\\p{M}\\p{Cf}]*";
const RTL_WORDS = new RegExp(`(${RTL_LETTER}(?: *${RTL_LETTER})*)`, "u");

export function runsOf({ atom, paragraph }: Leaf, scene: Scene): XmlElement[] {
  const format = scene.formats.ofRun(atom.format, paragraph);
  if (atom.node.name !== "w:t") {
    const node = carried(atom.node, scene);
    return node ? [atom.run ? runOf(node, format) : node] : [];
  }
  const isMarked = isComplex(scene.fresh.version.runFormat(atom.format, paragraph));
  // Some programs do not mark right-to-left words as such, and Word then draws them wrongly.
  return (isMarked ? [atom.text] : atom.text.split(RTL_WORDS)).flatMap((text, at) =>
    text === ""
      ? []
      : runOf(textNode(text), at % 2 === 0 ? format : withProperty(format, element("w:rtl"))),
  );
}

type Edges = [head: XmlElement[], tail: XmlElement[]];

/** What stands before and after the result of a complex field. */
export function fieldRuns(instruction: string, format: XmlElement | undefined): Edges {
  const character = (type: string): XmlElement =>
    runOf(element("w:fldChar", { "w:fldCharType": type }), format);
  return [
    [
      character("begin"),
      runOf(textNode(instruction, "w:instrText"), format),
      character("separate"),
    ],
    [character("end")],
  ];
}

/** A link or simple field comes as a complex one, since only that can be tracked whole. */
export function codeRuns({ code, wrapper, open, content, close }: Group, scene: Scene): Edges {
  const instruction = code && (scene.body.bookmarks?.instructionOf(code) ?? code.instruction);
  if (wrapper) {
    const first = content.filter(isLeaf).find(({ atom }) => atom.run);
    return fieldRuns(
      instruction ?? "",
      first && scene.formats.ofRun(first.atom.format, first.paragraph),
    );
  }
  const own = open.filter(
    ({ atom }) =>
      atom.node.name === "w:instrText" && atom.fields.length === open[0]?.atom.fields.length,
  );
  const runs = (leaves: readonly Leaf[]): XmlElement[] =>
    leaves.flatMap((leaf) => {
      const { run, node, format, unseen } = leaf.atom;
      const isRenamed =
        instruction !== undefined && instruction !== code?.instruction && own.includes(leaf);
      if (
        !run ||
        (isRenamed && leaf !== own[0]) ||
        node.name === "w:commentReference" ||
        (unseen && node.name === "w:t")
      )
        return [];
      const made = isRenamed ? textNode(instruction, "w:instrText") : carried(node, scene);
      return made ? runOf(made, scene.formats.ofRun(format, leaf.paragraph)) : [];
    });
  return [runs(open), runs(close)];
}
