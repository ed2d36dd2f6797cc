import { hasRtlLetters } from "../../../core/language/script.ts";
import { HALF_SPACE } from "../../../core/text/characters.ts";
import type { Glyph } from "./drawing.ts";
import { quantile, wallsAt, widthOf, type Area } from "./printed.ts";
import type { Strip } from "./strips.ts";
import { isSpace } from "./words.ts";

/** A glyph with ink, and what lies to its left. */
interface Inked {
  readonly glyph: Glyph;
  readonly gap: number;
  /** The spaces that were drawn in the gap. Some programs draw none. */
  readonly spaces: readonly Glyph[];
}

/** In parts of the text's size. */
const [HAIR, WORD_GAP, TAB_GAP, CELL_GAP] = [0.08, 0.15, 0.4, 1.2];
/** Unicode's dual-joining letters. After any other, a half-space would not show. */
const JOINS_ON =
  /[\u0626\u0628\u062A-\u062E\u0633-\u063A\u0641-\u0647\u0649\u064A\u067E\u0686\u06A9\u06AF\u06CC]\p{M}*$/u;
const WIDEST_KASHIDA = 0.4;

function inkedOf({ glyphs }: Strip): Inked[] {
  const middle = ({ left, right }: Glyph): number => (left + right) / 2;
  const inked: Inked[] = [];
  let [spaces, edge] = [[] as Glyph[], -Infinity];
  // A half-space is drawn as a space that the next letter covers, so spaces go by where they start.
  const place = (glyph: Glyph): number => (isSpace(glyph) ? glyph.left + 0.01 : middle(glyph));
  for (const glyph of glyphs.toSorted((a, b) => place(a) - place(b))) {
    const last = inked.at(-1)?.glyph;
    if (isSpace(glyph) && !(glyph.isCode && glyph.text !== " ")) spaces.push(glyph);
    // Bold is sometimes faked by printing twice.
    else if (last?.text !== glyph.text || Math.abs(glyph.left - last.left) > widthOf(last) * 0.3) {
      inked.push({ glyph, gap: last ? glyph.left - edge : 0, spaces });
      [spaces, edge] = [[], Math.max(edge, glyph.right)];
    }
  }
  return inked;
}

/** Glyphs with no name inside an Arabic word are kashidas, which only stretch it to the margin. */
function withoutKashidas(inked: readonly Inked[]): Inked[] {
  const done: Inked[] = [];
  let from = 0;
  for (const [at, one] of inked.entries()) {
    done.push(one);
    if (one.glyph.isCode) continue;
    const run = done.slice(from, at);
    const isInWord =
      [done[from - 1], one].every((end) => hasRtlLetters(end?.glyph.text ?? "")) &&
      [...run, one].every(({ gap, glyph }) => gap < glyph.size * WORD_GAP);
    run.forEach(({ glyph, ...rest }, step) => {
      // One that is too wide is a letter that cannot be told.
      const text = widthOf(glyph) < glyph.size * WIDEST_KASHIDA ? "" : "\uFFFD";
      if (isInWord || /\p{Cc}/u.test(glyph.text))
        done[from + step] = { ...rest, glyph: { ...glyph, text } };
    });
    from = at + 1;
  }
  return done;
}

/** Cuts a strip at ruled lines and wide gaps. Each part is from left to right, with its spaces and tabs. */
export function partsOf(strip: Strip, rules: readonly Area[]): Glyph[][] {
  const [inked, walls] = [withoutKashidas(inkedOf(strip)), wallsAt(rules, strip)];
  const gaps = inked.filter(({ gap }) => gap > strip.size * WORD_GAP);
  const hasSpaces = gaps.some(({ spaces }) => spaces.length > 0);
  const usual = gaps.length > 1 ? quantile(gaps, ({ gap }) => gap) : 0;
  // Justified text has wide gaps, but all alike.
  const isJustified =
    gaps.length > 1 && usual < strip.size * 4 && gaps.every(({ gap }) => Math.abs(gap - usual) < 1);
  // A heading's letters may be spread out.
  const tracking = Math.max(
    quantile(inked, ({ gap }) => gap, 0.3),
    0,
  );
  const leastSpace = tracking < strip.size * TAB_GAP ? tracking : 0;

  const parts: Glyph[][] = [];
  for (const { glyph, gap, spaces } of inked) {
    const last = parts.at(-1)?.at(-1);
    const size = Math.max(glyph.size, last?.size ?? 0);
    const isTyped = spaces.length > 0;
    const isWide =
      gap - spaces.reduce((sum, space) => sum + widthOf(space), 0) > size * CELL_GAP &&
      !isJustified &&
      (!isTyped || gap > Math.min(usual, size * 2) * 2);
    const isWalled =
      gap > 1 && walls.some(({ left }) => left > glyph.left - gap - 1 && left < glyph.left + 1);
    const fill = (text: string): void =>
      void parts.at(-1)?.push({ ...glyph, text, left: glyph.left - gap, right: glyph.left });
    if (!last || isWide || isWalled) parts.push([]);
    else if (gap > (isTyped ? size * HAIR : size * WORD_GAP + leastSpace))
      fill(hasSpaces && !isTyped && gap > size * TAB_GAP ? "\t" : " ");
    else if (
      spaces.some(({ left }) => Math.abs(left - glyph.left) < size * HAIR) &&
      hasRtlLetters(last.text) &&
      JOINS_ON.test(glyph.text)
    )
      fill(HALF_SPACE);
    parts.at(-1)?.push(glyph);
  }
  return parts;
}
