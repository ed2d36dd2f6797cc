import { understand } from "../../../core/contract/contract.ts";
import type { Markup } from "../../../core/document/markup.ts";
import { isLive, type Paragraph } from "../../../core/document/pieces.ts";
import type { Block } from "../../../core/document/snapshot.ts";
import { groupBy } from "../../../core/group-by.ts";
import type { Change } from "../../../core/text/change.ts";
import type { Range } from "../../../core/text/characters.ts";
import { diffExactly, type Difference } from "../../../core/text/exact-diff.ts";
import { pairUp } from "../../../core/text/pair-up.ts";
import { segmentsOf, type Segment } from "../../../core/text/segments.ts";
import { effectsOf, type Effects } from "../changes/effects.ts";
import { withdrawnBy } from "../changes/own-edits.ts";
import { placeAt, type Place } from "../changes/place.ts";
import { wasBefore, type ThisRound } from "../changes/this-round.ts";
import { insetsChanged } from "./insets-changed.ts";
import { isJustAsSent, paragraphRestyled, wordsRestyled, type Detail } from "./looks-changed.ts";
import { dropsHiddenText, isNoise, repeatsMarginOf, symbolCodeOf } from "./noise.ts";
import { recounted } from "./renumbered.ts";
import { withoutRepeats } from "./repeats.ts";
import { aspectsInCommon, shownIn, withoutOffPage, type Shown } from "./shown.ts";

/** A paragraph that differs from the sent version with no revision to show for it. */
export interface Untracked extends Effects {
  /** The last two have the same words as before, and `details` say what differs. */
  readonly kind: "changed" | "added" | "removed" | "hidden" | "appearance";
  readonly place: Place;
  /** In the sent version. */
  readonly sentBlock?: number;
  readonly segments: readonly Segment[];
  readonly details: readonly Detail[];
  /** How many further paragraphs have only this same change of format. */
  readonly repeats?: number;
}

export interface UntrackedChanges {
  readonly untracked: readonly Untracked[];
  /** False where so little of the sent version is left that it is probably another contract. */
  readonly isSameContract: boolean;
}

interface Found {
  readonly kind: Untracked["kind"];
  readonly block: number;
  readonly sentBlock?: number;
  readonly segments: readonly Segment[];
  readonly details: Detail[];
}

const LEAST_SHARE_KEPT = 0.3;

