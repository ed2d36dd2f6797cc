import * as z from "zod/mini";
import { LANGUAGE_CODES } from "../core/language/language.ts";

/** Loose, so that saving here keeps whatever a later release has added. */
const Settings = z.looseObject({
  version: z.number(),
  language: z.catch(z.optional(z.enum(LANGUAGE_CODES)), undefined),
  author: z.catch(z.optional(z.string()), undefined),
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
  // Browsers may block storage in a frame. Settings then last until the pane closes.
  const unlessBlocked = (action: () => void): void => {
    try {
      action();
    } catch (error) {
      if (!(error instanceof DOMException || error instanceof SyntaxError)) throw error;
    }
  };
  unlessBlocked(() => {
    settings = Settings.safeParse(JSON.parse(storage().getItem(key) ?? "null")).data ?? settings;
  });
  return {
    read: () => settings,
    update(change) {
      settings = { ...settings, ...change };
      unlessBlocked(() => {
        storage().setItem(key, JSON.stringify(settings));
      });
    },
  };
}
