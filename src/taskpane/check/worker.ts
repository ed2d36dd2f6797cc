import { understand } from "../../core/contract/contract.ts";
import { glossaryOf, type Gloss } from "../../core/contract/glossary.ts";
import { profileOf, type Profile } from "../../core/contract/profile.ts";
import type { Snapshot } from "../../core/document/snapshot.ts";
import { reportOn, type CheckReport } from "../../features/check/index.ts";
import { fingerprintsOf } from "./fingerprints.ts";

export interface Checked extends CheckReport {
  readonly glossary: ReadonlyMap<string, readonly Gloss[]>;
  readonly profile: Profile;
  /** One for each finding. */
  readonly fingerprints: readonly string[];
}

export interface Check extends Checked {
  /** The state of the document that was checked, to which its block ids belong. */
  readonly snapshot: Snapshot;
}

async function answer(snapshot: Snapshot): Promise<void> {
  const contract = understand(snapshot);
  const report = reportOn(contract);
  const checked: Checked = {
    ...report,
    glossary: glossaryOf(contract),
    profile: profileOf(contract),
    fingerprints: await fingerprintsOf(report, snapshot),
  };
  postMessage(checked);
}

addEventListener("message", ({ data }: MessageEvent<Snapshot>) => {
  // Only a reported error reaches the pane; a rejected promise would leave it waiting.
  answer(data).catch(reportError);
});
