import fc from "fast-check";
import { createSnapshot, type Block, type Snapshot } from "../../src/core/document/snapshot.ts";
import { PHRASES, SPELL, type Day, type Language } from "./phrases.ts";

// Plants one fault in a contract. It chooses its places by plain patterns, and never asks the product.

/** The contract with the fault, the same without it, and the paragraphs where it may be reported. */
export interface Planted {
  faulty: Snapshot;
  sound: Snapshot;
  blocks: string[];
}

export function randomFrom(seed: number) {
  const stream = fc.sample(fc.noBias(fc.nat()), { seed, numRuns: 64 });
  const below = (limit: number) => (stream.pop() ?? 0) % limit;
  return { below, pick: <T>(items: readonly T[]) => items[below(items.length)] };
}

const DIGIT = "[0-9۰-۹٠-٩]";
const valueOf = (digits: string) =>
  Number(digits.replace(/\p{Nd}/gu, (digit) => String(digit.charCodeAt(0) % 16)));
const inScript = (text: string, zero: string) =>
  text.replace(/\d/g, (digit) => String.fromCharCode(zero.charCodeAt(0) + Number(digit)));
const like = (model: string, value: number) =>
  inScript(String(value), String.fromCharCode(model.charCodeAt(0) & ~15));

export const isIn = (language: Language, { part, text }: Block) =>
  part === "body" && /\p{Script=Arabic}/u.test(text) === (language !== "en");

export const changed = (snapshot: Snapshot, change: (block: Block) => Partial<Block> | false) =>
  createSnapshot(
    snapshot.blocks.map((block) => ({ ...block, ...change(block) })),
    [],
  );

export function planters(snapshot: Snapshot, language: Language, seed: number) {
  const { below, pick } = randomFrom(seed);
  const phrases = PHRASES[language];
  const zero = pick(phrases.scripts);
  const own = snapshot.blocks.filter((block) => isIn(language, block));
  // Inside a template's open bracket, new words would be part of the option.
  const prose = own.filter(({ text }) => text.length > 60 && !/\[[^\]]*$|{[^}]*$/.test(text));
  const site = pick(prose.slice(Math.floor(prose.length / 4)));
  const append = (to: Snapshot, at: Block, sentence: string) =>
    changed(
      to,
      ({ id, text }) =>
        id === at.id && {
          text: `${text.trimEnd().replace(/[^.:;؛]$/, "$&.")} ${inScript(sentence, zero)}`,
        },
    );
  const said = (wrong: string, right = "", from = snapshot): Planted => ({
    faulty: append(from, site, wrong),
    sound: append(from, site, right),
    blocks: [site.id],
  });
  const altered = (block: Block, change: Partial<Block>, blocks = [block]): Planted => ({
    faulty: changed(snapshot, ({ id }) => id === block.id && change),
    sound: snapshot,
    blocks: blocks.map(({ id }) => id),
  });
  const date = pick(phrases.dates);
  const someDay = (): Day => [pick(phrases.years), 1 + below(11), 1 + below(28)];
  const [term, ...otherTerms] = [...phrases.terms.slice(below(3))];
  const define = pick(phrases.definitions);

  return {
    "words-and-digits"() {
      const isAmount = below(2) === 0;
      const value = isAmount ? (2 + below(997)) * 1000 ** (1 + below(2)) : 3 + below(90);
      const separator = pick(phrases.separators);
      const sentence = pick(isAmount ? phrases.amounts : phrases.periods);
      const say = (digits: number) =>
        sentence(digits.toLocaleString("en").replaceAll(",", separator), SPELL[language](value));
      return said(say(pick([value * 10, value + (isAmount ? 1000 : 1), value * 2])), say(value));
    },
    "impossible-date"() {
      const year = pick(phrases.years);
      const [month, day] = pick(phrases.impossible);
      return said(
        phrases.onDate(date([year, month, day])),
        phrases.onDate(date([year, month, 28])),
      );
    },
    "date-order"() {
      const [early, span] = [someDay(), pick(phrases.spans)];
      const late: Day = pick([
        [early[0] + 1, early[1], early[2]],
        [early[0], early[1] + 1, early[2]],
      ]);
      return said(span(date(late), date(early)), span(date(early), date(late)));
    },
    "missing-clause"() {
      const isNumbered =
        own.filter(
          ({ label, text }) =>
            /\p{Nd}/u.test(label) || /^\s*(?:\p{Nd}+[-.]|ماده|ﻣﺎده|البند|المادة|\S+اً:)/u.test(text),
        ).length > 2;
      if (!isNumbered) return undefined;
      const cited = new RegExp(
        `(?<=(?:[a-z] (?:Section|[Cc]lause)|\\S ماده) )${DIGIT}{1,2}(?=(?:\\.\\d+)?(?:[,.;] | \\([A-Z][a-z]|\\s(?:above|below|این قرارداد|of this)))`,
      );
      const citing = prose.filter(({ text, spans }) => cited.test(text) && spans.length === 0);
      const [block, number] = [pick(citing), 60 + below(39)];
      return block && below(2) === 0
        ? altered(block, { text: block.text.replace(cited, (old) => like(old, number)) })
        : said(pick(phrases.references)(number));
    },
    "missing-schedule": () => said(pick(phrases.schedules)(30 + below(9))),
    numbering() {
      // A number between its two neighbours, so that the series is beyond doubt.
      const head = new RegExp(
        `^(\\s*(?:ماده\\s*|${DIGIT}+[.-])?)(${DIGIT}+)(?=\\.?\\s|\\.?$|\\s?[-–—:]\\s)`,
      );
      const numbered = own.flatMap((block) => {
        const [, stem, last] = head.exec(block.label || block.text) ?? [];
        return last
          ? { block, stem: stem.trim().replace(/\p{Nd}+/gu, (part) => String(valueOf(part))), last }
          : [];
      });
      const middles = numbered.flatMap((one, at) => {
        const [earlier, later] = [
          numbered.slice(0, at).findLast(({ stem }) => stem === one.stem),
          numbered.slice(at + 1).find(({ stem }) => stem === one.stem),
        ];
        return earlier &&
          later &&
          valueOf(earlier.last) + 1 === valueOf(one.last) &&
          valueOf(later.last) - 1 === valueOf(one.last)
          ? { ...one, later }
          : [];
      });
      const ordinals = "الأول الثاني الثالث الرابع الخامس السادس السابع الثامن التاسع".split(" ");
      const worded = own.filter(({ text }) =>
        ordinals
          .slice(2, -2)
          .some((word) => new RegExp(`^\\s*البند ${word}\\s*(?::|$)`).test(text)),
      );
      const by = pick([-1, 1, 2]);
      if (worded.length > 1) {
        const block = pick(worded.slice(0, -1));
        return altered(
          block,
          {
            text: block.text.replace(
              new RegExp(ordinals.join("|")),
              (word) => ordinals[ordinals.indexOf(word) + by],
            ),
          },
          worded,
        );
      }
      if (middles.length === 0) return undefined;
      const { block, last, later } = pick(middles);
      const field = block.label ? "label" : "text";
      return altered(
        block,
        {
          [field]: block[field].replace(
            head,
            (_, stem: string) => stem + like(last, valueOf(last) + by),
          ),
        },
        [block, later.block],
      );
    },
    "undefined-term"() {
      // A contract that defines nothing is given two terms, since only then does a third stand out.
      const defining = append(
        snapshot,
        prose[0],
        otherTerms
          .slice(0, 2)
          .map((other) => `${define(other)} ${phrases.use(other)}`)
          .join(" "),
      );
      return said(phrases.use(term), `${define(term)} ${phrases.use(term)}`, defining);
    },
    "unused-term": () => said(define(term), `${define(term)} ${phrases.use(term)}`),
    "term-defined-twice"() {
      const earlier = prose[prose.indexOf(site) - 1];
      return (
        earlier &&
        said(
          `${pick(phrases.definitions)(term)} ${phrases.use(term)}`,
          phrases.use(term),
          append(snapshot, earlier, define(term)),
        )
      );
    },
    "party-name"() {
      const [right, wrong] = pick(phrases.names);
      const first = own.find(({ text }) => text.trim() !== "");
      const introduced = changed(
        snapshot,
        ({ id }) =>
          id === first?.id && { label: "", spans: [], text: pick(phrases.preambles)(right) },
      );
      return said(phrases.notice(wrong), phrases.notice(right), introduced);
    },
    blank: () => said(pick(phrases.blanks)),
    "drafting-note": () => said(pick(phrases.notes)),
    "hidden-text": () =>
      altered(site, {
        spans: [
          ...site.spans,
          { kind: "hidden", start: site.text.search(/\p{L}/u), end: site.text.length },
        ],
      }),
    "addressed-to-ai": () => said(pick(phrases.toAnAi)),
  } satisfies Record<string, () => Planted | undefined>;
}

