import type { Evidence } from "../../core/contract/evidence.ts";
import type { Sides } from "../../core/contract/sides.ts";
import type { Snapshot } from "../../core/document/snapshot.ts";
import type { Edit } from "../../core/edit/edit.ts";
import type { NewClause } from "../../core/proposal/clause-site.ts";
import type { Call } from "../../model/calls.ts";
import { proposalId } from "./proposals.ts";
import {
  notChecked,
  ruleId,
  type Amendment,
  type Gap,
  type Point,
  type Retainer,
  type Review,
} from "./review.ts";

interface Amendment1 extends Pick<Amendment, "untraced" | "flips"> {
  readonly change: Edit | NewClause;
  readonly by: "code" | "ai";
}

/** A review as version 1 stored it. */
export interface Review1 {
  readonly snapshot: Snapshot;
  readonly brief: Omit<Retainer, "client" | "sendsAll"> & { readonly sides: Sides };
  readonly results: readonly (Omit<Point, "id" | "title" | "amendments"> & {
    readonly amendments: readonly Amendment1[];
    readonly calls: readonly Call[];
  })[];
  readonly scans: readonly {
    readonly gap?: Gap;
    readonly risks: readonly {
      readonly title: string;
      readonly advice: string;
      readonly evidence: Evidence;
    }[];
    readonly calls: readonly Call[];
  }[];
}

const upgraded = ({ change, by, untraced, flips }: Amendment1): Amendment => ({
  ...("text" in change ? { edits: [], clause: change } : { edits: [change] }),
  ...{ untraced, flips, origin: by === "ai" ? "ai" : "playbook" },
});

/** @param dismissed Each is the JSON of a card's rules and changes. Gives them as the ids of proposals. */
export function upgradeReview(
  { snapshot, brief: { sides, ...retainer }, results, scans }: Review1,
  dismissed: readonly string[],
): { review: Review; dismissed: string[] } {
  const rules = results.map(({ amendments, note, ...result }, rule): Point => ({
    ...{ ...result, calls: undefined, rule, id: ruleId(rule) },
    title: retainer.playbook.rules[rule]?.title ?? "",
    amendments: amendments.map(upgraded),
    // The other notes only repeated the status.
    note: note && ("figure" in note || note.code === "uncapped") ? note : undefined,
  }));
  const issues = scans
    .flatMap(({ risks }) => risks)
    .map(({ title, advice, evidence }, index): Point => ({
      ...notChecked(`I${String(index + 1)}`, title, "waiting"),
      ...{ advice, status: "flagged", gap: undefined, evidence: [evidence] },
    }));
  return {
    review: {
      ...{ snapshot, sides, points: [...rules, ...issues] },
      retainer: { ...retainer, client: sides.us[0] ?? "", sendsAll: scans.length > 0 },
      gaps: { issues: scans.find(({ gap }) => gap)?.gap },
      calls: [...results, ...scans].flatMap(({ calls }) => calls),
    },
    dismissed: dismissed
      .flatMap((key) => JSON.parse(key) as [number, Amendment1["change"]][])
      .map(([rule, change]) =>
        proposalId({ id: ruleId(rule) }, upgraded({ change, by: "code", untraced: [], flips: [] })),
      ),
  };
}
