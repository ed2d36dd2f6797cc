import type { FindingMessage } from "./message.ts";
import { finding } from "./messages/en.ts";

/** In English. It does without i18next, so that `check` need not load it. */
export function worded(message: FindingMessage): string {
  const values: Readonly<Record<string, string | number>> = message;
  return finding[message.code].replace(/{{(\w+).*?}}/g, (_, name: string) =>
    (values[name] ?? "").toLocaleString("en"),
  );
}
