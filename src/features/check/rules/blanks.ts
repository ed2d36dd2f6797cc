import {
  after,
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
const LINE_TO_SIGN = 15;

const patterns = perLanguage(({ any, whole, drafting }) => ({
  blank: new RegExp(
    `_{3,}|[.…]{4,}|…{2,}|(?<=\\s|\\()(?:\\.{3}|…)(?=[\\s)])|(?<=[a-z\\u0620-\\u06D3$] )-{4,}(?= [a-z\\u0620-\\u06D3])|[●•](?=[\\])])|(?<![\\d/])/\\s+/|<<[^<>]{1,60}>>|\\?{3,}|؟{3,}|${whole(drafting.unfinished)}`,
    "g",
  ),
  meantToStay: new RegExp(`^.\\s*${any(drafting.meantToStay, drafting.withheld)}[.\\s]*.$`, "s"),
  signature: new RegExp(
    `${whole(drafting.signature)}\\s*(?:[:/]\\s*)?$|^\\s*${whole(drafting.signature)}(?::| for| by| and)`,
  ),
  toFill: new RegExp(whole(drafting.toFill)),
  signing: new RegExp(`${whole(drafting.signature, drafting.besideSignature)}\\s?[:_]`),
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
      const all = bracketsIn(line);
      const brackets = all.filter(
        (one) =>
          notesAt(one).length === 0 &&
          !isCitation(one) &&
          !isPunctuation(one) &&
          !meantToStay.test(textOf(one).toLowerCase()),
      );
      const isEmpty = (bracket: Mention): boolean => !/[\p{L}\d]/u.test(textOf(bracket));
      const takenAt = overlapFinder([...all, ...notes]);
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
        : {
            severity: evidence.some(code === "blanks" ? isInSentence : isOpen) ? "warning" : "info",
            message: { code, count: evidence.length },
            evidence,
          };
    });
  },
};

/** A rule under a table or a form's empty field has no sentence around it. */
const isInSentence = (gap: Mention): boolean =>
  /^[[{]/.test(textOf(gap)) ||
  /(?:[a-z\u0620-\u06D3]{2}[,:/]?|[$£€(]|\b(?:19|20)) {0,2}$/.test(
    gap.line.text.slice(Math.max(gap.start - 8, 0), gap.start),
  ) ||
  /^[ ,)]{1,2}[a-z\u0620-\u06D3]{2}/.test(gap.line.text.slice(gap.end, gap.end + 6));

/** On a line of its own, a bracket more often stands for a page that was left out than for a choice. */
const isOpen = (bracket: Mention): boolean =>
  bracket.line.text.trim().length > bracket.end - bracket.start ||
  !/^\[[A-Z]/.test(textOf(bracket)) ||
  patterns(bracket.line.language).toFill.test(textOf(bracket).toLowerCase());

/** "[2019] UKSC 4", and "[t]he" in a quotation. */
function isCitation({ line, start, end }: Mention): boolean {
  return /^\[(?:\d{4}\] \d* ?[A-Z]{2}|\w\][a-z])/.test(line.text.slice(start, end + 6));
}

/** Square brackets that the contract means to keep: a clause's caption, a formula, a box to tick. */
function isPunctuation(bracket: Mention): boolean {
  const [text, lead] = [textOf(bracket), before(bracket, 40)];
  return (
    (/^\[[A-Z ,&@-]+\]$/.test(text.replace(/\s+/g, " ")) && /[\d)]\s*$/.test(lead)) ||
    /^\[\(.*\) ?[x×*/+-] /.test(text) ||
    (text === "[ ]" && /^\s*$|\s\s$/.test(lead) && /^ +[a-z]/.test(after(bracket, 4)))
  );
}

/** Of one line's gaps. A line to sign on is filled in by hand, and «و ...» means "and so on". */
function toBeTyped(gaps: readonly Mention[]): Mention[] {
  const line = gaps[0]?.line;
  if (!line) return [];
  const { signature, besideSignature, signing } = patterns(line.language);
  const letters = line.text.replace(/[^\p{L}]/gu, "").length;
  const isForm =
    letters < LEAST_PROSE ||
    line.text.split(/_{3,}|\.{4,}/).every((part) => /^[^.،,]{0,60}:\s*$|^\s*$/.test(part));
  if (letters === 0 || (isForm && /^[_.]+\s*\n/.test(line.text))) return [];
  return gaps.filter((gap) => {
    const lead = before(gap, 60);
    const isEtCetera =
      (ET_CETERA.test(lead) || (/[a-z] $/.test(lead) && after(gap, 1) === ")")) &&
      gap.end - gap.start < 5;
    // A contents page's leaders, and the rules of a signature block that has run together.
    const isRule =
      (/^\.{8}/.test(textOf(gap)) && /^\s*\d{1,3}(?:\s|$)/.test(after(gap, 8))) ||
      /\/s\/?[^.]{0,60}$/.test(lead + textOf(gap).slice(0, 1)) ||
      /^\s*\/s\//.test(after(gap, 8)) ||
      (textOf(gap).startsWith("-") && /^ [A-Z]/.test(line.text.slice(gap.end, gap.end + 2))) ||
      (gap.end - gap.start >= LINE_TO_SIGN &&
        (signing.test(before(gap, 200)) || signing.test(after(gap, 80))));
    return (
      !isRule &&
      !isEtCetera &&
      !signature.test(before(gap)) &&
      !(isForm && besideSignature.test(lead))
    );
  });
}
