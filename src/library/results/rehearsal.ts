import type { Issue } from "../../features/negotiate/index.ts";
import { placeText } from "../../features/negotiate/wording.ts";
import { tally, type Rehearsal as Interviews } from "../../features/rehearse/rehearsal.ts";
import { english } from "../../locales/english.ts";
import type { Rehearsal } from "../negotiation-types.ts";

export const failedRehearsal = (error: string): Rehearsal => ({
  ...{ complete: false, error },
  ...{ cast: [], transcripts: [], criticLog: [], asks: [] },
});

/** @param wanted How many people and asks there would be if nothing were left out. */
export function rehearsalResult(
  interviews: Interviews,
  asks: readonly Issue[],
  wanted: { readonly people: number; readonly asks: number },
): Rehearsal {
  const [{ cast, transcripts }, t] = [interviews, english()];
  return {
    complete:
      cast.length === wanted.people &&
      asks.length === wanted.asks &&
      transcripts.every(({ gap }) => !gap),
    ...interviews,
    asks: asks.map(({ place }, index) => ({
      clause: placeText(place, t),
      ...tally(interviews, index),
    })),
  };
}
