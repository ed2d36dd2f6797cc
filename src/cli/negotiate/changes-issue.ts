import { blockId } from "../../core/document/snapshot.ts";
import { shortened, textAfter, textBefore, type Segment } from "../../core/text/segments.ts";
import type { Issue } from "../../features/negotiate/changes/issues.ts";
import { clauseText, effectLines, placeInFull } from "../../features/negotiate/wording.ts";
import { translator } from "../../locales/translator.ts";

// One clause's changes, as `changes` and `compare` print them.

const t = translator("en");

const MARKS = { kept: ["", ""], deleted: ["[-", "-]"], inserted: ["{+", "+}"] } as const;

export const marked = (segments: readonly Segment[]): string =>
  shortened(segments)
    .map(({ kind, text }) => MARKS[kind].join(text))
    .join("");

export const sidesOf = (
  ...passages: (readonly Segment[])[]
): { before: string; after: string } => ({
  before: passages.map(textBefore).filter(Boolean).join("\n").replaceAll("\u2029", "\n"),
  after: passages.map(textAfter).filter(Boolean).join("\n").replaceAll("\u2029", "\n"),
});

export const indented = (lines: readonly (string | undefined)[]): string[] =>
  lines.flatMap((line) => (line ? `  ${line}` : []));

export const located = ({ place, passages }: Issue): object => ({
  clause: clauseText(place, t),
  cell: place.cell,
  block: blockId(place.block),
  part: place.part,
  ...sidesOf(...passages.map(({ segments }) => segments)),
});

export const issueJson = (issue: Issue): object => ({
  kind: issue.kind,
  ...located(issue),
  movedFrom: issue.movedFrom && clauseText(issue.movedFrom, t),
  values: issue.values,
  flips: issue.flips,
  alterations: issue.alterations,
});

export const issueLines = (issue: Issue): (string | undefined)[] => [
  issue.movedFrom && t("negotiate.movedFrom", { place: placeInFull(issue.movedFrom, t) }),
  ...issue.alterations.map((kind) => t(`negotiate.alteration.${kind}`)),
  ...issue.passages.map(({ segments }) => marked(segments)),
  ...effectLines(issue, t),
];
