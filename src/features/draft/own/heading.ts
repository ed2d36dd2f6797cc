import { outlineOf } from "../../../core/contract/clauses/clauses.ts";
import { markerOf } from "../../../core/contract/clauses/markers.ts";
import { lineOf } from "../../../core/contract/lines.ts";
import { placeOf } from "../../../core/contract/mention.ts";
import type { LanguageCode } from "../../../core/language/language.ts";
import { partsOf } from "../../../core/proposal/kept/parts.ts";
import { spellingKey } from "../../../core/text/plain.ts";
import { numberedLines, type KeptClause } from "./kept.ts";

/**
 * A clause's heading, and its lines without it. A heading in its own text comes before the name
 * that it was kept under, which may be the lawyer's private label.
 */
export function splitHeading(
  clause: KeptClause,
  language: LanguageCode,
): { heading: string; text: string } {
  const lines = numberedLines(clause)
    .flatMap((line) => line.split("\n").map((one) => one.trim()))
    .filter(Boolean);
  const text = lines.join("\n");
  const [head, next] = partsOf(text, language).parts;
  const unchanged = { heading: clause.heading, text };
  if (!head || (head.marker && head.place?.length !== 0)) return unchanged;

  // A number may stand alone, with the heading under it.
  const at = head.from === head.line.text.length && next && !next.marker ? 1 : 0;
  const { start } = placeOf({ line: head.line, start: head.from, end: head.from });
  const [number, words] =
    at === 0 ? [text.slice(0, start), lines[0]?.slice(start) ?? ""] : ["", lines[1] ?? ""];
  const [, title = "", rest = ""] = /^(.*?)\s*(?:[.:](?:\s+|$)|$)(.*)$/.exec(words) ?? [];
  const isNamed = spellingKey(title) === spellingKey(clause.heading);
  const isTitle = (head.marker !== undefined || title === words) && readsAsHeading(words, language);
  const isWholeClause = rest === "" && lines.length === at + 1;
  if (isWholeClause || !(isNamed || isTitle)) return unchanged;
  return {
    heading: isNamed ? clause.heading : title,
    text: lines
      .with(at, number + rest)
      .join("\n")
      .trim(),
  };
}

function readsAsHeading(words: string, language: LanguageCode): boolean {
  const line = lineOf(`1.\t${words}`, language);
  return markerOf(line) !== undefined && Boolean(outlineOf([line]).clauses[0]?.heading);
}
