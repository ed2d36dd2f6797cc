import { directionOf } from "../../core/language/script.ts";
import type { Direction } from "../../core/language/traits.ts";
import { isComputed, isMark, isRevision, liveTextOf, type Atom } from "./atoms.ts";
import { isHidden } from "./spans.ts";
import type { Styles } from "./styles.ts";
import { isOn, serialize, type XmlElement } from "./xml.ts";

export interface RunContext {
  readonly paragraph: XmlElement;
  readonly styles: Styles;
}

export const isLiveText = (atom: Atom): boolean => !isMark(atom) && liveTextOf(atom) !== "";

export function isLinked({ wrappers, fields }: Atom): boolean {
  return fields.some(({ field }) => !isComputed(field)) || !wrappers.every(isRevision);
}

export function runDirection(atom: Atom | undefined, { paragraph, styles }: RunContext): Direction {
  return isOn(styles.ofRun(atom?.format, paragraph, "w:rtl")) ? "rtl" : "ltr";
}

/**
 * The candidate whose format new text should take: one in the same script, outside a link, and of
 * those the most usual in the paragraph, so that a bold term does not spread to the words after it.
 */
export function chooseModel(
  candidates: readonly Atom[],
  paragraph: readonly Atom[],
  text: string,
  context: RunContext,
): Atom | undefined {
  const keyOf = (atom: Atom): string => serialize(atom.format ?? "");
  const usage = new Map<string, number>();
  for (const atom of paragraph.filter(isLiveText)) {
    usage.set(keyOf(atom), (usage.get(keyOf(atom)) ?? 0) + atom.text.length);
  }
  const direction = directionOf(text);
  const merits = (atom: Atom): number[] => [
    Number(!isHidden(atom, context.paragraph, context.styles)),
    Number(!isLinked(atom)),
    Number(runDirection(atom, context) === direction),
    Number(atom.text.trim() !== ""),
    usage.get(keyOf(atom)) ?? 0,
  ];
  const isBetter = (a: Atom, b: Atom): boolean => {
    const other = merits(b);
    return (
      (merits(a)
        .map((merit, index) => merit - (other[index] ?? 0))
        .find(Boolean) ?? 0) > 0
    );
  };
  return candidates.reduce<Atom | undefined>(
    (best, atom) => (!best || isBetter(atom, best) ? atom : best),
    undefined,
  );
}
