import { endOf, matchesOf, perLanguage } from "../../language/patterns.ts";
import { textOf, type Mention } from "../mention.ts";
import type { Definition } from "../terms/definitions.ts";
import { isRole, labelsIn, namesNoParty } from "./labels.ts";
import { readPartyList, type PartyList } from "./party-list.ts";
import { nameKey, type Party } from "./party.ts";
import type { Passage } from "./passage.ts";
import { readName } from "./proper-name.ts";

const MOST_LISTS = 30;
const NAME_START = /(?<![\p{L}\d'"(&.-])(?:\p{Lu}|\d+\p{Lu}|\p{Ll}+\p{Lu})/gu;

const patterns = perLanguage(({ any, whole, parties, references }) => ({
  between: new RegExp(whole(parties.between), "g"),
  made: new RegExp(`${any(parties.made)}$|(?:^|\\n)\\s*(?:by and )?$`),
  anyText: new RegExp(whole(references.anyText)),
  recital: new RegExp(whole(parties.recital)),
  described: /,?\s+(?:is )?(?:an?|of|with|having|whose|located|acting)\s[^(;]{0,300}\(|,?\s*\(/y,
  related: new RegExp(`${whole(parties.related, parties.representedBy)}[\\s:]*(?:the )?$`),
}));

const isFilled = ({ name, role }: Party): boolean => (name ?? role) !== undefined;
const countOf = ({ parties }: PartyList, key: keyof Party): number =>
  parties.filter((party) => party[key]).length;

/**
 * The list that follows "between". A cover page gives the names alone, so a later list of the same
 * names with their labels is better.
 * @param opening Where the clauses begin. A table of contents may put the preamble past that.
 */
export function listedParties(
  passage: Passage,
  opening: number,
  definitions: readonly Definition[],
): PartyList | undefined {
  const { between, made, anyText, recital } = patterns(passage.language);
  const recitals = passage.lower.search(recital);
  const lists = matchesOf(between, passage.lower)
    .flatMap(({ 0: cue, index }) => {
      const lead = passage.lower.slice(Math.max(index - 400, 0), index);
      const isEarly = index < opening && (recitals < 0 || index < recitals);
      const isMade = cue.includes(" by") || cue.startsWith("parties") || made.test(lead);
      const isOwn = isMade && anyText.test(lead + cue) && !recital.test(lead.slice(-250));
      return isEarly || isOwn ? { from: index + cue.length, isSure: isEarly && isMade } : [];
    })
    .slice(0, MOST_LISTS)
    .flatMap(({ from, isSure }) => {
      const list = readPartyList(passage, from, definitions);
      const parties = list.parties.map(withRoleAsName);
      // "A conflict between the Order and the Terms" lists no one.
      const isOfParties = isSure
        ? parties.some(isFilled)
        : list.hasLegalForm || list.parties.every(({ role }) => role);
      return parties.length > 1 && isOfParties ? { ...list, parties } : [];
    });
  const [first] = lists;
  if (!first || countOf(first, "role") > 0) return first;
  const keys = first.parties.flatMap(({ name }) => (name ? nameKey(name).slice(0, 6) : []));
  const isSame = ({ parties }: PartyList): boolean =>
    parties.some(({ name }) => name && keys.includes(nameKey(name).slice(0, 6)));
  return lists.find((list) => countOf(list, "role") > 0 && isSame(list)) ?? first;
}

/** In "between Acme and the Customer", the second has a role and no name. */
function withRoleAsName(party: Party): Party {
  const { name, role } = party;
  if (name && namesNoParty(name)) return { ...party, name: undefined };
  return name && (isRole(name) || (role && isRole(role) && textOf(role) === textOf(name)))
    ? { ...party, name: undefined, role: role ?? { ...name, form: "role" } }
    : party;
}

/** With no list, a party shows by how it is introduced: "Oak Ltd, a Kent company (the "Seller")". */
export function introducedParties(
  passage: Passage,
  end: number,
  definitions: readonly Definition[],
): Party[] {
  const { text, lower, language } = passage;
  const { described, related } = patterns(language);
  const parties: Party[] = [];
  let [done, closedAt] = [0, 0];
  for (const { index } of matchesOf(NAME_START, text.slice(0, end))) {
    const found = index < done ? undefined : readName(text, index, language);
    const name = found && passage.mentionAt(found);
    if (!found || !name) continue;
    done = found.end;
    if (
      namesNoParty(name) ||
      isRole(name) ||
      parties.some(({ role }) => role && nameKey(role) === nameKey(name))
    )
      continue;
    const bracket = endOf(described, text, found.end);
    if (bracket === undefined || related.test(lower.slice(Math.max(index - 40, 0), index)))
      continue;
    const closed = endOf(/[^)]{0,300}\)/y, text, bracket) ?? bracket;
    const labels = labelsIn(passage, { start: found.end, end: closed }, definitions);
    const { role } = labels;
    const isDescribed = /^,?\s+(?:is )?an?\s/.test(text.slice(found.end, found.end + 9));
    const isSecond = parties.length > 0 && /^,? and (?:the )?$/.test(lower.slice(closedAt, index));
    const isPerson =
      found.words > 1 &&
      role !== undefined &&
      isRole(role) &&
      /^(?:,|\s*\(| of )/.test(text.slice(found.end, found.end + 4));
    if (!(
      role &&
      (found.hasLegalForm || isPerson || ((isDescribed || isSecond) && isNamedAfter(role, name)))
    ))
      continue;
    parties.push({ name, ...labels });
    done = closedAt = closed;
  }
  return parties;
}

const isNamedAfter = (role: Definition, name: Mention): boolean =>
  isRole(role) || nameKey(name).includes(nameKey(role));
