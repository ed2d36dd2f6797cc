import { distance } from "fastest-levenshtein";
import type { Contract } from "../../../core/contract/contract.ts";
import type { Line } from "../../../core/contract/lines.ts";
import { after, before, quoteOf, textOf, type Mention } from "../../../core/contract/mention.ts";
import { overlaps } from "../../../core/text/characters.ts";
import { namesIn } from "../../../core/contract/parties.ts";
import { groupBy } from "../../../core/group-by.ts";
import { LANGUAGES } from "../../../core/language/language.ts";
import {
  inAnyLanguage,
  LETTERS,
  perLanguage,
  VOCABULARY,
} from "../../../core/language/patterns.ts";
import type { CheckRule, Fault } from "../finding.ts";

const WORD = new RegExp(`[${LETTERS}\\d&]+(?:\\.[a-z]\\b)*`, "g");
const COMPANY = new RegExp(inAnyLanguage(({ parties }) => parties.company));
const SHORTEST_NAME = 6;
const SHORTEST_WORD = 5;

const patterns = perLanguage(({ any, parties, prefix }) => ({
  title: new RegExp(`^(?:${any(parties.title)}[\\s/:"«]+)+|^the `),
  related: new RegExp(`${any(parties.related, parties.kin, parties.between)}[\\s,]*$`),
  ownRight: /^,? its /,
  legalForm: new RegExp(`(?:,? ${any(parties.legalForm)}\\.?)+$`),
  prefix: new RegExp(`^${any(prefix)}$`),
}));

const keyOf = (text: string): string =>
  (text.toLowerCase().match(WORD) ?? []).join("").replaceAll(".", "");

export const partyNames: CheckRule = {
  name: "party-name",
  check(contract) {
    const names = contract.parties.flatMap(({ name }) => (name ? withoutTitle(name) : []));
    const keys = new Set(names.map(keyOfName));
    return [...groupBy(names, keyOfName)].flatMap(([key, [name]]) => {
      if (!name || key.length < SHORTEST_NAME) return [];
      const spellings = groupBy(spellingsOf(name, contract), keyOfName);
      const exact = spellings.get(key) ?? [name];
      // Two parties may be sister companies, or brothers.
      return [...spellings].flatMap(([other, variants]) =>
        [...keys].some((one) => one.endsWith(other)) || variants.some(isAnotherBody)
          ? []
          : faultOf(exact, variants),
      );
    });
  },
};

/** A name that is described or labelled in its own right, or owns or signs for another. */
function isAnotherBody(name: Mention): boolean {
  const { related, ownRight } = patterns(name.line.language);
  return related.test(before(name, 40)) || ownRight.test(after(name, 30));
}

function faultOf(exact: readonly Mention[], variants: readonly Mention[]): Fault | [] {
  const [[right], [wrong]] = [exact, variants];
  if (!right || !wrong) return [];
  // With another legal form it may be another company, and one against one shows nothing.
  const isSlip = exact.length > 1 && variants.length === 1 && formOf(right) === formOf(wrong);
  const [model, at] = [
    withoutForm(exact.find((one) => isCapitals(one) === isCapitals(wrong)) ?? right),
    withoutForm(wrong),
  ];
  return {
    severity: "warning",
    message: { code: "party-name", name: quoteOf(right), variant: quoteOf(wrong) },
    evidence: [...variants, right],
    mends: isSlip ? [{ at, text: quoteOf(model) }] : [],
  };
}

const isCapitals = (name: Mention): boolean => !/[a-z]/.test(textOf(name));

function withoutForm(name: Mention): Mention {
  const form = patterns(name.line.language).legalForm.exec(textOf(name).toLowerCase());
  return form ? { ...name, end: name.start + form.index } : name;
}

/** "Ltd" is "Limited". */
function formOf(name: Mention): string {
  const { shortForms } = VOCABULARY[name.line.language].parties;
  const words = name.line.lower.slice(withoutForm(name).end, name.end).match(WORD) ?? [];
  return keyOf([...new Set(words.map((word) => shortForms[word] ?? word))].join(""));
}

const keyOfName = (name: Mention): string => keyOf(textOf(withoutForm(name))) + formOf(name);

