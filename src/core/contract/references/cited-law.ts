import { askingPatterns } from "../../language/asking/asking.ts";
import { matchesOf } from "../../language/patterns.ts";
import type { Line } from "../lines.ts";
import type { Mention } from "../mention.ts";
import { overlaps } from "../../text/characters.ts";
import { findCitations, type Citation } from "./citations.ts";

/** A statute or a case, with the articles that are cited from it. */
export interface CitedLaw extends Mention {
  readonly name: string;
  readonly articles: readonly Citation[];
}

/** Room for « من » or " of the " before a statute's name, and for ", " or « و » inside a list. */
const MOST_BETWEEN = { name: 8, articles: 3 };

export function lawCitedIn(line: Line): CitedLaw[] {
  const found = matchesOf(askingPatterns(line.language).authority, line.text);
  const citations = found.length > 0 ? findCitations(line, 0) : [];
  return found.map(({ 0: words, index, groups }) => {
    const named = { start: index, end: index + words.length };
    // The list is read backwards from the name, for as long as nothing else comes between.
    const listed: Citation[] = [];
    for (const one of citations.filter(({ start }) => start < named.end).toReversed()) {
      const [next] = listed;
      const reach = next ? next.start - MOST_BETWEEN.articles : named.start - MOST_BETWEEN.name;
      if (!overlaps(one, named) && (one.end < reach || one.scope === "this-document")) break;
      listed.unshift(one);
    }
    return {
      line,
      start: Math.min(named.start, ...listed.map(({ start }) => start)),
      end: named.end,
      name: groups?.name ?? words,
      articles: listed.filter(({ within }) => !within || !listed.includes(within)),
    };
  });
}
