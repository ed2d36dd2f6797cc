import type { Snapshot } from "../../core/document/snapshot.ts";
import { verify } from "../../core/edit/verify.ts";
import type { AuditFinding } from "./finding.ts";

const FIGURE = /\p{Nd}(?:[\p{Nd}.,٫٬/'\s]*\p{Nd})?/u;

/** Adds the edit that puts a located cell right, where only its digits need to change. */
export function withMend(finding: AuditFinding, snapshot: Snapshot): AuditFinding {
  const { code, printed, expected, evidence } = finding;
  const quote = FIGURE.exec(evidence[0]?.quote ?? "")?.[0] ?? "";
  const [old = "", right = ""] = [printed, expected].map((one) => one.replace(/\D/g, ""));
  const isAlike =
    printed.startsWith("-") === expected.startsWith("-") && old.length === right.length;
  if (code !== "cell" || !isAlike || quote.match(/\p{Nd}/gu)?.length !== right.length)
    return finding;
  const digits = Array.from(right).values();
  // `verify` gives new digits the script of the paragraph.
  const replacement = quote.replace(/\p{Nd}/gu, () => digits.next().value ?? "");
  const edit = { block: evidence[0]?.block, quote, replacement };
  return edit.block && verify(snapshot, edit).status === "verified"
    ? { ...finding, edits: [edit] }
    : finding;
}
