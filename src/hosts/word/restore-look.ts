import type { Change } from "../../core/text/change.ts";
import { hasRtlLetters } from "../../core/language/script.ts";
import { runDirection } from "../ooxml/format-model.ts";
import { elementsOf } from "../ooxml/xml.ts";
import { traitsOf, type Trait } from "./font.ts";
import { linesOf, needlesIn } from "./lines.ts";
import { lettersIn, pickHit, searchFor, type Needle } from "./needles.ts";
import { trySync } from "./office.ts";
import type { Inspection } from "./paragraphs.ts";
import type { Model } from "./steps.ts";
import type { Tracking } from "./tracking.ts";

// On the web, new words may come with no format at all, where the desktop copies their neighbour's.

/** New words, and what they lack of the look that they should have. */
export interface Mismatch {
  readonly needle: Needle;
  readonly traits: readonly Trait[];
}

/** What Word may give a run for its script alone. */
const SCRIPT_MARKS = new Set(["w:rtl", "w:cs", "w:lang"]);

/** `changes` are in order, and `after` is their paragraphs as read back. */
export function mismatchesIn(
  after: Inspection,
  changes: readonly Change[],
  models: readonly (Model | undefined)[],
): Mismatch[] {
  const lines = linesOf(after);
  let shift = 0;
  return changes.flatMap(({ start, end, text }, index) => {
    const range = { start: start + shift, end: start + shift + text.length };
    shift += text.length - (end - start);
    const model = models[index];
    if (!model) return [];
    // Figures and marks are drawn like the right-to-left words around them.
    const isComplex =
      hasRtlLetters(text) ||
      (!/\p{L}/u.test(text) && runDirection(model.atom, model.line.context) === "rtl");
    const wanted = traitsOf(model.atom.format, model.line.context, isComplex);
    return lines.flatMap((line) =>
      needlesIn(line, range).flatMap((needle) => {
        const found = traitsOf(lettersIn(needle)[0]?.atom.format, line.context, isComplex);
        const traits = wanted.filter(({ value }, at) => value !== found[at]?.value);
        return traits.length > 0 ? { needle, traits } : [];
      }),
    );
  });
}

/** Where Word has chosen a format, such as a new paragraph's, its choice stands. */
export const camePlain = ({ needle }: Mismatch): boolean =>
  elementsOf(lettersIn(needle)[0]?.atom.format).every(({ name }) => SCRIPT_MARKS.has(name));

/** Sets what can be set, as a tracked change. Whether that worked is for a read-back to say. */
export async function restoreLook(
  context: Word.RequestContext,
  paragraphs: readonly Word.Paragraph[],
  mismatches: readonly Mismatch[],
  tracking: Tracking,
): Promise<void> {
  const texts = paragraphs.map(({ text }) => text);
  const searches = mismatches.map(({ needle }) => {
    const paragraph = paragraphs[needle.paragraph]?.load("text");
    return paragraph && searchFor(needle, paragraph).load("text");
  });
  const isTracking = tracking.watch(context);
  if ((await trySync(context)) ?? !isTracking()) return;
  if (paragraphs.some(({ text }, at) => text !== texts[at])) return;

  tracking.insist(context);
  mismatches.forEach(({ needle, traits }, at) => {
    const hit = pickHit(needle, searches[at]?.items ?? []);
    // Searched again, so that the batch fails if a co-author has moved the words.
    const font = hit && searchFor(needle, hit).getFirst().font;
    for (const { setting } of traits) if (setting) font?.set(setting);
  });
  await trySync(context);
}
