import { lineOf } from "../../../core/contract/lines.ts";
import { findQuantities } from "../../../core/contract/values/quantities.ts";
import type { Snapshot } from "../../../core/document/snapshot.ts";
import { languageOf } from "../../../core/language/script.ts";
import { plain } from "../../../core/text/plain.ts";
import { isPartyName, namesIn, termNamed } from "./names.ts";

export interface RenameRequest {
  readonly from: string;
  readonly to: string;
}

/** Tests one token against words in all three languages. */
function oneOf(words: string): (token: string) => boolean {
  const pattern = new RegExp(`^(?:${plain(words).replaceAll(" ", "|")})$`);
  return (token) =>
    pattern.test(
      plain(token)
        .toLowerCase()
        .replace(/[\s.,،!]/g, ""),
    );
}

const RENAME = "rename نام اسم عنوان تسمية مسمى name";
const VERB = "rename change replace تغییر عوض جایگزین تبدیل غيّر استبدل بدّل تغيير أعد عدّل";
const EVERYWHERE =
  "throughout everywhere wherever globally across all every whole entire سراسر همه همهجا کل تمام كله كامل جميع أينما حيثما";
const NAMING = "defined term party word اصطلاح واژه کلمه عبارت طرف المصطلح مصطلح المعرّف لفظ كلمة";
const FILLER =
  "please the this in of from it appears occurs contract agreement document references? mentions? instances? to party's لطفا در از را جا قرارداد متن تعریفشده بده دهید کن کنید شود في من العقد ورد وردت المواضع الطرف";

const saysRename = oneOf(RENAME);
const isVerb = oneOf(VERB);
const isCue = oneOf(`${RENAME} ${EVERYWHERE} ${NAMING}`);
const isFiller = oneOf(`${RENAME} ${VERB} ${EVERYWHERE} ${NAMING} ${FILLER}`);
const isLink = oneOf("to with as into by به با إلى ب ليصبح لتصبح");
const opensTail = oneOf(`${VERB} ${EVERYWHERE} in please در في`);

const TOKEN = /"[^"]+"|“[^”]+”|«[^»]+»|(?<!\S)'[^']+'|‘[^’]+’|ب(?=ال\S\S)|[^\s"“«]+/g;
const POSSESSIVE = /['’]s$/;
const COMPANY = /\b(?:Inc|Ltd|Limited|LLC|LLP|plc|Corp|GmbH)\b|^(?:شرکت|شركة) /;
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
  const goesOn = tokens
    .slice(1)
    .some((word) => /^(?!of$)[a-z]|^و|^(?:ثم|اما|ولی|لكن|مگر|إلا|فقط|در|في)$/.test(word));
  return tokens.length > MOST_WORDS || goesOn || /["“«;؛?؟]/.test(name) ? undefined : name;
}

/** Recognises a request that is a rename and nothing else. Any word that it does not know leaves the request to the model. */
export function renameIn(snapshot: Snapshot, request: string): RenameRequest | undefined {
  const tokens = (request.match(TOKEN) ?? []).filter((token) => /\p{L}|\p{N}|&/u.test(token));
  if (tokens.length > MOST_TOKENS || !tokens.some(isVerb)) return undefined;
  const names = namesIn(snapshot);
  const readings = tokens.flatMap((token, at) =>
    isLink(token) ? readingsOf(tokens.slice(0, at), tokens.slice(at + 1)) : [],
  );
  const reading =
    readings.find(
      ({ from, isCued }) => isCued && (termNamed(names, from) ?? isPartyName(names, from)),
    ) ?? readings.findLast(({ isExplicit }) => isExplicit);
  if (!reading || POSSESSIVE.test(reading.from)) return undefined;
  const { from, to } = reading;
  // "Change the name of the Supplier to Beta Ltd" is about the company, and not its role.
  return COMPANY.test(to) && termNamed(names, from) ? undefined : { from, to };
}

interface Reading extends RenameRequest {
  /** Without a cue, "change the Territory to Germany" is about what the term means. */
  readonly isCued: boolean;
  /** It asks in so many words for a rename of the words that it quotes. */
  readonly isExplicit: boolean;
}

/** The longest old name first, since a word of the name may also be a filler: "Contract Price". */
function readingsOf(left: readonly string[], right: readonly string[]): Reading[] {
  const cut = right.findIndex((token, at) => at > 0 && opensTail(token));
  const [named, tail] = cut < 0 ? [right, []] : [right.slice(0, cut), right.slice(cut)];
  const fresh = named[0] === "the" ? named.slice(1) : named;
  const to = nameIn(fresh);
  if (to === undefined || !tail.every(isFiller)) return [];
  return left.flatMap((_, start) =>
    left.flatMap((_, dropped): Reading | [] => {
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
