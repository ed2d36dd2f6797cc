import { LANGUAGES } from "../language/language.ts";
import { perLanguage, VOCABULARY, WORD_END, WORD_START } from "../language/patterns.ts";
import { spellingKey } from "../text/plain.ts";
import type { Structure } from "./clauses/find-clauses.ts";
import type { Line } from "./lines.ts";
import { before, mentionsOf, quoteOf, textOf, trimmed, type Mention } from "./mention.ts";
import type { Definition } from "./terms/definitions.ts";
import type { Term } from "./terms/terms.ts";

/** A template's party has a role and no name, and a letter's may have a name and no role. */
export interface Party {
  readonly name?: Mention;
  readonly role?: Definition;
}

const MOST_OPENING_LINES = 40;
const MOST_PARTIES = 40;
const MOST_WORDS = 7;
const CAPITALISED = "(?:[A-Z][\\w'&.-]*|\\d\\w*[A-Z]\\w*)";

const patterns = perLanguage(({ hasCapitals, any, whole, and, parties }) => {
  const word = `(?!${any(parties.particulars)}${WORD_END})[\\u0620-\\u06D3]+`;
  return {
    heading: new RegExp(`^${any(parties.heading)}${WORD_END}`),
    role: new RegExp(`^${any(parties.roles, parties.ordinalRole)}$`),
    legalForm: new RegExp(
      `(?:,? ${any(parties.legalForm)}(?![\\w'-])\\.?)+(?=$| (?!\\S+ ${any(parties.legalForm)}\\.?$))`,
    ),
    representative: new RegExp(`${WORD_START}${any(parties.representedBy)}[^،,;()]{0,45}$`),
    onlyTitles: new RegExp(`^(?:${any(parties.title)}[\\s/]*)+$`),
    introduced: new RegExp(
      `(?:^[^\\u0620-\\u06D3]*(?:\\S+\\s?[-.:)]\\s*)?|[:؛/]\\s*|${whole(parties.between, and)}\\s*)["«]?$`,
    ),
    name: hasCapitals
      ? new RegExp(
          `(?<![\\w"])${CAPITALISED}(?:(?: (?:&|of|de|al|bin))? ${CAPITALISED}){0,${String(MOST_WORDS)}}(?:, (?:Inc|INC|LLC|Ltd|LTD|L\\.?P|LLP|L\\.L\\.C)\\b\\.?| (?:plc|Ltd|Limited)\\b)?`,
          "g",
        )
      : new RegExp(
          `(?<=${WORD_START}${any(parties.beforeTitle)}?)${any(parties.title)}${WORD_END}(?:\\s?[/:]\\s?|\\s)["«]?${word}(?: ${word}){0,${String(MOST_WORDS - 1)}}`,
          "g",
        ),
  };
});

/** The lines that introduce the parties: those before the first clause, and a clause headed so. */
function openingOf({ lines, clauses, sides }: Structure): Line[] {
  const isAboutParties = ({ marker, lines: own }: (typeof clauses)[number]): boolean =>
    own
      .slice(0, 2)
      .some((line) =>
        patterns(line.language).heading.test(
          line.lower.slice(line === marker.line ? marker.end : 0),
        ),
      );
  const languages = sides.length > 0 ? sides : [undefined];
  return languages.flatMap((language) => {
    const isOwn = (line: Line): boolean =>
      line.block.part === "body" && (language ?? line.language) === line.language;
    const own = clauses.filter(({ marker }) => isOwn(marker.line));
    const first = own.find(({ marker, heading, children }) => {
      const { bracketsItems } = VOCABULARY[marker.line.language].clauses;
      return (
        marker.kind !== "item" ||
        (bracketsItems
          ? !marker.isBracketed && (children.length > 0 || heading !== "")
          : children.length > 0)
      );
    });
    const preamble = lines.filter(
      (line) => isOwn(line) && line.order < (first?.marker.line.order ?? Infinity),
    );
    return [
      ...preamble.slice(0, MOST_OPENING_LINES),
      ...(own.slice(0, 8).find(isAboutParties)?.lines ?? []),
    ];
  });
}

