import type { TFunction } from "i18next";
import type { Comparison, Unshown } from "../../core/document/comparison.ts";
import type { Standing } from "./answers/stance.ts";
import type { Effects } from "./changes/effects.ts";
import type { Place } from "./changes/place.ts";
import type { Detail } from "./untracked/looks-changed.ts";
import type { Untracked } from "./untracked/untracked.ts";

// A negotiation in words, for the pane, the command line and the report alike.

type Quote = (text: string) => string;
const asItIs: Quote = (text) => text;
const LONGEST_QUOTE = 120;

const shortQuote = (words: string): string =>
  words.length > LONGEST_QUOTE ? `${words.slice(0, LONGEST_QUOTE).toWellFormed()}…` : words;

export function placeText({ address, part, isAfter }: Place, t: TFunction): string {
  const place = address || t(`part.${part}`);
  return isAfter && address ? t("card.after", { place }) : place;
}

/** For a reader who cannot click through to the place, and so needs more than "Paragraph". */
export function placeInFull(place: Place, t: TFunction): string {
  const { address, part, opening } = place;
  if (address || !opening) return placeText(place, t);
  return placeText(
    { ...place, address: t("negotiate.list.unnumbered", { part: t(`part.${part}`), opening }) },
    t,
  );
}

/** @param quoted Sets off the contract's words, which may run in another direction. */
export function effectLines({ values, flips }: Effects, t: TFunction, quoted = asItIs): string[] {
  return [
    ...new Set(
      values.map(({ before, after }) =>
        t(
          `negotiate.value.${before === undefined ? "added" : after === undefined ? "dropped" : "became"}`,
          {
            before: quoted(before ?? ""),
            after: quoted(after ?? ""),
          },
        ),
      ),
    ),
    ...flips.map((flip) => t(`negotiate.flip.${flip}`)),
  ];
}

/** What an untracked change did that its marked words do not show, a sentence or two for each thing. */
export function untrackedLines(
  { details, repeats }: Untracked,
  t: TFunction,
  quoted = asItIs,
): string[] {
  const lines = details.map((detail) => detailText(detail, t, quoted));
  return [
    ...new Set(lines),
    ...(repeats ? [t("negotiate.untracked.repeats", { count: repeats })] : []),
  ];
}

const COME_AND_GO = ["hidden", "faint", "strike", "bold", "italic", "underline", "note"] as const;
const ALSO_CHANGE = [
  "link",
  "number",
  "equation",
  "box",
  "choice",
  "symbol",
  "picture",
  "object",
] as const;
const isAmong = <Name extends string>(names: readonly Name[], name: string): name is Name =>
  names.some((one) => one === name);

function detailText(
  { what, how, words, before, after }: Detail,
  t: TFunction,
  quoted: Quote,
): string {
  const side = how === "removed" ? how : "added";
  const change =
    isAmong(COME_AND_GO, what) || (how !== "changed" && isAmong(ALSO_CHANGE, what))
      ? t(`negotiate.untracked.${side}.${what}`)
      : t(`negotiate.untracked.changed.${what}`);
  const first = words
    ? t("negotiate.untracked.inWords", { change, words: quoted(shortQuote(words)) })
    : `${change}.`;
  if (!before && !after) return first;
  // The full stop of "2." would double the sentence's own.
  const shown = (value = ""): string =>
    quoted(what === "number" ? value.replace(/\.$/, "") : value);
  const values = { before: shown(before), after: shown(after) };
  return `${first} ${t(`negotiate.untracked.${!before ? "is" : !after ? "was" : "wasAndIs"}`, values)}`;
}

export const standingText = (standing: Standing, t: TFunction): string =>
  t(`review.status.${standing.status}`, { rank: "fallback" in standing ? standing.fallback : 0 });

export function comparisonText({ changes, unshown }: Comparison, t: TFunction): string {
  return changes.length + unshown.length === 0
    ? t("negotiate.compare.same")
    : t("negotiate.compare.tracked", { count: changes.length });
}

export function unshownText(
  { kind, text, before = "", after = "" }: Unshown,
  t: TFunction,
  quoted = asItIs,
): string {
  const change = effectLines(
    {
      values: before === after ? [] : [{ before: before || undefined, after: after || undefined }],
      flips: [],
    },
    t,
    quoted,
  );
  return [...change, kind === "text" ? "" : quoted(shortQuote(text))].join(" ").trim();
}
