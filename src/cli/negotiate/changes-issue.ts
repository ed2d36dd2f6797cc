import { shortened, type Segment } from "../../core/text/segments.ts";
import type { Issue } from "../../features/negotiate/changes/issues.ts";
import { effectLines, placeInFull } from "../../features/negotiate/wording.ts";
import { english } from "../../locales/english.ts";

// One clause's changes, as `changes` and `compare` print them.

const t = english();

const MARKS = { kept: ["", ""], deleted: ["[-", "-]"], inserted: ["{+", "+}"] } as const;

export const marked = (segments: readonly Segment[]): string =>
  shortened(segments)
    .map(({ kind, text }) => MARKS[kind].join(text))
    .join("");

export const indented = (lines: readonly (string | undefined)[]): string[] =>
  lines.flatMap((line) => (line ? `  ${line}` : []));

export const issueLines = (issue: Issue): (string | undefined)[] => [
  issue.movedFrom && t("negotiate.movedFrom", { place: placeInFull(issue.movedFrom, t) }),
  ...issue.alterations.map((kind) => t(`negotiate.alteration.${kind}`)),
  ...issue.passages.map(({ segments }) => marked(segments)),
  ...effectLines(issue, t),
];
