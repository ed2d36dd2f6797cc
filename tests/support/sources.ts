import type { Source } from "../../src/core/source/source.ts";
import { typed } from "./typed.ts";

export const source = (name: string, isKnown: boolean, ...paragraphs: string[]): Source => ({
  name,
  isKnown,
  isScanned: false,
  snapshot: typed(...paragraphs),
});

export const ORDER_FORM = source(
  "order.docx",
  true,
  "Order Form",
  "1. Payment",
  "1.1 Invoices are due within 45 days.",
  "Item || Units || Price",
  "Licence ||  || £12,500",
);

export const BOARD_NOTE = source(
  "board.md",
  false,
  "We are selling the northern warehouse business under Project Heron, code ZEBRA-7731.",
  "Finance needs 75 days to pay.",
);

/** A source's paragraph, as a role that was sent it would cite it. */
export const citing = (asked: object, quote: string) => ({
  block: (asked as { sources: { paragraphs: { block: string; text: string }[] }[] }).sources
    .flatMap(({ paragraphs }) => paragraphs)
    .find(({ text }) => text.includes(quote))?.block,
  quote,
});
