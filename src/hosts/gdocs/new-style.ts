import { groupBy } from "../../core/group-by.ts";
import { isLive, liveText, type Run } from "./runs.ts";
import { isFaint } from "./visibility.ts";

/** The runs of a paragraph, as new text will stand among them. */
interface Around {
  readonly replaced: readonly Run[];
  readonly before: readonly Run[];
  readonly after: readonly Run[];
}

const isWords = (run: Run): boolean => isLive(run) && run.kind === "text" && !isFaint(run);
const isLinked = (run: Run | undefined): boolean => run?.textStyle.link !== undefined;
const keyOf = ({ textStyle }: Run): string => JSON.stringify(textStyle);

/**
 * New words look like those that they replace or stand beside, and of those like the most usual in
 * the paragraph, so that neither a bold term nor a link spreads. A new paragraph looks like the bulk
 * of the one before it.
 */
export function styleFor(
  { replaced, before, after }: Around,
  isParagraph: boolean,
): Run["textStyle"] {
  const words = [...before, ...after].filter(isWords);
  const alike = groupBy(words, keyOf);
  const merit = (run: Run): number =>
    run.text.trim() === "" ? 0 : liveText(alike.get(keyOf(run)) ?? []).length;
  const best = (runs: readonly Run[]): Run | undefined =>
    runs.toSorted((a, b) => merit(b) - merit(a))[0];
  const unlinked = (runs: readonly Run[]): Run[] => runs.filter((run) => !isLinked(run));

  const old = replaced.filter(isWords);
  const [previous, next] = [before.findLast(isWords), after.find(isWords)];
  const neighbours = [previous ?? [], next ?? []].flat();
  const nearby = isParagraph ? [] : old.length > 0 ? old : neighbours;
  const isInLink = old.length > 0 || (isLinked(previous) && isLinked(next));
  const model =
    best(unlinked(nearby)) ?? (isInLink ? best(nearby) : undefined) ?? best(unlinked(words));
  return (model ?? after.slice(-1).find((mark) => !isFaint(mark)))?.textStyle ?? {};
}
