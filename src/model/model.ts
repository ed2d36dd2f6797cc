import type { Outcome } from "./outcome.ts";

export interface Message {
  readonly role: "system" | "user" | "assistant";
  readonly content: string;
}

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
  /** Has the reply streamed. */
  readonly onText?: (soFar: string) => void;
}

/** Gives the model's raw text, if it finished. */
export type Model = (request: ModelRequest, signal?: AbortSignal) => Promise<Outcome<string>>;
