import type { Clause } from "../../core/contract/clauses/clauses.ts";
import type { Contract } from "../../core/contract/contract.ts";
import { evidenceOf, type Evidence } from "../../core/contract/evidence.ts";
import { quoteOf, sentenceOf } from "../../core/contract/mention.ts";
import { timelineOf } from "../../core/contract/timeline.ts";
import { calendarOf, isoOf } from "../../core/contract/values/calendars.ts";
import type { Calendar } from "../../core/language/traits.ts";
import { check } from "./check.ts";
import type { Finding } from "./finding.ts";

export interface TimelineEntry extends Evidence {
  /** As YYYY-MM-DD in the Gregorian calendar; null where it cannot be computed. */
  readonly date: string | null;
  /** The calendar in which the document gives or counts it. */
  readonly calendar?: Calendar;
  /** The starting date, where the date was computed. */
  readonly from?: Evidence;
  readonly sentence: string;
}

export interface OutlineEntry {
  readonly block: string;
  readonly clause: string;
  readonly heading: string;
  /** The first words after its number. */
  readonly opening: string;
  readonly children: readonly OutlineEntry[];
}

export interface PartyEntry {
  readonly block: string;
  readonly name: string;
  readonly role: string;
  /** Its other labels. */
  readonly aliases: readonly string[];
  /** True where nothing in the contract says outright that this is a party. */
  readonly isUnsure: boolean;
}

/** Plain data, so that it can cross from a worker or be printed as JSON. */
export interface CheckReport {
  readonly findings: readonly Finding[];
  readonly timeline: readonly TimelineEntry[];
  readonly outline: readonly OutlineEntry[];
  readonly parties: readonly PartyEntry[];
  /** False if there are fewer than two, or one is unsure. */
  readonly arePartiesSure: boolean;
}

const OPENING_LENGTH = 80;

export const reportOn = (contract: Contract): CheckReport => ({
  findings: check(contract),
  ...overviewOf(contract),
});

export function overviewOf(contract: Contract): Omit<CheckReport, "findings"> {
  const entryOf = ({ marker, address, heading, children }: Clause): OutlineEntry => ({
    block: marker.line.block.id,
    clause: address,
    heading,
    opening: quoteOf({
      line: marker.line,
      start: marker.end,
      end: Math.min(marker.end + OPENING_LENGTH, marker.line.text.length),
    }),
    children: children.map(entryOf),
  });
  return {
    timeline: timelineEntriesOf(contract),
    outline: contract.clauses.filter(({ parent }) => !parent).map(entryOf),
    parties: contract.parties.map(({ name, role, aliases = [], isUnsure = false }) => ({
      block: (name ?? role)?.line.block.id ?? "",
      name: name ? quoteOf(name) : "",
      role: role ? quoteOf(role) : "",
      aliases: aliases.map(quoteOf),
      isUnsure,
    })),
    arePartiesSure:
      contract.parties.length > 1 && !contract.parties.some(({ isUnsure }) => isUnsure),
  };
}

export const timelineEntriesOf = (contract: Contract): TimelineEntry[] =>
  timelineOf(contract).map(({ day, from, ...mention }) => ({
    date: day ? isoOf(day) : null,
    calendar: day && calendarOf(day),
    ...evidenceOf(contract, mention),
    from: from && evidenceOf(contract, from),
    sentence: quoteOf(sentenceOf(mention)),
  }));
