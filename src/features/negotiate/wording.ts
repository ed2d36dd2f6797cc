import type { TFunction } from "i18next";
import type { Comparison, Unshown } from "../../core/document/comparison.ts";
import type { Playbook } from "../playbook/index.ts";
import { unverifiedText } from "../review/index.ts";
import type { Draft, Insight } from "./advice/advice.ts";
import type { Standing } from "./answers/stance.ts";
import type { Label } from "./changes/cell-name.ts";
import { untrackedId, type Changes } from "./changes/changes.ts";
import type { Effects } from "./changes/effects.ts";
import type { Place } from "./changes/place.ts";
import type { Turn } from "./history/history.ts";
import type { Detail } from "./untracked/looks-changed.ts";
import type { Untracked } from "./untracked/untracked.ts";

// A negotiation in words, for the pane, the command line and the report alike.

type Quote = (text: string) => string;
const asItIs: Quote = (text) => text;
const LONGEST_QUOTE = 120;

const shortQuote = (words: string): string =>
  words.length > LONGEST_QUOTE ? `${words.slice(0, LONGEST_QUOTE).toWellFormed()}…` : words;

export function clauseText({ address, part, isAfter }: Place, t: TFunction): string {
  const place = address || t(`part.${part}`);
  return isAfter && address ? t("card.after", { place }) : place;
}

/** The clause and, in a table, the row and column. */
export function placeText(place: Place, t: TFunction, quoted = asItIs): string {
  const { address, cell, isAfter } = place;
  if (!cell) return clauseText(place, t);
  const named = (what: "row" | "column", label: Label): string =>
    typeof label === "number"
      ? t(`negotiate.cell.${what}Number`, { number: label })
      : t(`negotiate.cell.${what}`, { name: quoted(label) });
  const name = [
    address || t("negotiate.cell.table"),
    named("row", cell.row),
    ...cell.columns.map((column) => named("column", column)),
  ].join(t("negotiate.cell.comma"));
  return isAfter ? t("card.after", { place: name }) : name;
}

/** For a reader who cannot click through to the place, and so needs more than "Paragraph". */
export function placeInFull(place: Place, t: TFunction): string {
  const { address, part, opening, cell } = place;
  if (address || cell || !opening) return placeText(place, t);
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

export const placesOf = (ids: readonly string[], { issues, untracked }: Changes): Place[] => [
  ...untracked.flatMap((change) => (ids.includes(untrackedId(change)) ? change.place : [])),
  ...issues.flatMap(({ id, place }) => (ids.includes(id) ? place : [])),
];

/** What an insight has besides its meaning and its quotes. */
export function adviceLines(
  { worksWith = [], bearings = [], question, unverified }: Insight,
  changes: Changes,
  t: TFunction,
  quoted = asItIs,
): string[] {
  const places = placesOf(worksWith, changes).map((place) => quoted(placeInFull(place, t)));
  return [
    places.length > 0 ? t("negotiate.worksWith", { places: [...new Set(places)].join(" / ") }) : "",
    ...bearings.map(({ allowedBy }) =>
      allowedBy ? t("negotiate.allowed", { words: quoted(allowedBy) }) : "",
    ),
    question ? `${t("report.question")}: ${quoted(question)}` : "",
    unverifiedText(unverified, t, quoted),
  ].filter(Boolean);
}

export const rankText = (rank: number, t: TFunction): string =>
  rank === 0 ? t("negotiate.counter.position") : t("review.status.fallback", { rank });

/** Why a drafted answer is what it is, and how far it goes on each rule. */
export function draftLines(
  { reason, ground, unverified, offers = [] }: Draft,
  playbook: Playbook | undefined,
  t: TFunction,
  quoted = asItIs,
): string[] {
  return [
    ground ? t(`negotiate.draft.ground.${ground}`) : reason,
    ...offers.map(({ rule, limit, isProved }) =>
      t(`negotiate.draft.${isProved ? "proved" : "judged"}`, {
        rule: quoted(playbook?.rules[rule]?.title ?? ""),
        limit: rankText(limit, t),
      }),
    ),
    unverifiedText(unverified, t, quoted),
  ].filter(Boolean);
}

export const turnText = ({ round, by, move }: Turn, t: TFunction): string =>
  t(round === 0 ? "negotiate.history.opening" : "negotiate.history.turn", {
    round,
    who: t(`negotiate.history.${by}`),
    move: t(`negotiate.history.move.${move}`),
  });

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
