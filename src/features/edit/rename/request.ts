import { understand } from "../../../core/contract/contract.ts";
import { lineOf } from "../../../core/contract/lines.ts";
import { findQuantities } from "../../../core/contract/values/quantities.ts";
import type { Snapshot } from "../../../core/document/snapshot.ts";
import type { RenameWords } from "../../../core/language/rename/rename-words.ts";
import { renameWords } from "../../../core/language/rename/rename.ts";
import { languageOf } from "../../../core/language/script.ts";
import { plain } from "../../../core/text/plain.ts";
import { isPartyName, termNamed } from "./names.ts";

export interface RenameRequest {
  readonly from: string;
  readonly to: string;
}

type WordKind = keyof RenameWords["request"];

const sourceFor = (kind: WordKind): string => renameWords(({ request }) => request[kind]);

/** Tests one token against the words of every language. */
function oneOf(...kinds: WordKind[]): (token: string) => boolean {
  const pattern = new RegExp(`^(?:${plain(kinds.map(sourceFor).join("|"))})$`);
  return (token) =>
    pattern.test(
      plain(token)
        .toLowerCase()
        .replace(/[\s.,،!]/g, ""),
    );
}

const saysRename = oneOf("rename");
const isVerb = oneOf("verb");
const isCue = oneOf("rename", "everywhere", "naming");
const isFiller = oneOf("rename", "verb", "everywhere", "naming", "filler");
const isLink = oneOf("link");
const opensTail = oneOf("verb", "everywhere", "opensTail");

const TOKEN = new RegExp(
  `"[^"]+"|“[^”]+”|«[^»]+»|(?<!\\S)'[^']+'|‘[^’]+’|${sourceFor("joinedLink")}|[^\\s"“«]+`,
  "g",
);
const POSSESSIVE = /['’]s$/;
const COMPANY = new RegExp(sourceFor("company"));
const GOES_ON = new RegExp(sourceFor("goesOn"));
const MOST_TOKENS = 40;
const MOST_WORDS = 4;

const isQuoted = (tokens: readonly string[]): boolean =>
  tokens.length === 1 && /^["“«'‘]/.test(tokens.join());

/** Undefined unless the words can be a name and nothing more, such as a second request or a figure. */
function nameIn(tokens: readonly string[]): string | undefined {
  const text = tokens.join(" ");
  const name = isQuoted(tokens)
    ? text.slice(1, -1).replace(/,$/, "")
    : text.replace(/(?<!\b(?:Inc|Ltd|Co|Corp))[.,،!]$/, "");
  const figures = findQuantities(lineOf(name, languageOf(name)), []);
  if (name === "" || figures.some(({ kind }) => kind !== "number")) return undefined;
  if (isQuoted(tokens)) return name;
  const goesOn = tokens.slice(1).some((word) => GOES_ON.test(word));
  return tokens.length > MOST_WORDS || goesOn || /["“«;؛?؟]/.test(name) ? undefined : name;
}

/** Recognises a request that is a rename and nothing else. Any word that it does not know leaves the request to the model. */
export function renameIn(snapshot: Snapshot, request: string): RenameRequest | undefined {
  const tokens = (request.match(TOKEN) ?? []).filter((token) => /\p{L}|\p{N}|&/u.test(token));
  if (tokens.length > MOST_TOKENS || !tokens.some(isVerb)) return undefined;
  const names = understand(snapshot);
  const interpretations = tokens.flatMap((token, at) =>
    isLink(token) ? interpretationsOf(tokens.slice(0, at), tokens.slice(at + 1)) : [],
  );
  const meant =
    interpretations.find(
      ({ from, isCued }) => isCued && (termNamed(names, from) ?? isPartyName(names, from)),
    ) ?? interpretations.findLast(({ isExplicit }) => isExplicit);
  if (!meant || POSSESSIVE.test(meant.from)) return undefined;
  const { from, to } = meant;
  // "Change the name of the Supplier to Beta Ltd" is about the company, and not its role.
  return COMPANY.test(to) && termNamed(names, from) ? undefined : { from, to };
}

interface Interpretation extends RenameRequest {
  /** Without a cue, "change the Territory to Germany" is about what the term means. */
  readonly isCued: boolean;
  /** It asks in so many words for a rename of the words that it quotes. */
  readonly isExplicit: boolean;
}

/** The longest old name first, since a word of the name may also be a filler: "Contract Price". */
function interpretationsOf(left: readonly string[], right: readonly string[]): Interpretation[] {
  const cut = right.findIndex((token, at) => at > 0 && opensTail(token));
  const [named, tail] = cut < 0 ? [right, []] : [right.slice(0, cut), right.slice(cut)];
  const fresh = named[0] === "the" ? named.slice(1) : named;
  const to = nameIn(fresh);
  if (to === undefined || !tail.every(isFiller)) return [];
  return left.flatMap((_, start) =>
    left.flatMap((_, dropped): Interpretation | [] => {
      const end = left.length - dropped;
      const old = left.slice(start, end);
      const rest = [...left.slice(0, start), ...left.slice(end), ...tail];
      const from = rest.every(isFiller) && rest.some(isVerb) ? nameIn(old) : undefined;
      if (from === undefined) return [];
      return {
        from,
        to,
        isCued: rest.some(isCue) || (isQuoted(old) && isQuoted(fresh)),
        isExplicit: rest.some(saysRename) && isQuoted(old),
      };
    }),
  );
}
