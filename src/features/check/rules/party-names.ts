import { distance } from "fastest-levenshtein";
import type { Contract } from "../../../core/contract/contract.ts";
import type { Line } from "../../../core/contract/lines.ts";
import { overlaps, quoteOf, textOf, type Mention } from "../../../core/contract/mention.ts";
import { namesIn } from "../../../core/contract/parties.ts";
import { groupBy } from "../../../core/group-by.ts";
import { inAnyLanguage, LETTERS, perLanguage } from "../../../core/language/patterns.ts";
import type { CheckRule, Fault } from "../finding.ts";

const WORD = new RegExp(`[${LETTERS}\\d&]+(?:\\.[a-z]\\b)*`, "g");
const COMPANY = new RegExp(inAnyLanguage(({ parties }) => parties.company));
const SHORTEST_NAME = 6;

const patterns = perLanguage(({ any, parties, prefix }) => ({
  title: new RegExp(`^(?:${any(parties.title)}[\\s/:"«]+)+`),
  legalForm: new RegExp(`(?:,? ${any(parties.legalForm)}\\.?)+$`),
  prefix: new RegExp(`^${any(prefix)}$`),
}));

const keyOf = (text: string): string =>
  (text.toLowerCase().match(WORD) ?? []).join("").replaceAll(".", "");

export const partyNames: CheckRule = {
  name: "party-name",
  check(contract) {
    const names = contract.parties.flatMap(({ name }) => (name ? withoutTitle(name) : []));
    const isRival = (name: Mention, variant: Mention): boolean =>
      // Two parties may be sister companies, or brothers.
      contract.parties.filter(
        (party) =>
          party.role &&
          party.name &&
          [name, variant].some(
            (one) => keyOf(textOf(withoutTitle(party.name ?? one))) === keyOf(textOf(one)),
          ),
      ).length > 1;
    const reported = new Set<string>();
    return names.flatMap((name) => {
      const key = keyOf(textOf(name));
      if (key.length < SHORTEST_NAME || reported.has(key)) return [];
      const spellings = groupBy(
        spellingsOf(name, contract).filter((one) => !isRival(name, one)),
        (one) => keyOf(textOf(one)),
      );
      const exact = spellings.get(key) ?? [name];
      reported.add(key);
      return [...spellings].flatMap(([variantKey, variants]) => {
        if (reported.has(variantKey)) return [];
        reported.add(variantKey);
        return faultOf(exact, variants);
      });
    });
  },
};

function faultOf(exact: readonly Mention[], variants: readonly Mention[]): Fault | [] {
  const [usual, odd] = variants.length > exact.length ? [variants, exact] : [exact, variants];
  const [[right], [wrong]] = [usual, odd];
  if (!right || !wrong) return [];
  // One against one gives no way to tell which is right.
  const isClear = usual.length > odd.length;
  return {
    severity: "warning",
    message: { code: "party-name", name: quoteOf(right), variant: quoteOf(wrong) },
    evidence: [...odd, right],
    mends: isClear
      ? odd.map((at) => ({
          at,
          text: quoteOf(right).replace(
            textOf(at).endsWith(".") || at.line.text[at.end] !== "." ? /$^/ : /\.$/,
            "",
          ),
        }))
      : [],
  };
}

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
  const key = keyOf(text);
  // A slip leaves one half of the name whole.
  const clues = [...words.filter((word) => word.length > 2), core.slice(0, 3), core.slice(-3)];
  return lines
    .filter((line) => line.language === language && clues.some((clue) => line.lower.includes(clue)))
    .flatMap((line) => {
      if (core === text) return nearIn(line, key, words.length);
      return namesIn(line).flatMap((other): Mention | [] => {
        const own = textOf(other).toLowerCase();
        const otherWords = Array.from(own.replace(legalForm, "").matchAll(WORD));
        // The name may follow other capitals, as in "Signed for Acme Ltd".
        const starts = [words.length, words.length + 1, words.length - 1].flatMap((count) =>
          count > 0 ? (otherWords.at(-count)?.index ?? []) : [],
        );
        const start = starts.find((at) =>
          isNear(keyOf(own.slice(at).replace(legalForm, "")), keyOf(core)),
        );
        if (start !== undefined) return { ...other, start: other.start + start };
        const shared = otherWords.filter(([word]) => words.includes(word)).length;
        // With another legal form as well, it is a sister company or a general partner.
        const isShortened =
          keyOf(legalForm.exec(own)?.[0] ?? "") === keyOf(text.slice(core.length)) &&
          otherWords[0]?.[0] === words[0] &&
          shared >= Math.max(words.length - 1, otherWords.length - 1) &&
          (shared > 1 || shared === otherWords.length);
        return isShortened ? other : [];
      });
    });
}

function isNear(a: string, b: string): boolean {
  const allowed = b.length < 4 ? 0 : b.length < 9 ? 1 : b.length < 14 ? 2 : 3;
  return Math.abs(a.length - b.length) <= allowed && distance(a, b) <= allowed;
}

function nearIn(line: Line, key: string, length: number): Mention[] {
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
      /^[a-z]/.test(textOf(mention))
      ? []
      : mention;
  });
}
