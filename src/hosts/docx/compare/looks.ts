import { TEXT_ASPECTS, type Look } from "../../../core/document/appearance.ts";
import type { Unshown } from "../../../core/document/comparison.ts";
import { measuresDiffer } from "../../../core/document/measures.ts";
import { isComputed, type Atom } from "../../ooxml/atoms.ts";
import { paragraphLook, runLook } from "../../ooxml/looks.ts";
import type { XmlElement } from "../../ooxml/xml.ts";
import { plainly, type Paragraph } from "./items.ts";
import type { Version, CompareContext } from "./context.ts";

function lookOf(
  atom: Atom,
  paragraph: XmlElement,
  version: Version,
): { formatting: Look; link: string } {
  const link = atom.wrappers.find(({ name }) => name === "w:hyperlink");
  const linked = atom.fields.find(({ field }) => !isComputed(field))?.field.instruction;
  return {
    formatting: runLook(atom.format, paragraph, version.formatting, version.parts.theme),
    link: link ? version.targetOf(link) : (/"([^"]*)"/.exec(linked ?? "")?.[1] ?? ""),
  };
}

const layoutsDiffer = (was: Look, now: Look): boolean =>
  (["number", "alignment", "shading", "border"] as const).some((one) => was[one] !== now[one]) ||
  (["indent", "spacing"] as const).some((one) => measuresDiffer(was[one], now[one]));

/** How words that both versions have differ in format or where they link to. */
export function unshownIn(
  old: Paragraph,
  fresh: Paragraph,
  keptOld: readonly Atom[],
  keptFresh: readonly Atom[],
  context: CompareContext,
): Unshown[] {
  const found = new Map<Unshown["kind"], Unshown>();
  const text = plainly(fresh.text);
  const [[a], [b]] = [old.nodes, fresh.nodes];
  if (
    text.trim() !== "" &&
    layoutsDiffer(
      paragraphLook(a, context.old.formatting),
      paragraphLook(b, context.fresh.formatting),
    )
  )
    found.set("formatting", { kind: "formatting", text });

  let [i, j, oldEnd, freshEnd] = [0, 0, 0, 0];
  for (let one, other; (one = keptOld[i]) && (other = keptFresh[j]);) {
    if (one.text.trim() !== "" && other.text.trim() !== "") {
      const [was, now] = [lookOf(one, a, context.old), lookOf(other, b, context.fresh)];
      if (TEXT_ASPECTS.some((aspect) => was.formatting[aspect] !== now.formatting[aspect]))
        found.set("formatting", { kind: "formatting", text });
      if (was.link !== now.link)
        found.set("link", { kind: "link", text, before: was.link, after: now.link });
    }
    const gap = oldEnd + one.text.length - (freshEnd + other.text.length);
    if (gap <= 0) [i, oldEnd] = [i + 1, oldEnd + one.text.length];
    if (gap >= 0) [j, freshEnd] = [j + 1, freshEnd + other.text.length];
  }
  return [...found.values()];
}
