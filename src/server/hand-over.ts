import { createHash, randomBytes, timingSafeEqual } from "node:crypto";
import type { FastifyInstance, onRequestAsyncHookHandler } from "fastify";
import type { Redis } from "ioredis";

// Word for Mac's pane cannot download, and opens only addresses in a browser. So the pane leaves a
// file here, encrypted with a key that it never sends, and the browser fetches it.

const KEEP_MS = 120_000;
const TICKET_BYTES = 16;
const ID = /^([\da-f]{32})([\da-f]{32})$/;

/** One parcel a user, so that what is held cannot outgrow the firm. Each starts with its ticket. */
export function handOverRoutes(
  app: FastifyInstance,
  signIn: onRequestAsyncHookHandler,
  redis: Redis | undefined,
): void {
  const local = new Map<string, { parcel: Buffer; timer: NodeJS.Timeout }>();
  const forget = (slot: string): void => {
    clearTimeout(local.get(slot)?.timer);
    local.delete(slot);
  };
  const keyOf = (slot: string): string => `verbatim:hand-over:${slot}`;

  app.addContentTypeParser("application/octet-stream", { parseAs: "buffer" }, (_, body, done) => {
    done(null, body);
  });
  app.post("/v1/hand-over", { onRequest: signIn }, async ({ user, body }, reply) => {
    if (!Buffer.isBuffer(body)) return reply.code(400).send({ error: "This is not a file." });
    const slot = createHash("sha256").update(user).digest("hex").slice(0, 32);
    const ticket = randomBytes(TICKET_BYTES);
    const parcel = Buffer.concat([ticket, body]);
    forget(slot);
    const isShared = await redis?.set(keyOf(slot), parcel, "PX", KEEP_MS).catch(() => undefined);
    if (!isShared) local.set(slot, { parcel, timer: setTimeout(forget, KEEP_MS, slot).unref() });
    return { id: slot + ticket.toString("hex") };
  });

  // The browser has no sign-in, so the ticket is the right to fetch. A POST is never prefetched.
  app.post<{ Params: { id: string } }>("/v1/hand-over/:id", async ({ params }, reply) => {
    const [, slot = "", ticket = ""] = ID.exec(params.id) ?? [];
    const parcel =
      slot && (local.get(slot)?.parcel ?? (await redis?.getBuffer(keyOf(slot)).catch(() => null)));
    if (!parcel || !timingSafeEqual(parcel.subarray(0, TICKET_BYTES), Buffer.from(ticket, "hex")))
      return reply.code(404).send({ error: "This file has been fetched, or has expired." });
    forget(slot);
    await redis?.del(keyOf(slot)).catch(() => undefined);
    return reply.header("cache-control", "no-store").send(parcel.subarray(TICKET_BYTES));
  });
}
