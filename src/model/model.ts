import type { Outcome } from "./outcome.ts";

export interface Message {
  readonly role: "system" | "user" | "assistant";
  readonly content: string;
}

/** Told that a busy service will be asked again after this long. */
export type OnWait = (seconds: number) => void;

export interface ModelRequest {
  readonly name: string;
  readonly schema: Record<string, unknown>;
  readonly messages: readonly Message[];
  /** A data URL, shown with the user's message. */
  readonly picture?: string;
  readonly maxTokens: number;
  /** How many times the usual wait its reply may take. */
  readonly patience?: number;
  readonly temperature?: number;
  readonly onText?: (soFar: string) => void;
  readonly onWait?: OnWait;
}

/** Gives the model's raw text, if it finished. */
export type Model = (request: ModelRequest, signal?: AbortSignal) => Promise<Outcome<string>>;
