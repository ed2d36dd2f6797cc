import { distance } from "fastest-levenshtein";
import { groupBy } from "../../group-by.ts";
import type { LanguageCode } from "../../language/language.ts";
import type { Line } from "../lines.ts";
import type { Mention } from "../mention.ts";
import type { DefinitionsIn } from "../terms/definitions.ts";
import { addresseeOf, coverParties } from "./cover.ts";
import { isRole } from "./labels.ts";
import { nameKey, unsure, type Party } from "./party.ts";
import { passageOf } from "./passage.ts";
import { introducedParties, listedParties } from "./preamble.ts";
import { signingParties } from "./signatures.ts";

/** In characters. An opening of a title alone shows that a stray number was taken for the first clause. */
const [TITLE_ALONE, USUAL_OPENING, LONGEST_OPENING] = [300, 1500, 4000];
/** As far as a table of contents can push the preamble. */
const FARTHEST_PREAMBLE = 40_000;
/** In letters. A name misspelt over a signature is no new party. */
const MOST_SLIPS = 2;

const isSame = (a?: Mention, b?: Mention): boolean =>
  a !== undefined && b !== undefined && nameKey(a) === nameKey(b);
const countNamed = (parties: readonly Party[]): number => parties.filter(({ name }) => name).length;

/** The same party is often named on the cover and again in the preamble. */
function merged(parties: readonly Party[]): Party[] {
  const distinct: Party[] = [];
  for (const party of parties.filter(({ name, role }) => name ?? role)) {
    const index = distinct.findIndex(
      ({ name, role }) =>
        isSame(name, party.name) ||
        (!party.role && isSame(role, party.name)) ||
        (!role && isSame(name, party.role)) ||
        (isSame(role, party.role) && !(name && party.name)),
    );
    const known = distinct[index];
    if (!known) distinct.push(party);
    else {
      const name = isSame(known.name, party.role) ? party.name : undefined;
      distinct[index] = {
        ...known,
        name: name ?? known.name ?? party.name,
        role: known.role ?? party.role,
      };
    }
  }
  return distinct;
}

/** One name that is new fills the one place that has none. With no such place, each is a party. */
function filled(parties: readonly Party[], others: readonly Party[]): Party[] {
  const isNew = ({ name: own }: Party): boolean =>
    own !== undefined &&
    !parties.some(
      ({ name }) =>
        name &&
        (nameKey(own).includes(nameKey(name).slice(0, 8)) ||
          distance(nameKey(own), nameKey(name)) <= MOST_SLIPS),
    );
  const fresh = [
    ...groupBy(others.filter(isNew), ({ name }) => name && nameKey(name)).values(),
  ].flatMap((same) => same.slice(0, 1));
  const unnamed = parties.filter(({ name }) => !name);
  if (unnamed.length === 0) return [...parties, ...fresh];
  return parties.map((party) =>
    !party.name && unnamed.length === 1 && fresh.length === 1
      ? unsure({ ...party, name: fresh[0]?.name })
      : party,
  );
}

/**
 * For languages whose capitals show names. The preamble's list is believed first. The cover, a
 * letter's address and the signatures fill its gaps.
 */
export function namedParties(
  lines: readonly Line[],
  opening: readonly Line[],
  language: LanguageCode,
  definitionsIn: DefinitionsIn,
): Party[] {
  let length = 0;
  const early = lines.filter(
    ({ text }) => (length += text.length) - text.length < FARTHEST_PREAMBLE,
  );
  const head = passageOf(early, language);
  const last = opening.at(-1);
  const reach = last ? head.offsetOf({ line: last, start: last.text.length, end: 0 }) : 0;
  const end = Math.min(reach < TITLE_ALONE ? USUAL_OPENING : reach, LONGEST_OPENING);
  const near = definitionsIn(early);

  const found = listedParties(head, end, near);
  const introduced = introducedParties(head, Math.min(found?.start ?? end, end), near);
  // A later list is an attachment's, if the opening has parties of its own.
  const list = found && (found.start < end || countNamed(introduced) < 2) ? found.parties : [];
  const cover = coverParties(opening);
  const isCovered = ({ role }: Party): boolean => list.some((one) => isSame(one.role, role));
  let parties = merged([
    ...list,
    ...cover.filter(isCovered),
    ...(list.length > 0 ? introduced : introduced.map(unsure)),
  ]);
  if (countNamed(parties) < 2)
    parties = list.length > 0 ? filled(parties, cover) : merged([...cover, ...parties]);
  if (list.length === 0 && cover.length < 2)
    parties = merged([...parties, ...addresseeOf(head, end).map(unsure)]);
  if (countNamed(parties) < 2)
    parties = filled(parties, signingParties(passageOf(lines, language)).map(unsure));
  const roles = near.filter(
    (one) => one.form !== "pointer" && isRole(one) && opening.includes(one.line),
  );
  return parties.length < 2 ? merged([...parties, ...roles.map((role) => ({ role }))]) : parties;
}