export function untrackedIn(received: Markup, round: ThisRound, sent: Markup): UntrackedChanges {
  const common = aspectsInCommon(sent, received);
  const onPage = (markup: Markup, shown: Shown): Shown =>
    common ? shown : withoutOffPage(markup, shown);
  const old = onPage(sent, shownIn(sent, sent.pieces, isLive));
  const fresh = onPage(received, shownIn(received, round.pieces, wasBefore));
  const steps = pairUp(old.paragraphs, fresh.paragraphs);
  const jumps = recounted(sent, received, round, steps);
  const isWithdrawn = withdrawnBy(round, sent);
  const [wasInMargin, isInMargin] = [
    repeatsMarginOf(sent.snapshot),
    repeatsMarginOf(received.snapshot),
  ];
  let [block, kept, isInNewMargins] = [0, 0, false];

  const symbols = groupBy(
    old.insets.filter(({ kind }) => kind === "symbol"),
    ({ at }) => at,
  );
  const respelled = new Set<unknown>();
  function isRespelled(change: Difference, was: Paragraph | undefined): boolean {
    const code = symbolCodeOf(change);
    const symbol =
      code &&
      was &&
      symbols.get(was.start + change.start)?.find(({ value }) => value.endsWith(` ${code}`));
    if (symbol) respelled.add(symbol);
    return Boolean(symbol);
  }

  function restyled(was: Paragraph, now: Paragraph): Detail[] {
    const [before, after] = [sent.snapshot.blocks[was.block], received.snapshot.blocks[now.block]];
    const every = common ? [] : paragraphRestyled([was, old], [now, fresh]);
    // New margins are reported where they begin.
    const all = every.filter(({ what }) => what !== "margins" || !isInNewMargins);
    isInNewMargins = every.some(({ what }) => what === "margins");
    const isRenumbered = jumps.has(now.block) || all.some(({ what }) => what === "number");
    // A new level brings its own indent.
    if (!isRenumbered || before?.label === after?.label)
      return all.filter(({ what }) => what !== "number");
    const how = !before?.label ? "added" : !after?.label ? "removed" : "changed";
    return [
      { what: "number", how, before: before?.label, after: after?.label },
      ...all.filter(({ what }) => what !== "number" && what !== "indent"),
    ];
  }

  const found = steps.flatMap(({ old: was, fresh: now }): Found | [] => {
    block = now?.block ?? block;
    if (was && now && !jumps.has(block) && isJustAsSent([was, old], [now, fresh])) {
      kept += was.text.length;
      isInNewMargins = false;
      return [];
    }
    if (!was && wasInMargin(received.snapshot.blocks[block])) return [];
    if (!now && isInMargin(sent.snapshot.blocks[was.block])) return [];
    const [before = "", after = ""] = [was?.text, now?.text];
    const differences = diffExactly(before, after);
    const sentBlock = sent.snapshot.blocks[was?.block ?? -1];
    const changes = differences.filter(
      (change) =>
        !(was && dropsHiddenText(change, [was, old])) &&
        !isNoise(change, sentBlock, was && [was, old], now && [now, fresh]) &&
        !isWithdrawn(change, was, block) &&
        !isRespelled(change, was),
    );
    const here = { block, sentBlock: was?.block };
    if (!was || !now) {
      const [kind, segments] = [was ? "removed" : "added", segmentsOf(before, changes)] as const;
      return changes.length > 0 ? { ...here, kind, segments, details: [] } : [];
    }

    kept += changes.reduce((left, { start, end }) => left - (end - start), before.length);
    // Against a plain record of the text, a header that was always off would seem newly hidden.
    const ofWords = received.snapshot.blocks[block]?.isOffPage
      ? []
      : wordsRestyled([was, old], [now, fresh], differences, common);
    const details = [...ofWords.map(withoutRange), ...restyled(was, now)];
    if (changes.length + details.length === 0) return [];
    const hidden = ofWords
      .filter(({ what, how }) => (what === "hidden" || what === "faint") && how === "added")
      .map(({ start, end }): Change => ({ start, end, text: "" }));
    const kind = changes.length > 0 ? "changed" : hidden.length > 0 ? "hidden" : "appearance";
    const segments = segmentsOf(before, changes.length > 0 ? changes : hidden);
    return { ...here, kind, segments, details };
  });

  const pairs = steps.flatMap(({ old: was, fresh: now }) =>
    was && now ? [[was, now] as const] : [],
  );
  const byBlock = new Map(
    found.filter(({ kind }) => kind !== "removed").map((one) => [one.block, one]),
  );
  for (const { detail, ...here } of common
    ? []
    : insetsChanged(
        [
          [sent, { ...old, insets: old.insets.filter((one) => !respelled.has(one)) }],
          [received, fresh],
        ],
        pairs,
      )) {
    const segments = segmentsOf(received.snapshot.blocks[here.block]?.text ?? "", []);
    const home = byBlock.get(here.block) ?? { ...here, kind: "appearance", segments, details: [] };
    if (!byBlock.has(here.block)) found.push(home);
    byBlock.set(here.block, home);
    home.details.push(detail);
  }

  const untracked = withoutRepeats(found.sort((a, b) => a.block - b.block)).map(
    ({ block: at, ...one }): Untracked => ({
      ...one,
      place: placeOf(
        placeAt(received.snapshot, at, one.kind === "removed"),
        sent.snapshot.blocks[one.sentBlock ?? -1],
      ),
      ...effectsOf([{ block: at, segments: one.segments }], understand(received.snapshot)),
    }),
  );
  const length = old.paragraphs.reduce((sum, { text }) => sum + text.length, 0);
  return { untracked, isSameContract: kept >= length * LEAST_SHARE_KEPT };
}

const withoutRange = ({ what, how, words, before, after }: Detail & Range): Detail => ({
  what,
  how,
  words,
  before,
  after,
});

function placeOf(place: Place, sentBlock: Block | undefined): Place {
  const { part = place.part } = sentBlock ?? {};
  return part === place.part ? place : { ...place, part, address: "", heading: "" };
}
