/// <reference types="webpack/module" />
import { useMemo, useState } from "react";
import type { Playbook } from "../../features/playbook/playbook.ts";
import { readPlaybook, writePlaybook } from "../../features/playbook/read-playbook.ts";
import { saveOwn } from "../shell/storage.ts";
import { usePane } from "../shell/store.ts";

export interface PlaybookEntry {
  readonly id: string;
  readonly playbook: Playbook;
  readonly isOwn: boolean;
  readonly isFirms?: boolean;
}

export interface Playbooks {
  /** The user's own first, then the firm's. */
  readonly all: readonly PlaybookEntry[];
  /** The user's own that has this one's name, or was made from the same files. */
  readonly twinOf: (playbook: Playbook) => PlaybookEntry | undefined;
  /** Gives its id. With none, it is a new playbook. */
  readonly save: (playbook: Playbook, id?: string) => string;
  readonly remove: (id: string) => void;
}

function entriesOf(texts: readonly (readonly [string, string])[], isOwn: boolean): PlaybookEntry[] {
  return texts.flatMap(([id, text]) => {
    const reading = readPlaybook(text);
    return "playbook" in reading ? { id, playbook: reading.playbook, isOwn } : [];
  });
}

const filesOf = ({ rules, unused = [] }: Playbook): string =>
  [...new Set([...rules.flatMap(({ from = [] }) => from), ...unused].map(({ file }) => file))]
    .sort()
    .join("\n");

function builtIn(): PlaybookEntry[] {
  const files = import.meta.webpackContext("../../../playbooks", { regExp: /^\.\/.*\.yaml$/ });
  return entriesOf(
    files.keys().map((file) => [file, String(files(file))]),
    false,
  );
}

/** The user's playbooks are kept in the browser, each as the YAML that exporting gives. */
export function usePlaybooks(): Playbooks {
  const [stored, library] = [
    usePane(({ playbooks }) => playbooks),
    usePane((state) => state.library),
  ];
  const own = useMemo(() => entriesOf(Object.entries(stored), true), [stored]);
  const [shipped] = useState(builtIn);
  const shared = useMemo(() => {
    const files = typeof library === "object" ? library.playbooks : [];
    return entriesOf(
      files.map(({ file, yaml }) => [`firm/${file}`, yaml]),
      false,
    ).map((entry) => ({ ...entry, isFirms: true }));
  }, [library]);
  return {
    all: useMemo(() => [...own, ...shared, ...shipped], [own, shared, shipped]),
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
