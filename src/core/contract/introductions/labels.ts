import { matchesOf, perLanguage } from "../../language/patterns.ts";
import { overlaps, type Range } from "../../text/characters.ts";
import { before, textOf, type Mention } from "../mention.ts";
import type { Definition } from "../terms/definitions.ts";
import type { Party } from "./party.ts";
import type { Passage } from "./passage.ts";

const patterns = perLanguage(({ any, parties, suffix }) => ({
  role: new RegExp(`^(?:the )?${any(parties.roles)}${any(suffix)}?$`),
  ordinal: new RegExp(`^${any(parties.ordinalRole)}$`),
  noParty: new RegExp(`^${any(parties.noParty)}$`),
  pronoun: new RegExp(`^${any(parties.pronoun)}$`),
}));

const tester =
  (name: keyof ReturnType<typeof patterns>) =>
  (label: Mention): boolean =>
    patterns(label.line.language)[name].test(textOf(label).toLowerCase());

/** "First Party", «طرف ثان». */
export const isOrdinalRole = tester("ordinal");
export const isRole = (label: Mention): boolean => tester("role")(label) || isOrdinalRole(label);
/** The contract, its date and its parties together are named in the same breath as each party. */
export const namesNoParty = (label: Mention): boolean => !isRole(label) && tester("noParty")(label);

/** In brackets, with its quotation marks misplaced or missing. */
const LOOSE_LABEL =
  /\(\s?(?:the )?(?:["']{1,2}\s?([A-Z][\w&@-]*(?: [A-Z][\w&-]*){0,3})(?=[,.]?["')])|([A-Z][\w&-]*(?: [A-Z][\w&-]*){0,3})\s?\))/dg;
/** In characters: how soon a bare label follows its name, and a second label the first. */
const [BARE_WITHIN, ALIAS_WITHIN] = [6, 60];

function looseLabelsIn(passage: Passage, { start, end }: Range): Definition[] {
  return matchesOf(LOOSE_LABEL, passage.text.slice(start, end)).flatMap(
    ({ 1: quoted, indices }): Definition | [] => {
      const [from = 0, to = 0] = indices?.[1] ?? indices?.[2] ?? [];
      const label = passage.mentionAt({ start: start + from, end: start + to });
      return label &&
        (quoted !== undefined ||
          from < BARE_WITHIN ||
          isRole(label) ||
          /^[A-Z]{4,}$/.test(textOf(label)))
        ? { ...label, form: "naming" }
        : [];
    },
  );
}

/** What the words in `range`, which follow a party's name, call that party. */
export function labelsIn(
  passage: Passage,
  range: Range,
  definitions: readonly Definition[],
): Pick<Party, "role" | "aliases"> {
  const { offsetOf } = passage;
  const given = definitions.filter(
    (one) =>
      offsetOf(one) >= range.start &&
      offsetOf(one) < range.end &&
      (one.form === "naming" || one.form === "role"),
  );
  const loose = looseLabelsIn(passage, range).filter(
    (one) =>
      (given.length === 0 ||
        isRole(one) ||
        !textOf(one).includes(" ") ||
        /["']/.test(before(one, 2))) &&
      !given.some((other) => other.line === one.line && overlaps(one, other)),
  );
  const labels = [...given, ...loose]
    .filter((one) => !namesNoParty(one))
    .sort((a, b) => offsetOf(a) - offsetOf(b));
  const role = labels.find((one) => !tester("pronoun")(one)) ?? labels[0];
  const isAlias = (one: Definition): boolean =>
    role !== undefined &&
    offsetOf(one) > offsetOf(role) &&
    offsetOf(one) - offsetOf(role) < ALIAS_WITHIN &&
    isRole(one) &&
    !textOf(one).startsWith(textOf(role));
  return { role, aliases: labels.filter(isAlias) };
}
