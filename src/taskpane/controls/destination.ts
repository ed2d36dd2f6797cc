import { isolated } from "../../locales/isolated.ts";
import type { AiStatus } from "../../model/run-remotely.ts";

/** For a message that says where text is sent. */
export function destinationOf({
  model,
  host,
}: NonNullable<AiStatus["ai"]>): Record<"model" | "host", string> {
  return { model: isolated(model), host: isolated(host) };
}
