import type { Line } from "../../contract/lines.ts";
import type { Mention } from "../../contract/mention.ts";
import { askingPatterns } from "../../language/asking/asking.ts";
import { matchesOf } from "../../language/patterns.ts";
import { spellingKey } from "../../text/plain.ts";

/**
 * Gives a function that finds each statute or case of a line that `sources` do not name, or do not
 * cite by that article. Nothing here can show that it exists, or says what is claimed.
 */
export function authorityFinder(sources: readonly string[]): (line: Line) => Mention[] {
  let keys: string[] | undefined;
  const isHeld = (parts: readonly string[]): boolean =>
    (keys ??= sources.map(spellingKey)).some((source) =>
      parts.every((part) => source.includes(spellingKey(part))),
    );
  return (line) =>
    matchesOf(askingPatterns(line.language).authority, line.text).flatMap(
      ({ 0: words, index, groups }) =>
        isHeld([groups?.name ?? words, ...(words.match(/\d+/g) ?? [])])
          ? []
          : { line, start: index, end: index + words.length },
    );
}
