import { plain } from "../../text/plain.ts";
import { escaped, matchesOf } from "../patterns.ts";
import type { NameInUse } from "../rename/rename-words.ts";

/** Whether the name, between these texts, is part of a longer proper name. */
export type IsInLongerName = (before: string, after: string) => boolean;

export const KIND_OF_BODY = "company|corporation|bank|partnership|fund|trust|university";

/** Capitalised words in the middle of a sentence, where no heading or first word explains the capitals. */
const WORDS_BEFORE = /\b[a-z]+,? ((?:[A-Z][a-z]+(?:-[A-Za-z]+)? ){1,5})$/;
const PLACE_AFTER = /^ of ((?:[A-Z][a-z]+ ?){1,3})/;
const PLACE_IN_CAPITALS = /^ OF (?!(?:THE|THIS|ITS|ANY|ALL|SUCH|EACH|AN?)\b)([A-Z]+(?: [A-Z]+)?)/;
const LEGAL_FORM =
  /^(?: [A-Z][A-Za-z]+){0,2},? (?:Inc|INC|Ltd|LTD|LLC|LLP|plc|PLC|GmbH|Corp|CORP)\b/;
/** The small words of a heading or a caption that is set with capitals. */
const OPENER =
  /\b(?:The|An?|Any|All|Each|No|Such|If|By|To|Of|For|From|With|Upon|On|Against|And|Or) $/;

/** "Company" is not meant in "a Small Business Investment Company", nor "Bank" in "THE BANK OF NEW YORK". */
export function longerNames(
  { texts, terms, isPartyName }: NameInUse,
  name: string,
): IsInLongerName {
  // A short name is meant in the full name that it was taken from.
  const isBody = new RegExp(`^(?:${KIND_OF_BODY})$`, "i").test(name);
  if (isPartyName && !isBody) return () => false;
  const termWords = new Set(
    terms.flatMap((term) => term.toLowerCase().replace(/s$/, "").split(" ")),
  );
  const isOfTerm = (word: string): boolean => termWords.has(word.toLowerCase().replace(/s$/, ""));

  /** The words that make the name longer, in ordinary type. */
  function restOf(before: string, after: string): string[] | undefined {
    const lead = WORDS_BEFORE.exec(before)?.[1];
    if (lead && !isOfTerm(lead.trim().split(" ").at(-1) ?? "") && !OPENER.test(lead))
      return [lead, ""];
    const [tail, place = ""] = (isBody && PLACE_AFTER.exec(after)) || [];
    return tail && !isOfTerm(place.split(" ")[0] ?? "") ? ["", tail.trimEnd()] : undefined;
  }

  let known: { rests: string[][]; small: Set<string> } | undefined;
  function read(): NonNullable<typeof known> {
    const all = texts.map(plain);
    const pattern = new RegExp(`\\b${escaped(name)}\\b`, "g");
    const rests = all.flatMap((text) =>
      matchesOf(pattern, text).flatMap(({ index }) => {
        const rest = restOf(
          text.slice(Math.max(index - 120, 0), index),
          text.slice(index + name.length, index + name.length + 60),
        );
        return rest ? [rest.map((words) => words.toUpperCase())] : [];
      }),
    );
    return { rests, small: new Set(all.flatMap((text) => text.match(/\b[a-z]+\b/g) ?? [])) };
  }

  return (before, after) => {
    if (restOf(before, after) || LEGAL_FORM.test(after)) return true;
    if (!/[A-Z]{2} $/.test(before) && !/^ [A-Z]{2}/.test(after)) return false;
    // In capitals, the same name may stand elsewhere in ordinary type.
    const { rests, small } = (known ??= read());
    const place = isBody ? PLACE_IN_CAPITALS.exec(after)?.[1] : undefined;
    return (
      rests.some(([lead = "", tail = ""]) => before.endsWith(lead) && after.startsWith(tail)) ||
      (place?.split(" ").some((word) => !small.has(word.toLowerCase()) && !isOfTerm(word)) ?? false)
    );
  };
}
