import * as z from "zod/mini";
import type { LanguageCode } from "../../core/language/language.ts";
import { BODY_LIMIT } from "../../server/api.ts";
import { sendToServer } from "../shell/backend.ts";
import { seal, type MadeFile } from "./seal.ts";

export type HandOverTrouble = "tooLarge" | "signIn" | "failed";

/** Leaves a sealed file with the server, and gives the address at which a browser saves it. */
export async function handOver(
  file: MadeFile,
  language: LanguageCode,
): Promise<{ url: string } | { trouble: HandOverTrouble }> {
  const { key, sealed } = await seal(file);
  if (sealed.byteLength > BODY_LIMIT) return { trouble: "tooLarge" };
  const response = await sendToServer("/v1/hand-over", {
    method: "POST",
    headers: { "content-type": "application/octet-stream" },
    body: sealed,
  });
  if (!response.ok) return { trouble: response.status === 401 ? "signIn" : "failed" };
  const { id } = z.object({ id: z.string() }).parse(await response.json());
  // A browser sends no server what follows the #.
  return { url: `${location.origin}/save.html#${new URLSearchParams({ id, key, language })}` };
}
