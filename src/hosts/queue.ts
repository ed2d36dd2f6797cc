/** Runs tasks one at a time, in the order given. A task that fails does not hold up the next. */
export function createQueue(): <T>(task: () => Promise<T>) => Promise<T> {
  let last: Promise<unknown> = Promise.resolve();
  return (task) => {
    const done = last.then(task);
    last = Promise.allSettled([done]);
    return done;
  };
}
