import type { Atom } from "../ooxml/atoms.ts";
import type { Line } from "./lines.ts";
import type { Needle } from "./needles.ts";

export interface Reach {
  readonly range: (needle: Needle) => Word.Range;
  readonly paragraph: (line: Line) => Word.Paragraph;
}

export interface Model {
  readonly atom: Atom;
  readonly line: Line;
}

/** One call to Word. Steps run from the highest `at` down, since ranges on the web do not move (office-js #1215). */
export interface Step {
  readonly at: number;
  readonly needles: readonly Needle[];
  /** For a step that adds words: the run whose look they are meant to take. */
  readonly model?: Model;
  /** Gives a range that a comment on this step can hang from. */
  readonly run: (reach: Reach) => Word.Range;
}

/** All the steps of one way to make a change. */
export type Strategy = readonly Step[];

export function strikeStep(at: number, needles: readonly Needle[], find: Step["run"]): Step {
  return {
    at,
    needles,
    run(reach) {
      const range = find(reach);
      range.delete();
      return range;
    },
  };
}
