import { blockId } from "../../core/document/snapshot.ts";
import { textAfter, textBefore, type Segment } from "../../core/text/segments.ts";
import type { Issue } from "../../features/negotiate/changes/issues.ts";
import type { Place } from "../../features/negotiate/changes/place.ts";
import { clauseText } from "../../features/negotiate/wording.ts";
import { english } from "../../locales/english.ts";
import type { ClauseChange, Reworded } from "../negotiation-types.ts";

const t = english();

export function located(
  place: Place,
  passages: readonly { readonly segments: readonly Segment[] }[],
): Reworded & Pick<Place, "cell"> {
  const side = (textOf: typeof textBefore): string =>
    passages
      .map(({ segments }) => textOf(segments))
      .filter(Boolean)
      .join("\n")
      .replaceAll("\u2029", "\n");
  return {
    clause: clauseText(place, t),
    cell: place.cell,
    block: blockId(place.block),
    part: place.part,
    before: side(textBefore),
    after: side(textAfter),
  };
}

/** One clause's changes, for `changes` and `compare`. */
export const issueJson = (issue: Issue): ClauseChange & Pick<Issue, "alterations"> => ({
  kind: issue.kind,
  ...located(issue.place, issue.passages),
  movedFrom: issue.movedFrom && clauseText(issue.movedFrom, t),
  values: issue.values,
  flips: issue.flips,
  alterations: issue.alterations,
});
