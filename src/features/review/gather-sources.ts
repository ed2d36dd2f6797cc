import { paragraphsOf } from "../../core/contract/retrieval/excerpt.ts";
import { gather } from "../sources/index.ts";
import type { Reviewing } from "./reviewing.ts";

/** For a model too small for the whole contract. */
const ROOM_IN_PARTS = 20_000;

/** Settles what the roles read of each source. */
export async function gatherSources(work: Reviewing): Promise<void> {
  const { retainer, isInParts } = work.review;
  const { sources, instructions, playbook, sendsAll } = retainer;
  if (!sources?.length) return;
  const wanted = [
    instructions,
    ...playbook.rules.map(({ title, position }) => `${title}: ${position}`),
    ...(sendsAll && !isInParts ? paragraphsOf(work.contract).map(({ text }) => text) : []),
  ];
  const gathered = await gather(sources, wanted, work.ask, isInParts ? ROOM_IN_PARTS : undefined);
  work.update({ retainer: { ...retainer, sources: gathered } });
}
