import { findClauses } from "../core/contract/clauses/find-clauses.ts";
import type { Markup } from "../core/document/markup.ts";
import type { Block, Snapshot } from "../core/document/snapshot.ts";
import { authorsOf } from "../features/negotiate/changes/this-round.ts";
import { MAX_SELECTED_BLOCKS, MAX_SELECTION_LENGTH } from "../model/fields.ts";

// Clauses, blocks and authors that a caller names, checked against the document.

/** How one entry point spells its options, and tells of a mistake. */
export interface Caller {
  readonly names: Readonly<Record<"block" | "clause" | "ours" | "listing", string>>;
  readonly mistake: (message: string) => Error;
}

/** Those of every clause that has one of these numbers. */
export const blocksOfClauses = (
  snapshot: Snapshot,
  addresses: readonly string[],
  { mistake }: Pick<Caller, "mistake">,
): Block[] =>
  addresses.flatMap((address) => {
    const found = findClauses(snapshot, address);
    if (found.length === 0) throw mistake(`There is no clause ${address}.`);
    return found.flatMap(({ lines }) => lines.map(({ block }) => block));
  });

export function blocksToEdit(
  snapshot: Snapshot,
  ids: readonly string[],
  addresses: readonly string[],
  { names, mistake }: Caller,
): Block[] {
  const chosen = new Set(ids);
  const unknown = ids.find((id) => !snapshot.blocks.some((block) => block.id === id));
  if (unknown !== undefined)
    throw mistake(`There is no block ${unknown}. ${names.listing} lists the blocks.`);
  for (const address of addresses) {
    const found = findClauses(snapshot, address);
    const [clause] = found;
    if (!clause)
      throw mistake(
        `There is no clause ${address}. Use ${names.block} with an id from ${names.listing}.`,
      );
    if (found.length > 1) {
      throw mistake(
        `Several clauses are numbered ${address}, at ${found.map(({ marker }) => marker.line.block.id).join(", ")}. Use ${names.block}.`,
      );
    }
    for (const { block } of clause.lines) chosen.add(block.id);
  }

  const blocks = snapshot.blocks.filter(({ id, text }) => chosen.has(id) && text.trim() !== "");
  if (blocks.length === 0)
    throw mistake(`Choose some text to edit, with ${names.clause} or ${names.block}.`);
  if (
    blocks.length > MAX_SELECTED_BLOCKS ||
    blocks.reduce((sum, { text }) => sum + text.length, 0) > MAX_SELECTION_LENGTH
  ) {
    throw mistake(
      `Choose fewer clauses: the limit is ${String(MAX_SELECTED_BLOCKS)} paragraphs and ${String(MAX_SELECTION_LENGTH)} characters.`,
    );
  }
  return blocks;
}

/** A misspelt name would silently put our own changes among theirs. */
export function checkAuthors(
  ours: readonly string[],
  versions: readonly (Markup | undefined)[],
  caller: Pick<Caller, "mistake"> & { readonly names: Pick<Caller["names"], "ours"> },
): void {
  const names = new Set(
    versions.flatMap((one) => (one ? authorsOf(one) : [])).map(({ name }) => name),
  );
  const unknown = ours.find((name) => !names.has(name));
  if (unknown !== undefined)
    throw caller.mistake(
      `${caller.names.ours} must name an author, and ${unknown} is none. The authors are: ${[...names].join("; ") || "none"}.`,
    );
}
