import {
  before,
  mentionsOf,
  overlapFinder,
  textOf,
  type Mention,
} from "../../../core/contract/mention.ts";
import { inAnyLanguage, perLanguage } from "../../../core/language/patterns.ts";
import { bracketsIn } from "../brackets.ts";
import type { CheckRule, Fault } from "../finding.ts";
import { notesIn } from "./drafting-notes.ts";

const ET_CETERA = new RegExp(`\\s${inAnyLanguage(({ drafting }) => drafting.etCetera)}\\s*$`);
const LEAST_PROSE = 25;

const patterns = perLanguage(({ any, whole, drafting }) => ({
  blank: new RegExp(
    `_{3,}|[.…]{4,}|…{2,}|(?<=\\s|\\()(?:\\.{3}|…)(?=[\\s)])|(?<=\\s)-{4,}(?=\\s)|[●•](?=[\\])])|(?<![\\d/])/\\s+/|<<[^<>]{1,60}>>|\\?{3,}|؟{3,}|${whole(drafting.unfinished)}`,
    "g",
  ),
  meantToStay: new RegExp(`^.\\s*${any(drafting.meantToStay)}[.\\s]*.$`, "s"),
  signature: new RegExp(
    `${whole(drafting.signature)}\\s*(?:[:/]\\s*)?$|^\\s*${whole(drafting.signature)}(?::| for| by| and)`,
  ),
  besideSignature: new RegExp(
    `(?:^|[\\s(])${any(drafting.signature, drafting.besideSignature)}[^\\s:]{0,3}(?: [^\\s:]+){0,4}[\\s:/]*$`,
  ),
}));

/** However many there are, blanks make one card and brackets another. */
export const blanks: CheckRule = {
  name: "blank",
  check({ lines }) {
    const found = lines.map((line) => {
      const { blank, meantToStay } = patterns(line.language);
      const notes = notesIn(line);
      const notesAt = overlapFinder(notes);
      const brackets = bracketsIn(line).filter(
        (one) =>
          notesAt(one).length === 0 &&
          !isCitation(one) &&
          !meantToStay.test(textOf(one).toLowerCase()),
      );
      const isEmpty = (bracket: Mention): boolean => !/[\p{L}\d]/u.test(textOf(bracket));
      const takenAt = overlapFinder([...brackets, ...notes]);
      const gaps = toBeTyped(mentionsOf(line, blank).filter((gap) => takenAt(gap).length === 0));
      return {
        blanks: [...gaps, ...brackets.filter(isEmpty)].sort((a, b) => a.start - b.start),
        brackets: brackets.filter((one) => !isEmpty(one)),
      };
    });
    return (["blanks", "brackets"] as const).flatMap((code): Fault | [] => {
      const evidence = found.flatMap((one) => one[code]);
      return evidence.length === 0
        ? []
        : { severity: "warning", message: { code, count: evidence.length }, evidence };
    });
  },
};

/** "[2019] UKSC 4", and "[t]he" in a quotation. */
function isCitation({ line, start, end }: Mention): boolean {
  return /^\[(?:\d{4}\] \d* ?[A-Z]{2}|\w\][a-z])/.test(line.text.slice(start, end + 6));
}

/** Of one line's gaps. A line to sign on is filled in by hand, and «و ...» means "and so on". */
function toBeTyped(gaps: readonly Mention[]): Mention[] {
  const line = gaps[0]?.line;
  if (!line) return [];
  const { signature, besideSignature } = patterns(line.language);
  const letters = line.text.replace(/[^\p{L}]/gu, "").length;
  const isForm =
    letters < LEAST_PROSE ||
    line.text.split(/_{3,}|\.{4,}/).every((part) => /^[^.،,]{0,60}:\s*$|^\s*$/.test(part));
  if (letters === 0 || (isForm && /^[_.]+\s*\n/.test(line.text))) return [];
  return gaps.filter((gap) => {
    const lead = before(gap, 60);
    const isEtCetera = ET_CETERA.test(lead) && gap.end - gap.start < 5;
    return !isEtCetera && !signature.test(before(gap)) && !(isForm && besideSignature.test(lead));
  });
}
