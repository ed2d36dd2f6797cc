import { useEffect, useEffectEvent, useState } from "react";
import { createQueue } from "../../hosts/queue.ts";
import { fail } from "../shell/jobs.ts";

/** What a function gave for some arguments, and the way to what it gave for longer lists. */
interface Memo {
  readonly byObject: WeakMap<object, Memo>;
  readonly byValue: Map<unknown, Memo>;
  asked?: Promise<unknown>;
  result?: unknown;
}

const createMemo = (): Memo => ({ byObject: new WeakMap(), byValue: new Map() });
const memos = createMemo();

/** It goes when any object among the keys does. */
function memoFor(keys: readonly unknown[]): Memo {
  return keys.reduce<Memo>(({ byObject, byValue }, key) => {
    const next = Object(key) === key ? (byObject as Memo["byValue"]) : byValue;
    const memo = next.get(key) ?? createMemo();
    next.set(key, memo);
    return memo;
  }, memos);
}

export interface Worked<Result> {
  /** For these very arguments. Undefined until the worker has answered. */
  readonly now?: Result;
  /** The same or, meanwhile, what it gave for earlier ones. */
  readonly last?: Result;
}

/**
 * `useMemo`, but in the worker. Arguments that come and go while it is busy are skipped.
 * @param args Undefined while there is nothing to ask.
 */
export function useWorked<Args extends unknown[], Result>(
  work: (...args: Args) => Promise<Result>,
  args: NoInfer<Args> | undefined,
): Worked<Result> {
  const memo = args && memoFor([work, ...args]);
  const [answered, setAnswered] = useState<Memo>();
  const [inTurn] = useState(createQueue);
  if (memo && "result" in memo && memo !== answered) setAnswered(memo);

  const ask = useEffectEvent(async (wanted: Memo): Promise<void> => {
    if (wanted !== memo || !args) return;
    try {
      wanted.result = await (wanted.asked ??= work(...args));
      setAnswered(wanted);
    } catch (error) {
      wanted.asked = undefined;
      fail(error);
    }
  });
  useEffect(() => {
    if (memo) void inTurn(() => ask(memo));
  }, [memo, inTurn]);

  return { now: memo?.result as Result | undefined, last: answered?.result as Result | undefined };
}
