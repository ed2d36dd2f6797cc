// V8 is tuned for programs that run for hours. A command is over in a second.

const FLAGS = [
  // Inlining does not repay its compile time.
  "--no-turbo-inlining",
  // Left to grow, the young generation is a fifth of all the memory, and saves no time.
  "--semi-space-growth-factor=1",
];

/** Quick code at once, and less work on other threads. Later versions choose their compilers in another way. */
const IN_NODE_20 = ["--always-sparkplug", "--interrupt-budget=500000", "--no-parallel-scavenge"];

/** Not every flag is safe to set this late: `--no-regexp-tier-up` crashes Node 20. */
export function tuneForShortRun(): void {
  const flags = process.version.startsWith("v20.") ? [...FLAGS, ...IN_NODE_20] : FLAGS;
  process.getBuiltinModule("node:v8").setFlagsFromString(flags.join(" "));
}
