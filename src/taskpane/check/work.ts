import { understand } from "../../core/contract/contract.ts";
import { glossaryOf, type Gloss } from "../../core/contract/glossary.ts";
import { profileOf, type Profile } from "../../core/contract/profile.ts";
import type { Snapshot } from "../../core/document/snapshot.ts";
import { reportOn, type CheckReport } from "../../features/check/index.ts";
import { fingerprintsOf } from "./fingerprints.ts";

export interface Check extends CheckReport {
  /** The state of the document that was checked, to which its block ids belong. */
  readonly snapshot: Snapshot;
  readonly glossary: ReadonlyMap<string, readonly Gloss[]>;
  readonly profile: Profile;
  /** One for each finding. */
  readonly fingerprints: readonly string[];
}

export async function check(snapshot: Snapshot): Promise<Check> {
  const contract = understand(snapshot);
  const report = reportOn(contract);
  return {
    ...report,
    snapshot,
    glossary: glossaryOf(contract),
    profile: profileOf(contract),
    fingerprints: await fingerprintsOf(report, snapshot),
  };
}
