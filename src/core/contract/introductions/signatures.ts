import { matchesOf, perLanguage } from "../../language/patterns.ts";
import { isRole, namesNoParty } from "./labels.ts";
import type { Party } from "./party.ts";
import type { Passage } from "./passage.ts";
import { readName, type ProperName } from "./proper-name.ts";

const REACH = 160;
const MOST_SIGNATURES = 80;

const patterns = perLanguage(({ whole, parties }) => ({
  signed: new RegExp(`${whole(parties.signedBy)}\\s?(?::|_|/s/)|/s/`, "g"),
  field: new RegExp(`${whole(parties.signedBy, parties.signatory)}\\s?: {0,2}$`),
  office: new RegExp(`^(?:.* )?${whole(parties.signatory)}\\s+`),
}));

/** The companies above each "By:", and anyone who signs in their own name. */
export function signingParties(passage: Passage): Party[] {
  const { text, lower, language } = passage;
  const { signed, field, office } = patterns(language);
  let done = 0;
  return matchesOf(signed, lower)
    .slice(0, MOST_SIGNATURES)
    .flatMap(({ 0: cue, index }) => {
      const from = Math.max(done, index - REACH);
      const isOwnHand = cue === "/s/" && index - done > 12 && !field.test(lower.slice(from, index));
      done = index + cue.length;
      const names: ProperName[] = [];
      for (const start of matchesOf(/(?<=\s)\p{Lu}/gu, text.slice(from, index))) {
        const at = from + start.index;
        const first = at < (names.at(-1)?.end ?? 0) ? undefined : readName(text, at, language);
        // The last signatory's office may run into the next company's name.
        const skipped = first && office.exec(lower.slice(first.start, first.end))?.[0].length;
        const name = skipped ? readName(text, at + skipped, language) : first;
        if (name) names.push(name);
      }
      const above = names.filter(
        ({ start, end, hasLegalForm, words }) =>
          !field.test(lower.slice(Math.max(start - 20, 0), start)) &&
          !/^,? its /.test(lower.slice(end, end + 6)) &&
          (hasLegalForm ||
            (words > 1 &&
              /^\P{Ll}+$/u.test(text.slice(start, end)) &&
              text.slice(end, index).trim() === "")),
      );
      const hand = isOwnHand && above.length === 0 ? ownName(passage, done) : undefined;
      return hand ? [hand] : above;
    })
    .flatMap((found): Party | [] => {
      const name = passage.mentionAt(found);
      return name && !isRole(name) && !namesNoParty(name) ? { name } : [];
    });
}

/** A conformed signature is followed by the same name in print. */
function ownName({ text, language }: Passage, at: number): ProperName | undefined {
  const [, gap = "", name] = /^(\s*)(\S.{3,40}?)[\s_-]+\2/.exec(text.slice(at, at + 200)) ?? [];
  const found = name ? readName(text, at + gap.length, language) : undefined;
  return found && name ? { ...found, end: found.start + name.length } : undefined;
}
