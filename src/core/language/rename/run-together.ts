import { LETTERS, matchesOf, WORD_END, WORD_START } from "../patterns.ts";
import { plain } from "../../text/plain.ts";
import { isShort, spellingsOf } from "./arabic-script.ts";
import { inSource, type Finder, type Found } from "./finder.ts";

const UNJOINED = "[ادذرزژو]";

/**
 * After a letter that never joins the next, a missing space hardly shows, and typists leave it
 * out. Code cannot tell that from a longer word, so each of these is only a look-alike.
 */
export function runTogetherFinder(from: string, to: string): Finder {
  if (isShort(from)) return () => [];
  const name = spellingsOf(from);
  const canRunOn = new RegExp(`${UNJOINED}$`).test(plain(from));
  const pattern = new RegExp(
    `(?<=[${LETTERS}]${UNJOINED})(${name})${WORD_END}|${WORD_START}${canRunOn ? name : "(?!)"}(?=[${LETTERS}]{2})`,
    "g",
  );
  return (_, spelled) =>
    matchesOf(pattern, spelled.text).map(({ 0: words, 1: following, index }): Found => ({
      start: inSource(spelled, index),
      end: inSource(spelled, index + words.length),
      text: following ? ` ${to}` : `${to} `,
      doubt: "run-together",
    }));
}