function withoutTitle(name: Mention): Mention {
  return {
    ...name,
    start:
      name.start +
      (patterns(name.line.language).title.exec(textOf(name).toLowerCase())?.[0].length ?? 0),
  };
}

/** Every place where the name stands, rightly or nearly so. */
function spellingsOf(name: Mention, { lines }: Contract): Mention[] {
  const { language } = name.line;
  const { legalForm } = patterns(language);
  const text = textOf(name).toLowerCase();
  const core = text.replace(legalForm, "");
  const words: string[] = core.match(WORD) ?? [];
  // A slip leaves one half of the name whole.
  const clues = [...words.filter((word) => word.length > 2), core.slice(0, 3), core.slice(-3)];
  return lines
    .filter((line) => line.language === language && clues.some((clue) => line.lower.includes(clue)))
    .flatMap((line) => {
      if (core === text) return nearIn(line, text);
      return namesIn(line).flatMap((other): Mention | [] => {
        const own = textOf(other).toLowerCase();
        const otherWords = Array.from(own.replace(legalForm, "").matchAll(WORD));
        // The name may follow other capitals, as in "Signed for Acme Ltd".
        const starts = [words.length, words.length + 1, words.length - 1].flatMap((count) =>
          count > 0 ? (otherWords.at(-count)?.index ?? []) : [],
        );
        const start = starts.find((at) => isMisspelt(own.slice(at).replace(legalForm, ""), core));
        if (start === undefined) return [];
        const found = { ...other, start: other.start + start };
        // Spelled otherwise and with another legal form as well, it is another company.
        return formOf(found) === formOf(name) || keyOf(textOf(withoutForm(found))) === keyOf(core)
          ? found
          : [];
      });
    });
}

/** Affiliates differ by a whole word, a number or initials, and a slip by a letter or two of a longer word. */
function isMisspelt(text: string, name: string): boolean {
  const [own = [], right = []] = [text, name].map((one): string[] => one.match(WORD) ?? []);
  const changed = right.flatMap((word, index) => (word === own[index] ? [] : { word, index }));
  const [{ word, index } = { word: "", index: 0 }] = changed;
  return (
    keyOf(text) === keyOf(name) ||
    (own.length === right.length &&
      changed.length === 1 &&
      word.length >= SHORTEST_WORD &&
      !/\d/.test(word) &&
      isNear(own[index] ?? "", word))
  );
}

function isNear(a: string, b: string): boolean {
  const allowed = b.length < 4 ? 0 : b.length < 9 ? 1 : b.length < 14 ? 2 : 3;
  return Math.abs(a.length - b.length) <= allowed && distance(a, b) <= allowed;
}

function nearIn(line: Line, name: string): Mention[] {
  const [key, length] = [keyOf(name), name.match(WORD)?.length ?? 0];
  const words = Array.from(line.lower.matchAll(WORD));
  const windows = words.flatMap((first, at) =>
    [length, length + 1, length - 1].flatMap((count) => {
      const run = words.slice(at, at + count);
      const [last, own] = [run.at(-1), run.map(([word]) => word).join("")];
      if (!last || !isNear(own, key)) return [];
      return {
        line,
        start: first.index,
        end: last.index + last[0].length,
        own,
        count,
        cost: distance(own, key),
      };
    }),
  );
  const best: typeof windows = [];
  for (const window of windows.sort((a, b) => a.cost - b.cost))
    if (!best.some((other) => overlaps(other, window))) best.push(window);
  return best.flatMap(({ own, count, cost, ...mention }): Mention | [] => {
    if (cost === 0) return mention;
    const joined = own.endsWith(key) ? own.length - key.length : 0;
    if (joined > 0 && patterns(line.language).prefix.test(own.slice(0, joined)))
      return { ...mention, start: mention.start + joined };
    // A short form leaves out a whole word, and one word alone is too often like another.
    const isShortForm = count < length && (key.startsWith(own) || key.endsWith(own));
    return isShortForm ||
      (length === 1 &&
        !COMPANY.test(line.lower.slice(Math.max(mention.start - 9, 0), mention.start))) ||
      /^[a-z]/.test(textOf(mention)) ||
      (LANGUAGES[line.language].hasCapitals && !isMisspelt(textOf(mention).toLowerCase(), name))
      ? []
      : mention;
  });
}
