import type { Playbook } from "../../features/playbook/playbook.ts";
import { readPlaybook } from "../../features/playbook/read-playbook.ts";

export interface PlaybookEntry {
  readonly id: string;
  readonly playbook: Playbook;
  readonly isOwn: boolean;
  readonly isFirms?: boolean;
}

const readings = new Map<string, ReturnType<typeof readPlaybook>>();

/** Each text is read once, however many screens list it. A faulty one is left out. */
export function entriesOf(
  texts: readonly (readonly [id: string, yaml: string])[],
  owner: Pick<PlaybookEntry, "isOwn" | "isFirms">,
): PlaybookEntry[] {
  return texts.flatMap(([id, text]) => {
    const reading = readings.get(text) ?? readPlaybook(text);
    readings.set(text, reading);
    return "playbook" in reading ? { id, playbook: reading.playbook, ...owner } : [];
  });
}
