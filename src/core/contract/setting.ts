import { LOCAL_KINDS, PLACES, type LocalKind, type Place } from "../language/countries.ts";
import { mapValues, perDealLanguage } from "../language/deal/deal.ts";
import { matchesOf, WORD_END } from "../language/patterns.ts";
import { SETTING_WORDS } from "../language/setting/setting.ts";
import type { Line } from "./lines.ts";

// This is no part of a `Profile`, to keep its words out of the pane's first load.

/** Each is undefined where the contract does not show it. */
export interface Setting {
  readonly country?: Place;
  readonly kind?: LocalKind;
}

/** @param country The lawyer's choice, which outranks what the contract shows. */
export const settingOf = (lines: readonly Line[], country?: Place): Setting => ({
  country: country ?? placeOf(lines),
  kind: localKindOf(lines),
});

/** Between a law or a court and its country. */
const MOST_BETWEEN = 50;
/** How many times as often one country must be met as all the others. */
const LEAD = 3;
/** The same for a subject. A printed form names every use, and is then no shop's lease. */
const SUBJECT_LEAD = 2;
const TITLE = { lines: 3, length: 80, weight: 5 };
/** Fewer mentions of a deal than this are in passing. */
const LEAST_MENTIONS = 4;

const patterns = perDealLanguage(({ code, cue }) => {
  const { forum, places, kinds, otherDeals } = SETTING_WORDS[code];
  const starts = (words = ""): RegExp => cue(words, "g");
  const whole = (...words: string[]): string =>
    cue(words.filter(Boolean).join("|")).source + WORD_END;
  return {
    places: mapValues(places, ({ names, adjectives }) => ({
      named: new RegExp(whole(names), "g"),
      governs: new RegExp(
        `${whole(forum)}[^.؛;]{0,${String(MOST_BETWEEN)}}?${whole(names, adjectives)}|${whole(adjectives)} ${whole(forum)}`,
        "g",
      ),
    })),
    kinds: new Map(
      LOCAL_KINDS.map((kind) => {
        const { deal, subject } = kinds[kind] ?? {};
        return [
          kind,
          {
            deal: starts(deal),
            is: starts(subject?.is ?? deal),
            isNot: starts(subject?.isNot),
          },
        ];
      }),
    ),
    otherDeals: starts(otherDeals),
  };
});

type Sought = (all: ReturnType<typeof patterns>) => RegExp | undefined;

const countIn = (lines: readonly Line[], pick: Sought): number =>
  lines.reduce((sum, { language, lower }) => {
    const pattern = pick(patterns(language));
    return sum + (pattern ? matchesOf(pattern, lower).length : 0);
  }, 0);

/** By its law and courts, or failing those its currency and cities. Undefined where they disagree. */
function placeOf(lines: readonly Line[]): Place | undefined {
  for (const sign of ["governs", "named"] as const) {
    const counts = PLACES.map((place) => countIn(lines, ({ places }) => places[place][sign]));
    const total = counts.reduce((sum, count) => sum + count);
    if (total > 0) return PLACES[counts.findIndex((count) => count >= LEAD * (total - count))];
  }
  return undefined;
}

/** By the deal that it speaks of most, since many a contract has no title. */
function localKindOf(lines: readonly Line[]): LocalKind | undefined {
  const title = lines.slice(0, TITLE.lines).filter(({ text }) => text.length <= TITLE.length);
  const weigh = (pick: Sought): number =>
    countIn(lines, pick) + TITLE.weight * countIn(title, pick);
  const deals = LOCAL_KINDS.map((kind) => weigh(({ kinds }) => kinds.get(kind)?.deal));
  const most = Math.max(
    ...deals,
    weigh(({ otherDeals }) => otherDeals),
    LEAST_MENTIONS,
  );
  return LOCAL_KINDS.find(
    (kind, at) =>
      deals[at] === most &&
      weigh(({ kinds }) => kinds.get(kind)?.is) >
        SUBJECT_LEAD * weigh(({ kinds }) => kinds.get(kind)?.isNot),
  );
}
