import type { Bearing } from "./advice.ts";
import type { Advising } from "./advising.ts";
import type { Point } from "./points.ts";

/** The rules that limit the answer to a point. One that the client has waived does not. */
export const bearingsOn = ({ round }: Advising, { id }: Point): Bearing[] =>
  round.insights[id]?.bearings?.filter(({ allowedBy }) => !allowedBy) ?? [];

export const mayAccept = (work: Advising, point: Point): boolean =>
  bearingsOn(work, point).every(({ rank, limit }) => rank <= limit);

export function limitText({ playbook }: Advising, { rule, limit }: Bearing): string {
  const { position = "", fallbacks = [] } = playbook.rules[rule] ?? {};
  return fallbacks[limit - 1] ?? position;
}
