import { HALF_SPACE, YEH } from "../../text/characters.ts";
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
  textAfter,
  textBefore,
  type Doubt,
  type Finder,
  type Found,
} from "../rename/finder.ts";

const [KASRA, HAMZA_ABOVE] = ["\u0650", "\u0654"];
const HAMZA_EZAFE = /(?:\u0654|\u06C0|\u06C2)$/;
const WORD = `[${LETTERS}]+`;

const STREET_BEFORE = inPlain(`${WORD_START}(?:خیابان|کوچه|میدان|بلوار) $`);
const SUBJECT_OF_LAW = inPlain(`قانون (?:روابط|حمایت از(?: حقوق)?)(?: ${WORD} و)? $`);
const LAW_BEFORE = inPlain(`(?:قانون|آیین ?نامه)(?: ${WORD}){0,4} $`);
const ENACTMENT_AFTER = inPlain(`^(?: ${WORD}){0,2} مصوب${WORD_END}`);
const OTHER_ROLE_AFTER = inPlain(`^ (?:فرعی|دست دوم)${WORD_END}`);
// Some typists put a half-space where a space belongs.
const SMALL_WORD_BEFORE = inPlain(`${WORD_START}(?:به|با|از|بر|و|که|یا|توسط) $`);
const SMALL_WORD_AFTER = inPlain(`^ (?:را|و|به|با|از|در|است|ن?می)${WORD_END}`);

const endsInVowel = (name: string): boolean => /[اآو]$/.test(name);
/** The heh of فروشنده is a vowel, and that of دانشگاه is not. */
const endsInSilentHeh = (name: string): boolean => /(?<![او])ه$/.test(name);

/** After a consonant the ezafe is not written, unless the contract marks it. */
function withEzafe(name: string, old: string): string {
  if (endsInVowel(name)) return name + YEH.persian;
  if (endsInSilentHeh(name)) return name + (old === HAMZA_ABOVE ? old : HALF_SPACE + YEH.persian);
  return old === KASRA ? name + old : name;
}

function animatePluralOf(name: string): string {
  if (endsInSilentHeh(name)) return `${name.slice(0, -1)}گان`;
  return endsInVowel(name) ? `${name}${YEH.persian}ان` : `${name}ان`;
}

export function nameFinder(from: string, to: string): Finder {
  // After a consonant, a yeh makes another word: پیمانکاری.
  const ezafe = endsInVowel(from) ? "ی" : endsInSilentHeh(from) ? " ی" : "(?!)";
  const animate = `${spellingsOf(animatePluralOf(from))}|${spellingsOf(from)}ین`;
  const pattern = new RegExp(
    plain(
      `${WORD_START}(${isShort(from) ? "" : "[وب]??"})(?:(${spellingsOf(from)})(?:(${ezafe})|( ?ها(?:یی?)?|را))?|(${animate}))${WORD_END}`,
    ),
    "g",
  );

  return (source, spelled) =>
    matchesOf(pattern, spelled.text).flatMap((match): Found | [] => {
      const [words, particle = "", name = "", yeh = "", ending = "", plural = ""] = match;
      const [first, last] = [match.index + particle.length, match.index + words.length];
      const [start, nameEnd] = [inSource(spelled, first), inSource(spelled, first + name.length)];
      const whole = withoutUnseenEnd(source.slice(start, inSource(spelled, last)));
      const range = { start, end: start + whole.length };
      if (plural !== "") return { ...range, text: animatePluralOf(to), doubt: "other-form" };

      const written = withoutUnseenEnd(source.slice(start, nameEnd));
      if (
        !isSpellingOf(
          written.replace(HAMZA_EZAFE, (mark) => plain(mark)),
          from,
        )
      )
        return [];
      const mark = HAMZA_EZAFE.test(written) ? HAMZA_ABOVE : written.endsWith(KASRA) ? KASRA : yeh;
      const suffix = source.slice(nameEnd, range.end).replace(/^\P{L}+/u, "");
      const gap = plain(suffix) === "را" ? " " : /[اآدذرزژو]$/.test(to) ? "" : HALF_SPACE;
      return {
        ...range,
        text: ending !== "" ? to + gap + suffix : mark === "" ? to : withEzafe(to, mark),
        doubt: doubtAbout(textBefore(spelled.text, match.index), textAfter(spelled.text, last), [
          source.charAt(start - 1) === HALF_SPACE,
          source.charAt(range.end) === HALF_SPACE,
        ]),
      };
    });
}

function doubtAbout(
  before: string,
  after: string,
  [isJoinedBefore, isJoinedAfter]: readonly [boolean, boolean],
): Doubt | undefined {
  const isCompound =
    (isJoinedBefore && /\p{L} $/u.test(before) && !SMALL_WORD_BEFORE.test(before)) ||
    (isJoinedAfter && /^ \p{L}/u.test(after) && !SMALL_WORD_AFTER.test(after));
  const isTitle =
    STREET_BEFORE.test(before) ||
    SUBJECT_OF_LAW.test(before) ||
    (LAW_BEFORE.test(before) && ENACTMENT_AFTER.test(after));
  return isCompound || isTitle || OTHER_ROLE_AFTER.test(after) ? "longer-name" : undefined;
}
