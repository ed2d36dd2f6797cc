import type { Line } from "../../contract/lines.ts";
import {
  after,
  before,
  mentionsOf,
  sentenceOf,
  textOf,
  trimmed,
  type Mention,
} from "../../contract/mention.ts";
import { perLanguage } from "../../language/patterns.ts";
import { bracketsIn } from "../brackets.ts";
import { gathered, type Fault, type Rule } from "../finding.ts";

const patterns = perLanguage(({ whole, drafting }) => ({
  note: new RegExp(`${whole(drafting.note)}(?=[^.]{0,30}[:\\]-])`, "g"),
  query: new RegExp(`${whole(drafting.query)}|\\S \\S+[?؟]`),
}));

export const draftingNotes: Rule = {
  name: "drafting-note",
  check({ lines }) {
    const faults = lines.flatMap(notesIn).map((at): Fault => {
      // Only its own brackets show where a note ends.
      const isBracketed = /^[[(].*[\])]$/s.test(at.line.text.slice(at.start, at.end));
      const spaced = {
        ...at,
        start: at.start - Number(before(at, 1) === " " && /^(?:[\s.,;،]|$)/.test(after(at, 1))),
      };
      return {
        severity: "warning",
        message: { code: "drafting-note" },
        evidence: [at],
        mends: isBracketed ? [{ at: spaced, text: "" }] : [],
      };
    });
    return gathered(faults, "warning", { code: "drafting-notes", count: faults.length });
  },
};

export function notesIn(line: Line): Mention[] {
  const { note, query } = patterns(line.language);
  const queries = bracketsIn(line).filter((one) => query.test(textOf(one).toLowerCase()));
  const labelled = mentionsOf(line, note).map((cue): Mention => {
    const opens = ({ start }: Mention): boolean => start < cue.start && cue.start - start < 4;
    const round = before(cue, 1) === "(" ? line.text.indexOf(")", cue.end) : -1;
    if (round >= 0) return { line, start: cue.start - 1, end: round + 1 };
    return bracketsIn(line).find(opens) ?? trimmed({ ...sentenceOf(cue), start: cue.start });
  });
  const notes = [...queries, ...labelled].sort((a, b) => a.start - b.start);
  return notes.filter(({ start }, index) => start >= (notes[index - 1]?.end ?? 0));
}
