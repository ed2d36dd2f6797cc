import type { Snapshot } from "../../core/document/snapshot.ts";
import type { CheckReport } from "../../features/check/index.ts";

const BYTES = 12;

/**
 * A name for each finding that survives edits elsewhere in the contract, and is not shared with
 * another deal's. It is a hash, so that the browser stores none of a client's words.
 */
export function fingerprintsOf(
  { findings, parties }: CheckReport,
  { blocks }: Snapshot,
): Promise<string[]> {
  const title = blocks.find(({ text }) => text.trim() !== "")?.text;
  const deal = [title, parties.map(({ name }) => name)];
  const seen = new Map<string, number>();
  return Promise.all(
    findings.map(async ({ message, evidence }) => {
      const text = JSON.stringify([deal, message.code, evidence.map(({ quote }) => quote)]);
      seen.set(text, (seen.get(text) ?? 0) + 1);
      const digest = await crypto.subtle.digest(
        "SHA-256",
        new TextEncoder().encode(`${text}${String(seen.get(text))}`),
      );
      return btoa(String.fromCharCode(...new Uint8Array(digest, 0, BYTES)));
    }),
  );
}
