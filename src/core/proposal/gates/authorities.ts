import { structureOf } from "../../contract/clauses/find-clauses.ts";
import { lineOf, type Line } from "../../contract/lines.ts";
import { mentionsOf, overlaps, textOf, type Mention } from "../../contract/mention.ts";
import { findCitations, type Citation } from "../../contract/references/citations.ts";
import { visibleTextOf } from "../../contract/visible.ts";
import { askingPatterns } from "../../language/asking/asking.ts";
import { matchesOf } from "../../language/patterns.ts";
import { languageOf } from "../../language/script.ts";
import { articlesNumbered } from "../../source/articles.ts";
import { textsSent } from "../../source/entries.ts";
import { sourceBlockId } from "../../source/sent.ts";
import type { Source } from "../../source/source.ts";
import { plain, spellingKey } from "../../text/plain.ts";
import { isVerbatim, QUOTATION } from "./sources.ts";

/** A statute or a case, with the articles that are cited from it. */
export interface Authority extends Mention {
  /** "source" where its articles were found in one, and "papers" where those only cite it too. */
  readonly heldBy?: "source" | "papers";
}

interface Resting {
  /** The ids of the paragraphs that the sentence rests on, which show the source that it means. */
  readonly blocks?: readonly string[];
  /** True where an article may be cited with no statute's name. */
  readonly isOnLaw?: boolean;
}

interface Cited extends Mention {
  readonly name: string;
  readonly articles: readonly Citation[];
}

/** Room for « من » or " of the " between an article and its statute. */
const MOST_BETWEEN = 8;
const TITLE_LINES = 3;

function citedIn(line: Line): Cited[] {
  const found = matchesOf(askingPatterns(line.language).authority, line.text);
  const citations = found.length > 0 ? findCitations(line, 0) : [];
  return found.map(({ 0: words, index, groups }) => {
    const named = { start: index, end: index + words.length };
    const last = citations.findLast(({ start }) => start < named.end);
    const isNear = last !== undefined && last.end + MOST_BETWEEN >= named.start && last.scope !== "this-document";
    // A list is read backwards from the statute's name, for as long as nothing else comes between.
    const articles = (isNear ? citations.slice(0, citations.indexOf(last) + 1) : []).reduceRight<Citation[]>(
      (list, one) =>
        list.length === 0 || overlaps(one, named) || one.end + 3 >= (list[0]?.start ?? 0) ? [one, ...list] : list,
      [],
    );
    const start = Math.min(named.start, ...articles.map((one) => one.start));
    const outermost = articles.filter(({ within }) => !within || !articles.includes(within));
    return { line, start, end: named.end, name: groups?.name ?? words, articles: outermost };
  });
}

/** Undefined for a source whose first lines name no statute. */
function isTitled({ snapshot }: Source, name: string): boolean | undefined {
  const titles = structureOf(snapshot)
    .lines.slice(0, TITLE_LINES)
    .filter(({ text }) => text.length < 120)
    .map(({ text }) => lineOf(text, languageOf(text)));
  if (titles.some(({ text }) => spellingKey(text).includes(spellingKey(name)))) return true;
  return titles.some((title) => citedIn(title).length > 0) ? false : undefined;
}

/**
 * Gives a function that finds the statutes and cases of a sentence, and what bears each out.
 * @param papers The texts of the contract and the instructions, which may cite one themselves.
 */
export function authorityFinder(
  papers: readonly string[],
  sources: readonly Source[] = [],
): (line: Line, resting?: Resting) => Authority[] {
  const citing = [...papers, ...textsSent(sources)];
  let keys: string[] | undefined;
  const isInPapers = (cited: Cited): boolean => {
    const numbers = [...(textOf(cited).match(/\d+/g) ?? []), ...cited.articles.map(({ number }) => textOf(number))];
    return (keys ??= citing.map(spellingKey)).some(
      (key, at) =>
        key.includes(spellingKey(cited.name)) &&
        numbers.every((number) => isVerbatim(number.replace(/\(.*/, ""), plain(citing[at] ?? "").replace(/[()]/g, " "))),
    );
  };

  return (line, { blocks = [], isOnLaw = false } = {}) => {
    const named = citedIn(line);
    const bare = (isOnLaw && sources.length > 0 ? findCitations(line, 0) : [])
      .filter((one) => one.scope !== "this-document" && !named.some((other) => overlaps(one, other)))
      .map((one): Cited => ({ line, start: one.start, end: one.end, name: "", articles: [one] }));
    const all = [...named, ...bare];
    const quotations = mentionsOf(line, QUOTATION, line.text).map((one) =>
      textOf(one).slice(1, -1).replace(/[.,،;؛]+$/, ""),
    );
    const textsOf = ({ name, articles }: Cited): (string[] | undefined)[] =>
      articles.map(({ steps }) => {
        const texts = sources.flatMap((source, position) => {
          const isNamed = name === "" ? undefined : isTitled(source, name);
          return (isNamed === false ? [] : [steps.join("."), steps[0] ?? ""])
            .flatMap((number) => articlesNumbered(source, number))
            .flatMap(({ lines }) => {
              const text = plain(lines.map((one) => visibleTextOf([one])).join(" "));
              const isMeant =
                isNamed === true ||
                lines.some(({ block }) => blocks.includes(sourceBlockId(position, block.id))) ||
                quotations.some((words) => isVerbatim(words, text));
              return isMeant ? text : [];
            });
        });
        return texts.length > 0 ? texts : undefined;
      });
    const texts = all.map(textsOf);
    const held = texts.flat(2).filter((text) => text !== undefined);
    // Words that are not the contract's are being put in an article's mouth.
    const isQuoted = quotations.every((words) =>
      [...held, ...papers].some((text) => isVerbatim(words, plain(text))),
    );
    return all.flatMap((cited, at): Authority | [] => {
      const { line: own, start, end, name, articles } = cited;
      const isFound =
        articles.length > 0
          ? texts[at]?.every(Boolean)
          : sources.some((source) => isTitled(source, name));
      // With no statute's name it may be a clause of the contract.
      if (!isFound && name === "") return [];
      const heldBy = isFound ? (isQuoted ? "source" : undefined) : isInPapers(cited) ? "papers" : undefined;
      return { line: own, start, end, heldBy };
    });
  };
}
