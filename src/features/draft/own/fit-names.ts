import type { Contract } from "../../../core/contract/contract.ts";
import { lineOf } from "../../../core/contract/lines.ts";
import { quoteOf } from "../../../core/contract/mention.ts";
import { namesIn } from "../../../core/contract/parties.ts";
import { partiesOf, roleKindsOf, type Names } from "../../../core/contract/sides.ts";
import { LANGUAGES, shareScript, type LanguageCode } from "../../../core/language/language.ts";
import type { Found } from "../../../core/language/rename/finder.ts";
import { RENAME_WORDS } from "../../../core/language/rename/rename.ts";
import { languageOf } from "../../../core/language/script.ts";
import { applyChanges } from "../../../core/text/change.ts";
import { plain, plainOf, spellingKey } from "../../../core/text/plain.ts";
import { wordsOf } from "../../../core/text/words.ts";
import type { ClauseSource } from "./kept.ts";

export interface FittedNames {
  readonly text: string;
  readonly fitted: readonly (readonly [was: string, now: string])[];
  /** Names and terms that stand as they were, and may mean nothing or someone else here. */
  readonly held: readonly string[];
}

/** A contract may use a term that its order form defines, but then it uses it this often. */
const USUAL = 3;

const isSame = (one: string, other: string): boolean => spellingKey(one) === spellingKey(other);
const sharesRole = (one: Names, other: Names): boolean =>
  one.flatMap(roleKindsOf).some((kind) => other.flatMap(roleKindsOf).includes(kind));

/** Where a name stands in some text, with the particles and endings that another would take there. */
export function occurrences(
  text: string,
  language: LanguageCode,
  from: string,
  to = from,
  terms: readonly string[] = [],
): Found[] {
  const use = { texts: [text], terms, role: { isNamed: false }, isPartyName: true };
  return RENAME_WORDS[language].finder(from, to, use)(text, plainOf(text));
}

/** Calls each party by its role here where just one party has that kind of role, and holds every other name. */
export function fitNames(
  contract: Contract,
  original: string,
  language: LanguageCode,
  source: ClauseSource | undefined,
): FittedNames {
  const here = partiesOf(contract);
  const whole = contract.lines.map((line) => line.text).join(" ");
  const isKnownHere = (name: string): boolean =>
    isDefinedHere(name) ||
    here.flat().some((one) => isSame(one, name)) ||
    whole.split(plain(name)).length > USUAL;
  const isDefinedHere = (name: string): boolean =>
    contract.terms.some((term) => isSame(term.name, name));
  const isIn = (name: string): boolean => occurrences(original, language, name).length > 0;
  const [fitted, held]: [[string, string][], string[]] = [[], []];
  let text = original;

  const counterpartOf = (old: Names): Names | undefined => {
    const [only, rival] = here.filter((party) => sharesRole(party, old));
    return rival ? undefined : only;
  };
  const parties = source?.parties ?? [];
  for (const old of parties)
    for (const name of old.filter(isIn)) {
      const namesake = here.find((party) => party.some((one) => isSame(one, name)));
      const isRole = roleKindsOf(name).length > 0;
      // «الطرف الأول» and "the Company" are in many contracts, and not always on the same side.
      const isVouchedFor =
        namesake &&
        (isRole ||
          sharesRole(namesake, old) ||
          namesIn(lineOf(name, language)).length > 0 ||
          old.some((one) => one !== name && namesake.some((other) => isSame(one, other))));
      if (isVouchedFor) continue;
      const party = isRole && !isDefinedHere(name) ? counterpartOf([name]) : undefined;
      const isAlone = parties.every((other) => other === old || counterpartOf(other) !== party);
      const role = isAlone
        ? party?.find((one) => sharesRole([one], [name]) && shareScript(languageOf(one), language))
        : undefined;
      const found = role ? occurrences(text, language, name, role, source?.terms) : [];
      if (role && found.length > 0 && found.every(({ doubt }) => !doubt)) {
        text = applyChanges(text, found);
        fitted.push([name, role]);
      } else held.push(name);
    }

  const companies = original
    .split("\n")
    .flatMap((line) => namesIn(lineOf(line, language)).map(quoteOf))
    .filter(() => LANGUAGES[language].hasCapitals || !source);
  const strangers = [...companies, ...(source?.terms ?? []), ...rolesIn(original)].filter(
    (name) => !isKnownHere(name) && !parties.flat().some((one) => isSame(one, name)),
  );
  // With nothing known of its old contract, a label that tells no role may be the other side's.
  const labels = source
    ? []
    : contract.parties
        .flatMap(({ role }) => (role ? quoteOf(role) : []))
        .filter((name) => roleKindsOf(name).length === 0 && isIn(name));
  return { text, fitted, held: [...new Set([...held, ...strangers, ...labels])] };
}

/** Words and pairs of words that name a party by its role, as "Supplier" does. */
function rolesIn(text: string): string[] {
  const words = wordsOf(text).map((word) => word.replace(/['’]s$/, ""));
  const pairs = words.slice(1).map((word, at) => `${words[at] ?? ""} ${word}`);
  const isName = (name: string): boolean => !/(?<!\S)\p{Ll}/u.test(name);
  const roles = [...new Set([...pairs, ...words])].filter(
    (name) => isName(name) && roleKindsOf(name).length > 0,
  );
  // A pair may be only an article and a role.
  return roles.filter((name) => !roles.some((other) => other !== name && name.endsWith(other)));
}
