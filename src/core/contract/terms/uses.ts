import { LANGUAGES, type LanguageCode } from "../../language/language.ts";
import { LETTERS, perLanguage, VOCABULARY } from "../../language/patterns.ts";
import type { Line } from "../lines.ts";
import type { Mention } from "../mention.ts";

export interface Use extends Mention {
  readonly key: string;
}

const WORD = new RegExp(`[${LETTERS}\\d]+`, "g");

const affixes = perLanguage(({ any, prefix, suffix }) => ({
  prefix: new RegExp(`^${any(prefix)}$`),
  suffix: new RegExp(`^${any(suffix)}$`),
}));

/** Equal for a term's singular and plural, with or without its article and its spaces. */
export function termKey(text: string, language: LanguageCode): string {
  const words = text.toLowerCase().replace("(s)", "").match(WORD) ?? [];
  return words.map((word) => word.replace(VOCABULARY[language].terms.inflection, "")).join("");
}

/** Where two terms start together, the longer is the one used. */
export function findUses(
  lines: readonly Line[],
  termKeys: Iterable<string>,
  language: LanguageCode,
): Use[] {
  const keys = new Set(termKeys);
  const beginnings = new Set(
    [...keys].flatMap((key) => Array.from(key, (_, at) => key.slice(0, at + 1))),
  );
  const { prefix, suffix } = affixes(language);
  const stems = new Map<string, string[]>();
  /** The word as it stands, then without each thing that may be joined to its front. */
  const stemsOf = (word: string): string[] => {
    const cuts = [0, 1, 2, 3, 4].filter(
      (cut) => cut === 0 || (cut < word.length && prefix.test(word.slice(0, cut))),
    );
    const found = cuts.map((cut) => termKey(word.slice(cut), language));
    stems.set(word, found);
    return found;
  };
  const keyIn = (run: string): string | undefined => {
    if (keys.has(run)) return run;
    if (!LANGUAGES[language].joinsWords) return undefined;
    const cut = [1, 2, 3, 4].find(
      (length) => keys.has(run.slice(0, -length)) && suffix.test(run.slice(-length)),
    );
    return cut === undefined ? undefined : run.slice(0, -cut);
  };

  const stemsIn = (word = ""): string[] => stems.get(word) ?? stemsOf(word);

  const uses: Use[] = [];
  for (const line of lines) {
    // Strings are much cheaper than matches, and each word is the first of its like after the last.
    const words = line.lower.match(WORD) ?? [];
    let [done, taken] = [0, 0];
    const ends = words.map((word) => (done = line.lower.indexOf(word, done) + word.length));
    words.forEach((word, at) => {
      const start = (ends[at] ?? 0) - word.length;
      if (start < taken) return;
      let longest: Use | undefined;
      for (let run of stemsIn(word)) {
        for (let next = at, end; (end = ends[next]); run += stemsIn(words[++next])[0] ?? "") {
          const key = keyIn(run);
          if (key !== undefined && end > (longest?.end ?? 0)) longest = { line, start, end, key };
          if (!beginnings.has(run)) break;
        }
      }
      if (!longest) return;
      uses.push(longest);
      taken = longest.end;
    });
  }
  return uses;
}
