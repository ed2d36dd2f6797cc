import type { Line } from "../../core/contract/lines.ts";
import type { Mention } from "../../core/contract/mention.ts";

/** The outermost square and curly brackets of a line. One that is not closed runs to its end. */
export function bracketsIn(line: Line): Mention[] {
  const found: Mention[] = [];
  let [depth, start] = [0, 0];
  for (const { 0: bracket, index } of line.text.matchAll(/[[\]{}]/g)) {
    if ("[{".includes(bracket)) [start, depth] = [depth === 0 ? index : start, depth + 1];
    else if (depth > 0 && --depth === 0) found.push({ line, start, end: index + 1 });
  }
  return depth > 0 ? [...found, { line, start, end: line.text.trimEnd().length }] : found;
}
