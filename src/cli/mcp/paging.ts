import * as z from "zod";
import { mistake } from "./refusal.ts";

/** Of JSON. Clients cut a result off at some tens of thousands of tokens, and Persian takes many. */
const PAGE_LENGTH = 20_000;

export const Cursor = z
  .int()
  .min(0)
  .optional()
  .describe("The nextCursor of the page before. Keep the other arguments the same.");

export const PAGE = {
  total: z.int().describe("How many entries there are on all pages."),
  nextCursor: z.int().optional().describe("Absent on the last page."),
};

export function pageOf<Item>(
  all: readonly Item[],
  cursor = 0,
): { items: Item[]; total: number; nextCursor?: number } {
  if (cursor > all.length)
    throw mistake(
      `cursor is past the end, which is ${String(all.length)}. Start again without it.`,
    );
  let end = cursor;
  for (let length = 0; end < all.length; end++) {
    length += JSON.stringify(all[end]).length;
    if (length > PAGE_LENGTH && end > cursor) break;
  }
  return {
    items: all.slice(cursor, end),
    total: all.length,
    ...(end < all.length && { nextCursor: end }),
  };
}

export const cutTo = (text: string, most: number): string =>
  text.length > most ? `${text.slice(0, most).toWellFormed()}…` : text;
