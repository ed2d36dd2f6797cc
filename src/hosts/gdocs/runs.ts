import { PARAGRAPH_BREAK } from "../../core/text/characters.ts";
import type { Bullet, Inline, Paragraph, ParagraphElement, Suggested } from "./api-shapes.ts";
import { inheritedBy, type Backdrop, type Inherited } from "./visibility.ts";

/** What the runs of one paragraph share. */
export interface Look {
  /** A block's `style`. */
  readonly style: string;
  readonly isRtl: boolean;
  readonly inherited: Inherited;
  readonly bullet: Bullet | undefined;
  /** As in a `Spot`. */
  readonly path: readonly number[];
}

/** A stretch of a paragraph in one style and under the same suggestions. */
export interface Run {
  /** A chip is a person, date, file or menu: one index wide, however long it reads. */
  readonly kind: "text" | "mark" | "chip" | "note" | "object";
  /** Its characters, even if struck out. */
  readonly text: string;
  readonly index: number;
  /** How many indexes it takes up: none for what is still to be written. */
  readonly size: number;
  readonly textStyle: Readonly<Record<string, unknown>>;
  readonly look: Look;
  /** The ids of the suggestions that add it, that remove it, and that change how it looks. */
  readonly insertions: readonly string[];
  readonly deletions: readonly string[];
  readonly restylings: readonly string[];
  readonly footnoteId?: string;
}

const LINE_BREAK = "\v";
/** Stands in a text run for anything that is not text. */
const PLACEHOLDER = "\uE907";

export const isLive = (run: Run): boolean => run.deletions.length === 0;
export const liveTextOf = (run: Run): string => (isLive(run) ? run.text : "");
export const liveText = (runs: readonly Run[]): string => runs.map(liveTextOf).join("");
export const suggestionsOn = (run: Run): string[] => [
  ...run.insertions,
  ...run.deletions,
  ...run.restylings,
];

/** A block's text as Docs spells it. */
export const toDocsText = (text: string): string =>
  text.replaceAll("\n", LINE_BREAK).replaceAll(PARAGRAPH_BREAK, "\n");

export const unite = (...lists: (readonly string[])[]): string[] => [...new Set(lists.flat())];

/** The runs of a paragraph, the last being its mark. They share the fate of the row or note `around` them. */
export function runsOf(
  paragraph: Paragraph,
  path: readonly number[],
  around: Suggested,
  backdrop: Backdrop,
): Run[] {
  const look = { ...lookOf(paragraph, path), inherited: inheritedBy(paragraph, backdrop) };
  const ofParagraph = Object.keys({
    ...paragraph.suggestedParagraphStyleChanges,
    ...paragraph.suggestedBulletChanges,
  });
  const runs = paragraph.elements.flatMap((element): Run[] => {
    const inline = inlineOf(element);
    const shared = {
      look,
      index: element.startIndex,
      size: element.endIndex - element.startIndex,
      textStyle: inline?.textStyle ?? {},
      insertions: unite(inline?.suggestedInsertionIds ?? [], around.suggestedInsertionIds),
      deletions: unite(inline?.suggestedDeletionIds ?? [], around.suggestedDeletionIds),
      restylings: Object.keys({
        ...inline?.suggestedTextStyleChanges,
        ...element.dateElement?.suggestedDateElementPropertiesChanges,
        ...element.dropdown?.suggestedDropdownPropertiesChanges,
      }),
    };
    const { textRun, footnoteReference } = element;
    if (footnoteReference)
      return [{ ...shared, kind: "note", text: "", footnoteId: footnoteReference.footnoteId }];
    if (!textRun) {
      const text = chipText(element);
      return [{ ...shared, kind: text ? "chip" : "object", text }];
    }
    return [...textRun.content.matchAll(/[\n\uE907]|[^\n\uE907]+/g)].map(({ 0: text, index }) => {
      const piece = { ...shared, index: shared.index + index, size: text.length };
      if (text === PLACEHOLDER) return { ...piece, kind: "object", text: "" };
      if (text !== "\n") return { ...piece, kind: "text", text: text.replace(/[\v\u2029]/g, "\n") };
      const restylings = unite(piece.restylings, ofParagraph);
      return { ...piece, kind: "mark", text: PARAGRAPH_BREAK, restylings };
    });
  });

  // A floating picture has no index of its own, but it goes if its paragraph does.
  const [first] = runs;
  if (!first || paragraph.positionedObjectIds.length === 0) return runs;
  return [{ ...first, kind: "object", text: "", size: 0, footnoteId: undefined }, ...runs];
}

function inlineOf(element: ParagraphElement): Inline | undefined {
  return Object.values(element).find((member) => typeof member === "object");
}

function chipText({ person, richLink, dateElement, dropdown }: ParagraphElement): string {
  const texts = [
    person?.personProperties?.name,
    person?.personProperties?.email,
    richLink?.richLinkProperties?.title,
    dateElement?.dateElementProperties?.displayText,
    dropdown?.dropdownProperties?.displayValue,
  ];
  return texts.find(Boolean) ?? "";
}

function lookOf(paragraph: Paragraph, path: readonly number[]): Omit<Look, "inherited"> {
  const { namedStyleType, alignment, indentStart, direction } = paragraph.paragraphStyle;
  const bullet = acceptedBullet(paragraph);
  const style = [
    namedStyleType,
    bullet?.listId,
    bullet?.nestingLevel,
    alignment,
    indentStart?.magnitude,
  ];
  return { style: style.join("/"), isRtl: direction === "RIGHT_TO_LEFT", bullet, path };
}

function acceptedBullet({ bullet, suggestedBulletChanges }: Paragraph): Bullet | undefined {
  let { listId = "", nestingLevel = 0 } = bullet ?? {};
  for (const { bullet: wanted, bulletSuggestionState } of Object.values(suggestedBulletChanges)) {
    if (bulletSuggestionState.listIdSuggested) listId = wanted.listId;
    if (bulletSuggestionState.nestingLevelSuggested) nestingLevel = wanted.nestingLevel;
  }
  return listId ? { listId, nestingLevel } : undefined;
}

/** Cuts a list after each run that passes the test. */
export function splitAfter(runs: readonly Run[], isLast: (run: Run) => boolean): Run[][] {
  const groups: Run[][] = [[]];
  for (const run of runs) {
    groups.at(-1)?.push(run);
    if (isLast(run)) groups.push([]);
  }
  return groups.filter((group) => group.length > 0);
}

export const isLiveMark = (run: Run): boolean => run.kind === "mark" && isLive(run);

/** The same runs, cut so that none straddles these offsets of their live text. */
export function cutAt(runs: readonly Run[], offsets: readonly number[]): Run[] {
  let next = 0;
  return runs.flatMap((run) => {
    const start = next;
    next += liveTextOf(run).length;
    const inside = offsets.filter((offset) => start < offset && offset < next);
    if (run.kind !== "text" || inside.length === 0) return run;
    const cuts = [0, ...new Set(inside.map((offset) => offset - start))].sort((a, b) => a - b);
    return cuts.map((from, position) => {
      const text = run.text.slice(from, cuts[position + 1]);
      return run.size === 0
        ? { ...run, text }
        : { ...run, text, index: run.index + from, size: text.length };
    });
  });
}
