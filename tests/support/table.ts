import type { Said, TableInput } from "../../src/features/table/roles/table.ts";
import { says, type Reply } from "./scripted-model.ts";

export type Sent = Pick<TableInput, "paragraphs" | "columns" | "extent" | "weActFor">;
export type Column = Sent["columns"][number];

export const contractText = (law: string, days = 30) =>
  [
    'This agreement is between Alder Ltd (the "Supplier") and Birch Ltd (the "Customer").',
    `1. Payment. The Customer shall pay each invoice within ${days} days.`,
    `2. Law. This agreement is governed by the law of ${law}.`,
  ].join("\n");

export const QUESTIONS = ["Law: Which law governs?", "Payment: How long is there to pay?"];

const FINDS: Record<string, RegExp> = {
  Law: /governed by the law of (\w+)/,
  Payment: /pay each invoice within (\d+ days)/,
};

/** Answers those questions truly, and finds nothing on any other. */
export function truly({ id, question = "" }: Column, { paragraphs }: Sent): Said {
  const pattern = FINDS[question.split(":")[0]] ?? /$^/;
  for (const { block, text } of paragraphs) {
    const [quote, answer] = pattern.exec(text) ?? [];
    if (quote) return { id, status: "answered", answer, quotes: [{ block, quote }] };
  }
  return { id, status: "not-found", quotes: [] };
}

export const replyTo = (sent: Sent, answer = truly) => ({
  ourParty: sent.weActFor === "Customer" ? "Birch Ltd" : null,
  cells: sent.columns.map((column) => answer(column, sent)),
});

export const fillsRow: Reply = (response, request) => {
  says(JSON.stringify(replyTo(JSON.parse(request.messages[1].content) as Sent)))(response, request);
};
