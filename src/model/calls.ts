import type { Sides } from "../core/contract/sides.ts";
import { unavailable, Usage, type Outcome } from "./outcome.ts";
import { requestFor } from "./request.ts";
import type { Role, RunRole } from "./role.ts";

export interface Call {
  readonly role: string;
  readonly system: string;
  readonly user: string;
  readonly usage?: Usage;
}

export type Ask = <Input, Output>(
  role: Role<Input, Output>,
  input: Input,
  onPartial?: (soFar: Output) => void,
) => Promise<Outcome<Output>>;

/** Runs roles, and adds what each was sent to `calls`. */
export function recording(run: RunRole, calls: Call[], signal?: AbortSignal): Ask {
  return async (role, unchecked, onPartial) => {
    const input = role.input.safeParse(unchecked);
    if (!input.success) return unavailable("too-long");
    if (signal?.aborted) return unavailable("cancelled");
    const outcome = await run(role, input.data, signal, onPartial);
    const { system, user } = requestFor(role, input.data);
    if (outcome.kind !== "unavailable" || outcome.cause !== "off")
      calls.push({ role: role.name, system, user, usage: outcome.usage });
    return outcome;
  };
}

export const partiesFor = ({ us, them }: Sides): { weActFor: string[]; otherSide: string[] } => ({
  weActFor: [...us],
  otherSide: [...them],
});
