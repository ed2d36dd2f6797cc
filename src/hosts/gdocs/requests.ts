import { groupBy } from "../../core/group-by.ts";
import type { Request, Segment } from "./add-on.ts";
import type { Stretch } from "./read-story.ts";
import { isLive, splitAfter, toDocsText, type Run } from "./runs.ts";

/** What a pending batch comes to. The requests descend through each segment, so none moves another's text. */
export function textRequests(
  stretches: readonly Stretch[],
  drafted: ReadonlySet<string>,
): Request[] {
  const isNew = (run: Run): boolean => run.insertions.some((id) => drafted.has(id));
  const isStruck = (run: Run): boolean => run.deletions.some((id) => drafted.has(id));

  return [...groupBy(stretches, ({ segment }) => segment)].flatMap(([segment, story]) => {
    // What one edit adds and the next strikes need not be written at all.
    const runs = story.flatMap((one) => one.runs).filter((run) => !isNew(run) || isLive(run));
    const roleOf = (run: Run | undefined): string =>
      run && isNew(run) ? "new" : run && isStruck(run) ? "struck" : "kept";
    let position = 0;
    const groups = splitAfter(runs, (run) => {
      const next = runs[++position];
      return (
        roleOf(run) !== roleOf(next) || (isStruck(run) && next?.index !== run.index + run.size)
      );
    });

    return groups
      .map((group, at): Request[] => {
        const [first, last] = [group[0], group.at(-1)];
        if (!first || !last || roleOf(first) === "kept") return [];
        const range = { ...segment, startIndex: first.index, endIndex: last.index + last.size };
        if (isStruck(first)) return [{ deleteContentRange: { range } }];
        // Docs styles new text like the character before it or, at a paragraph's start, after it.
        const previous = groups[at - 1]?.at(-1);
        const neighbour = previous && previous.kind !== "mark" ? previous : groups[at + 1]?.[0];
        return insertion(group, segment, first.index, neighbour?.textStyle ?? {});
      })
      .reverse()
      .flat();
  });
}

function insertion(
  runs: readonly Run[],
  segment: Segment,
  index: number,
  inherited: Run["textStyle"],
): Request[] {
  const text = toDocsText(runs.map((run) => run.text).join(""));
  let endIndex = index;
  const restyling = runs.flatMap(({ kind, text: { length }, textStyle }): Request[] => {
    const range = { ...segment, startIndex: endIndex, endIndex: (endIndex += length) };
    const fields = Object.keys({ ...inherited, ...textStyle }).filter(
      (name) => JSON.stringify(inherited[name]) !== JSON.stringify(textStyle[name]),
    );
    if (kind === "mark" || fields.length === 0) return [];
    return [{ updateTextStyle: { range, textStyle, fields: fields.join(",") } }];
  });
  return [{ insertText: { location: { ...segment, index }, text } }, ...restyling];
}
