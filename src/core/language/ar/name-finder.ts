import { plain } from "../../text/plain.ts";
import { LETTERS, matchesOf, WORD_END, WORD_START } from "../patterns.ts";
import {
  inPlain,
  isShort,
  isSpellingOf,
  spellingsOf,
  withoutUnseenEnd,
} from "../rename/arabic-script.ts";
import {
  inSource,
  orElse,
  textAfter,
  textBefore,
  type Finder,
  type Found,
} from "../rename/finder.ts";
import { hasRtlLetters } from "../script.ts";

const TATWEEL = "\u0640";
const ARTICLE = /^[اٱ]\p{M}*ل\p{M}*(?=\p{L}{2})/u;
const CASE_VOWEL = /[\u064E-\u0650]$/;
const SECOND = /ثان\p{M}?$/u;
const WORD = `[${LETTERS}]+`;
const LAW = `${WORD_START}[وبل]?(?:قانون|نظام|لائحة|اتفاقية|معاهدة)`;

const STREET_BEFORE = inPlain(`${WORD_START}[وبل]?(?:شارع|حي|ميدان|جادة) $`);
const SUBJECT_OF_LAW = inPlain(`${LAW}(?: ال${WORD}){0,3} بشأن(?: ${WORD})?(?: ال${WORD}){0,3} $`);
const LAW_BEFORE = inPlain(`${LAW}(?: ${WORD}){0,2} $`);
const ENACTMENT_AFTER = inPlain(`^(?: و?ال${WORD}){0,2} (?:رقم|لسنة|الصادر)`);
const OTHER_ROLE_AFTER = inPlain(`^ (?:من الباطن|الفرعي)${WORD_END}`);

/** After ل the article loses its alef, and before another ل its lam too: للمورد، للجنة. */
function withPreposition(preposition: string, name: string): string {
  if (preposition === "") return name;
  if (!hasRtlLetters(name.charAt(0))) return preposition + TATWEEL + name;
  if (preposition !== "ل" || !ARTICLE.test(name)) return preposition + name;
  const stem = name.replace(ARTICLE, "");
  return stem.startsWith("ل") ? `ل${stem}` : `لل${stem}`;
}

export const nameFinder = (from: string, to: string): Finder =>
  [...withoutLastYeh(from), ...twinsOf(from)].reduce(
    (find, form) => orElse(find, twinFinder(from, form, to)),
    formFinder(from, to),
  );

const withArticle = (name: string, article: string): string =>
  name
    .split(/\s+/)
    .map((word) => article + word.replace(ARTICLE, ""))
    .join(" ");

/** A word like الثاني loses its yeh with its article, though not every typist drops it. */
function withoutLastYeh(name: string): string[] {
  if (ARTICLE.test(name)) return [];
  return SECOND.test(name)
    ? [`${name.replace(/\p{M}$/u, "")}ي`]
    : /[يى]$/.test(name)
      ? [name.slice(0, -1)]
      : [];
}

/** A party is often introduced with no article, as (طرف ثانٍ), and then always given one. */
function twinsOf(name: string): string[] {
  if (!ARTICLE.test(name))
    return [name, ...withoutLastYeh(name)].map((form) => withArticle(form, "ال"));
  const bare = withArticle(name, "");
  return [bare, ...withoutLastYeh(bare)];
}

function twinFinder(from: string, form: string, to: string): Finder {
  const isDefinite = ARTICLE.test(form);
  const isPhrase = /\s/.test(from);
  const find = formFinder(
    form,
    isDefinite === ARTICLE.test(from) ? to : withArticle(to, isDefinite ? "ال" : ""),
  );
  return (source, spelled) =>
    find(source, spelled)
      // One word with no article is an ordinary word, unless it is set off as a label.
      .filter(({ start }) => isPhrase || /[("«“]\s*$/.test(textBefore(source, start)))
      // «الطرف الثاني» can only be the party, but «طرف ثالث» may be anyone.
      .map((one) => (isPhrase && !ARTICLE.test(from) ? one : { ...one, doubt: "other-form" }));
}

function formFinder(from: string, to: string): Finder {
  const isDefinite = ARTICLE.test(from);
  const stem = from.replace(ARTICLE, "");
  const afterLam = plain(stem).startsWith("ل") ? "ل?" : "ل";
  const article = isDefinite ? `ال|(?<=ل)${afterLam}` : "|ال|(?<=ل)ل";
  const pattern = new RegExp(
    `${WORD_START}([وف]??)([ب\u0643ل]??)(${article})(${spellingsOf(stem)})(ون|\u064Aن|ان|ات)?${WORD_END}`,
    "g",
  );

  return (source, spelled) =>
    matchesOf(pattern, spelled.text).flatMap((match): Found | [] => {
      const [words, conjunction = "", preposition = "", joined = "", , ending = ""] = match;
      const end = match.index + words.length;
      const stemStart = match.index + conjunction.length + preposition.length + joined.length;
      const written = withoutUnseenEnd(
        source.slice(inSource(spelled, stemStart), inSource(spelled, end - ending.length)),
      );
      if (!isSpellingOf(written, stem)) return [];

      const gainsArticle = !isDefinite && joined !== "";
      const name = gainsArticle && !ARTICLE.test(to) ? `ال${to}` : to;
      const isOneWord = /^\S+[^اىي\P{sc=Arabic}]$/u.test(to);
      const vowel = (isOneWord && ending === "" && CASE_VOWEL.exec(written)?.[0]) || "";
      const inflected = ending === "" ? name : name.replace(/ة?(?= |$)/, ending);
      const start = inSource(spelled, match.index);
      const [before, after] = [textBefore(spelled.text, match.index), textAfter(spelled.text, end)];
      // كريم is not ك and ريم.
      const mayBeAnotherWord = !isDefinite && isShort(from) && stemStart > match.index;
      return {
        start,
        end: start + withoutUnseenEnd(source.slice(start, inSource(spelled, end))).length,
        text: conjunction + withPreposition(preposition, inflected) + vowel,
        doubt: isInLongerName(before, after)
          ? "longer-name"
          : ending !== "" || gainsArticle || mayBeAnotherWord
            ? "other-form"
            : undefined,
      };
    });
}

const isInLongerName = (before: string, after: string): boolean =>
  STREET_BEFORE.test(before) ||
  SUBJECT_OF_LAW.test(before) ||
  (LAW_BEFORE.test(before) && ENACTMENT_AFTER.test(after)) ||
  OTHER_ROLE_AFTER.test(after);
