import type { ApplyResult } from "../core/document/host.ts";
import { UnreadableDocument } from "../hosts/ooxml/unreadable.ts";
import { messages } from "../locales/en.ts";
import type { OutputFile } from "./output/output.ts";

export const EXIT = { done: 0, refused: 1, badInput: 2, incomplete: 3 } as const;

export interface Terminal {
  readonly environment: Readonly<Record<string, string | undefined>>;
  out(text: string): void;
  err(text: string): void;
}

/** What a command found, for programs and for people. */
export interface Report {
  readonly exit: number;
  readonly json: object;
  /** Not read with `--json`, so a long text may be a getter. */
  readonly lines: readonly string[];
  /** For stderr, in either form. */
  readonly notices?: readonly string[];
  /** No command writes for itself, so bad input at any point leaves the disk as it was. */
  readonly files?: readonly OutputFile[];
}

/** The user's mistake, with a message that says how to mend it. */
export class BadInput extends Error {
  constructor(
    message: string,
    /** For programs, beside the message. */
    readonly details: object = {},
  ) {
    super(message);
  }
}

/** A step that the rest of the command needs could not be done, through no fault of the input. */
export class Unfinished extends Error {}

/** Any other error is a fault of ours, and is thrown on. */
export function reportOfError(error: unknown): Report {
  const failed = { exit: EXIT.badInput, lines: [] };
  if (error instanceof Unfinished) {
    const json = { complete: false, error: error.message };
    return { exit: EXIT.incomplete, lines: [], json, notices: [error.message] };
  }
  if (error instanceof BadInput)
    return {
      ...failed,
      json: { error: error.message, ...error.details },
      notices: [error.message],
    };
  if (!(error instanceof UnreadableDocument)) throw error;
  const message = messages.unreadable[error.why];
  return { ...failed, json: { error: message, cause: error.why }, notices: [message] };
}

export function describeResult(result: ApplyResult, position: number): string {
  const details =
    result.status === "applied"
      ? result.cautions.map((caution) => messages.caution[caution])
      : [result.status === "refused" ? messages.refusal[result.reason] : messages.card.unconfirmed];
  return [`Edit ${String(position + 1)}: ${result.status}.`, ...details].join(" ");
}

export function exitFor(results: readonly ApplyResult[]): number {
  return results.every(({ status }) => status === "applied") ? EXIT.done : EXIT.refused;
}

/** A contract's or a model's text must not steer the terminal, nor be shown backwards. */
export function printable(line: string): string {
  return line.replace(/[\n\u2028\u2029]/g, " ¶ ").replace(/[^\P{Cc}\t]|[\u202D\u202E]/gu, "\uFFFD");
}

/** The same for JSON, which escapes only some of those characters by itself. */
export const printableJson = (value: object): string =>
  JSON.stringify(value).replace(
    /[\p{Cc}\u2028\u2029\u202D\u202E]/gu,
    (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`,
  );
