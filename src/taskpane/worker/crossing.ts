import type { Markup } from "../../core/document/markup.ts";
import type { Snapshot } from "../../core/document/snapshot.ts";
import { UnreadableAttachment } from "../../core/document/tables/attachment.ts";
import { UnreadableDocument } from "../../hosts/ooxml/unreadable.ts";
import { WorkerFailed } from "./failed.ts";

// A copy between threads is a new object, and holds no function. But all that is known of a document
// is remembered by its snapshot, so that and its blocks must stay the same objects on each side.

/** It crosses once, and from then on only its number does. */
type Shared = Snapshot | Markup | Error;
type Callback = (...args: unknown[]) => unknown;
type Holder = Record<string, unknown>;

/** What crosses in place of something that cannot be copied, or must not be. */
type Ticket =
  | { readonly shared: number; readonly part?: number; readonly body?: object }
  | { readonly known: string }
  | { readonly callback: number }
  | { readonly signal: number; readonly isAborted: boolean };

interface Held {
  readonly shared: Shared;
  readonly parts: readonly object[];
}

export interface Packed {
  readonly root: Holder;
  /** Where each ticket's object belongs. One with a `body` comes before any other with its number. */
  readonly tickets: readonly (readonly [holder: Holder, key: string, ticket: Ticket])[];
}

export interface FarSide {
  readonly callBack: (callback: number, args: unknown[]) => Promise<unknown>;
  readonly abort: (signal: number) => Promise<void>;
}

export interface Crossing extends FarSide {
  readonly pack: (value: unknown) => Packed;
  readonly unpack: (packed: Packed) => unknown;
  /** The numbers of the shared objects, the least lately used first. */
  held(): number[];
  /** Lets go of these, and of every function and signal. No call may be under way. */
  release(shared: readonly number[]): void;
  /** Stops all that is being done for the other side. */
  abortAll(): void;
}

/** A copy of an error loses its class and its fields. The interface puts these into words. */
const FAULTS = [UnreadableDocument, UnreadableAttachment, WorkerFailed];

const isShared = (value: object): value is Shared =>
  value instanceof Error ||
  ("blocks" in value && "warnings" in value) ||
  ("pieces" in value && "threads" in value);

function partsOf(shared: Shared): readonly object[] {
  if (shared instanceof Error) return [];
  if ("blocks" in shared) return shared.blocks;
  const { pieces, alterations, threads } = shared;
  return [
    ...threads.flatMap((thread) => [thread, ...thread.remarks]),
    ...alterations.map(({ revision }) => revision),
    ...pieces.flatMap(({ inserted, deleted }) => [inserted ?? [], deleted ?? []].flat()),
  ];
}

function revived(body: object): Shared {
  if (!("error" in body)) return body as Shared;
  const { error, fault, fields } = body as { error: Error; fault: number; fields: object };
  const prototype = FAULTS[fault]?.prototype;
  return prototype
    ? Object.assign(Object.setPrototypeOf(error, prototype) as Error, fields)
    : error;
}

/**
 * One side's part in carrying values between two threads.
 * @param step 1 on one side and -1 on the other, so that their numbers differ.
 * @param known Functions of which each side has its own.
 */
