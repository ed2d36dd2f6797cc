import { Failure } from "../../model/outcome.ts";
import { WorkerFailed } from "../worker/failed.ts";
import { usePane, type JobState } from "./store.ts";

/** `isWanted` turns false once other work has taken its place. A stopped job's results are still wanted. */
export type JobWork = (
  signal: AbortSignal,
  isWanted: () => boolean,
) => Promise<Failure | undefined> | Promise<void>;

export interface Job {
  readonly isRunning: boolean;
  readonly failure: Failure | undefined;
  /** Does nothing while it runs. */
  readonly start: (work: JobWork) => void;
  /** Stops any work that is running, and takes its place. */
  readonly restart: (work: JobWork) => void;
  readonly stop: () => void;
}

/** The lawyer has backed out of a question, which is no fault. */
export class Declined extends Error {}

/** Where every unexpected error ends. */
export function fail(error: unknown): void {
  if (error instanceof Declined) return;
  console.error(error);
  usePane.setState({ fault: error instanceof WorkerFailed ? "workerFailed" : "unexpected" });
}

/** For work too short to show or stop. */
export function attempt(work: Promise<unknown>): void {
  work.catch(fail);
}

const controllerOf = (name: string): AbortController | undefined =>
  usePane.getState().jobs[name]?.controller;

function setJob(name: string, state: JobState | undefined): void {
  usePane.setState(({ jobs }) => ({ jobs: { ...jobs, [name]: state } }));
}

export function runJob(name: string, work: JobWork): void {
  controllerOf(name)?.abort();
  const controller = new AbortController();
  const isWanted = (): boolean => controllerOf(name) === controller;
  setJob(name, { controller });
  void work(controller.signal, isWanted)
    .then(
      (failure) => failure ?? undefined,
      (error: unknown) => {
        if (isWanted()) fail(error);
        return undefined;
      },
    )
    .then((failure) => {
      if (isWanted()) setJob(name, failure && { failure });
    });
}

/** Ends the jobs whose names start so, and wants nothing more from them. */
export function dropJobs(prefix = ""): void {
  for (const name of Object.keys(usePane.getState().jobs))
    if (name.startsWith(prefix)) {
      const controller = controllerOf(name);
      setJob(name, undefined);
      controller?.abort();
    }
}

/** One piece of work at a time under this name. It goes on while its screen is away. */
export function useJob(name: string): Job {
  const { controller, failure } = usePane(({ jobs }) => jobs[name]) ?? {};
  return {
    isRunning: controller !== undefined,
    failure,
    start(work) {
      if (!controllerOf(name)) runJob(name, work);
    },
    restart(work) {
      runJob(name, work);
    },
    stop: () => controllerOf(name)?.abort(),
  };
}
