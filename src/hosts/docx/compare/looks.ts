import type { Unshown } from "../../../core/document/comparison.ts";
import { isComputed, type Atom } from "../../ooxml/atoms.ts";
import { isOn, type XmlElement } from "../../ooxml/xml.ts";
import { plainly, type Paragraph } from "./items.ts";
import type { Version, CompareContext } from "./context.ts";

const SWITCHES = ["w:b", "w:i", "w:caps", "w:smallCaps", "w:strike", "w:dstrike"];
const VALUES = ["w:u", "w:sz", "w:color", "w:highlight", "w:vertAlign"];
const DEFAULTS = ["none", "auto", "000000", "baseline", "left", "start"];

type Look = Record<"formatting" | "link", string>;

const valueIn = (property: XmlElement | undefined): string =>
  [property?.attributes["w:val"] ?? ""].filter((value) => !DEFAULTS.includes(value)).join("");

const looks = new WeakMap<Version, Map<XmlElement | undefined, Map<string, string>>>();

function formattingOf({ format }: Atom, paragraph: XmlElement, version: Version): string {
  const { styles } = version.formatting;
  const byFormat = looks.get(version) ?? new Map<XmlElement | undefined, Map<string, string>>();
  const byStyle = byFormat.get(format) ?? new Map<string, string>();
  const known = byStyle.get(styles.idOf(paragraph));
  if (known !== undefined) return known;
  const of = (name: string): XmlElement | undefined => styles.ofRun(format, paragraph, name);
  const look = [
    ...SWITCHES.map((name) => isOn(of(name))),
    ...VALUES.map((name) => valueIn(of(name))),
    of("w:rFonts")?.attributes["w:ascii"],
  ].join();
  looks.set(version, byFormat.set(format, byStyle.set(styles.idOf(paragraph), look)));
  return look;
}

function lookOf(atom: Atom, paragraph: XmlElement, version: Version): Look {
  const link = atom.wrappers.find(({ name }) => name === "w:hyperlink");
  const linked = atom.fields.find(({ field }) => !isComputed(field))?.field.instruction;
  return {
    formatting: formattingOf(atom, paragraph, version),
    link: link ? version.targetOf(link) : (/"([^"]*)"/.exec(linked ?? "")?.[1] ?? ""),
  };
}

/** How words that both versions have differ in format or where they link to. */
export function unshownIn(
  old: Paragraph,
  fresh: Paragraph,
  keptOld: readonly Atom[],
  keptFresh: readonly Atom[],
  context: CompareContext,
): Unshown[] {
  const found = new Map<keyof Look, Unshown>();
  const text = plainly(fresh.text);
  const [[a], [b]] = [old.nodes, fresh.nodes];
  const layoutOf = (paragraph: XmlElement, { formatting }: Version): string => {
    const { depth } = formatting.lookOf(paragraph).item ?? {};
    const { "w:left": left, "w:start": start } =
      formatting.styles.ofParagraph(paragraph, "w:ind")?.attributes ?? {};
    const alignment = valueIn(formatting.styles.ofParagraph(paragraph, "w:jc"));
    return [alignment, depth ?? -1, Math.round(Number(left ?? start ?? 0))].join();
  };
  if (text.trim() !== "" && layoutOf(a, context.old) !== layoutOf(b, context.fresh))
    found.set("formatting", { kind: "formatting", text });

  let [i, j, oldEnd, freshEnd] = [0, 0, 0, 0];
  for (let one, other; (one = keptOld[i]) && (other = keptFresh[j]);) {
    if (one.text.trim() !== "" && other.text.trim() !== "") {
      const [was, now] = [lookOf(one, a, context.old), lookOf(other, b, context.fresh)];
      for (const kind of ["formatting", "link"] as const) {
        const ends = kind === "link" && { before: was.link, after: now.link };
        if (was[kind] !== now[kind]) found.set(kind, { kind, text, ...ends });
      }
    }
    const gap = oldEnd + one.text.length - (freshEnd + other.text.length);
    if (gap <= 0) [i, oldEnd] = [i + 1, oldEnd + one.text.length];
    if (gap >= 0) [j, freshEnd] = [j + 1, freshEnd + other.text.length];
  }
  return [...found.values()];
}
