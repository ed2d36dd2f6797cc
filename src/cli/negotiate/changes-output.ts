import { blockId } from "../../core/document/snapshot.ts";
import { shortened, textAfter, textBefore, type Segment } from "../../core/text/segments.ts";
import type { Stance } from "../../features/negotiate/answers/stance.ts";
import { askBehind, undoesAsk, type Changes } from "../../features/negotiate/changes/changes.ts";
import type { Issue } from "../../features/negotiate/changes/issues.ts";
import { authorsOf, isAnonymous, thisRound } from "../../features/negotiate/changes/this-round.ts";
import { assess, type Round } from "../../features/negotiate/round.ts";
import {
  effectLines,
  placeInFull,
  placeText,
  standingText,
  untrackedLines,
} from "../../features/negotiate/wording.ts";
import { translator } from "../../locales/translator.ts";

const MARKS = { kept: ["", ""], deleted: ["[-", "-]"], inserted: ["{+", "+}"] } as const;

const marked = (segments: readonly Segment[]): string =>
  shortened(segments)
    .map(({ kind, text }) => MARKS[kind].join(text))
    .join("");

const sidesOf = (...passages: (readonly Segment[])[]): { before: string; after: string } => ({
  before: passages.map(textBefore).filter(Boolean).join("\n").replaceAll("\u2029", "\n"),
  after: passages.map(textAfter).filter(Boolean).join("\n").replaceAll("\u2029", "\n"),
});

/** What `changes` prints, for programs and for people. */
export function describeChanges(
  round: Round,
  { issues, stillOpen, untracked, asks }: Changes,
  stances: ReadonlyMap<string, Stance>,
): { json: object; lines: string[] } {
  const t = translator("en");
  const { received, sent, side, insights } = round;
  const located = (issue: Issue): object => ({
    clause: placeText(issue.place, t),
    block: blockId(issue.place.block),
    part: issue.place.part,
    ...sidesOf(...issue.passages.map(({ segments }) => segments)),
  });
  const indented = (lines: (string | undefined)[]): string[] =>
    lines.flatMap((line) => (line ? `  ${line}` : []));

  const isOurFile =
    sent &&
    issues.some(({ author }) => round.ours.includes(author)) &&
    thisRound(received, round.ours, sent).ownEdits !== undefined;
  const described = issues.map((issue) => {
    const { rule = -1, standing, risk } = assess(issue, stances.get(issue.id), insights[issue.id]);
    const title = side?.playbook.rules[rule]?.title;
    const remarks = issue.threads.flatMap(({ remarks: own }) => own);
    return {
      isOwn: isOurFile && round.ours.includes(issue.author),
      json: {
        kind: issue.kind,
        author: issue.author,
        ...located(issue),
        movedFrom: issue.movedFrom && placeText(issue.movedFrom, t),
        values: issue.values,
        flips: issue.flips,
        alterations: issue.alterations,
        comments: remarks,
        isNew: sent && !askBehind(issue, asks) && !stillOpen.includes(issue),
        rule: title,
        standing,
        risk,
        meaning: insights[issue.id]?.meaning,
      },
      lines: [
        `${placeInFull(issue.place, t)}: ${t(`negotiate.kind.${issue.kind}`)} (${issue.author})`,
        ...indented([
          stillOpen.includes(issue) ? t("negotiate.stillOpen") : undefined,
          issue.movedFrom && t("negotiate.movedFrom", { place: placeInFull(issue.movedFrom, t) }),
          ...issue.passages.map(({ segments }) => marked(segments)),
          ...effectLines(issue, t),
          standing && `${title ?? ""}: ${standingText(standing, t)}`,
          insights[issue.id]?.meaning,
          ...remarks.map(({ author, text }) => `${author}: ${text}`),
        ]),
      ],
    };
  });
  const theirs = described.filter(({ isOwn }) => !isOwn);
  const own = described.filter(({ isOwn }) => isOwn);
  const authors = authorsOf(received);
  const isBlind =
    !sent && authors.some(({ name, revisions }) => revisions > 0 && isAnonymous(name));

  return {
    json: {
      authors,
      untracked: untracked.map((one) => ({
        kind: one.kind,
        clause: placeText(one.place, t),
        block: blockId(one.place.block),
        part: one.place.part,
        ...sidesOf(one.segments),
        values: one.values,
        flips: one.flips,
        details: one.details,
        repeats: one.repeats,
        summary: untrackedLines(one, t),
        undoesAsk: undoesAsk(one, asks),
      })),
      asks: asks.map(({ issue, fate, text }) => ({ fate, ...located(issue), now: text })),
      issues: theirs.map(({ json }) => json),
      ownEdits: own.map(({ json }) => json),
    },
    lines: [
      ...(isBlind ? [t("negotiate.anonymous")] : []),
      ...untracked.flatMap((one) => [
        `${t("negotiate.untracked.badge")}: ${placeInFull(one.place, t)}`,
        ...indented([marked(one.segments), ...untrackedLines(one, t), ...effectLines(one, t)]),
      ]),
      ...asks.map(
        ({ issue, fate }) =>
          `Our ask in ${placeInFull(issue.place, t)}: ${t(`negotiate.fate.${fate}`)}`,
      ),
      ...theirs.flatMap(({ lines }) => lines),
      ...(own.length > 0 ? [`${t("negotiate.untracked.own")}:`] : []),
      ...indented(own.flatMap(({ lines }) => lines)),
      `Issues: ${String(theirs.length)}. ${sent ? `Untracked changes: ${String(untracked.length)}.` : "Give --sent to look for untracked changes."}`,
    ],
  };
}
