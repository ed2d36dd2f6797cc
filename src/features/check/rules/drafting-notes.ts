import type { Line } from "../../../core/contract/lines.ts";
import {
  after,
  before,
  mentionsOf,
  overlapFinder,
  sentenceOf,
  textOf,
  trimmed,
  type Mention,
} from "../../../core/contract/mention.ts";
import { perLanguage } from "../../../core/language/patterns.ts";
import { bracketsIn } from "../brackets.ts";
import { gathered, type Fault, type CheckRule } from "../finding.ts";

/** Set off by marks that contracts do not use for their own words. */
const SET_OFF = /<<[^<>]{12,400}>>|(?<![[*])\*{2,3} ?[^*\s\]][^*]{12,400}\*{2,3}/g;
const IN_ROUND_BRACKETS = /\([^()]{12,400}\)/g;
/** A question that follows a full sentence. One that opens a paragraph is a heading or a form's. */
const QUESTION = /(?<=\p{L}{2}\. )[^.?؟"«[(]{12,200}[?؟](?!["»)\]])/gu;

const patterns = perLanguage(({ whole, drafting }) => ({
  note: new RegExp(`${whole(drafting.note)}(?=[^.]{0,30}[:\\]-])|\\b(?:todo|fixme)(?=\\s?:)`, "g"),
  aside: new RegExp(whole(drafting.aside)),
  query: new RegExp(`${whole(drafting.query)}|\\S \\S+[?؟]`),
}));

export const draftingNotes: CheckRule = {
  name: "drafting-note",
  check({ lines }) {
    const faults = lines.flatMap(notesIn).map((at): Fault => {
      // Only its own brackets show where a note ends.
      const isBracketed = /^[[(<*].*[\])>*]$/s.test(at.line.text.slice(at.start, at.end));
      // "The fee is [amount to be confirmed]" would be left with a hole.
      const standsApart =
        /(?:^|[.;:؛!?؟)\]])\s*$/.test(before(at, 9)) ||
        textOf(at).toLowerCase().search(patterns(at.line.language).note) >= 0;
      const spaced = {
        ...at,
        start: at.start - Number(before(at, 1) === " " && /^(?:[\s.,;،]|$)/.test(after(at, 1))),
      };
      return {
        severity: "warning",
        message: { code: "drafting-note" },
        evidence: [at],
        mends: isBracketed && standsApart ? [{ at: spaced, text: "" }] : [],
      };
    });
    return gathered(faults, "warning", { code: "drafting-notes", count: faults.length });
  },
};

/** A questionnaire puts its question after a heading. */
const followsSentence = (question: Mention): boolean =>
  !/(?:^|\d\.)\s*(?:\S+\s+){1,5}$/.test(before(question));

export function notesIn(line: Line): Mention[] {
  const { note, query, aside } = patterns(line.language);
  const saying = (cue: RegExp) => (one: Mention) => cue.test(textOf(one).toLowerCase());
  const [brackets, setOff] = [bracketsIn(line), mentionsOf(line, SET_OFF)];
  const bracketsAt = overlapFinder(brackets);
  const queries = [
    ...[...brackets, ...setOff].filter(saying(query)),
    ...[...mentionsOf(line, IN_ROUND_BRACKETS), ...setOff].filter(saying(aside)),
    ...(/[?؟]/.test(line.text) && line.text.length > 80
      ? mentionsOf(line, QUESTION).filter(followsSentence)
      : []),
  ];
  const labelled = mentionsOf(line, note).map((cue): Mention => {
    const opens = ({ start }: Mention): boolean => start < cue.start && cue.start - start < 4;
    const round = before(cue, 1) === "(" ? line.text.indexOf(")", cue.end) : -1;
    if (round >= 0) return { line, start: cue.start - 1, end: round + 1 };
    const bracket = bracketsAt({ start: cue.start - 4, end: cue.start }).find(opens);
    return bracket ?? trimmed({ ...sentenceOf(cue), start: cue.start });
  });
  const notes = [...queries, ...labelled].sort((a, b) => a.start - b.start);
  return notes.filter(({ start }, index) => start >= (notes[index - 1]?.end ?? 0));
}
