import type { TFunction } from "i18next";
import type { FindingMessage } from "../../features/check/message.ts";
import { isolated } from "../../locales/isolated.ts";

export function sentenceFor(message: FindingMessage, t: TFunction): string {
  const values = Object.entries<string | number>(message).map(
    ([name, value]): [string, string | number] => [
      name,
      typeof value === "string" ? isolated(value) : value,
    ],
  );
  return t(`finding.${message.code}`, { replace: Object.fromEntries(values) });
}
