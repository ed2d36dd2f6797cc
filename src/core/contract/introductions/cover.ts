import { endOf, matchAt, matchesOf, perLanguage } from "../../language/patterns.ts";
import type { Line } from "../lines.ts";
import type { Mention } from "../mention.ts";
import { isRole, namesNoParty } from "./labels.ts";
import type { Party } from "./party.ts";
import type { Passage } from "./passage.ts";
import { readName } from "./proper-name.ts";

const patterns = perLanguage(({ any, whole, parties }) => ({
  label: new RegExp(
    `(?<=^|\\s\\s)\\s?"?(${any(parties.roles, parties.ordinalRole)})"?(?: \\([^()]{1,30}\\))?(?:'s)?(?: ${any(parties.nameField)})?\\s?(?:[:\\t]\\s*|$|(?<=")\\s+)`,
    "dg",
  ),
  salutation: new RegExp(
    `${whole(parties.salutation)}\\s*(?:${any(parties.title)}\\s*)?([^\\s:,]*)`,
  ),
  date: /\b(?:19|20)\d\d\b[ ]*(?:\n|\s\s)\s*/g,
}));

/** "Customer name: Oak Ltd", on one line or in two cells of a row. */
export function coverParties(lines: readonly Line[]): Party[] {
  return lines.flatMap((line, index) =>
    matchesOf(patterns(line.language).label, line.lower).flatMap((match): Party | [] => {
      const [start = 0, end = 0] = match.indices?.[1] ?? [];
      const [after, next] = [match.index + match[0].length, lines[index + 1]];
      const isAlone = line.text.slice(after).trim() === "";
      const isBeside = line.block.cell && next?.block.cell?.row === line.block.cell.row;
      const isUnder = !line.block.cell && match[0].includes(":");
      const [source, at] = isAlone ? [isBeside || isUnder ? next : undefined, 0] : [line, after];
      const name = source && nameAt(source, endOf(/\s*/y, source.text, at) ?? at);
      return name ? { name, role: { line, start, end, form: "label" } } : [];
    }),
  );
}

function nameAt(line: Line, at: number): Mention | undefined {
  const found = readName(line.text, at, line.language);
  const name = found && { line, start: found.start, end: found.end };
  // Not the next label, nor the first word of a sentence.
  const isWhole =
    name && /^(?:[,.(\n]|\s\s| ?\(| an? |\s*$)/.test(line.text.slice(name.end, name.end + 4));
  return isWhole && !isRole(name) && !namesNoParty(name) ? name : undefined;
}

/** Whom a letter is addressed to: the first company under its date, or else the person greeted. */
export function addresseeOf(passage: Passage, end: number): Party[] {
  const { text, lower, language } = passage;
  const { salutation, date } = patterns(language);
  const greeting = salutation.exec(lower.slice(0, end));
  if (!greeting) return [];
  const dated = matchesOf(date, lower.slice(0, greeting.index)).at(0);
  const from = dated ? dated.index + dated[0].length : 0;
  const names = matchesOf(/(?<=^|\n|\s{3})\S/g, text.slice(from, greeting.index)).flatMap(
    ({ index }) => {
      const found = readName(text, from + index, language);
      return found && matchAt(/\s*(?:\n|\s\s|\d)/y, text, found.end) ? found : [];
    },
  );
  const greeted = greeting[1] ?? "";
  const found =
    names.find(({ hasLegalForm }) => hasLegalForm) ??
    names.find((one) => greeted.length > 2 && lower.slice(one.start, one.end).includes(greeted));
  const name = found && passage.mentionAt(found);
  return name ? [{ name }] : [];
}
