import {
  isPublic,
  MEASURED_ASPECTS,
  PARAGRAPH_ASPECTS,
  PENDING,
  TEXT_ASPECTS,
  type Aspect,
  type Inset,
  type Look,
  type Styled,
} from "../../../core/document/appearance.ts";
import { measuresDiffer } from "../../../core/document/measures.ts";
import type { Paragraph } from "../../../core/document/pieces.ts";
import type { Range } from "../../../core/text/characters.ts";
import type { Difference } from "../../../core/text/exact-diff.ts";
import type { Shown } from "./shown.ts";

/** One thing, other than wording, that is not as it was sent. */
export interface Detail {
  readonly what: Aspect | Inset["kind"] | "frame";
  readonly how: "added" | "removed" | "changed";
  /** The words that it bears on. */
  readonly words?: string;
  /** Where a reader can be told: an address, an equation, a number. */
  readonly before?: string;
  readonly after?: string;
}

/** A paragraph, and the version that it is in. */
export type Located = readonly [Paragraph, Shown];

const WRITTEN_OUT: readonly Aspect[] = ["link", "field", "font"];
/** Where a file does not name one, each program supplies its own. */
const SUPPLIED: readonly Aspect[] = ["font", "size"];
/** Programs mark right-to-left text as such when they save, and so switch the set that these come from. */
const BY_SCRIPT: readonly Aspect[] = ["font", "size", "bold", "italic"];
/** A field that is updated takes these afresh from its source. */
const REFRESHED: readonly Aspect[] = ["font", "size", "highlight"];

const isUnseen = ({ hidden, faint }: Look): boolean => Boolean(hidden ?? faint);
const howOf = (before = "", after = ""): Detail["how"] =>
  !before ? "added" : !after ? "removed" : "changed";

/** True if a tracked change of format has come since. One with no date cannot be told from ours. */
const isTracked = (was: Styled, now: Styled): boolean =>
  was.revised === PENDING ||
  (now.revised !== undefined && (now.revised !== was.revised || now.revised.endsWith("@")));

function differs(aspect: Aspect, was: Styled, now: Styled): boolean {
  const [before = "", after = ""] = [was.look[aspect], now.look[aspect]];
  if (before === after) return false;
  // A field that has become plain text still reads the same.
  if (aspect === "field") return before !== "" && after !== "";
  // A copy for sending loses its links to the sender's own files.
  if (aspect === "link") return after !== "" || isPublic(before);
  // These follow their section's revisions, and not their paragraph's.
  if (aspect === "margins") return measuresDiffer(before, after);
  if (MEASURED_ASPECTS.some((one) => one === aspect))
    return !isTracked(was, now) && measuresDiffer(before, after);
  if (isTracked(was, now) || (SUPPLIED.includes(aspect) && !(before && after))) return false;
  if (BY_SCRIPT.includes(aspect) && was.look.isComplex !== now.look.isComplex) return false;
  // Programs differ on whether the entries in a table of contents look like links.
  if (was.look.field === "TOC" && (aspect === "colour" || aspect === "underline")) return false;
  if (was.look.field && REFRESHED.includes(aspect)) return false;
  // LibreOffice has no justification by kashida, and saves none.
  if (aspect === "alignment" && before.endsWith("Kashida") && ["", "both"].includes(after))
    return false;
  const [wasUnseen, isNowUnseen] = [isUnseen(was.look), isUnseen(now.look)];
  return aspect === "hidden" || aspect === "faint"
    ? wasUnseen !== isNowUnseen
    : !wasUnseen && !isNowUnseen;
}

const keys = new WeakMap<Look, string>();

function keyOf({ look }: Styled): string {
  let key = keys.get(look);
  if (key === undefined) keys.set(look, (key = JSON.stringify(look)));
  return key;
}

/** True for most pairs of paragraphs, which then need no closer look. */
export function isJustAsSent([was, sent]: Located, [now, received]: Located): boolean {
  const areAlike = (old: readonly Styled[], fresh: readonly Styled[]): boolean =>
    old.length === fresh.length &&
    old.every((one, at) => {
      const other = fresh[at];
      return other?.end === one.end - was.start + now.start && keyOf(one) === keyOf(other);
    });
  return (
    was.text === now.text &&
    areAlike(sent.styledIn(was), received.styledIn(now)) &&
    areAlike(sent.marksOf(was), received.marksOf(now))
  );
}

/** How the words that a paragraph has kept look otherwise. Ranges are in the sent paragraph. */
export function wordsRestyled(
  [was, sent]: Located,
  [now, received]: Located,
  changes: readonly Difference[],
  aspects: readonly Aspect[] = TEXT_ASPECTS,
): (Detail & Range)[] {
  const found: (Detail & { start: number; end: number; key: string })[] = [];
  const latest = new Map<Aspect, (typeof found)[number]>();
  const wordsAt = (start: number, end: number): string => was.text.slice(start, end).trim();

  function compare(old: Styled, fresh: Styled, start: number, end: number, among = aspects): void {
    if (wordsAt(start, end) === "") return;
    for (const what of among.filter((aspect) => differs(aspect, old, fresh))) {
      const [before, after] = [old.look[what], fresh.look[what]];
      const [last, key] = [latest.get(what), [before, after].join()];
      if (last?.key === key && wordsAt(last.end, start) === "") last.end = end;
      else {
        const values = WRITTEN_OUT.includes(what) && { before, after };
        const detail = { what, how: howOf(before, after), ...values, start, end, key };
        latest.set(what, detail);
        found.push(detail);
      }
    }
  }

  let [start, from] = [0, 0];
  for (const next of [...changes, undefined]) {
    const end = next?.start ?? was.text.length;
    const gap = now.start + from - (was.start + start);
    for (const old of sent.styledIn({ start: was.start + start, end: was.start + end }))
      for (const fresh of received.styledIn({ start: old.start + gap, end: old.end + gap }))
        compare(old, fresh, fresh.start - gap - was.start, fresh.end - gap - was.start);
    if (!next) break;
    [start, from] = [next.end, next.from + next.text.length];
    // Words put back into a link keep its new address, so that is compared where they changed too.
    const [old, fresh] = [
      sent.styledIn({ start: was.start + next.start, end: was.start + next.end }),
      received.styledIn({ start: now.start + next.from, end: now.start + from }),
    ].map((styled) => styled.find(({ look }) => look.link));
    if (old && fresh && aspects.includes("link"))
      compare(old, fresh, next.start, next.end, ["link"]);
  }
  return found.map(({ what, how, before, after, start: first, end }) => ({
    ...{ what, how, before, after, start: first, end },
    words: wordsAt(first, end),
  }));
}

/** Where revisions join or part paragraphs, the format of any of them may be the one that is left. */
export function paragraphRestyled([was, sent]: Located, [now, received]: Located): Detail[] {
  const pairs = sent
    .marksOf(was)
    .flatMap((old) => received.marksOf(now).map((fresh) => [old, fresh] as const));
  const [old, fresh] = pairs.at(-1) ?? [];
  if (!old || !fresh) return [];
  return PARAGRAPH_ASPECTS.filter((what) => pairs.every((pair) => differs(what, ...pair))).map(
    (what) => ({ what, how: howOf(old.look[what], fresh.look[what]) }),
  );
}