export function createCrossing(
  step: 1 | -1,
  known: Readonly<Record<string, object>>,
  far: FarSide,
): Crossing {
  const held = new Map<number, Held>();
  const numbers = new WeakMap<object, { readonly shared: number; readonly part?: number }>();
  const callbacks = new Map<number, Callback>();
  const controllers = new Map<number, AbortController>();
  let last = 0;
  let namedLast = 0;

  function hold(number: number, shared: Shared): void {
    const parts = held.get(number)?.parts ?? partsOf(shared);
    held.delete(number);
    held.set(number, { shared, parts });
    numbers.set(shared, { shared: number });
    // Two snapshots may have a block in common. It then goes with the one that was named last.
    if (number !== namedLast && parts.some((one) => numbers.get(one)?.shared !== number))
      parts.forEach((one, part) => numbers.set(one, { shared: number, part }));
    namedLast = number;
    // A markup's snapshot is held for as long as the markup is.
    const within = "snapshot" in shared && numbers.get(shared.snapshot);
    if (within) hold(within.shared, shared.snapshot);
  }

  /** A block that an edit left alone goes as the number of a snapshot that has it at the same place. */
  const abridged = (snapshot: Snapshot): object => ({
    ...snapshot,
    blocks: snapshot.blocks.map((block, at) => {
      const numbered = numbers.get(block);
      return numbered?.part === at && held.has(numbered.shared) ? numbered.shared : block;
    }),
  });

  function inFull(body: object): object {
    if (!("blocks" in body)) return body;
    const blocks = (body.blocks as (object | number)[]).map((one, at) =>
      typeof one === "number" ? heldAs(one).parts[at] : one,
    );
    return { ...body, blocks };
  }

  function heldAs(number: number): Held {
    const one = held.get(number);
    if (!one) throw new Error("The other thread named something that this one has let go");
    return one;
  }

  function pack(value: unknown): Packed {
    const tickets: Packed["tickets"][number][] = [];
    const copies = new Map<object, Holder>();
    const met = new Set<number>();

    function ticketFor(one: object): Ticket | undefined {
      if (typeof one === "function") {
        const name = Object.keys(known).find((key) => known[key] === one);
        if (name) return { known: name };
        callbacks.set((last += step), one as Callback);
        return { callback: last };
      }
      if (one instanceof AbortSignal) {
        const signal = (last += step);
        one.addEventListener("abort", () => void far.abort(signal));
        return { signal, isAborted: one.aborted };
      }
      const numbered = numbers.get(one);
      const ticket = numbered && held.has(numbered.shared) ? numbered : undefined;
      if (!isShared(one)) return ticket;
      if (ticket) {
        if (!met.has(ticket.shared)) hold(ticket.shared, one);
        met.add(ticket.shared);
        return ticket;
      }
      const body =
        one instanceof Error
          ? faultOf(one)
          : "snapshot" in one
            ? withTickets({ ...one }, ["snapshot"])
            : abridged(one);
      hold((last += step), one);
      return { shared: last, body };
    }

    function withTickets(holder: Holder, keys: readonly string[]): Holder {
      for (const key of keys) {
        const one = holder[key];
        if (Object(one) !== one) continue;
        const ticket = ticketFor(one as object);
        holder[key] = ticket ? undefined : copyOf(one as object);
        if (ticket) tickets.push([holder, key, ticket]);
      }
      return holder;
    }

    /** Maps, bytes and files hold plain data here, and are left to the browser. */
    function copyOf(one: object): unknown {
      const isList = Array.isArray(one);
      if (!isList && Object.getPrototypeOf(one) !== Object.prototype) return one;
      const earlier = copies.get(one);
      if (earlier) return earlier;
      const copy = (isList ? one.slice() : { ...one }) as Holder;
      copies.set(one, copy);
      // Blocks are known by their snapshot, so it goes first.
      return withTickets(copy, Object.keys("snapshot" in copy ? { snapshot: 0, ...copy } : copy));
    }

    return { root: withTickets({ value }, ["value"]), tickets };
  }

  function redeem(ticket: Ticket, met: Set<Shared>): unknown {
    if ("known" in ticket) return known[ticket.known];
    if ("callback" in ticket) return (...args: unknown[]) => far.callBack(ticket.callback, args);
    if ("signal" in ticket) {
      const controller = new AbortController();
      controllers.set(ticket.signal, controller);
      if (ticket.isAborted) controller.abort();
      return controller.signal;
    }
    const shared = ticket.body ? revived(inFull(ticket.body)) : heldAs(ticket.shared).shared;
    if (ticket.part !== undefined) return heldAs(ticket.shared).parts[ticket.part];
    if (!met.has(shared)) hold(ticket.shared, shared);
    met.add(shared);
    return shared;
  }

  return {
    pack,
    unpack({ root, tickets }) {
      const met = new Set<Shared>();
      for (const [holder, key, ticket] of tickets) holder[key] = redeem(ticket, met);
      return root.value;
    },
    callBack: async (callback, args) => await callbacks.get(callback)?.(...args),
    abort: (signal) => Promise.resolve(controllers.get(signal)?.abort()),
    held: () => [...held.keys()],
    release(shared) {
      for (const number of shared) held.delete(number);
      callbacks.clear();
      controllers.clear();
    },
    abortAll() {
      for (const controller of controllers.values()) controller.abort();
    },
  };
}

function faultOf(error: Error): object {
  const fault = FAULTS.findIndex((kind) => error instanceof kind);
  return { error, fault, fields: fault < 0 ? {} : Object.fromEntries(Object.entries(error)) };
}
