import { entriesSent } from "./entries.ts";
import type { Source } from "./source.ts";

/** A source as a role reads it. */
export interface SentSource {
  readonly name: string;
  readonly isKnown: boolean;
  /** Set where these are only the parts that a search found. */
  readonly isExcerpt?: true;
  readonly paragraphs: { block: string; label?: string; sheet?: string; text: string }[];
}

export const LONGEST_NAME = 200;
const SOURCE_BLOCK = /^s(\d+)(b\d+)$/;

/** "s2b7" is block b7 of the second source. */
export const sourceBlockId = (position: number, block: string): string =>
  `s${String(position + 1)}${block}`;

/** Undefined for a block of the contract itself. */
export function readSourceBlockId(id: string): { position: number; block: string } | undefined {
  const [, number, block] = SOURCE_BLOCK.exec(id) ?? [];
  return block === undefined ? undefined : { position: Number(number) - 1, block };
}

/** Undefined where there are none, so that the role's request has no such field. */
export const sentOf = (sources: readonly Source[] = []): SentSource[] | undefined =>
  sources.length === 0
    ? undefined
    : sources.map((source, position) => ({
        name: source.name.slice(-LONGEST_NAME),
        isKnown: source.isKnown,
        ...(source.excerpt && { isExcerpt: true }),
        paragraphs: entriesSent(source).map(({ block: { id, label, sheet }, text }, at, all) => ({
          block: sourceBlockId(position, id),
          ...(label && { label: label.slice(0, LONGEST_NAME) }),
          ...(sheet && sheet !== all[at - 1]?.block.sheet && { sheet }),
          text,
        })),
      }));