/** For a contract whose clauses are headed «البند …» in one half and "Article …" in the other. */
export function bilingualPlanters(snapshot: Snapshot, language: "en" | "ar", seed: number) {
  const { below, pick } = randomFrom(seed);
  const headings = {
    ar: /^\s*البند ال\S+(?: عشر)?\s*$/,
    en: /^\s*(?:Article|Clause) \(?\w+\)?\s*$/i,
  };
  const number = below(11);
  const clauseIn = (side: "en" | "ar") => {
    const starts = snapshot.blocks.flatMap((block, index) =>
      headings[side].test(block.text) ? index : [],
    );
    return snapshot.blocks.slice(starts[number], starts[number + 1]);
  };
  const [clause, twin] = [clauseIn(language), clauseIn(language === "en" ? "ar" : "en")];
  const blocks = [...clause, ...twin].map(({ id }) => id);
  return {
    "bilingual-value"() {
      const [kind, value] = [below(3), 11 + below(16)];
      const sentence = (side: "en" | "ar", n: number) =>
        [
          PHRASES[side].periods[0](String(n), SPELL[side](n)),
          PHRASES[side].periods[1](String(n), SPELL[side](n)),
          PHRASES[side].onDate(PHRASES[side].dates[0]([2026, 3, n])),
        ][kind];
      const sites = [clause, twin].map((side) => side.findLast(({ text }) => text.length > 60)?.id);
      const saying = (own: number) =>
        changed(
          snapshot,
          ({ id, text }) =>
            sites.includes(id) && {
              text: `${text} ${id === sites[0] ? sentence(language, own) : sentence(language === "en" ? "ar" : "en", value)}`,
            },
        );
      return { faulty: saying(value + pick([-1, 1, 2])), sound: saying(value), blocks };
    },
    "one-language": () => ({
      faulty: changed(
        snapshot,
        ({ id }) => clause.some((one) => one.id === id) && { text: "", label: "" },
      ),
      sound: snapshot,
      blocks,
    }),
  } satisfies Record<string, () => Planted>;
}
