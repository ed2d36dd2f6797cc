import type { Markup, Piece, Revision } from "../../../core/document/markup.ts";
import {
  cutAfter,
  isBreak,
  isRevised,
  revisionsAmong,
  revisionsIn,
  textOf,
} from "../../../core/document/pieces.ts";
import { groupBy } from "../../../core/group-by.ts";
import { pairUp } from "../../../core/text/pair-up.ts";
import type { Fragment } from "./closest-text.ts";

/** Whether a received piece was in the text that we sent. */
export interface Guess extends Fragment {
  readonly piece: Piece;
  /** Its deletion may be one that the sent version already had. */
  readonly mayBeBuried: boolean;
}

type Side = "inserted" | "deleted";
/** How much a received revision is like one that was pending in the sent version. */
type Match = "sure" | "likely" | "possible" | "no";

/** A revision may have ended up this many paragraphs from where it was sent. */
const REACH = 2;

const stampOf = (side: Side, revision?: Revision): string =>
  [side, revision?.author, revision?.date].join();

const asSent = (piece: Piece): Guess => ({
  piece,
  text: piece.text,
  isOptional: false,
  isTaken: true,
  mayBeBuried: false,
});

export function guessesAt(received: Markup, sent: Markup): Guess[] {
  const stamped = (["inserted", "deleted"] as const).flatMap((side) =>
    sent.pieces
      .filter(isRevised)
      .flatMap((piece) => (piece[side]?.date ? { stamp: stampOf(side, piece[side]), piece } : [])),
  );
  const byStamp = new Map(
    [...groupBy(stamped, ({ stamp }) => stamp)].map(([stamp, own]) => [
      stamp,
      textOf(own.map(({ piece }) => piece)),
    ]),
  );
  const names = new Set(revisionsAmong(sent.pieces).map(({ author }) => author));
  const keepsNames = revisionsAmong(received.pieces).some(({ author }) => names.has(author));

  const [old, fresh] = [paragraphsOf(sent), paragraphsOf(received)];
  let at = 0;
  return pairUp(old, fresh).flatMap((step) => {
    at = step.old?.index ?? at;
    const own = step.fresh?.pieces ?? [];
    if (!own.some(isRevised)) return own.map(asSent);
    const nearby = old
      .slice(Math.max(at - REACH, 0), at + REACH + 2)
      .flatMap(({ pieces }) => pieces);

    function match({ text, ...revisions }: Piece, side: Side): Match {
      const revision = revisions[side];
      if (!revision) return "no";
      if (byStamp.get(stampOf(side, revision))?.includes(text)) return "sure";
      if (keepsNames && !names.has(revision.author)) return "no";
      const isIn = (pieces: readonly Piece[] = []): boolean =>
        pieces.some((one) => one[side]) &&
        pieces
          .map((one) => (one[side] ? one.text : "\0"))
          .join("")
          .includes(text);
      return isIn(step.old?.pieces) && !revision.date ? "likely" : isIn(nearby) ? "possible" : "no";
    }
    const isEarlier = (piece: Piece, side: Side): boolean =>
      ["sure", "likely"].includes(match(piece, side));

    return own.flatMap((whole) => {
      const parts = splitWhereJoined(whole, nearby);
      return parts.map((piece): Guess => {
        const side = piece.inserted ? "inserted" : "deleted";
        const found = match(piece, side);
        // One word of a longer revision proves nothing by being like a sent one.
        const judged = step.old?.pieces.some(
          (one) => one[side] && one.text === piece.text && piece.text.trim(),
        )
          ? piece
          : whole;
        const wasThere =
          (!piece.inserted || isEarlier(judged, "inserted")) && !isEarlier(judged, "deleted");
        return {
          piece,
          text: piece.text,
          isOptional: found === "likely" || found === "possible",
          isTaken: found === "no" ? !piece.inserted : wasThere,
          mayBeBuried: match(piece, "deleted") !== "no",
        };
      });
    });
  });
}

/** With all their words, struck out or not, which revisions change least. */
function paragraphsOf({ pieces: all }: Markup): { text: string; pieces: Piece[]; index: number }[] {
  return cutAfter(all, isBreak).map((pieces, index) => ({ text: textOf(pieces), pieces, index }));
}

/** Word joins neighbouring revisions once it has taken their names and dates. This cuts wherever they may have met. */
function splitWhereJoined(piece: Piece, nearby: readonly Piece[]): Piece[] {
  const { text } = piece;
  const known = nearby.filter((one) => one.text !== "" && isRevised(one));
  if (known.length === 0 || revisionsIn(piece).every(({ date }) => date)) return [piece];
  const edges = known.flatMap(({ text: words }) =>
    [text.indexOf(words), text.lastIndexOf(words)].flatMap((at) =>
      at < 0 ? [] : [at, at + words.length],
    ),
  );
  const spaces = [...text.matchAll(/\s/g)].flatMap(({ index }) => [index, index + 1]);
  const cuts = [...new Set([0, ...edges, ...spaces, text.length])].sort((a, b) => a - b);
  return cuts.length <= 2
    ? [piece]
    : cuts.slice(1).map((end, at) => ({ ...piece, text: text.slice(cuts[at], end) }));
}
