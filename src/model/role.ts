import type * as z from "zod/mini";
import type { OnWait } from "./model.ts";
import type { Outcome } from "./outcome.ts";

/** One task for a model. Each call is a fresh conversation, built from `input` and nothing else. */
export interface Role<Input, Output> {
  readonly name: string;
  /** Runs on the critic's model, where one is set. */
  readonly isCritic?: boolean;
  /** Runs on the vision model, and nowhere if none is set. */
  readonly isVisual?: boolean;
  /** How many times the usual room and time its reply may take. */
  readonly room?: number;
  /** Sent where the model takes one. */
  readonly temperature?: number;
  /** The list in its output whose items can be used as each is finished. */
  readonly streams?: string;
  /** Strict, since it is the role's information barrier. */
  readonly input: z.ZodMiniType<Input>;
  readonly output: z.ZodMiniType<Output>;
  /** What the model is asked for, in the subset of JSON Schema that strict servers take. */
  replySchema(input: Input): z.ZodMiniType;
  prompt(input: Input): {
    readonly system: string;
    readonly user: string;
    /** A data URL. */
    readonly picture?: string;
  };
}

/** Runs a role, in this process or on the server. */
export type RunRole = <Input, Output>(
  role: Role<Input, Output>,
  input: Input,
  signal?: AbortSignal,
  /** Gets the reply so far, for a role that streams. A second try starts it again. */
  onPartial?: (soFar: Output) => void,
  onWait?: OnWait,
) => Promise<Outcome<Output>>;
