import { firstWhere } from "../../first-where.ts";
import type { LanguageCode } from "../../language/language.ts";
import type { Range } from "../../text/characters.ts";
import type { Line } from "../lines.ts";
import type { Mention } from "../mention.ts";

/** Lines read as one text, since a preamble or a signature block runs over many. */
export interface Passage {
  readonly text: string;
  readonly lower: string;
  readonly language: LanguageCode;
  /** As much of the range as lies in its first line. */
  readonly mentionAt: (range: Range) => Mention | undefined;
  /** -1 for a mention in none of its lines. */
  readonly offsetOf: (mention: Mention) => number;
}

export function passageOf(lines: readonly Line[], language: LanguageCode): Passage {
  let length = 0;
  const placed = lines.map((line) => ({ line, to: (length += line.text.length + 1) }));
  const origins = new Map(placed.map(({ line, to }) => [line, to - line.text.length - 1]));
  return {
    language,
    text: lines.map(({ text }) => text).join("\n"),
    lower: lines.map(({ lower }) => lower).join("\n"),
    mentionAt({ start, end }) {
      const line = placed[firstWhere(placed, ({ to }) => to > start)]?.line;
      const origin = (line && origins.get(line)) ?? 0;
      return line && { line, start: start - origin, end: Math.min(end - origin, line.text.length) };
    },
    offsetOf: ({ line, start }) => (origins.has(line) ? (origins.get(line) ?? 0) + start : -1),
  };
}
