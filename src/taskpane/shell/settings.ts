import * as z from "zod/mini";
import { LANGUAGE_CODES } from "../../core/language/language.ts";

/** Loose, so that saving here keeps whatever a later release has added. */
const Settings = z.looseObject({
  version: z.number(),
  language: z.catch(z.optional(z.enum(LANGUAGE_CODES)), undefined),
  author: z.catch(z.optional(z.string()), undefined),
  /** The team's shared `VERBATIM_TOKEN`. A work account's tokens are never kept here. */
  teamToken: z.catch(z.optional(z.string()), undefined),
  /** True where the lawyer lets Edit and Ask send the whole contract. */
  withContext: z.catch(z.optional(z.boolean()), undefined),
  /** Fingerprints of findings, the oldest first. */
  dismissed: z.catch(z.optional(z.array(z.string())), undefined),
});
export type Settings = z.infer<typeof Settings>;

export interface SettingsStore {
  read(): Settings;
  update(change: Partial<Settings>): void;
}

/** Kept in the browser, never in the document, which goes to the other side. */
export function openSettings(
  storage: () => Pick<Storage, "getItem" | "setItem">,
  partition = "",
): SettingsStore {
  const key = `${partition}verbatim.settings`;
  let settings: Settings = { version: 1 };
  let isStored = true;
  // Browsers may block storage in a frame. Settings then last until the pane closes.
  const unlessBlocked = (action: () => void): void => {
    try {
      action();
    } catch (error) {
      if (!(error instanceof DOMException || error instanceof SyntaxError)) throw error;
    }
  };
  // Each open document has a pane of its own, and any of them may have saved since.
  const read = (): Settings => {
    unlessBlocked(() => {
      if (isStored)
        settings =
          Settings.safeParse(JSON.parse(storage().getItem(key) ?? "null")).data ?? settings;
    });
    return settings;
  };
  return {
    read,
    update(change) {
      settings = { ...read(), ...change };
      isStored = false;
      unlessBlocked(() => {
        storage().setItem(key, JSON.stringify(settings));
        isStored = true;
      });
    },
  };
}
