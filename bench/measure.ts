import { spawnSync } from "node:child_process";
import path from "node:path";

export const RUNS = 9;
export const benchFile = (name: string) =>
  path.resolve(process.env.VERBATIM_CORPUS ?? "../shared", "bench", name);
export const median = (values: number[]) => values.toSorted((a, b) => a - b)[values.length >> 1];

function runOnce(args: string[]) {
  const started = performance.now();
  // A process starts with the peak memory of the one that forked it, so a small shell does that.
  const { stdout, stderr, status } = spawnSync(
    "sh",
    [
      "-c",
      '"$@"; exit $?',
      "sh",
      process.execPath,
      "--require",
      "./bench/report-memory.cjs",
      ...args,
    ],
    { encoding: "utf8" },
  );
  if (status === null || status > 128) throw new Error(`${args.join(" ")} was ended by a signal`);
  return {
    ms: performance.now() - started,
    mb: Number(stderr.split("\n").at(-1)) / 1024,
    stdout,
    status,
  };
}

/** Medians for whole Node processes. They take turns, so that a busy moment slows all alike. */
export function measure(...commands: string[][]) {
  const rounds = Array.from({ length: RUNS + 1 }, () => commands.map(runOnce)).slice(1);
  return commands.map((_, index) => ({
    ...rounds[0][index],
    ms: Math.round(median(rounds.map((round) => round[index].ms))),
    mb: Math.round(median(rounds.map((round) => round[index].mb))),
  }));
}

export const spread = (times: number[]) => ({
  "median ms": Math.round(median(times)),
  "worst ms": Math.round(Math.max(...times)),
});
