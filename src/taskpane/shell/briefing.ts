import type { Source } from "../../core/source/source.ts";
import { usePane } from "./store.ts";

/** Chosen in place of a listed party, where the lawyer types its name. No party has this name. */
export const OTHER_PARTY = "*";

/** Under which the choice is saved. Older saved work has one for each flow, with the same ending. */
export const CLIENT = "check.side.party";

/** Under which the matter's other papers are saved. */
export const SOURCES = "sources.papers";

export interface Briefing {
  readonly withContext: boolean;
  /** The party that the lawyer has said we act for. */
  readonly client?: string;
  readonly sources?: readonly Source[];
}

/** What goes with every question and instruction. It is read when the work starts, so a choice just made counts. */
export function briefing(): Briefing {
  const { settings, work } = usePane.getState();
  const client = [...Object.keys(work), CLIENT]
    .filter((name) => name.endsWith(".side.party"))
    .map((name) => (work[name] === OTHER_PARTY ? work[`${name}Name`] : work[name]))
    .findLast((party) => typeof party === "string");
  return {
    withContext: settings.withContext === true,
    client: client?.trim(),
    sources: work[SOURCES] as Source[] | undefined,
  };
}
