import type { Line } from "../../contract/lines.ts";
import { mentionsOf, type Mention } from "../../contract/mention.ts";
import type { Fault, Rule } from "../finding.ts";

/** Tag characters spell words that no font draws; a flag's emoji is their one honest use. */
const TAGS = /(?<![\u{1F3F4}\u{E0000}-\u{E007F}])[\u{E0000}-\u{E007F}]+/gu;

export const hiddenText: Rule = {
  name: "hidden-text",
  check({ lines }) {
    const found = {
      "hidden-text": lines.flatMap(hiddenIn),
      "invisible-characters": lines.flatMap((line) => mentionsOf(line, TAGS)),
    };
    return (["hidden-text", "invisible-characters"] as const).flatMap((code): Fault | [] => {
      const evidence = found[code];
      return evidence.length === 0
        ? []
        : { severity: "warning", message: { code, count: evidence.length }, evidence };
    });
  },
};

function hiddenIn(line: Line): Mention[] {
  const inLine = (offset: number): number => {
    const at = line.offsets
      ? line.offsets.findIndex((source) => source >= offset - line.from)
      : offset - line.from;
    return Math.min(Math.max(at < 0 && line.offsets ? Infinity : at, 0), line.text.length);
  };
  return line.block.spans
    .filter(({ kind }) => kind === "hidden")
    .map(({ start, end }) => ({ line, start: inLine(start), end: inLine(end) }))
    .filter(({ start, end }) => /[\p{L}\d]/u.test(line.text.slice(start, end)));
}
