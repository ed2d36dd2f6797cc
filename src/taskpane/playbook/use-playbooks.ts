import { useMemo } from "react";
import type { Playbook } from "../../features/playbook/playbook.ts";
import { writePlaybook } from "../../features/playbook/read-playbook.ts";
import { saveOwn } from "../shell/storage.ts";
import { usePane } from "../shell/store.ts";
import { useWorked } from "../worker/use-worked.ts";
import { worker } from "../worker/worker.ts";
import { entriesOf, type PlaybookEntry } from "./entries.ts";

export interface Playbooks {
  /** The user's own first, then the firm's. Empty at first. */
  readonly all: readonly PlaybookEntry[];
  /** False while the worker is reading them. */
  readonly isRead: boolean;
  /** The user's own that has this one's name, or was made from the same files. */
  readonly twinOf: (playbook: Playbook) => PlaybookEntry | undefined;
  /** Gives its id. With none, it is a new playbook. */
  readonly save: (playbook: Playbook, id?: string) => string;
  readonly remove: (id: string) => void;
}

const filesOf = ({ rules, unused = [] }: Playbook): string =>
  [...new Set([...rules.flatMap(({ from = [] }) => from), ...unused].map(({ file }) => file))]
    .sort()
    .join("\n");

/** The user's playbooks are kept in the browser, each as the YAML that exporting gives. */
export function usePlaybooks(): Playbooks {
  const [stored, library] = [
    usePane(({ playbooks }) => playbooks),
    usePane((state) => state.library),
  ];
  const own = useMemo(() => entriesOf(Object.entries(stored), { isOwn: true }), [stored]);
  const { now, last: shared } = useWorked(worker.playbook.sharedPlaybooks, [
    typeof library === "object" ? library.playbooks : undefined,
  ]);
  return {
    all: useMemo(() => (shared ? [...own, ...shared] : []), [own, shared]),
    isRead: now !== undefined,
    twinOf: (playbook) =>
      own.find((one) => one.playbook.name === playbook.name.trim()) ??
      own.find((one) => filesOf(playbook) !== "" && filesOf(one.playbook) === filesOf(playbook)),
    save(playbook, id = crypto.randomUUID()) {
      saveOwn("playbooks", id, writePlaybook(playbook));
      return id;
    },
    remove(id) {
      saveOwn("playbooks", id);
    },
  };
}
