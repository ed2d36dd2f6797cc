import { useMemo } from "react";
import { readSettings, updateSettings } from "../shell/storage.ts";
import { usePane } from "../shell/store.ts";

/** The oldest are forgotten first. This many take under 100 kB. */
const MOST_KEPT = 5000;

export interface Dismissals {
  readonly dismissed: ReadonlySet<string>;
  readonly dismiss: (fingerprint: string) => void;
  readonly restore: (fingerprints: readonly string[]) => void;
}

export function useDismissals(): Dismissals {
  const stored = usePane(({ settings }) => settings.dismissed);
  const dismissed = useMemo(() => new Set(stored), [stored]);
  const change = (changed: (stored: readonly string[]) => string[]): void => {
    updateSettings({ dismissed: changed(readSettings().dismissed ?? []).slice(-MOST_KEPT) });
  };
  return {
    dismissed,
    dismiss(fingerprint) {
      change((stored) => [...stored, fingerprint]);
    },
    restore(fingerprints) {
      change((stored) => stored.filter((one) => !fingerprints.includes(one)));
    },
  };
}
