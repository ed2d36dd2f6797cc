import { structureOf } from "../../contract/clauses/find-clauses.ts";
import type { Line } from "../../contract/lines.ts";
import { mentionsOf, textOf, type Mention } from "../../contract/mention.ts";
import { overlaps } from "../../text/characters.ts";
import { findCitations, type Citation } from "../../contract/references/citations.ts";
import { lawCitedIn, type CitedLaw } from "../../contract/references/cited-law.ts";
import { visibleTextOf } from "../../contract/visible.ts";
import { articlesNumbered } from "../../source/articles.ts";
import { textsSent } from "../../source/entries.ts";
import { sourceBlockId } from "../../source/sent.ts";
import type { Source } from "../../source/source.ts";
import { plain, spellingKey } from "../../text/plain.ts";
import { isVerbatim, QUOTATION } from "./sources.ts";

/** A statute or a case that a sentence cites. */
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

const TITLE = { lines: 3, length: 120 };

/** Undefined for a source whose first lines name no statute. */
function isTitled({ snapshot }: Source, name: string): boolean | undefined {
  if (name === "") return undefined;
  const titles = structureOf(snapshot)
    .lines.slice(0, TITLE.lines)
    .filter(({ text }) => text.length < TITLE.length);
  if (titles.some(({ text }) => spellingKey(text).includes(spellingKey(name)))) return true;
  return titles.some((title) => lawCitedIn(title).length > 0) ? false : undefined;
}

/** The text of a cited article, from each source that is shown to be the statute meant. */
function textsOf(
  { steps }: Citation,
  name: string,
  sources: readonly Source[],
  { blocks, quotations }: { blocks: readonly string[]; quotations: readonly string[] },
): string[] {
  return sources.flatMap((source, position) => {
    const isNamed = isTitled(source, name);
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
}

/**
 * Gives a function that finds the statutes and cases of a sentence, and what bears each out.
 * @param papers The texts of the contract and the instructions, which may cite one themselves.
 */
export function authorityFinder(
  papers: readonly string[],
  sources: readonly Source[] = [],
): (line: Line, resting?: Resting) => Authority[] {
  let citing: { key: string; text: string }[] | undefined;
  function isInPapers(cited: CitedLaw): boolean {
    const numbers = [
      ...(textOf(cited).match(/\d+/g) ?? []),
      ...cited.articles.flatMap(({ number, designator }) =>
        designator.form === "words" ? textOf(number) : [],
      ),
    ];
    citing ??= [...papers, ...textsSent(sources)].map((text) => ({ key: spellingKey(text), text }));
    return citing.some(
      ({ key, text }) =>
        key.includes(spellingKey(cited.name)) &&
        numbers.every(
          (number) =>
            plain(text).match(/\d+/g)?.includes(number) === true || isVerbatim(number, plain(text)),
        ),
    );
  }

  return (line, { blocks = [], isOnLaw = false } = {}) => {
    const named = lawCitedIn(line);
    const bare = (isOnLaw ? findCitations(line, 0) : [])
      .filter(
        (one) => one.scope !== "this-document" && !named.some((other) => overlaps(one, other)),
      )
      .map((one): CitedLaw => ({
        line,
        start: one.start,
        end: one.end,
        name: "",
        articles: [one],
      }));
    if (named.length + bare.length === 0) return [];

    const marks = mentionsOf(line, QUOTATION, line.text);
    const quotations = marks.map((one) =>
      textOf(one)
        .slice(1, -1)
        .replace(/[.,،;؛]+$/, ""),
    );
    const all = [...named, ...bare].map((cited) => ({
      cited,
      texts: cited.articles.map((one) => textsOf(one, cited.name, sources, { blocks, quotations })),
    }));
    // Words that are not the contract's are being put in an article's mouth.
    const isQuoted = quotations.every((words) =>
      [...all.flatMap(({ texts }) => texts.flat()), ...papers].some((text) =>
        isVerbatim(words, plain(text)),
      ),
    );
    return all.flatMap(({ cited, texts }): Authority | [] => {
      const { start, end, name } = cited;
      // What a true quotation cites is no claim of ours.
      if (isQuoted && marks.some((one) => one.start < start && end < one.end)) return [];
      const isFound =
        texts.length > 0
          ? texts.every(({ length }) => length > 0)
          : sources.some((source) => isTitled(source, name));
      if (isFound) return { line, start, end, ...(isQuoted && { heldBy: "source" }) };
      // With no statute's name it may be a clause of the contract.
      return name === ""
        ? []
        : { line, start, end, ...(isQuoted && isInPapers(cited) && { heldBy: "papers" }) };
    });
  };
}
