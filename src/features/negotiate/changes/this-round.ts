import type { Alteration, Markup, Piece, Revision } from "../../../core/document/markup.ts";
import {
  cutAfter,
  isRevised,
  revisionsAmong,
  revisionsIn,
  textOf,
} from "../../../core/document/pieces.ts";
import { noteWords } from "../../../core/language/notes/notes.ts";
import { asFresh, earlierBySent, type Earlier } from "./since-sent.ts";

/** A piece with only this round's revisions on it. */
export interface RoundPiece extends Piece {
  /** Set where an earlier round struck it out, so that it is in neither side's text. */
  readonly buriedBy?: Revision;
}

export interface ThisRound {
  readonly pieces: readonly RoundPiece[];
  readonly alterations: readonly Alteration[];
  /** Set where nobody but us has revised or commented since the sent version, so the file may never have left us. */
  readonly ownEdits?: { readonly authors: readonly string[]; readonly blocks: ReadonlySet<number> };
}

/** Whether an earlier revision on a piece is one of theirs that we sent back unanswered. */
export type IsLeftOpen = (piece: Piece, side: "inserted" | "deleted") => boolean;

export const isNow = (piece: RoundPiece): boolean => !piece.deleted && !piece.buriedBy;
export const wasBefore = (piece: RoundPiece): boolean => !piece.inserted && !piece.buriedBy;

/**
 * What the other side did since we last had the file. The version that we sent settles this,
 * whatever the names say. Without it, the names and the order of the revisions must.
 */
export function thisRound(
  received: Markup,
  ours: readonly string[],
  sent?: Markup,
  isLeftOpen?: IsLeftOpen,
): ThisRound {
  const earlier = sent ? earlierBySent(received, sent) : earlierByName(received.pieces, ours);
  const pieces = earlier.map(({ piece, inserted, deleted }): RoundPiece =>
    deleted && !isLeftOpen?.(piece, "deleted")
      ? { ...piece, inserted: undefined, deleted: undefined, buriedBy: piece.deleted }
      : (inserted || (deleted && piece.inserted)) && !isLeftOpen?.(piece, "inserted")
        ? { ...piece, inserted: undefined }
        : piece,
  );

  const [all, fresh] = [received.pieces, pieces].map(
    (list) => new Set(revisionsAmong(list).map(({ id }) => id)),
  );
  const keyOf = ({ snapshot }: Markup, { kind, revision, block }: Alteration): string =>
    [kind, revision.author, revision.date ?? snapshot.blocks[block]?.text].join();
  const known = new Set(sent?.alterations.map((one) => keyOf(sent, one)));
  const alterations = received.alterations.filter((alteration) => {
    const { id, author } = alteration.revision;
    if (all?.has(id)) return fresh?.has(id);
    return sent ? !known.has(keyOf(received, alteration)) : !ours.includes(author);
  });
  const round = { pieces, alterations };
  return { ...round, ownEdits: sent && ownEditsIn(round, received, sent, ours) };
}

function ownEditsIn(
  { pieces, alterations }: ThisRound,
  received: Markup,
  sent: Markup,
  ours: readonly string[],
): ThisRound["ownEdits"] {
  const revisers = authorsOf(sent).flatMap(({ name, revisions }) => (revisions > 0 ? name : []));
  // With no names given, a sent version that one person revised is that person's.
  const named = ours.length === 0 && revisers.length === 1 ? revisers : ours;
  const authors = named.filter((name) => !isAnonymous(name));
  const edits = [
    ...pieces
      .filter(isRevised)
      .flatMap((piece) => revisionsIn(piece).map((revision) => ({ block: piece.block, revision }))),
    ...alterations,
  ];
  const said = new Set(sent.threads.flatMap(({ remarks }) => remarks.map(({ text }) => text)));
  const hands = [
    ...edits.map(({ revision }) => revision),
    ...received.threads.flatMap(({ remarks }) => remarks.filter(({ text }) => !said.has(text))),
  ];
  return hands.every(({ author }) => authors.includes(author))
    ? { authors, blocks: new Set(edits.map(({ block }) => block)) }
    : undefined;
}

/** In a run of revisions, whatever we have struck out or typed back in is answered, and so is all before it. */
function earlierByName(pieces: readonly Piece[], ours: readonly string[]): Earlier[] {
  const isOurs = (revision?: Revision): boolean =>
    revision !== undefined && ours.includes(revision.author);
  return cutAfter(pieces, (a, b) => isRevised(a) !== isRevised(b) || a.block !== b.block).flatMap(
    (run) => {
      if (!run.some(isRevised)) return run.map(asFresh);
      const answered = run.findLastIndex(
        ({ inserted, deleted }) => inserted && !isOurs(inserted) && isOurs(deleted),
      );
      const retyped = textOf(run.filter(({ inserted }) => isOurs(inserted))).trim();
      const struck = textOf(
        run.filter((one) => one.deleted && !isOurs(one.deleted) && !one.inserted),
      );
      const isRetyped = retyped !== "" && retyped === struck.trim();
      return run.map((piece, index) => ({
        piece,
        inserted: isOurs(piece.inserted) || index <= answered,
        deleted:
          piece.deleted !== undefined &&
          (isOurs(piece.deleted) || (!isOurs(piece.inserted) && (isRetyped || index <= answered))),
      }));
    },
  );
}

export interface Author {
  readonly name: string;
  readonly revisions: number;
  readonly comments: number;
}

/** Everyone with a revision or a comment, the busiest first. */
export function authorsOf({ pieces, alterations, threads }: Markup): Author[] {
  const all = [...revisionsAmong(pieces), ...alterations.map(({ revision }) => revision)];
  const revisions = [...new Map(all.map(({ id, author }) => [id, author])).values()];
  const comments = threads.flatMap(({ remarks }) => remarks.map(({ author }) => author));
  const count = (names: string[], name: string): number =>
    names.filter((one) => one === name).length;
  return [...new Set([...revisions, ...comments])]
    .map((name) => ({ name, revisions: count(revisions, name), comments: count(comments, name) }))
    .sort((a, b) => b.revisions + b.comments - a.revisions - a.comments);
}

/** What Word puts for every name when it removes personal information, in the languages that we meet. */
const NOBODY = new RegExp(`^(|${noteWords(({ nobody }) => nobody)}|auteur|autor|autore)$`, "i");

export const isAnonymous = (name: string): boolean => NOBODY.test(name.trim());

/** Word may have taken the names out of either file. */
export const mayBeSameAuthor = (a: string, b: string): boolean =>
  a === b || isAnonymous(a) || isAnonymous(b);