/** Names of companies and, where a title shows them, of people. */
export function namesIn(line: Line): Mention[] {
  const { name, legalForm } = patterns(line.language);
  const names = mentionsOf(line, name, line.text);
  if (!LANGUAGES[line.language].hasCapitals) return names;
  return names
    .flatMap((found) => {
      const form = legalForm.exec(textOf(found).toLowerCase());
      return form ? withoutLead({ ...found, end: found.start + form.index + form[0].length }) : [];
    })
    .filter((found) => !/^(?:(?:The|This|A|Each|Any) )?\w+\.?$/i.test(textOf(found)));
}

function withoutLead(name: Mention): Mention {
  const lead =
    /^(?:(?:between|and|by|for|to|signed|dear|if|whereas|[a-z]\.(?= the ))\s)+/i.exec(
      textOf(name),
    )?.[0] ?? "";
  // A full stop after a whole word ends the sentence.
  return trimmed({
    ...name,
    start: name.start + lead.length,
    end: name.end - Number(/(?:[a-z]{5}|LLC|LLP|PLC)\.$/.test(textOf(name))),
  });
}

/** Not a blank to be filled, nor someone who signs for a party, nor a company that a recital mentions. */
function isIntroduced(name: Mention): boolean {
  const { representative, introduced, onlyTitles } = patterns(name.line.language);
  const lead = before(name, 70);
  if (
    representative.test(lead) ||
    /\[[^\]]*$/.test(lead) ||
    onlyTitles.test(textOf(name).toLowerCase())
  )
    return false;
  return LANGUAGES[name.line.language].hasCapitals || introduced.test(lead);
}

export function findParties(structure: Structure, terms: readonly Term[]): Party[] {
  const opening = [...new Set(openingOf(structure))];
  const labels = terms
    .flatMap(({ definitions }) => definitions)
    .filter(({ form, line }) => form !== "pointer" && opening.includes(line));
  const isRole = (label: Definition): boolean =>
    patterns(label.line.language).role.test(textOf(label).toLowerCase());
  const names = opening
    .flatMap((line) => [...namesIn(line), ...peopleIn(line)].sort((a, b) => a.start - b.start))
    .filter(isIntroduced)
    .slice(0, MOST_PARTIES);

  const taken = new Set<Definition>();
  const named = names.map((name, index): Party => {
    const next = names.slice(index + 1).find(({ line }) => line.language === name.line.language);
    const isBefore = (a: Mention, b: Mention): boolean =>
      a.line.order < b.line.order || (a.line === b.line && a.start < b.start);
    const own = labels.filter(({ line }) => line.language === name.line.language);
    const leading = own.findLast(
      (label) =>
        label.form !== "naming" &&
        isRole(label) &&
        isBefore(label, name) &&
        name.line.order - label.line.order < 2 &&
        !taken.has(label),
    );
    const following = own.filter(
      (label) =>
        (label.form === "naming" || label.form === "role") &&
        isBefore(name, label) &&
        (!next || isBefore(label, next)) &&
        label.line.order - name.line.order < 4,
    );
    const role =
      following.find(isRole) ?? leading ?? following.find(({ line }) => line === name.line);
    if (role) taken.add(role);
    return { name, role };
  });
  const unnamed = labels
    .filter((label) => isRole(label) && !taken.has(label))
    .map((role): Party => ({ role }));
  // The same party is often named on the cover and again in the preamble.
  const seen = new Set<string>();
  return [
    ...named.filter(({ role }) => role),
    ...named.filter(({ role }) => !role),
    ...unnamed,
  ].filter((party) => {
    const keys = [party.name, party.role].flatMap((mention) =>
      mention ? spellingKey(quoteOf(mention)) : [],
    );
    const isNew = !seen.has(keys[0] ?? "");
    keys.forEach((key) => seen.add(key));
    return isNew;
  });
}

/** "Jane Roe, an individual residing at …". */
function peopleIn(line: Line): Mention[] {
  if (!LANGUAGES[line.language].hasCapitals) return [];
  const { name, legalForm } = patterns(line.language);
  return mentionsOf(line, name, line.text)
    .map(withoutLead)
    .filter(
      (found) => /^\S+ \S/.test(textOf(found)) && !legalForm.test(textOf(found).toLowerCase()),
    )
    .filter(
      (found) =>
        /(?:^|\b(?:between|and)|^\s*\(?\w[.)])\s*$/.test(before(found, 12)) &&
        /^(?:, an? |,? (?:of|residing) | \((?:the )?")/.test(
          line.text.slice(found.end, found.end + 12),
        ),
    )
    .filter((found) => !/^This |Agreement/i.test(textOf(found)));
}
