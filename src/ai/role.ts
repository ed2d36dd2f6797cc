import type * as z from "zod/mini";
import type { Outcome } from "./outcome.ts";

/** One task for a model. Each call is a fresh conversation, built from `input` and nothing else. */
export interface Role<Input, Output> {
  readonly name: string;
  /** Runs on the critic's model, where one is set. */
  readonly isCritic?: boolean;
  /** Sent where the model takes one. */
  readonly temperature?: number;
  /** Strict, since it is the role's information barrier. */
  readonly input: z.ZodMiniType<Input>;
  readonly output: z.ZodMiniType<Output>;
  /** What the model is asked for, in the subset of JSON Schema that strict servers take. */
  replySchema(input: Input): z.ZodMiniType;
  prompt(input: Input): { readonly system: string; readonly user: string };
}

/** Runs a role, in this process or on the server. */
export type RunRole = <Input, Output>(
  role: Role<Input, Output>,
  input: Input,
  signal?: AbortSignal,
) => Promise<Outcome<Output>>;
