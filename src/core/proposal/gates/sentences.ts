import { stemmer } from "stemmer";
import { structureOf } from "../../contract/clauses/find-clauses.ts";
import type { Contract } from "../../contract/contract.ts";
import { lineOf, type Line } from "../../contract/lines.ts";
import { mentionsOf, quoteOf, textOf, type Mention } from "../../contract/mention.ts";
import { overlaps } from "../../text/characters.ts";
import { isWritable } from "../../edit/wording.ts";
import { askingPatterns } from "../../language/asking/asking.ts";
import { LANGUAGES, type LanguageCode } from "../../language/language.ts";
import { textsSent } from "../../source/entries.ts";
import type { Source } from "../../source/source.ts";
import { plain, spellingKey } from "../../text/plain.ts";
import { authorityFinder } from "./authorities.ts";
import { factsIn, type Fact } from "./facts.ts";
import { isCounting, namesClauseOf } from "./prose.ts";
import { QUOTATION, sourceTest, unsourcedFinder } from "./sources.ts";
import { standsIn } from "./values.ts";

export type SentenceFault = "uncited" | "value" | "name" | "address" | "quotation" | "working";

/** Something in a sentence that has no source. */
export interface Doubt {
  readonly kind: Exclude<SentenceFault, "uncited" | "working"> | "authority";
  readonly words: string;
}

/** What all the sentences of an answer are held to. */
export interface Basis {
  readonly contract: Contract;
  readonly language: LanguageCode;
  /** A name or a quotation may stand in any of these. */
  readonly read: readonly string[];
  readonly sources?: readonly Source[];
}

/** Where one sentence's figures may come from. */
interface Figures {
  /** The paragraphs cited, and the lawyer's own words. */
  readonly cited: readonly string[];
  /** Of sums that code has done. */
  readonly results: readonly string[];
  /** The ids of the paragraphs that it rests on. */
  readonly blocks?: readonly string[];
}

/** It keeps a figure at the start from being taken for a clause's number. */
const LEAD = "~ ~ ";

/** Gives a function that finds a sentence's doubts. What was read may be a whole contract, so it is indexed once. */
export function doubtFinder(basis: Basis): (text: string, figures: Figures) => Doubt[] {
  const { contract, language, sources = [] } = basis;
  const read = [...basis.read, ...textsSent(sources), ...sources.map(({ name }) => name)];
  const languages = [...new Set([language, ...contract.lines.map((one) => one.language)])];
  const numbers = new Set(
    [contract, ...sources.map(({ snapshot }) => structureOf(snapshot))]
      .flatMap(({ clauses }) => clauses)
      .flatMap(({ path, steps }) => [path.join("."), steps.join(".")]),
  );
  const [authoritiesIn, unknownNamesIn] = [
    authorityFinder(basis.read, sources),
    unknownNameFinder({ ...basis, read }),
  ];
  const unreadIn = unsourcedFinder({
    sources: read,
    contract,
    quotations: "exact",
    settle: () => true,
  });

  return (text, { cited, results, blocks }) => {
    if (!isWritable(text)) return [{ kind: "quotation", words: "" }];
    const spoken = LEAD + text.replace(/\s/g, " ");
    const line = lineOf(spoken, language);
    const isResult = sourceTest({ sources: results, contract, takesBareNumbers: true });
    // Names are judged apart, since prose inflects them.
    const settle = (fact: Fact): true | undefined =>
      fact.kind === "name" ||
      isCounting(fact) ||
      (fact.kind === "reference"
        ? standsIn(contract, fact) || namesClauseOf(sources, fact)
        : isResult(fact)) ||
      undefined;
    const clauseNumbers = mentionsOf(line, /\d+(?:[.-]\d+)+(?!\s?%)/g).filter((one) =>
      [textOf(one).split(/[.-]/), textOf(one).split("-").reverse()].some((steps) =>
        numbers.has(steps.join(".")),
      ),
    );

    const authorities = authoritiesIn(line, { blocks });
    const figures = factsIn(spoken, language, contract).filter(({ kind }) => kind !== "name");
    const values = unsourcedFinder({
      sources: cited,
      contract,
      languages,
      settle,
      tracesDigits: true,
    })(spoken, language).filter(
      (doubt) =>
        doubt.kind === "value" &&
        !clauseNumbers.some(({ start, end }) => start <= doubt.start && doubt.end <= end),
    );
    const others = unreadIn(spoken, language);
    const names = unknownNamesIn(line).filter(
      (name) => ![...figures, ...others].some((one) => overlaps(one, name)),
    );
    const isUnclosed = /["«»]/.test(line.text.replace(QUOTATION, " "));
    return [
      ...(isUnclosed ? [{ kind: "quotation", words: "" } as const] : []),
      ...[...others, ...values, ...names.map((name) => ({ ...name, kind: "name" as const }))]
        .filter((doubt) => !authorities.some((one) => overlaps(one, doubt)))
        .map((doubt) => ({ kind: doubt.kind, words: quoteOf(doubt) })),
      ...authorities.flatMap((one) =>
        one.heldBy ? [] : { kind: "authority" as const, words: quoteOf(one) },
      ),
    ];
  };
}

/** Capitalised words, and in Persian and Arabic a title with the word after it, that the model did not read. */
function unknownNameFinder({ contract, language, read }: Basis): (line: Line) => Mention[] {
  const parties = contract.parties.flatMap(({ name, role }) =>
    [name, role].flatMap((one) => (one ? textOf(one) : [])),
  );
  const source = plain([...read, ...parties].join("\n"));
  const stems = new Set(
    source
      .toLowerCase()
      .match(/\p{L}+/gu)
      ?.map(stemmer),
  );
  const { opener, titled, ordinary } = askingPatterns(language);
  const key = LANGUAGES[language].hasCapitals ? undefined : spellingKey(source);
  return (line) => {
    const capitalised = mentionsOf(line, /(?<!\p{L})\p{Lu}\p{L}+/gu, line.text).filter((word) => {
      const lower = textOf(word).toLowerCase();
      const opensSentence = /(?:^~ ~|[.!?:])[\s"(]*$/.test(line.text.slice(0, word.start));
      const isWord = (): boolean =>
        opener.test(lower) ||
        /^[,:]/.test(line.text.slice(word.end)) ||
        contract.lines.some(({ text }) => text.includes(` ${stemmer(lower).replace(/i$/, "")}`));
      return !stems.has(stemmer(lower)) && !ordinary.test(lower) && !(opensSentence && isWord());
    });
    if (key === undefined) return capitalised;
    return [
      ...capitalised,
      ...mentionsOf(line, titled).filter((name) => !key.includes(spellingKey(textOf(name)))),
    ];
  };
}
