import { messages } from "../../locales/en.ts";
import type { Message } from "./message.ts";

/** In English. It does without i18next, so that `check` need not load it. */
export function worded(message: Message): string {
  const values: Readonly<Record<string, string | number>> = message;
  return messages.finding[message.code].replace(/{{(\w+).*?}}/g, (_, name: string) =>
    String(values[name]),
  );
}
