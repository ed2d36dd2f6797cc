import { groupBy } from "../group-by.ts";
import { LANGUAGES } from "../language/language.ts";
import { matchesOf, perLanguage, VOCABULARY, WORD_END } from "../language/patterns.ts";
import type { Clause } from "./clauses/clauses.ts";
import type { Structure } from "./clauses/find-clauses.ts";
import { labelledParties } from "./introductions/labelled-parties.ts";
import { namedParties } from "./introductions/named-parties.ts";
import { isBefore, unsure, type Party } from "./introductions/party.ts";
import { readName } from "./introductions/proper-name.ts";
import { titledNamesIn } from "./introductions/titled-names.ts";
import type { Line } from "./lines.ts";
import { textOf, type Mention } from "./mention.ts";
import type { Definition, DefinitionsIn } from "./terms/definitions.ts";

export type { Party } from "./introductions/party.ts";

const MOST_OPENING_LINES = 40;
const MOST_PARTIES = 40;

const patterns = perLanguage(({ any, parties }) => ({
  heading: new RegExp(`^${any(parties.heading)}${WORD_END}`),
  recitals: new RegExp(`^\\s*${any(parties.recital)}${WORD_END}`),
}));

const isAboutParties = ({ marker, lines }: Clause): boolean =>
  lines
    .slice(0, 2)
    .some((line) =>
      patterns(line.language).heading.test(line.lower.slice(line === marker.line ? marker.end : 0)),
    );

/** The lines that introduce the parties: those before the first clause, and a clause headed so. */
function openingOf(lines: readonly Line[], clauses: readonly Clause[]): Line[] {
  const first = clauses.find(({ marker, heading, children }) => {
    // A filing's label, as "Exhibit 1" above the title, opens nothing.
    if (marker.kind !== "item") return marker.kind !== "schedule" || marker.line.order > 3;
    return VOCABULARY[marker.line.language].clauses.bracketsItems
      ? !marker.isBracketed && (children.length > 0 || heading !== "")
      : children.length > 0;
  });
  const preamble = lines.filter(({ order }) => order < (first?.marker.line.order ?? Infinity));
  return [
    ...new Set([
      ...preamble.slice(0, MOST_OPENING_LINES),
      ...(clauses.slice(0, 8).find(isAboutParties)?.lines ?? []),
    ]),
  ];
}

/** Names of companies and, where a title shows them, of people. */
export function namesIn(line: Line): Mention[] {
  if (!LANGUAGES[line.language].hasCapitals) return titledNamesIn(line);
  let done = 0;
  return matchesOf(/(?<![\w"'-])(?:[A-Z]|\d\w*[A-Z])/g, line.text).flatMap(({ index }) => {
    const name = index < done ? undefined : readName(line.text, index, line.language);
    done = name?.end ?? done;
    const found = name?.hasLegalForm ? { line, start: name.start, end: name.end } : undefined;
    return found && !/^(?:The|This|A|Each|Any) \w+\.?$/i.test(textOf(found)) ? found : [];
  });
}

export function findParties(
  { lines, clauses, sides }: Structure,
  definitionsIn: DefinitionsIn,
): Party[] {
  const body = lines.filter(({ block }) => block.part === "body");
  const inOrder: DefinitionsIn = (some) =>
    definitionsIn(some).sort((a, b) => (isBefore(a, b) ? -1 : 1));
  const streams =
    sides.length > 0
      ? sides.map((side) => body.filter(({ language }) => language === side))
      : [body];
  return streams.flatMap((stream) => {
    const own = new Set(stream);
    const opening = openingOf(
      stream,
      clauses.filter(({ marker }) => own.has(marker.line)),
    );
    const languages = groupBy(
      opening.length > 0 ? opening : stream.slice(0, 1),
      ({ language }) => language,
    );
    return [...languages]
      .flatMap(([language, some]) =>
        LANGUAGES[language].hasCapitals
          ? namedParties(
              stream.filter((line) => line.language === language),
              some,
              language,
              inOrder,
            )
          : byLabels(some, inOrder(some)),
      )
      .slice(0, MOST_PARTIES);
  });
}

function byLabels(opening: readonly Line[], definitions: readonly Definition[]): Party[] {
  const read = (lines: readonly Line[]): Party[] =>
    labelledParties(
      lines,
      definitions.filter(({ form }) => form === "naming" || form === "role"),
    );
  // The recitals speak of others too.
  const recitals = opening.findIndex(({ lower, language }) =>
    patterns(language).recitals.test(lower),
  );
  const early = recitals > 0 ? read(opening.slice(0, recitals)) : [];
  const parties = early.length > 1 ? early : read(opening);
  const labelled = parties.filter(({ role }) => role);
  return labelled.length > 1 ? labelled : parties.map((one) => (one.role ? one : unsure(one)));
}
