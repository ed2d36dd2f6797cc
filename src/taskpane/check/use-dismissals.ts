import { useState } from "react";
import type { SettingsStore } from "../settings.ts";

/** The oldest are forgotten first. This many take under 100 kB. */
const MOST_KEPT = 5000;

export interface Dismissals {
  readonly dismissed: ReadonlySet<string>;
  readonly dismiss: (fingerprint: string) => void;
  readonly restore: (fingerprints: readonly string[]) => void;
}

export function useDismissals(settings: SettingsStore): Dismissals {
  const [dismissed, setDismissed] = useState(() => new Set(settings.read().dismissed));
  const change = (changed: (stored: readonly string[]) => string[]): void => {
    const kept = changed(settings.read().dismissed ?? []).slice(-MOST_KEPT);
    settings.update({ dismissed: kept });
    setDismissed(new Set(kept));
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
